"""`glossgen init`: what a site needs to start a glossary."""

import json
import shlex
from collections.abc import Iterator
from contextlib import suppress
from importlib.metadata import distribution
from pathlib import Path
from urllib.parse import urlsplit

import tomlkit
from tomlkit.items import AoT, InlineTable

from glossgen.editing.edits import Edit, add_to, apply_edits
from glossgen.editing.git import repository_root
from glossgen.editing.term_yaml import scalar, term_file
from glossgen.engines.configuration import is_toml, plugin_entry, read_settings, required_entry
from glossgen.findings import GlossgenError, Refusal
from glossgen.options import parse_options
from glossgen.paths import relative_name, visible_files
from glossgen.reading.folder import SUFFIXES
from glossgen.reading.schema import SCHEMA_FILE, term_file_schema
from glossgen.reading.term_file import value_of
from glossgen.reading.yaml_tree import Items, Node, Pairs, Scalar, parse_yaml
from glossgen.rendering.templates import PACKAGED
from glossgen.source import decode_source, read_source
from glossgen.writing import create_file, write_file

_NEW_CONFIG = """\
site_name: {name}
theme:
  name: material
  font: false
plugins:
  - search
  - glossgen
"""
_NEW_TOML = "[project]\nsite_name = {name}\n\n[project.plugins.glossgen]\n"
_NEW_INDEX = "# Welcome\n\nA defined term links to the glossary by itself. Hover over the link in this paragraph.\n"
_SAMPLE = {
    "term": "Defined term",
    "definition": "A word or phrase with an entry in the glossary. Replace this sample with your own.",
}


def initialise(config_file: Path, *, workflow: bool) -> Iterator[str]:
    """Make what is missing and keep what is there, saying which."""
    root = config_file.parent
    if config_file.exists():
        yield f"Added glossgen to {config_file}" if _enable_plugin(config_file) else f"Kept {config_file}"
    else:
        yield _create(config_file, _new_config(config_file))
        if not any((root / "docs").rglob("*.md")):
            yield _create(root / "docs/index.md", _NEW_INDEX)
    terms_dir = root / _terms_dir(config_file)
    yield _create(terms_dir / SCHEMA_FILE, term_file_schema())
    if not any(path.suffix.lower() in SUFFIXES for path in visible_files(terms_dir)):
        yield _create(*term_file(terms_dir, "defined-term", _SAMPLE))
    if workflow:
        yield from _add_workflow(config_file)


def _new_config(config_file: Path) -> str:
    name = config_file.absolute().parent.name or "Glossary"
    if is_toml(config_file):
        return _NEW_TOML.format(name=tomlkit.string(name).as_string())
    return _NEW_CONFIG.format(name=scalar(name))


def _create(path: Path, text: str) -> str:
    return f"Created {path}" if create_file(path, text) else f"Kept {path}"


def _document(config_file: Path) -> Pairs:
    documents = parse_yaml(read_source(config_file, str(config_file)))
    if len(documents) != 1 or not isinstance(documents[0], Pairs):
        raise GlossgenError(f"{config_file} is not an MkDocs configuration: it needs at least 'site_name: <name>'.")
    return documents[0]


def _plugins(config_file: Path, depth: int = 0) -> tuple[Path, Node | None]:
    """The list of plugins and its file, which may be one that the configuration inherits from."""
    document = _document(config_file)
    plugins, parent = value_of(document, "plugins"), value_of(document, "inherit")
    if plugins is None and isinstance(parent, Scalar) and depth < 10:
        inherited = _plugins(config_file.parent / parent.text, depth + 1)
        if inherited[1]:
            return inherited
    return config_file, plugins


def _own_entry(plugins: Node | None) -> Node | None:
    for item in plugins.items if isinstance(plugins, Items) else [plugins] if plugins else []:
        if found := item if isinstance(item, Scalar) and item.text == "glossgen" else value_of(item, "glossgen"):
            return found
    return None


def _terms_dir(config_file: Path) -> str:
    return parse_options(required_entry(config_file).options).terms_dir


def _enable_plugin(config_file: Path) -> bool:
    if plugin_entry(read_settings(config_file)):
        return False
    if is_toml(config_file):
        _enable_in_toml(config_file)
    else:
        _enable_in_yaml(config_file)
    return True


def _enable_in_toml(config_file: Path) -> None:
    text = config_file.read_bytes().decode()
    newline = "\r\n" if "\r\n" in text else "\n"
    document = tomlkit.parse(text.removeprefix("\ufeff"))
    plugins = document.get("project", document).get("plugins")
    if isinstance(plugins, list):
        plugins.append({"glossgen": {}} if isinstance(plugins, AoT) else "glossgen")
        text = tomlkit.dumps(document)
    elif isinstance(plugins, InlineTable):
        plugins["glossgen"] = tomlkit.inline_table()
        text = tomlkit.dumps(document)
    else:
        table = "project.plugins.glossgen" if "project" in document else "plugins.glossgen"
        text = f"{text.removesuffix(newline)}{newline}{newline}[{table}]{newline}"
    write_file(config_file, text)


def _enable_in_yaml(config_file: Path) -> None:
    path, plugins = _plugins(config_file)
    # Listing any plugin turns off the implicit `search`, so it is listed too.
    if plugins is None:
        document = _document(path)
        in_braces = document.span.raw.startswith("{")
        edit = add_to(document, "plugins: [search, glossgen]" if in_braces else "plugins:\n  - search\n  - glossgen")
    elif isinstance(plugins, Scalar):
        edit = Edit(plugins.span.start, plugins.span.end, " " * (not plugins.span.raw) + "[search, glossgen]")
    else:
        edit = add_to(plugins, "glossgen" if isinstance(plugins, Items) else "glossgen: {}")
    content = apply_edits(path.read_bytes(), [edit])
    with suppress(Refusal):
        if _own_entry(value_of(parse_yaml(decode_source(content, str(path)))[0], "plugins")):
            write_file(path, content)
            return
    raise GlossgenError(f"{path} cannot be edited safely. Add glossgen to its 'plugins' yourself, and run this again.")


def _add_workflow(config_file: Path) -> Iterator[str]:
    top = repository_root(config_file.parent) or config_file.parent
    workflow = (
        (PACKAGED / "workflow.yml").read_text("utf-8").replace("CONFIG", shlex.quote(relative_name(config_file, top)))
    )
    yield _create(Path(relative_name(top, Path.cwd()), ".github/workflows/glossary.yml"), workflow)
    requirements = Path(relative_name(top, Path.cwd()), "requirements.txt")
    package = "glossgen[zensical]" if is_toml(config_file) else "glossgen"
    origin = json.loads(distribution("glossgen").read_text("direct_url.json") or "{}")
    address = urlsplit(origin.get("url", ""))
    if "vcs_info" in origin and address.scheme == "https" and not address.username:
        yield _create(requirements, f"{package} @ git+{origin['url']}@{origin['vcs_info']['commit_id']}\n")
    if not requirements.exists() or b"glossgen" not in requirements.read_bytes():
        yield f"To do: add '{package} @ git+<its repository URL>' to {requirements}, which the workflow installs."
    yield "To do: in the repository's settings, set the source of Pages to 'GitHub Actions'."

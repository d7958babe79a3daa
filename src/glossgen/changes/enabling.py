"""Adding glossgen to the plugins of a site's configuration, with every other byte kept."""

from pathlib import Path

import tomlkit
from rapidfuzz.distance import Postfix, Prefix
from tomlkit.items import AoT, InlineTable

from glossgen.changes.change import EditSpan
from glossgen.changes.yaml_edits import append_to, set_value
from glossgen.findings import GlossgenError, Refusal
from glossgen.site.configuration import is_toml, named_items
from glossgen.termfiles.yaml_tree import Items, Node, Pairs, Scalar, parse_yaml, plain, value_of
from glossgen.text.paths import relative_name
from glossgen.text.source import Source, Span, read_source
from glossgen.text.splicing import Splice, spliced


def enabling_edit(config_file: Path) -> EditSpan:
    """Its span names a file from the configuration's folder, which may be one that the configuration inherits."""
    if is_toml(config_file):
        return _in_toml(read_source(config_file, config_file.name))
    edit = _in_yaml(config_file)
    if not _lists_glossgen(edit):
        advice = "Add glossgen to its 'plugins' yourself, and run this again."
        raise GlossgenError(f"{edit.span.source.name} cannot be edited safely. {advice}")
    return edit


def _in_toml(source: Source) -> EditSpan:
    document = tomlkit.parse(source.text)
    plugins = document.get("project", document).get("plugins")
    if isinstance(plugins, AoT):
        plugins.append({"glossgen": {}})
    elif isinstance(plugins, list):
        plugins.append("glossgen")
    elif isinstance(plugins, InlineTable):
        plugins["glossgen"] = tomlkit.inline_table()
    else:
        table = "project.plugins.glossgen" if "project" in document else "plugins.glossgen"
        return difference(source, source.text.removesuffix("\n") + f"\n\n[{table}]\n")
    return difference(source, tomlkit.dumps(document))


def difference(source: Source, changed: str) -> EditSpan:
    """One edit that makes a file's text the changed one."""
    start = Prefix.similarity(source.text, changed)
    kept_at_the_end = Postfix.similarity(source.text[start:], changed[start:])
    span = Span(source, start, len(source.text) - kept_at_the_end)
    return EditSpan(span, changed[start : len(changed) - kept_at_the_end])


def _in_yaml(config_file: Path) -> EditSpan:
    """Listing any plugin turns off the implicit `search`, so where none is listed yet that is added too."""
    plugins = _plugins(config_file, config_file.parent)
    if isinstance(plugins, Items):
        return append_to(plugins, "glossgen")
    if isinstance(plugins, Pairs):
        return append_to(plugins, "glossgen: {}")
    if isinstance(plugins, Scalar):
        return set_value(plugins.span, "[search, glossgen]")
    document = _document(config_file, config_file.parent)
    if document.is_in_brackets:
        return append_to(document, "plugins: [search, glossgen]")
    return append_to(document, "plugins:\n  - search\n  - glossgen")


def _document(path: Path, root: Path) -> Pairs:
    documents = parse_yaml(read_source(path, relative_name(path, root)))
    if len(documents) != 1 or not isinstance(documents[0], Pairs):
        raise GlossgenError(f"{path} is not an MkDocs configuration: it needs at least 'site_name: <name>'.")
    return documents[0]


def plugins_source(config_file: Path) -> Source:
    """The YAML file that lists the plugins, or would."""
    root = config_file.parent
    return (_plugins(config_file, root) or _document(config_file, root)).span.source


def _plugins(path: Path, root: Path) -> Node | None:
    """The settings were read before this, so `INHERIT` is known to lead in no circle."""
    document = _document(path, root)
    plugins = value_of(document, "plugins")
    parent = value_of(document, "inherit")
    if plugins is None and isinstance(parent, Scalar):
        return _plugins(path.parent / parent.text, root)
    return plugins


def _lists_glossgen(edit: EditSpan) -> bool:
    source = edit.span.source
    edited = spliced(source.text, [Splice(edit.span.start, edit.span.end, edit.text)])
    try:
        plugins = value_of(parse_yaml(Source(source.name, edited))[0], "plugins")
    except Refusal:
        return False
    return plugins is not None and any(name == "glossgen" for name, _ in named_items(plain(plugins)))

"""A temporary copy of the project for Zensical to build, so that the author's files are never changed."""

import json
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from glossgen.engines.zensical import extension
from glossgen.engines.zensical.settings import dump_settings, named_items
from glossgen.findings import GlossgenError
from glossgen.project import Project
from glossgen.reading.loader import relative_name
from glossgen.rendering.assets import SCRIPTS, STYLES, asset_path, asset_text
from glossgen.writing import write_file

PREFIX = ".glossgen-"


@dataclass(frozen=True)
class Stage:
    project: Project
    settings: dict[str, Any]
    config_file: Path
    docs: Path
    output: Path

    def build(self, *, final: bool, strict: bool = False) -> None:
        """Only the final build's messages are for the user; the first lacks the generated pages' anchors."""
        write_file(self.config_file, dump_settings(self.settings | {"strict": final and strict}))
        flags = ["--strict"] * strict if final else ["--clean"]
        command = [sys.executable, "-m", "zensical", "build", "-f", str(self.config_file), *flags]
        done = subprocess.run(
            command, cwd=self.project.root, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False
        )
        log = done.stdout.decode(errors="replace").replace(self.docs.name, self.project.docs_dir.name)
        log = re.sub(r"Traceback \(most recent call last\):\n(?: .*\n)+", "", log)  # how it ends a strict build
        if final or done.returncode:
            sys.stderr.write(log if sys.stderr.isatty() else re.sub(r"\x1b\[[\d;]*m", "", log))
        if done.returncode:
            raise BuildFailed


class BuildFailed(Exception):
    """The reason has been printed."""


@contextmanager
def staged(project: Project, settings: Mapping[str, Any], names: Mapping[str, str]) -> Iterator[Stage]:
    """The copies stand beside their originals, so that every relative path in the project still holds."""
    root = project.root
    if not project.docs_dir.is_relative_to(root):
        raise GlossgenError("Zensical needs 'docs_dir' to be inside the folder of mkdocs.yml.")
    with ExitStack() as cleanup:
        docs = Path(cleanup.enter_context(TemporaryDirectory(prefix=PREFIX, dir=project.docs_dir.parent)))
        work = Path(cleanup.enter_context(TemporaryDirectory(prefix=PREFIX, dir=root)))
        config_file = root / f"{work.name}.yml"
        cleanup.callback(config_file.unlink, missing_ok=True)
        shutil.copytree(
            project.docs_dir, docs, dirs_exist_ok=True, copy_function=shutil.copyfile, ignore_dangling_symlinks=True
        )
        for folder, _, _ in os.walk(docs):
            Path(folder).chmod(0o700)  # the original may be read-only
        for page in filter(Path.is_file, docs.rglob("*.md")):
            if b"[[" in (data := page.read_bytes()):
                text = extension.with_hidden_page_references(data.decode(errors="surrogateescape"))
                page.write_bytes(text.encode(errors="surrogateescape"))
        for name in (*STYLES, *SCRIPTS):
            write_file(docs / asset_path(project.options.path, name), asset_text(name))
        write_file(work / "names.json", json.dumps(names))
        changed = _staged_settings(project, settings, work / "names.json")
        changed |= {"docs_dir": relative_name(docs, root), "site_dir": f"{work.name}/site"}
        yield Stage(project, {**settings, **changed}, config_file, docs, work / "site")


def _staged_settings(project: Project, settings: Mapping[str, Any], names_file: Path) -> dict[str, Any]:
    # A minifier would remove the comments that bound each page's content.
    plugins = {
        name: value
        for name, value in named_items(settings.get("plugins")).items()
        if name not in ("glossgen", "minify")
    }
    extensions = named_items(settings.get("markdown_extensions")) | {
        extension.__name__: {"names_file": str(names_file)}
    }
    folder = project.options.path
    return {
        "plugins": [{name: value or {}} for name, value in plugins.items()],
        "markdown_extensions": [{name: value or {}} for name, value in extensions.items()],
        "extra_css": [*(asset_path(folder, name) for name in STYLES), *(settings.get("extra_css") or ())],
        "extra_javascript": [
            *(asset_path(folder, name) for name in SCRIPTS),
            *(settings.get("extra_javascript") or ()),
        ],
        # Its default would name the staged folder.
        **({"edit_uri": project.edit_uri} if project.edit_uri and "edit_uri_template" not in settings else {}),
    }

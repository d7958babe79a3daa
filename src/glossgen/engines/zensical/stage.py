"""A temporary copy of the project for Zensical to build, so that the author's files are never changed."""

import glob
import json
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from pathspec import GitIgnoreSpec
from zensical.config import DEFAULT_MARKDOWN_EXTENSIONS

from glossgen.engines.zensical import extension, janitor
from glossgen.engines.zensical.settings import Settings
from glossgen.engines.zensical.workspace import Workspace
from glossgen.findings import GlossgenError
from glossgen.rendering.assets import script, style_sheet
from glossgen.site.configuration import dump_settings, named_items
from glossgen.text.paths import relative_name
from glossgen.text.writing import write_file

_EXCLUSIONS = ("exclude_docs", "draft_docs")
_TRACEBACK = re.compile(r"Traceback \(most recent call last\):\n(?: .*\n)+")  # how Zensical ends a strict build
_COLOUR = re.compile(r"\x1b\[[\d;]*m")


class BuildFailed(GlossgenError):
    """The error for a Zensical build that stopped. Its reason has been printed."""


class Stage:
    """A temporary copy of the project for Zensical to build. `add_glossary` and `add_file` change it."""

    def __init__(self, settings: Settings, workspace: Workspace) -> None:
        self.project = settings.project
        self.docs = workspace.docs
        self.output = workspace.work / "site"
        self._workspace = workspace
        patterns = [settings.understood[key] or "" for key in _EXCLUSIONS]
        self._exclusions = [GitIgnoreSpec.from_lines(lines.splitlines()) for lines in patterns]
        self._not_in_nav: str = settings.understood.get("not_in_nav") or ""
        self.settings: dict[str, Any] = settings.written | {
            "docs_dir": relative_name(self.docs, self.project.root),
            "site_dir": relative_name(self.output, self.project.root),
            "edit_uri": settings.understood["edit_uri"],  # its default would name the staged folder
            **{key: settings.understood[key] for key in _EXCLUSIONS},
        }
        shutil.copytree(self.project.docs_dir, self.docs, copy_function=shutil.copyfile, ignore_dangling_symlinks=True)
        for folder, _, _ in os.walk(self.docs):
            Path(folder).chmod(0o700)  # the original may be read-only

    def is_excluded(self, path: str) -> bool:
        """Whether the site leaves this file of its own out."""
        return any(patterns.match_file(path) for patterns in self._exclusions)

    def add_file(self, path: str, text: str) -> None:
        """Add a file of ours, which the site's patterns must not leave out."""
        write_file(self.docs / path, text)
        for key in _EXCLUSIONS:
            if self.settings[key]:
                self.settings[key] += f"\n!/{glob.escape(path)}"

    def keep_out_of_navigation(self, paths: Iterable[str]) -> None:
        """Add pages to `not_in_nav`. Without this, a site with no `nav` lists every page in every page."""
        patterns = [f"/{glob.escape(path)}" for path in paths]
        self.settings["not_in_nav"] = "\n".join([self._not_in_nav, *patterns])

    def add_glossary(self, names: Mapping[str, str]) -> None:
        """Add our extension, script and style. `names` are those shown for ids."""
        for page in filter(Path.is_file, self.docs.rglob("*.md")):
            if b"[[" in (data := page.read_bytes()):
                text = extension.with_hidden_page_references(data.decode(errors="surrogateescape"))
                page.write_bytes(text.encode(errors="surrogateescape"))
        folder = self.project.options.path
        for key, asset in (("extra_css", style_sheet(folder)), ("extra_javascript", script(folder))):
            self.add_file(asset.path, asset.text)
            self.settings[key] = [asset.path, *(self.settings.get(key) or ())]
        names_file = self._workspace.work / "names.json"
        write_file(names_file, json.dumps(names))
        # Naming any extension turns Zensical's defaults off, so they are named too.
        extensions = dict(named_items(self.settings.get("markdown_extensions", DEFAULT_MARKDOWN_EXTENSIONS)))
        self.settings["markdown_extensions"] = extensions | {extension.__name__: {"names_file": str(names_file)}}
        plugins = named_items(self.settings.get("plugins"))
        self.settings["plugins"] = [{name: _keeping_comments(name, options)} for name, options in plugins]

    def build(self, *, clean: bool = True, quiet: bool = False, strict: bool = False) -> None:
        """Run Zensical on the stage. When `quiet`, its messages are printed only if it fails."""
        config_file = self._workspace.config_file
        write_file(config_file, dump_settings(self.settings | {"strict": strict}))
        command = [sys.executable, "-m", "zensical", "build", "-f", str(config_file)]
        if clean:
            command.append("--clean")
        if strict:
            command.append("--strict")
        done = subprocess.run(
            command,
            cwd=self.project.root,
            stdin=self._workspace.lifeline,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            check=False,
        )
        if done.returncode or not quiet:
            log = done.stdout.decode(errors="replace").replace(self.docs.name, self.project.docs_dir.name)
            log = _TRACEBACK.sub("", log)
            sys.stderr.write(log if sys.stderr.isatty() else _COLOUR.sub("", log))
        if done.returncode:
            raise BuildFailed("Zensical could not build the site; its reason is above.")

    def read(self, output: str) -> str:
        """The text of a built file, with the bounds of its content if it is a page."""
        return extension.with_notebook_bounds((self.output / output).read_text("utf-8"))

    def publish(self) -> None:
        """Put the output in the place of the old site. As with MkDocs, hidden files such as `.git` stay."""
        janitor.remove(self.project.site_dir.glob("[!.]*"))
        shutil.copytree(self.output, self.project.site_dir, dirs_exist_ok=True)


def _keeping_comments(plugin: str, options: Any) -> Any:
    """A plugin's options with HTML minifying off, as it would remove the comments that bound each page's content."""
    if plugin == "minify" and isinstance(options, dict):
        return options | {"minify_html": False}
    return options

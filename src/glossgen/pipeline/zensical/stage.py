"""A temporary copy of the project for Zensical to build, so that the author's files are never changed."""

import glob
import json
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any

from zensical.config import DEFAULT_MARKDOWN_EXTENSIONS

from glossgen.findings import GlossgenError
from glossgen.pipeline.zensical import cleanup, extension
from glossgen.pipeline.zensical.plugins import environment_with_history, staged_options
from glossgen.pipeline.zensical.settings import Settings
from glossgen.pipeline.zensical.workspace import Workspace
from glossgen.rendering.assets import script, style_sheet
from glossgen.site.configuration import dump_settings, named_items, without_plugin
from glossgen.text.paths import matches, relative_name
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
        self.understood = settings.understood
        self._workspace = workspace
        self._our_files: list[str] = []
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
        return any(matches(self.understood[key] or "", path) for key in _EXCLUSIONS)

    def add_file(self, path: str, text: str) -> None:
        """Add a file of ours, which the site's patterns must not leave out."""
        write_file(self.docs / path, text)
        self._our_files.append(path)
        for key in _EXCLUSIONS:
            if self.settings[key]:
                self.settings[key] += f"\n!/{glob.escape(path)}"

    def leave_out(self, files: Iterable[Path]) -> None:
        """Remove the copies of these real paths, where the docs folder has them."""
        docs = self.project.docs_dir.resolve()
        cleanup.remove(self.docs / file.relative_to(docs) for file in files if file.is_relative_to(docs))

    def keep_out_of_navigation(self, paths: Iterable[str]) -> None:
        """Add pages to `not_in_nav`. Without this, a site with no `nav` lists every page in every page."""
        patterns = [f"/{glob.escape(path)}" for path in paths]
        self.settings["not_in_nav"] = "\n".join([self.understood.get("not_in_nav") or "", *patterns])

    def change_references(self, change: Callable[[str], str]) -> dict[Path, bytes]:
        """Change the Markdown of each page that may have a `[[reference]]`, and give what those had before."""
        originals = {}
        for page in filter(Path.is_file, self.docs.rglob("*.md")):
            if b"[[" in (data := page.read_bytes()):
                originals[page] = data
                page.write_bytes(change(data.decode(errors="surrogateescape")).encode(errors="surrogateescape"))
        return originals

    def add_glossary(self, names: Mapping[str, str]) -> None:
        """Add our extension, script and style. `names` are those shown for ids."""
        self.change_references(extension.with_hidden_page_references)
        folder = self.project.options.path
        for key, asset in (("extra_css", style_sheet(folder)), ("extra_javascript", script(folder))):
            self.add_file(asset.path, asset.text)
            self.settings[key] = [asset.path, *(self.settings.get(key) or ())]
        names_file = self._workspace.work / "names.json"
        write_file(names_file, json.dumps(names))
        # Naming any extension turns Zensical's defaults off, so they are named too.
        extensions = dict(named_items(self.settings.get("markdown_extensions", DEFAULT_MARKDOWN_EXTENSIONS)))
        self.settings["markdown_extensions"] = extensions | {extension.__name__: {"names_file": str(names_file)}}

    def build(self, *, quiet: bool = False, strict: bool = False) -> None:
        """Run Zensical on the stage. A `quiet` build is for us: it has a search index, and prints only if it fails.

        It is never `--clean`, which would delete what notebooks and other plugins keep in the project's `.cache`.
        """
        config_file = self._workspace.config_file
        plugins = [
            {name: staged_options(name, options, self.project.docs_dir, self.docs, self._our_files)}
            for name, options in named_items(self.settings.get("plugins"))
        ]
        if quiet and not self.understood["plugins"]["search"]["config"]["enabled"]:
            plugins = without_plugin(plugins, "search")  # it is on unless it is listed as off
        write_file(config_file, dump_settings(self.settings | {"strict": strict, "plugins": plugins}))
        command = [sys.executable, "-m", "zensical", "build", "-f", str(config_file)]
        if strict:
            command.append("--strict")
        done = subprocess.run(
            command,
            cwd=self.project.root,
            env=environment_with_history(self.project.docs_dir, self.docs, self._workspace.work),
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
        cleanup.remove(self.project.site_dir.glob("[!.]*"))
        shutil.copytree(self.output, self.project.site_dir, dirs_exist_ok=True)

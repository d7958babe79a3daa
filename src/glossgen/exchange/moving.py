"""`glossgen import --replace`: all that a site must change once its glossary is in term files."""

import posixpath
import re
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from glossgen.changes.change import Change, CreateFile, EditSpan
from glossgen.changes.enabling import difference
from glossgen.changes.settings_edits import SettingsEditor
from glossgen.exchange.importers.harvest import Harvest
from glossgen.exchange.importers.links import Links
from glossgen.exchange.importers.origin import Origin
from glossgen.exchange.old_page import OldPage
from glossgen.findings import GlossgenError
from glossgen.glossary.lookups import Glossary
from glossgen.glossary.model import Term
from glossgen.markup.markdown_text import substitute
from glossgen.site.configuration import is_toml, named_items, plugin_entry, read_settings
from glossgen.site.project import Project
from glossgen.text.names import fold
from glossgen.text.paths import relative_name
from glossgen.text.source import Source, read_source

_EZGLOSSARY = "ezglossary"
_EZGLOSSARY_LINK = re.compile(
    r"<(?:(?P<section>[\w-]*):(?P<name>[^<>|/:@][^<>|@]*)|(?P<plain>[^<>|/:@]+):)(?:\|(?P<label>[^<>]+))?>"
)
_EZGLOSSARY_ENTRY = re.compile(r"^[*_`]*[\w-]+:[^\s/].*\n\n?: ", re.M)
_EZGLOSSARY_SUMMARY = re.compile(r"^::: *(?P<section>[\w-]+)(?:\|.*)?\n?", re.M)
_INCLUDE = re.compile(r"^ *-+8<-+ +[\"'](?P<file>[^\"']+)[\"'] *\n?", re.M)
_SCHEMES = ("mailto", "tel", "urn", "doi")


class Move:
    """Make one before the drafts' ids are settled. It can also say what is left to do, and change nothing."""

    def __init__(self, origin: Origin, harvest: Harvest, project: Project, existing: Glossary) -> None:
        self.to_do: list[str] = []
        self._origin = origin
        self._harvest = harvest
        self._project = project
        self._existing = existing
        self._file = origin.path.resolve()
        self._page = relative_name(self._file, project.docs_dir.resolve())
        self._is_markdown = self._file.suffix.lower() == ".md" and bool(harvest.taken)
        self._settings = read_settings(project.config_file) if project.config_file.is_file() else {}
        self._old_page: OldPage | None = None

    @property
    def _is_a_page(self) -> bool:
        return self._is_markdown and not self._page.startswith("../")

    def left_undone(self) -> Iterator[str]:
        """After an import without `--replace`."""
        if self._is_a_page:
            yield f"{self._origin.path} still has its entries. Run this again with --replace to finish the move."
        elif self._is_markdown and "\n*[" in f"\n{self._origin.source.text}":
            yield f"If the site includes {self._origin.path}, run this again with --replace to take it out."
        if not plugin_entry(self._settings):
            yield "The site does not use glossgen yet: --replace or 'glossgen init' adds it."

    def prepare(self) -> None:
        """Raises `GlossgenError` if there is no site to move."""
        if not self._settings:
            raise GlossgenError(f"There is no {self._project.config_file.name} to change. Run 'glossgen init' first.")
        if self._origin.path.is_dir():
            raise GlossgenError("--replace takes one page. Import the folder without it, and then remove the folder.")
        if self._is_markdown:
            self._old_page = OldPage(self._origin.source, self._harvest, self._project)
            self._old_page.hand_anchors_to_entries()

    def changes(self, links: Links) -> list[Change]:
        """To the configuration, the old page and the chapters."""
        editor = SettingsEditor(self._project.config_file)
        if not plugin_entry(self._settings):
            editor.enable()
        sources = {page: self._source(self._project.docs_dir / page) for page in links.site.pages if page != self._page}
        texts = {page: _INCLUDE.sub(self._without_include, source.text) for page, source in sources.items()}
        is_included = any(texts[page] != source.text for page, source in sources.items())
        is_included |= editor.stop_appending(self._is_the_file)
        has_the_address = self._is_a_page and not is_included and self._take_the_address(editor)
        if self._old_page:
            texts[self._page] = self._old_page.remainder(entries_are_here=has_the_address)
        if any(name == _EZGLOSSARY for name, _ in named_items(self._settings.get("plugins"))):
            texts = self._without_ezglossary(texts, links, editor)
        changes: list[Change] = [*editor.edits]
        changes += [difference(source, texts[page]) for page, source in sources.items() if texts[page] != source.text]
        if self._old_page:
            changes.append(self._rewritten_page(texts[self._page], is_the_glossary=has_the_address))
        if is_included:
            self.to_do.append(f"Nothing includes {self._origin.path} now, so you may delete it.")
        elif is_toml(self._project.config_file) and self._is_markdown and not self._is_a_page:
            self.to_do.append(f"Take {self._origin.path} out of 'auto_append', if it is there.")
        return changes

    def _source(self, path: Path) -> Source:
        return read_source(path, relative_name(path, self._project.root))

    def _rewritten_page(self, text: str, *, is_the_glossary: bool) -> EditSpan | CreateFile:
        if is_the_glossary and not text.strip():
            text = "# Glossary\n"
        if self._origin.notes or self._origin.encoding:  # it is not UTF-8, which a site's pages must be
            return CreateFile(self._file, text, replaces=self._file.read_bytes())
        return difference(self._source(self._file), text)

    def _is_the_file(self, written: str) -> bool:
        """A snippet's path starts at any of several folders, so its end must do."""
        parts = PurePosixPath(posixpath.normpath(written)).parts
        return self._file.parts[-len(parts) :] == parts

    def _without_include(self, include: re.Match[str]) -> str:
        return "" if self._is_the_file(include["file"]) else include[0]

    def _take_the_address(self, editor: SettingsEditor) -> bool:
        """Returns whether the glossary will be published where the page was."""
        folder, name = posixpath.split(self._page.removesuffix(".md"))
        path = folder if name in ("index", "README") else posixpath.join(folder, name)
        if path == self._project.options.path:
            return True
        incoming = {draft.entry.id for draft in self._harvest.drafts}
        if any(term.id not in incoming for term in self._existing.terms if term.id != "defined-term"):
            address = f"{self._project.options.path}/"
            self.to_do.append(f"The glossary stays at {address}, for its other terms. Link to it from {self._page}.")
            return False
        editor.set_path(path)
        return True

    def _without_ezglossary(self, texts: dict[str, str], links: Links, editor: SettingsEditor) -> dict[str, str]:
        """The plugin stays while another page has entries for it."""
        sections = {fold(name) for term in links.glossary.terms for name in term.category}

        def without_summary(summary: re.Match[str]) -> str:
            return "" if fold(summary["section"]) in (*sections, "_") else summary[0]

        texts = {
            page: substitute(_EZGLOSSARY_LINK, lambda link: _as_reference(link, links), text)
            for page, text in texts.items()
        }
        texts = {page: substitute(_EZGLOSSARY_SUMMARY, without_summary, text) for page, text in texts.items()}
        if others := [page for page, text in texts.items() if _EZGLOSSARY_ENTRY.search(text)]:
            self.to_do.append(f"ezglossary stays until these are imported too: {', '.join(others)}.")
        elif not editor.remove_plugin(_EZGLOSSARY):
            self.to_do.append("Take ezglossary out of the site's plugins.")
        return texts


def _as_reference(link: re.Match[str], links: Links) -> str:
    name = (link["name"] or link["plain"]).strip()
    term = _meant(name, link["section"] or "_", links.glossary)
    if term is None or link["section"] in _SCHEMES:
        return link[0]
    if not link["label"] and links.glossary.lookup(name) == [term] and name not in links.glossary.shown_as_names:
        return f"[[{name}]]"
    return f"[[{term.id}|{link['label'] or name}]]"


def _meant(name: str, section: str, glossary: Glossary) -> Term | None:
    """By its name and not its id, since two sections may have one name."""
    namesakes = [term for term in glossary.terms if fold(name) in map(fold, term.names)] or glossary.lookup(name)
    wanted = [] if section == "_" else [fold(section)]
    return next((term for term in namesakes if list(map(fold, term.category)) == wanted), None)

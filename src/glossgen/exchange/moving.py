"""`glossgen import --replace`: all that a site must change once its glossary is in term files."""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from pathlib import Path, PurePosixPath

from glossgen.authoring.changes.change import Change, CreateFile, EditSpan, difference
from glossgen.authoring.changes.plan import Plan, settings_after
from glossgen.authoring.changes.settings_edits import SettingsEditor
from glossgen.exchange.extraction import Draft, Extraction, Note
from glossgen.exchange.ezglossary import EZGLOSSARY, has_entries, with_references
from glossgen.exchange.old_page import OldPage, Successor
from glossgen.exchange.origin import Origin
from glossgen.exchange.prose.asides import Kind, split_asides
from glossgen.exchange.steps.tooltips import is_tooltip
from glossgen.findings import GlossgenError, Place
from glossgen.markup.markdown_source import FRONT_MATTER
from glossgen.markup.markdown_text import substitute
from glossgen.markup.page_renderer import PageRenderer
from glossgen.site.configuration import listed_plugins, plugin_entry, read_settings
from glossgen.site.exclusions import is_draft, is_excluded
from glossgen.site.options import parse_options
from glossgen.site.project import Project
from glossgen.site.sitemap import map_of_folder
from glossgen.terms.lookups import Glossary
from glossgen.text.paths import relative_name
from glossgen.text.source import Source, span_of_file

_INCLUDE = re.compile(r"^ *-+8<-+ +[\"'](?P<file>[^\"']+)[\"'] *\n?", re.M)
_PASSWORD = re.compile(r"""^password *: *+(?!""|''|$)""", re.M)
_SAMPLE_TERM = "defined-term"


class Move:
    """Plans a site's move from one source to term files. It can also say what is left to do, and change nothing."""

    def __init__(self, origin: Origin, extraction: Extraction, project: Project, existing: Glossary) -> None:
        self.to_do: list[str] = []
        self._origin = origin
        self._extraction = extraction
        self._project = project
        self._existing = existing
        self._file = origin.path.resolve()
        self._path = relative_name(self._file, project.docs_dir.resolve())
        self.is_markdown = self._file.suffix.lower() == ".md" and bool(extraction.taken)
        self._settings = read_settings(project.config_file) if project.config_file.is_file() else {}

    @cached_property
    def _chapters(self) -> dict[str, Source]:
        """The site's other pages. One that cannot be read is empty, and so is left alone."""
        docs = self._project.docs_dir
        pages = [page for page in map_of_folder(docs, hidden=True).pages if page != self._path]
        return {
            page: span_of_file(docs / page, relative_name(docs / page, self._project.root)).source for page in pages
        }

    @cached_property
    def _includers(self) -> list[str]:
        return [page for page, source in self._chapters.items() if self._without_includes(source.text) != source.text]

    @cached_property
    def page(self) -> str:
        """The page on which readers see the entries: the source, or the only page that includes it. May be empty."""
        if not self.is_markdown or (self._extraction.lists_abbreviations and (self._includers or self._is_appended)):
            return ""
        if not self._path.startswith("../") and not self._includers:
            return self._path
        return self._includers[0] if len(self._includers) == 1 else ""

    @cached_property
    def _is_appended(self) -> bool:
        return SettingsEditor(self._project.config_file).stop_appending(self._is_the_file)

    @property
    def is_a_folder_of_pages(self) -> bool:
        """Whether the source is a folder within the site's docs."""
        return bool(self._settings) and self._file.is_dir() and not self._path.startswith("../")

    def private_entries(self, renderer: PageRenderer) -> dict[Draft, str]:
        """The entries that not every reader of the site can see now, each with the reason."""
        drafts = self._extraction.drafts
        if self._file.is_dir():
            reasons = {draft: self._why_own_files_are_private(draft, renderer) for draft in drafts}
        else:
            reasons = dict.fromkeys(drafts, self._why_private(renderer))
        return {draft: reason for draft, reason in reasons.items() if reason}

    def _why_own_files_are_private(self, draft: Draft, renderer: PageRenderer) -> str:
        own = Path(draft.place.file)
        for file in (own, *(own.with_stem(f"{own.stem}.{code}") for code in draft.entry.translations)):
            page = posixpath.normpath(posixpath.join(self._path, relative_name(file, self._origin.path)))
            text = self._origin.within(file).source.text if file.is_file() else ""
            if _has_a_password(text):
                return f"{file} has a password"
            if text and self.is_a_folder_of_pages and (reason := self._why_hidden(page, text, renderer)):
                return reason
        return ""

    def _why_private(self, renderer: PageRenderer) -> str:
        texts = {page: self._chapters[page].text for page in self._includers} if self.is_markdown else {}
        is_in_the_docs = not self._path.startswith("../")
        if is_in_the_docs and self.is_markdown:
            texts[self._path] = self._origin.source.text
        elif is_in_the_docs and is_draft(self._path, self._settings):
            return f"{self._path} is under draft_docs"
        reasons = [self._why_hidden(page, text, renderer) for page, text in texts.items()]
        return reasons[0] if reasons and all(reasons) and not self._is_appended else ""

    def _why_hidden(self, page: str, text: str, renderer: PageRenderer) -> str:
        if is_draft(page, self._settings):
            return f"{page} is under draft_docs"
        if is_excluded(page, self._settings):
            return f"{page} is excluded from the site"
        if _has_a_password(text):
            return f"{page} has a password"
        return f"a plugin hides {page}" if renderer.is_hidden(page, text) else ""

    def left_undone(self) -> Iterator[str]:
        """The steps that are left to the user after an import without `--replace`."""
        if self.is_markdown and not self._path.startswith("../"):
            yield f"{self._origin.path} still has its entries. Run this again with --replace to finish the move."
        elif self.is_markdown and self._extraction.lists_abbreviations:
            yield f"If the site includes {self._origin.path}, run this again with --replace to take it out."
        if not plugin_entry(self._settings):
            yield "The site does not use glossgen yet: --replace or 'glossgen init' adds it."

    def check_is_possible(self) -> None:
        """Raise `GlossgenError` if there is no site to move."""
        if not self._settings:
            raise GlossgenError(f"There is no {self._project.config_file.name} to change. Run 'glossgen init' first.")
        if self._origin.path.is_dir():
            raise GlossgenError("--replace takes one page. Import the folder without it, and then remove the folder.")

    @cached_property
    def _old_address(self) -> str:
        folder, name = posixpath.split(self.page.removesuffix(".md"))
        return folder if name in ("index", "README") else posixpath.join(folder, name)

    @cached_property
    def successor(self) -> Successor:
        """What will show the entries where they were. A glossary that has other terms keeps its own address."""
        if not self.page:
            is_shown = self._includers and not self._extraction.lists_abbreviations
            return Successor.EMBEDS if is_shown else Successor.NOTHING
        incoming = {_SAMPLE_TERM, *(draft.entry.id for draft in self._extraction.drafts)}
        has_other_terms = any(term.id not in incoming and not is_tooltip(term) for term in self._existing.terms)
        is_elsewhere = has_other_terms and self._old_address != self._project.options.path
        return Successor.EMBEDS if is_elsewhere else Successor.GLOSSARY

    @property
    def moved_project(self) -> Project:
        """The project as it is meant to be afterwards. Ask once the drafts' ids are settled."""
        if self.successor is not Successor.GLOSSARY:
            return self._project
        return replace(self._project, options=replace(self._project.options, path=self._old_address))

    def changes(self, old_page: OldPage | None, glossary: Glossary) -> tuple[list[Change], str]:
        """The changes to the configuration, the old page and the chapters; and the old page's new text."""
        editor = SettingsEditor(self._project.config_file)
        if not plugin_entry(self._settings):
            editor.enable()
        if self.moved_project.options.path != self._project.options.path:
            editor.set_path(self._old_address)
        elif self.successor is Successor.EMBEDS:
            address = f"{self._project.options.path}/"
            self.to_do.append(f"The glossary stays at {address}. {self._origin.path} now shows each entry from there.")
        texts = {page: source.text for page, source in self._chapters.items()}
        if old_page:
            texts[self._path] = old_page.remainder(self.successor)
            if _is_empty(texts[self._path]):
                texts = self._without_the_file(texts, editor)
        if EZGLOSSARY in listed_plugins(self._settings.get("plugins")):
            texts = self._without_ezglossary(texts, glossary, editor)
        self.to_do += editor.notes
        edited = [(source, texts[page]) for page, source in self._chapters.items() if texts[page] != source.text]
        changes: list[Change] = [*editor.edits, *(difference(source, text) for source, text in edited)]
        if old_page:
            changes.append(self._rewritten_page(texts[self._path]))
        return changes, texts.get(self._path, "")

    def faults_of_the_settings(self, plan: Plan) -> Iterator[Note]:
        """Why the planned configuration would not publish the glossary where it is meant to be."""
        place = Place(self._project.config_file.name)
        entry = plugin_entry(settings_after(plan, self._project.config_file))
        if entry is None or not entry.enabled:
            yield Note(place, "glossgen would not be among the plugins that run, so no glossary would be published.")
        elif (path := parse_options(entry.options).path) != self.moved_project.options.path:
            yield Note(place, f"The glossary would be published at {path}/, and not where the page was.")

    def _without_the_file(self, texts: dict[str, str], editor: SettingsEditor) -> dict[str, str]:
        """Stop including a file that has nothing left."""
        if editor.stop_appending(self._is_the_file) or self._includers:
            self.to_do.append(f"Nothing includes {self._origin.path} now, so you may delete it.")
        return {page: self._without_includes(text) for page, text in texts.items()}

    def _rewritten_page(self, text: str) -> EditSpan | CreateFile:
        if self.page == self._path and not text.strip():
            text = "# Glossary\n"
        source = span_of_file(self._file, relative_name(self._file, self._project.root)).source
        if source.text != self._origin.source.text:  # it is not UTF-8, which a site's pages must be
            return CreateFile(self._file, text, replaces=self._file.read_bytes())
        return difference(source, text)

    def _is_the_file(self, written: str) -> bool:
        """Whether a snippet's path names the source. It may start at any of several folders, so its end must do."""
        parts = PurePosixPath(posixpath.normpath(written)).parts
        return Path(*parts) == Path(*self._file.parts[-len(parts) :])

    def _without_includes(self, text: str) -> str:
        return substitute(_INCLUDE, lambda include: "" if self._is_the_file(include["file"]) else include[0], text)

    def _without_ezglossary(self, texts: dict[str, str], glossary: Glossary, editor: SettingsEditor) -> dict[str, str]:
        """Convert the pages' ezglossary markup, and remove the plugin unless another page has entries for it."""
        texts = {page: with_references(text, glossary) for page, text in texts.items()}
        if others := [page for page, text in texts.items() if has_entries(text)]:
            self.to_do.append(f"ezglossary stays until these are imported too: {', '.join(others)}.")
        elif not editor.remove_plugin(EZGLOSSARY):
            self.to_do.append("Take ezglossary out of the site's plugins.")
        return texts


def _has_a_password(page: str) -> bool:
    front_matter = FRONT_MATTER.match(page)
    return bool(front_matter and _PASSWORD.search(front_matter["data"]))


def _is_empty(markdown: str) -> bool:
    """Whether a file gives nothing to a page that includes it."""
    text, asides = split_asides(markdown)
    return not text.strip() and all(aside.kind is Kind.COMMENT for aside in asides)

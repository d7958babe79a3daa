"""The written site, read back: whatever a plugin has hidden is taken out of the glossary too.

The glossary must be made before MkDocs themes any page, and a plugin may hide text at any time until the end.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path

from msgspec import Struct

from glossgen.findings import GlossgenError
from glossgen.markup.html_tokens import tokenise
from glossgen.markup.pictures import without_outside_pictures
from glossgen.markup.prose_reader import read_prose
from glossgen.markup.withheld import withheld
from glossgen.pipeline.chapters import Build
from glossgen.pipeline.mkdocs.bounds import with_bounded, within_bounds
from glossgen.pipeline.publication import Publication
from glossgen.rendering.browser_data import DATA_NAME
from glossgen.rendering.pages import RenderedPage
from glossgen.rendering.plans import View
from glossgen.teaching.page import Page
from glossgen.text.splicing import Splice, spliced
from glossgen.text.writing import write_file

_STRUCTURED_DATA = re.compile(r'<script type="?application/ld\+json"?>[^<]*"DefinedTerm[^<]*</script>')


class WrittenSite(Struct, frozen=True):
    """One language of a site that MkDocs has written."""

    build: Build
    publication: Publication
    files: Mapping[str, Path]
    """The written file of each page by its path, and of each of the theme's own pages by its name."""
    contents: Mapping[str, str]
    """Each chapter's content as we handed it on."""
    for_the_theme: Callable[[RenderedPage], RenderedPage]

    def withdraw_what_is_hidden(self) -> None:
        """Change the glossary's files, if they tell of anything that the site's pages do not show."""
        if not self.publication.has_data:  # a plugin has moved the site, so nothing can be told
            return
        records = list(self.publication.corpus.pages.values())
        shown = list(map(self._as_shown, records))
        if hidden_entries := self._hidden_entries():
            self._withdraw_definitions(hidden_entries[0])
        elif any(new is not old for new, old in zip(shown, records, strict=True)):
            reduced = Publication(self.build, shown)
            for path in self.publication.corpus.pages:
                self._rewrite(path, reduced)
            self._rename_data(self.publication.replace_data(reduced))

    def _read(self, path: str) -> str:
        """A page as it is published. A plugin may have kept it from being written at all."""
        file = self.files.get(path)
        return file.read_text("utf-8", errors="replace") if file and file.is_file() else ""

    def _as_shown(self, page: Page) -> Page:
        if page.is_withheld or page.path in self.build.layout.plans:
            return page
        content = self.contents.get(page.path, page.analysis.prose.html)  # `--dirty` skips some
        blocks = withheld(page.analysis.prose, content, self._read(page.path))
        if blocks.is_everything:
            return page.withheld()
        if not blocks.changed:
            return page
        return replace(self.build.relinked(page, without=blocks.gone), unquotable=[*page.unquotable, *blocks.changed])

    def _hidden_entries(self) -> list[str]:
        paths = [path for path, plan in self.build.layout.plans.items() if plan.view is View.INDEX]
        return [path for path in paths if within_bounds(self._read(path)) is None]

    def _withdraw_definitions(self, hidden: str) -> None:
        """Take the definitions out of the files that no plugin protects."""
        self._rename_data(self.publication.replace_data(None))
        exposed = []
        for path in self.build.layout.plans:
            document = self._read(path)
            if within_bounds(document) is not None:
                self.files[path].unlink()
                exposed.append(path)
            elif _STRUCTURED_DATA.search(document):
                write_file(self.files[path], _STRUCTURED_DATA.sub("", document))
        if exposed:
            cause = f"A plugin or template hides the entries of {hidden}, but {exposed[0]} would show them."
            raise GlossgenError(f"{cause} Hide all of the glossary's pages, or none.")

    def _rewrite(self, path: str, reduced: Publication) -> None:
        old = self._our_part(path, self.publication)
        new = self._our_part(path, reduced)
        if old == new:
            return
        document = self._read(path)
        if within_bounds(document) is None:
            return
        if old not in document:  # a privacy plugin may have put in its own copies, and cannot do so again
            new = without_outside_pictures(new)
        document = with_bounded(document, new)
        write_file(self.files[path], _without_links(document, read_prose(old).anchors - read_prose(new).anchors))

    def _our_part(self, path: str, publication: Publication) -> str:
        """A generated page's content, or a chapter's key terms."""
        if plan := self.build.layout.plans.get(path):
            return self.for_the_theme(publication.render_page(plan)).html
        box = publication.key_terms(path)
        return publication.with_titles(box.html) if box else ""

    def _rename_data(self, names: Mapping[str, str]) -> None:
        for path, file in self.files.items():
            document = self._read(path)
            renamed = DATA_NAME.sub(lambda name: names.get(name[0], name[0]), document)
            if renamed != document:
                write_file(file, renamed)


def _without_links(document: str, anchors: set[str]) -> str:
    """The page without the links, such as those in its contents, to anchors that it has lost."""
    addresses = {f"#{anchor}" for anchor in anchors}
    links = [token for token in tokenise(document) if token.attributes.get("href") in addresses]
    return spliced(document, [Splice(link.start, link.element_end, "") for link in links])

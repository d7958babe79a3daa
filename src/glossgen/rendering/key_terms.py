"""A chapter's key terms. They depend on every other chapter, so a marker leaves a place for them until all are read."""

from msgspec import Struct

from glossgen.markup.prose import Heading
from glossgen.rendering import views
from glossgen.rendering.contents import Contents
from glossgen.rendering.markers import KEY_TERMS_PLACE
from glossgen.rendering.pages import headings_in
from glossgen.rendering.plans import View, chapter_anchor
from glossgen.site.sitemap import seen_from
from glossgen.teaching.page import Page


class KeyTermsBox(Struct, frozen=True):
    """A rendered key terms box, which replaces a page's marker."""

    html: str
    heading: Heading | None
    """The box's heading, for the table of contents. None if the author's own heading is just above."""
    headings_before: frozenset[str]
    """The ids of the page's headings that it comes after."""

    def put_in(self, content: str) -> str:
        """The page's content with the box. A second marker would only repeat it, and its anchor."""
        return content.replace(KEY_TERMS_PLACE, self.html, 1).replace(KEY_TERMS_PLACE, "")


def key_terms_box(page: Page, start: int, site: Contents) -> KeyTermsBox:
    """Render a page's key terms box. `start` is where the page's HTML had the marker."""
    html = ""
    if terms := site.places.syllabus.taught_terms(page.path):
        html = site.templates.render(
            "key_terms.html",
            entries=list(map(site.entries.entry, terms)),
            anchor=_anchor(page, start),
            builds_on=site.places.builds_on(page.path),
            row=_row(page, site),
        )
        html = seen_from(site.corpus.site.urls[page.path], html)
    before = frozenset(section for section, offset in page.section_starts.items() if offset < start)
    return KeyTermsBox(html, next((each for each in headings_in(html, deepest=3) if each.id), None), before)


def _row(page: Page, site: Contents) -> views.Link | None:
    """The link to the chapter's row among all chapters, if it has one."""
    home = site.chapter_homes.get(page.path)
    return site.signpost(site.entries.labels[View.CHAPTERS], home, chapter_anchor(page.path)) if home else None


def _anchor(page: Page, start: int) -> str:
    """An unused id for the box's heading. Empty if the author put the marker directly under a heading."""
    prose = page.analysis.prose
    section = prose.section_at(start)
    has_a_marker = start < len(prose.html)  # the option adds its box after all of the page
    if has_a_marker and section and section.heading.level > 1 and not prose.html[section.heading_end : start].strip():
        return ""
    anchor = "key-terms"
    while anchor in page.anchors:
        anchor += "_"
    return anchor

"""A generated page's HTML, with what an engine needs to know of it: its headings, anchors and searchable text."""

import re
from collections.abc import Iterator
from html import escape, unescape

from msgspec import Struct

from glossgen.markup.html_tokens import plain_text
from glossgen.markup.prose import Heading
from glossgen.markup.theme_safety import anchor_for
from glossgen.rendering.contents import Contents
from glossgen.rendering.kinds import KINDS
from glossgen.rendering.plans import Extra, PagePlan, View
from glossgen.site.sitemap import seen_from
from glossgen.terms.model import Status

_MAX_PAGE_BYTES = 700_000
_MOST_TERMS_IN_THE_CONTENTS = 300
_LIST_LENGTHS = (2000, 200, 40, 8, 2)

# Tokenising megabytes of generated HTML would take a fifth of a large build. It comes from templates and the
# sanitiser, which escape every `<` and `>` in text, so these patterns are enough here.
_ID, _NAME = (re.compile(rf"""{key}=(?<= {key}=)(["'])([^<>]+?)\1[^<>]*>""") for key in ("id", "name"))
_HEADING = re.compile(r"(?P<tag><h(?P<level>[1-3])\s[^>]*>)(?P<inside>.*?)</h(?P=level)>", re.S)
_PERMALINK = re.compile(r'<a [^>]*class="headerlink".*?</a>', re.S)


class SearchableEntry(Struct, frozen=True, gc=False):
    """An entry as the site's own search should index it."""

    heading: Heading
    text: str

    @property
    def html(self) -> str:
        """The entry as an HTML heading and a paragraph."""
        tag = f"h{self.heading.level}"
        heading = f'<{tag} id="{escape(self.heading.id)}">{escape(self.heading.title)}</{tag}>'
        return f"{heading}<p>{escape(self.text)}</p>"


class RenderedPage(Struct, frozen=True):
    """A generated page's rendered content, which follows its title or introduction."""

    html: str
    headings: list[Heading]
    """The headings for the table of contents."""
    anchors: set[str]
    searchable: list[SearchableEntry]
    """The entries for the site's search to index, without cross-references."""


def render_page(site: Contents, plan: PagePlan) -> RenderedPage:
    """Render one page, with addresses relative to it."""
    html = _with_theme_ids_moved(site, site.with_titles(_html(site, plan)))
    html = seen_from(site.corpus.site.urls[plan.path], html)
    headings = list(headings_in(html, deepest=3 if _lists_terms(plan) or plan.view is View.CHAPTERS else 2))
    anchors = {unescape(anchor) for pattern in (_ID, _NAME) for _, anchor in pattern.findall(html)}
    if plan.view in (View.INDEX, Extra.PATH):  # the engine must not report a link to a draft
        anchors |= site.corpus.glossary.left_out_ids
    return RenderedPage(html, headings, anchors, list(_searchable(site, plan)))


def _html(site: Contents, plan: PagePlan) -> str:
    """Render a page's template, shortening its lists of mentions until the page fits the size limit.

    They are the only part whose length the layout cannot foresee.
    """
    frame = site.frame(plan)
    for most in _LIST_LENGTHS:
        content = KINDS[plan.view].content(site, plan, most)
        html = site.templates.render(f"{plan.view}.html", **frame, **content)
        if plan.view not in (View.CONCEPTS, View.CHAPTERS) or len(html.encode()) <= _MAX_PAGE_BYTES:
            break
    return html


def _with_theme_ids_moved(site: Contents, html: str) -> str:
    """Replace the term ids that cannot be anchors as they are, in `id` attributes and in links.

    This is done to the rendered HTML, so that it also holds for a site's own templates.
    """
    for term_id in site.layout.moved_ids:
        anchor = anchor_for(term_id)
        html = html.replace(f' id="{term_id}"', f' id="{anchor}"').replace(f'#{term_id}"', f'#{anchor}"')
    return html


def _searchable(site: Contents, plan: PagePlan) -> Iterator[SearchableEntry]:
    if plan.view is not View.INDEX:
        return
    for term in plan.terms:
        texts = site.corpus.definitions.texts[term]
        html = " ".join((texts.definition or texts.summary, *texts.fields.values()))
        text = f"{plain_text(site.with_titles(html))} {', '.join(term.aliases)}"
        if term.status is Status.DRAFT:  # MkDocs' own index takes an entry's title from the contents
            text = f"{site.entries.labels['draft']}: {text}"
        yield SearchableEntry(Heading(3, anchor_for(term.id), site.entries.title(term)), text.strip())


def _lists_terms(plan: PagePlan) -> bool:
    """Whether the contents have room for the page's terms. Material writes them twice, at 500 bytes for each."""
    return plan.part > 0 or (plan.view is View.INDEX and len(plan.terms) <= _MOST_TERMS_IN_THE_CONTENTS)


def headings_in(html: str, deepest: int) -> Iterator[Heading]:
    """The headings down to level `deepest`. The HTML must come from a template, as it is read by pattern."""
    for heading in _HEADING.finditer(html):
        level = int(heading["level"])
        if level <= deepest:
            anchor = _ID.search(heading["tag"])
            title = plain_text(_PERMALINK.sub("", heading["inside"]))
            yield Heading(level, unescape(anchor[2]) if anchor else "", title)

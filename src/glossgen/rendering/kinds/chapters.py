"""Page to concept: what each chapter teaches."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from math import ceil

from markdown.extensions.toc import unique
from markupsafe import Markup, escape
from msgspec.structs import replace

from glossgen.rendering import views
from glossgen.rendering.chapter_pages import CHAPTERS_PER_PAGE
from glossgen.rendering.contents import Contents
from glossgen.rendering.layout import Layout
from glossgen.rendering.plans import PagePlan, View, chapter_anchor
from glossgen.site.sitemap import SiteMap, Target
from glossgen.teaching.coverage import Role
from glossgen.teaching.syllabus import Appearance
from glossgen.terms.model import Term
from glossgen.text.names import slug

_TERMS_PER_CHAPTER = 100
_MOST_LINKS_ON_ONE_PAGE = 6000

_Rows = Mapping[str, views.Chapter | views.ChapterLine]
"""What to show of each chapter, by its path, in reading order."""


def plans(layout: Layout) -> list[PagePlan]:
    """One page, or numbered pages for a long book. A number tells a reader nothing, so they have no title."""
    if layout.chapter_count * min(len(layout.terms), _TERMS_PER_CHAPTER) <= _MOST_LINKS_ON_ONE_PAGE:
        return layout.numbered(View.CHAPTERS, [])
    numbered = layout.numbered(View.CHAPTERS, [()] * ceil(layout.chapter_count / CHAPTERS_PER_PAGE))
    return [replace(plan, part_title="") for plan in numbered]


def content(site: Contents, plan: PagePlan, most: int) -> views.Variables:
    """The variables of `chapters.html`."""
    homes = site.chapter_homes
    signposts = site.chapter_signposts
    chapters = {page: _chapter(site, page, most) for page, home in homes.items() if home == plan.path}
    if site.is_overview(plan):
        lines = {page: views.ChapterLine(link, _taught(site, page, most)) for page, link in signposts.items()}
        grouped = _outline(lines, site.corpus.site)
    else:
        grouped = _outline(chapters, site.corpus.site)
    return {"chapters": list(chapters.values()), "overview": list(signposts.values()), "outline": grouped}


def _taught(site: Contents, page: str, most: int) -> list[str]:
    return list(map(site.entries.title, site.places.syllabus.taught_terms(page)[:most]))


def _definition(site: Contents, term: Term) -> tuple[Markup, Markup]:
    return escape(site.entries.title(term)), site.entries.summary(term) or site.entries.see(term)


def _chapter(site: Contents, page: str, most: int) -> views.Chapter:
    syllabus = site.places.syllabus
    by_role = {role: syllabus.with_role(page, role) for role in Role}
    by_section = groupby(by_role[Role.INTRODUCED][:most], key=lambda each: site.corpus.as_shown(each.target))
    links = {role: _links(site, by_role[role][:most]) for role in Role if role is not Role.INTRODUCED}
    return views.Chapter(
        anchor=chapter_anchor(page),
        link=site.places.link(Target(page)),
        introduced=[(site.places.link(section), _links(site, list(run))) for section, run in by_section],
        explained=links[Role.EXPLAINED],
        mentioned=[*links[Role.FIRST_MENTIONED], *links[Role.MENTIONED]],
        other_roles=[(site.entries.labels[role], links[role]) for role in links],
        builds_on=site.places.builds_on(page),
        definitions=[_definition(site, term) for term in syllabus.taught_terms(page)[:most]],
        left_out=sum(len(alike[most:]) for alike in by_role.values()),
    )


def _links(site: Contents, appearances: Sequence[Appearance]) -> list[Markup]:
    return [site.entries.marked_link(each.record) for each in appearances]


def _outline(rows: _Rows, site: SiteMap) -> views.Part:
    """The rows under the titles of the navigation's parts."""
    anchors: set[str] = set()

    def part(title: str, pages: Sequence[str], depth: int) -> views.Part:
        anchor = unique(f"part:{slug(title)}", anchors)
        runs: list[views.Part | list[views.Chapter | views.ChapterLine]] = []
        for inner, run in groupby(pages, key=lambda page: _part_title(site, page, depth)):
            inside = list(run)
            runs.append(part(inner, inside, depth + 1) if inner else [rows[page] for page in inside])
        return views.Part(title, anchor, runs)

    return part("", list(rows), 0)


def _part_title(site: SiteMap, page: str, depth: int) -> str:
    """The title of the page's part at a depth. Parts below the second share its heading, as headings run out."""
    parts = site.parts.get(page, ())
    levels = [*parts[:1], " › ".join(parts[1:])]
    return levels[depth] if depth < len(levels) else ""

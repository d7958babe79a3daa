"""What the generated pages are made from, and the frame that they share."""

from collections.abc import Callable, Mapping
from functools import cached_property
from math import ceil

from msgspec import Struct
from msgspec.structs import replace

from glossgen.rendering import views
from glossgen.rendering.entries import Entries
from glossgen.rendering.layout import Layout
from glossgen.rendering.places import Places
from glossgen.rendering.plans import Extra, PagePlan, View, chapter_anchor
from glossgen.rendering.templates import Templates
from glossgen.rendering.views import Link
from glossgen.site.project import Project
from glossgen.site.sitemap import Target
from glossgen.teaching.corpus import Corpus
from glossgen.terms.model import Term


class Contents(Struct, frozen=True, dict=True):
    """All that is known of the site once every chapter is read."""

    layout: Layout
    entries: Entries
    corpus: Corpus
    places: Places
    project: Project
    templates: Templates
    with_titles: Callable[[str], str]

    def frame(self, plan: PagePlan) -> views.Variables:
        """The variables of `frame.html`, which every generated page extends."""
        bar = self._bars.get(plan.view, [])
        if not bar and plan.view in (View.INDEX, View.CONCEPTS):
            bar = [Link(group.title, f"#{group.anchor}") for group in plan.groups]
        links = {view: Link(self.entries.labels[view], self.url(self.layout.page_of(view))) for view in View}
        return {
            "view": plan.view,
            "url": self.url(plan.path),
            "views": links,
            "tabs": {view: links[view] for view in self.layout.shown_views},
            "bar": bar,
            "is_overview": self.is_overview(plan),
            "form_url": self.entries.addresses.form_url,
        }

    def entry(self, term: Term) -> views.Entry:
        """A term's entry, with what to read first."""
        entry = self.entries.entry(term)
        if term.see or not (first := self.places.prerequisites.read_first(term)):
            return entry
        links = list(map(self.entries.link, first))
        return replace(entry, read_first=links, path_url=self.entries.addresses.path_url(term))

    def is_overview(self, plan: PagePlan) -> bool:
        """Whether the page is the own page of a view that is split."""
        return not plan.part and bool(self.layout.parts(plan.view))

    @cached_property
    def chapter_homes(self) -> Mapping[str, str]:
        """The generated page that holds each chapter's row, in reading order."""
        pages = self.places.syllabus.chapters
        homes = [part.path for part in self.layout.parts(View.CHAPTERS)] or [self.layout.page_of(View.CHAPTERS)]
        pages_per_home = ceil(len(pages) / len(homes))
        return {page: homes[index // pages_per_home] for index, page in enumerate(pages)}

    @cached_property
    def chapter_signposts(self) -> Mapping[str, views.Signpost]:
        """The link to each chapter's row, under the chapter's title."""
        signposts = {}
        for page, home in self.chapter_homes.items():
            signposts[page] = self.signpost(self.corpus.title(Target(page)), home, chapter_anchor(page))
        return signposts

    @cached_property
    def _bars(self) -> Mapping[View | Extra, list[Link]]:
        return {view: list(map(self._link_to_part, self.layout.parts(view))) for view in View}

    def _link_to_part(self, part: PagePlan) -> Link:
        return Link(part.part_title or self._span(part), self.url(part.path))

    def _span(self, part: PagePlan) -> str:
        """A title for a page of chapters' rows: the first and last part of the navigation that it has."""
        pages = [page for page, home in self.chapter_homes.items() if home == part.path]
        titles = [next(iter(self.corpus.site.parts.get(page, ())), self.corpus.title(Target(page))) for page in pages]
        return " – ".join(dict.fromkeys(titles[:1] + titles[-1:])) or str(part.part)

    def url(self, path: str, anchor: str = "") -> str:
        """The address of a page, or of an anchor on it."""
        return self.corpus.site.url(Target(path, anchor))

    def signpost(self, title: str, path: str, anchor: str) -> views.Signpost:
        """A link from a split view's own page to an anchor in one of its parts."""
        return views.Signpost(title, self.url(path, anchor), anchor)

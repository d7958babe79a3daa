"""What the generated pages are made from, and the frame that they share."""

from collections.abc import Callable, Mapping
from functools import cached_property

from msgspec import Struct, json
from msgspec.structs import replace

from glossgen.rendering import views
from glossgen.rendering.chapter_pages import Run, divided
from glossgen.rendering.entries import Entries
from glossgen.rendering.layout import Layout
from glossgen.rendering.places import Places
from glossgen.rendering.plans import Extra, PagePlan, View, chapter_anchor, concept_anchor
from glossgen.rendering.strips import bar_names
from glossgen.rendering.templates import Templates
from glossgen.rendering.views import Link
from glossgen.site.project import Project
from glossgen.site.sitemap import Target
from glossgen.teaching.corpus import Corpus
from glossgen.terms.model import Term

_MOST_NAMES_ON_AN_OVERVIEW = 3000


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
        is_lettered = plan.view in (View.INDEX, View.CONCEPTS)
        if not bar and is_lettered:
            bar = [Link(group.title, f"#{group.anchor}") for group in plan.groups]
        links = {view: Link(self.entries.labels[view], self.url(self.layout.page_of(view))) for view in View}
        return {
            "view": plan.view,
            "url": self.url(plan.path),
            "views": links,
            "tabs": {view: links[view] for view in self.layout.shown_views},
            "bar": bar,
            "strip_names": self._strip_names if is_lettered and plan.groups else "",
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
        """Whether the page is the own page of a view that is split, or a page for which no chapters were left."""
        if plan.part:
            return plan.view is View.CHAPTERS and plan.path not in self._chapter_runs
        return bool(self.layout.parts(plan.view))

    @property
    def lists_names(self) -> bool:
        """Whether an overview lists every name, or only the first and last on each page."""
        return len(self.layout.terms) <= _MOST_NAMES_ON_AN_OVERVIEW

    def letter_pages(self, plan: PagePlan) -> list[views.LetterPage]:
        """What the overview of a view that is split by letter lists."""
        return [] if plan.part else list(map(self._letter_page, self.layout.parts(plan.view)))

    def _letter_page(self, part: PagePlan) -> views.LetterPage:
        [group] = part.groups
        names = {concept_anchor(row.record): row.name for row in group.rows if not row.is_abbreviation}
        anchors = dict.fromkeys(part.row_anchors, "") | names
        return views.LetterPage(group, self._link_to_part(part), part.terms, anchors)

    @cached_property
    def _strip_names(self) -> str:
        return json.encode(bar_names(self.corpus, self.places.syllabus.chapters)).decode()

    @cached_property
    def _chapter_runs(self) -> Mapping[str, list[Run]]:
        """What stands on each generated page that has chapters' rows."""
        homes = [part.path for part in self.layout.parts(View.CHAPTERS)] or [self.layout.page_of(View.CHAPTERS)]
        return dict(zip(homes, divided(self.places.syllabus.chapters, self.corpus, len(homes)), strict=False))

    @cached_property
    def chapter_homes(self) -> Mapping[str, str]:
        """The generated page that holds each chapter's row, in reading order."""
        return {page: home for home, runs in self._chapter_runs.items() for run in runs for page in run.chapters}

    @cached_property
    def chapter_signposts(self) -> Mapping[str, views.Signpost]:
        """The link to each chapter's row, under the chapter's title."""
        signposts = {}
        for page, home in self.chapter_homes.items():
            signposts[page] = self.signpost(self.corpus.title(Target(page)), home, chapter_anchor(page))
        return signposts

    @cached_property
    def _bars(self) -> Mapping[View | Extra, list[Link]]:
        return {
            view: [self._link_to_part(part) for part in self.layout.parts(view) if not self.is_overview(part)]
            for view in View
        }

    def _link_to_part(self, part: PagePlan) -> Link:
        return Link(part.part_title or self._span(part), self.url(part.path))

    def _span(self, part: PagePlan) -> str:
        """A title for a page of chapters' rows: the first and last part of the navigation that it has."""
        runs = self._chapter_runs[part.path]
        return " – ".join(dict.fromkeys((runs[0].title, runs[-1].title)))

    def url(self, path: str, anchor: str = "") -> str:
        """The address of a page, or of an anchor on it."""
        return self.corpus.site.url(Target(path, anchor))

    def signpost(self, title: str, path: str, anchor: str) -> views.Signpost:
        """A link from a split view's own page to an anchor in one of its parts."""
        return views.Signpost(title, self.url(path, anchor), anchor)

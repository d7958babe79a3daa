"""What the generated pages are made from, and the frame that they share."""

from dataclasses import dataclass

from glossgen.corpus.corpus import Corpus
from glossgen.rendering import views
from glossgen.rendering.entries import Entries
from glossgen.rendering.layout import Layout
from glossgen.rendering.places import Places
from glossgen.rendering.plans import PagePlan, View
from glossgen.rendering.views import Link
from glossgen.site.project import Project
from glossgen.site.sitemap import Target


@dataclass(frozen=True)
class Contents:
    """All that is known of the site once every chapter is read."""

    layout: Layout
    entries: Entries
    corpus: Corpus
    places: Places
    project: Project

    def frame(self, plan: PagePlan) -> views.Frame:
        """The template variables that all generated pages share, such as the tabs and the letter bar."""
        parts = self.layout.parts(plan.view)
        bar = [Link(part.part_title, self.url(part.path)) for part in parts]
        if not parts and plan.view in (View.INDEX, View.CONCEPTS):
            bar = [Link(group.title, f"#{group.anchor}") for group in plan.groups]
        links = {view: Link(self.entries.labels[view], self.url(self.layout.page_of(view))) for view in View}
        tabs = {view: links[view] for view in self.layout.shown_views}
        is_overview = bool(parts) and not plan.part
        return views.Frame(
            plan.view, self.url(plan.path), links, tabs, bar, is_overview, self.entries.addresses.form_url
        )

    def url(self, path: str, anchor: str = "") -> str:
        """The address of a page, or of an anchor on it."""
        return self.corpus.site.url(Target(path, anchor))

    def signpost(self, title: str, path: str, anchor: str) -> views.Signpost:
        """A link from a split view's own page to an anchor in one of its parts."""
        return views.Signpost(title, self.url(path, anchor), anchor)

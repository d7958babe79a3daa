"""Our part of each generated page, from when it is rendered until the theme has had it.

Search plugins index `page.content`, so for them it is the entries without their cross-references.
"""

from collections.abc import Mapping
from html import escape

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.pages import Page

from glossgen.markup.prose_reader import read_prose
from glossgen.pipeline.mkdocs.bounds import bounded, with_bounded, within_bounds
from glossgen.pipeline.mkdocs.contents import contents_depth, extend_contents, for_the_theme, with_selectable_title
from glossgen.pipeline.mkdocs.generated_file import is_generated
from glossgen.pipeline.mkdocs.passwords import lock_of
from glossgen.rendering.introductions import around_entries
from glossgen.rendering.pages import RenderedPage
from glossgen.rendering.plans import Extra, PagePlan
from glossgen.text.spool import Spool


class GeneratedContent:
    """The content of one build's generated pages."""

    def __init__(self, labels: Mapping[str, str], config: MkDocsConfig) -> None:
        self.searchable: dict[str, str] = {}
        """The text for the search, by the path of each page that is rendered and not yet themed."""
        self._labels = labels
        self._config = config
        self._spool = Spool()
        self._before_search = ""

    def around(self, rendered: RenderedPage, plan: PagePlan, introduction: str, page: Page) -> str:
        """A page's whole content. The page gets the title, contents and anchors that go with it."""
        rendered = for_the_theme(self._config, rendered)
        if is_generated(page) and self._config.theme.name != "material":
            introduction = with_selectable_title(page, introduction)
        if is_generated(page) and (plan.part or isinstance(plan.view, Extra)):
            page.title = escape(plan.title(self._labels), quote=False)  # `baselevel` may hide its heading
        if isinstance(plan.view, Extra):  # the entry itself is what a search should find
            page.meta.setdefault("search", {"exclude": True})
        above, below = around_entries(introduction)
        depth = contents_depth(self._config)
        headings = [heading for heading in rendered.headings if heading.level <= depth]
        if not lock_of(page):  # a theme shows the contents to those who have no password too
            extend_contents(page, headings, before=read_prose(below).anchors)
        page.present_anchor_ids = (page.present_anchor_ids or set()) | rendered.anchors
        self.searchable[plan.path] = "".join(entry.html for entry in rendered.searchable)
        return f"{above}\n{bounded(rendered.html)}{below}"

    def set_aside(self, plan: PagePlan, html: str, page: Page) -> str:
        """The content to hand on. MkDocs holds every page until the end, and a split glossary's are large."""
        if not _is_set_aside(plan, page):
            return html
        self._spool.put(plan.path, (within_bounds(html) or "").encode())
        return with_bounded(html, self.searchable[plan.path])

    def show_to_search(self, plan: PagePlan, page: Page) -> None:
        """Put the searchable text into the page."""
        self._before_search = page.content or ""
        if plan.path in self.searchable:
            page.content = with_bounded(self._before_search, self.searchable[plan.path])

    def show_to_theme(self, plan: PagePlan, page: Page) -> None:
        """Put all back, but only between our marks, so that content which a plugin has hidden meanwhile stays so."""
        if self.searchable.pop(plan.path, None) is None:
            return
        spooled = self._spool.get(plan.path)
        html = spooled.decode() if spooled else within_bounds(self._before_search)
        page.content = with_bounded(page.content or "", html or "")

    def release(self, plan: PagePlan, page: Page) -> None:
        """Free a large page's content once it is themed."""
        if _is_set_aside(plan, page):
            page.content = self._before_search


def _is_set_aside(plan: PagePlan, page: Page) -> bool:
    return plan.part > 0 and is_generated(page)

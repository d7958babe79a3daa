"""Generated headings in MkDocs' table of contents."""

import re
from collections.abc import Iterator, Sequence, Set
from html import escape

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import AnchorLink
from msgspec.structs import replace

from glossgen.markup.prose import Heading
from glossgen.rendering.pages import RenderedPage

_CSS_NAME = re.compile(r"[^\W\d][\w-]*")


def for_the_theme(config: MkDocsConfig, rendered: RenderedPage) -> RenderedPage:
    """Give the contents a second anchor for each heading whose own, such as `chapter:intro`, is no CSS selector.

    Bootstrap, in the `mkdocs` theme and those like it, uses each address in the contents as one.
    """
    if config.theme.name == "material":
        return rendered
    html = rendered.html
    headings = []
    for number, heading in enumerate(rendered.headings):
        if not _CSS_NAME.fullmatch(heading.id) and (own_id := html.find(f' id="{escape(heading.id)}"')) >= 0:
            anchor = f"glossgen-heading-{number}"
            inside = html.index(">", own_id) + 1
            html = f'{html[:inside]}<span id="{anchor}"></span>{html[inside:]}'
            heading = Heading(heading.level, anchor, heading.title)
        headings.append(heading)
    return replace(rendered, html=html, headings=headings)


def with_selectable_title(page: Page, introduction: str) -> str:
    """Do the same for a generated title. In a script that ids leave out, "Categories: 2" has the id `2`."""
    title = next(iter(page.toc), None)
    if title is None or _CSS_NAME.fullmatch(title.id):
        return introduction
    title.id = "glossgen-title"
    return introduction.replace(">", f'><span id="{title.id}"></span>', 1)


def contents_depth(config: MkDocsConfig) -> int:
    """The deepest level that the site's contents list. `toc_depth` is a number, or a range such as `2-4`."""
    depth = config.mdx_configs.get("toc", {}).get("toc_depth", 6)
    return int(str(depth).rpartition("-")[2])


def extend_contents(page: Page, headings: Sequence[Heading], before: Set[str]) -> None:
    """Add the headings before those with the ids `before`, each under the last that is of a higher level."""
    later = list(_taken_out(page.toc.items, before))
    trail = page.toc.items[-1:]
    for link in (*map(_link_to, headings), *later):
        while trail and trail[-1].level >= link.level:
            trail.pop()
        siblings = trail[-1].children if trail else page.toc.items
        siblings.append(link)
        trail.append(link)


def _link_to(heading: Heading) -> AnchorLink:
    title = escape(heading.title)
    if not title[:1].isalnum():  # or "+1" would read "1+" on a page that runs right to left
        title = f"<bdi>{title}</bdi>"
    return AnchorLink(title, heading.id, heading.level)


def _taken_out(links: list[AnchorLink], ids: Set[str]) -> Iterator[AnchorLink]:
    for link in list(links):
        if link.id in ids:
            links.remove(link)
            yield link
        else:
            yield from _taken_out(link.children, ids)


def insert_in_contents(page: Page, heading: Heading, after: Set[str]) -> None:
    """Add a heading that follows those with the ids `after`."""
    siblings = page.toc.items
    earlier = [link for link in siblings if link.id in after]
    while earlier and earlier[-1].level < heading.level:
        siblings = earlier[-1].children
        earlier = [link for link in siblings if link.id in after]
    siblings.insert(len(earlier), AnchorLink(escape(heading.title), heading.id, heading.level))
    if page.present_anchor_ids is not None:  # MkDocs knows none of a notebook's, and then checks no link to it
        page.present_anchor_ids |= {heading.id}

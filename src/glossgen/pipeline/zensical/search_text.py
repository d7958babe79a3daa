"""A generated page as Markdown that gives Zensical its headings, text and anchors.

Zensical makes its contents, search index and link check from this. The page's real HTML then takes its place.
"""

from html import escape

from glossgen.markup.markdown_text import inert
from glossgen.pipeline.zensical.extension import heading_with_id
from glossgen.rendering.pages import RenderedPage


def markdown_for_search(rendered: RenderedPage) -> str:
    """A rendered page's headings, entries and anchors, as source for Zensical to index.

    Only the headings for the contents are written as Markdown.
    """
    entries = {entry.heading.id: entry for entry in rendered.searchable}
    other_anchors = rendered.anchors - entries.keys() - {heading.id for heading in rendered.headings}
    blocks = []
    for heading in rendered.headings:
        blocks.append(heading_with_id(heading))
        if entry := entries.pop(heading.id, None):
            blocks.append(f"<p>{inert(entry.text)}</p>")
    for entry in entries.values():
        tag = f"h{entry.heading.level}"
        blocks.append(f'<{tag} id="{escape(entry.heading.id)}">{inert(entry.heading.title)}</{tag}>')
        blocks.append(f"<p>{inert(entry.text)}</p>")
    # A macros plugin would act on a brace.
    anchors = "".join(f'<i id="{escape(anchor)}"></i>' for anchor in sorted(other_anchors) if "{" not in anchor)
    return "\n\n".join([*blocks, f"<div>{anchors}</div>"])

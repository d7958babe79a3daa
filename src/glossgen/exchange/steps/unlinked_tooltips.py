"""The places where a site shows an abbreviation's tooltip, and where a term gets no popover."""

from collections.abc import Set
from functools import partial

from glossgen.exchange.extraction import Note
from glossgen.exchange.steps.chapters import Chapters
from glossgen.exchange.tally import Tally
from glossgen.markup.html_tokens import content_of, plain_text, tokenise
from glossgen.markup.source_map import SourceMap

_NEVER_LINKED = {"a": "links", **{f"h{level}": "headings" for level in range(1, 7)}}


def unlinked_tooltips(names: Set[str], chapters: Chapters) -> list[Note]:
    """One note for the headings, and one for the links, in which one of these names has a tooltip."""
    tally = Tally()
    for page in chapters.pages:
        if not any(name in chapters.span(page).raw for name in names):
            continue
        html = chapters.prose(page).html
        source_map = SourceMap(html, partial(chapters.span, page))
        tags = tokenise(html)
        unlinked = [tag for tag in tags if tag.name in _NEVER_LINKED]
        for tooltip in (tag for tag in tags if tag.name == "abbr" and plain_text(content_of(tag, html)) in names):
            for holder in (tag for tag in unlinked if tag.start < tooltip.start < tag.element_end):
                message = f"A term gets no popover in {_NEVER_LINKED[holder.name]}, where these have a tooltip now"
                place = source_map.place(tooltip.end, tooltip.element_end, content_of(tooltip, html))
                tally.add(place, message, plain_text(content_of(holder, html)).rstrip("¶"))
    return tally.notes()

"""An author's own text on a generated page."""

from collections.abc import Container

from glossgen.markup.html_tokens import tokenise
from glossgen.text.splicing import Splice, spliced

ENTRIES_PLACE = "<!--glossgen-entries-->"


def around_entries(introduction: str) -> tuple[str, str]:
    """The author's HTML above the generated content, and below it."""
    above, _, below = introduction.partition(ENTRIES_PLACE)
    return above, below


def without_anchors(introduction: str, term_ids: Container[str]) -> str:
    """Rename an introduction's anchors that are also term ids, and their permalinks: `#id` must reach the entry."""
    splices = []
    for token in tokenise(introduction):
        anchor = token.attributes.get("id", "")
        written = f'id="{anchor}'
        if "headerlink" in token.classes:
            anchor = token.attributes.get("href", "").removeprefix("#")
            written = f'href="#{anchor}'
        if anchor in term_ids:
            tag = introduction[token.start : token.end]
            splices.append(Splice(token.start, token.end, tag.replace(written, written + "_0", 1)))
    return spliced(introduction, splices)

"""An author's own text at the top of a generated page."""

from collections.abc import Container

from glossgen.markup.html_tokens import tokenise
from glossgen.text.splicing import Splice, spliced


def without_anchors(introduction: str, term_ids: Container[str]) -> str:
    """Rename its anchors that are also term ids, with their permalinks, since `#id` must reach the entry."""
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

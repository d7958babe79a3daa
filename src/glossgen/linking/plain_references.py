"""`[[References]]` as words, for a plugin that shows a page's Markdown somewhere else, as in a feed."""

import re
from collections.abc import Callable, Mapping

from glossgen.markup.markdown_text import escaped, substitute
from glossgen.markup.references import REFERENCE, is_doubtful, split_reference
from glossgen.site.sitemap import names_a_page, title_from_path


def with_plain_references(markdown: str, names: Mapping[str, str], stays: Callable[[str], bool] | None = None) -> str:
    """The Markdown with each reference's words in its place, unless its target `stays`. `names` are shown for ids."""

    def words(reference: re.Match[str]) -> str:
        before = markdown[reference.start() - 1 : reference.start()]
        if before == "\\" or markdown.startswith("(", reference.end()) or is_doubtful(reference[1], before):
            return reference[0]
        target, label = split_reference(reference[1])
        target = target.strip().removeprefix("!")
        if stays and stays(target):
            return reference[0]
        if label:
            return label.strip()
        if names_a_page(target):
            return escaped(title_from_path(target.partition("#")[0]))
        return escaped(names[target]) if target in names else target

    return substitute(REFERENCE, words, markdown)

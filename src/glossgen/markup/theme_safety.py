"""Term text and ids in places that a theme controls, where our own escaping does not reach."""

import html
import re

# A `<` that could open a tag: any but the one in `a < b` or `a <= b`.
_TAG_START = re.compile(r"<(?![ =])")
# The ids that the scripts of Material, Zensical, the built-in themes and glossgen look up.
_THEME_ID = re.compile(
    r"""(?x)
      __(?:analytics|comments|config|consent|drawer|search|settings|skip|toc)
    | __(?:annotation|code|codelineno|mermaid|nav|palette|tabbed|tooltip2?)(?:[_-]\d[\w-]*)?
    | (?:mk|proper)docs-search-(?:query|results) | (?:mk|proper)docs_(?:keyboard|search)_modal
    | (?:navbar|toc)-collapse | theme-menu | rtd-search-form | glossgen-popover
    """
)
MOVED_PREFIX = "term:"
"""The prefix for an id that the theme needs. `anchors.js` leads the plain address there."""


def as_title_text(name: str) -> str:
    """The name with look-alikes for what HTML acts on.

    Themes pass titles through Jinja's `striptags`, which undoes escaping, and then print them as they are.
    """
    if _TAG_START.search(name):
        name = _TAG_START.sub("‹", name).replace(">", "›")
    if html.unescape(name) != name:
        name = name.replace("&", "＆")
    return name.replace('"', "”")


def anchor_for(term_id: str) -> str:
    """The id of an entry's element: the term's own, unless that would take the place of a theme's element."""
    return MOVED_PREFIX + term_id if _THEME_ID.fullmatch(term_id) else term_id

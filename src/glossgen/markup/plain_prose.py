"""A shortcut for the many definitions that hold nothing but words and `[[references]]`.

Python-Markdown takes half a millisecond over each, an eighth of a large build. A property test holds that the
shortcut gives the same HTML.
"""

import re
from collections.abc import Iterable

from glossgen.markup.prose import MARK

# Those known to leave such text alone. With any other extension there is no shortcut.
INERT_EXTENSIONS = frozenset(
    "abbr admonition attr_list codehilite def_list extra fenced_code footnotes sane_lists tables".split()
) | {
    f"pymdownx.{name}"
    for name in (
        "betterem caret details emoji highlight inlinehilite keys mark superfences tabbed tasklist tilde"
    ).split()
}

# Plain text is lines of words and references with single spaces between. Each line starts with a letter or a
# reference, so that it opens no list or heading, and a word holds no sign that Markdown acts on.
_LETTER = r"[^\W\d_]"
_WORD = r"(?:[^\W_]|[,;.()%?'’/-])++"
_WORDS = rf"(?={_LETTER}){_WORD}(?: {_WORD})*+"
_REFERENCE = re.compile(rf"\[\[({_WORDS})(?:\|({_WORDS}))?\]\]")
_PIECE = rf"(?:{_REFERENCE.pattern}[,;.]?|{_WORD})"
_LINE = rf"(?={_LETTER}|\[){_PIECE}(?: {_PIECE})*+"
_PLAIN = re.compile(rf"{_LINE}(?:\n{_LINE})*+")


def allows_shortcut(extensions: Iterable[str]) -> bool:
    """Whether all these extensions leave plain text alone."""
    return all(name.removeprefix("markdown.extensions.") in INERT_EXTENSIONS for name in extensions)


def plain_paragraph(text: str) -> str | None:
    """The text's HTML, or nothing if it needs real Markdown."""
    if "TOC" in text or not _PLAIN.fullmatch(text):
        return None

    def mark(reference: re.Match[str]) -> str:
        target, label = reference.groups()
        if label:
            return f'<{MARK} own="1" to="{target}">{label}</{MARK}>'
        return f'<{MARK} to="{target}">{target}</{MARK}>'

    return f"<p>{_REFERENCE.sub(mark, text)}</p>"

"""A shortcut for the many definitions that hold nothing but words and the simplest markup.

Python-Markdown takes half a millisecond over each, an eighth of a large build. A property test holds that the
shortcut gives the same HTML.
"""

import re
from collections.abc import Mapping
from typing import Any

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

_LETTER = r"[^\W\d_]"
_WORDS = rf"{_LETTER}(?:[ ]?[^\W_]|[ ]?[,;.()%?'’/-])*+"
# Markup that stands between words, and has no other inside it. The last group of each branch names its HTML.
_SPAN = re.compile(
    rf"""(?x) (?=[\[*`]) (?<![^\s(]) (?:
      \[\[ (?P<reference>{_WORDS}) \]\]
    | \[\[ (?P<target>{_WORDS}) \| (?P<label>{_WORDS}) \]\]
    | \[ (?P<words>{_WORDS}) \] \( (?P<address>(?:https?://)?[\w./#%-]++) \)
    | \*\* (?P<bold>{_WORDS}:?) \*\*
    | \* (?P<italics>{_WORDS}) \*
    | ` (?![ :#]) (?P<code>[^`\\\n<>&\[]++) (?<![ ]) `  # `#!` and `:::` would name a language
    ) (?![^\s,;.:)])"""
)
_HTML: Mapping[str | None, str] = {
    "reference": f'<{MARK} to="{{reference}}">{{reference}}</{MARK}>',
    "label": f'<{MARK} own="1" to="{{target}}">{{label}}</{MARK}>',
    "address": '<a href="{address}">{words}</a>',
    "bold": "<strong>{bold}</strong>",
    "italics": "<em>{italics}</em>",
    "code": "<code>{code}</code>",
}
# A line starts with a letter, so that it opens no other block, and has no sign that Markdown acts on.
_LINE = rf"{_LETTER}(?:[^\n\\`*_{{}}\[\]<>&$~^=+|:]++|:(?!\S)|[=+](?= ))*+(?<! )"
_PARAGRAPH = rf"{_LINE}(?:\n{_LINE})*+"
_LIST = rf"[-*] {_LINE}(?:\n[-*] {_LINE})*+(?!\n+[-*])"  # with no blank line between its items
_GAP = re.compile(r"\n\n+")
_PLAIN = re.compile(rf"{_PARAGRAPH}(?:{_GAP.pattern}(?:{_PARAGRAPH}|{_LIST}))*+")


def allows_shortcut(extensions: Mapping[str, Mapping[str, Any]]) -> bool:
    """Whether all these extensions, with their settings, leave plain text alone."""
    styles_code = any(settings.get("style_plain_text") for settings in extensions.values())
    return not styles_code and all(name.removeprefix("markdown.extensions.") in INERT_EXTENSIONS for name in extensions)


def plain_html(text: str) -> str | None:
    """The text's HTML, or nothing if it needs real Markdown."""
    if "TOC" in text or not text.replace("\n", "").isprintable() or not _PLAIN.fullmatch(_SPAN.sub("word", text)):
        return None
    with_tags = _SPAN.sub(lambda span: _HTML[span.lastgroup].format_map(span), text)
    return "\n".join(map(_block, _GAP.split(with_tags)))


def _block(text: str) -> str:
    if not text.startswith(("- ", "* ")):
        return f"<p>{text}</p>"
    items = "".join(f"<li>{line[2:]}</li>\n" for line in text.split("\n"))
    return f"<ul>\n{items}</ul>"

"""Changes to Markdown source that leave its code and maths alone."""

import re
from collections.abc import Callable

from glossgen.markup.markdown_source import BLANK, blank_code, blanked
from glossgen.markup.maths import FORMULA
from glossgen.markup.safe_markdown import is_formatting_tag
from glossgen.text.names import one_line

# What opens a comment or a tag, but not an autolink such as <https://…> or <name@host>; and the rest of a whole tag.
_TAG = re.compile(r"<(?=!--|/?[A-Za-z])(?![\w.+-]+(?:://|@))(?:/?(?P<name>[A-Za-z][^\s/<>]*+)(?P<rest>[^<>]*)>)?")
_INDENTED_CODE = re.compile(r"(?<=\n\n)(?: {4}[^\n]*\n*)+")
# A list item, a definition, an admonition or a tab, under which an indented paragraph is no code.
_OPENS_A_BLOCK = re.compile(r"^ *(?:[-*+:] |\d+\. |!!!|\?\?\?|===)", re.M)
_ACTIVE = re.compile(r"[^\w\s,.]|_")
_SIGN_IN_A_LINE = re.compile(r"[\\*`]|(?<![^\W_])_|_(?![^\W_])|\{(?=[:#.])")
_SIGN_WITH_NO_ESCAPE = re.compile(
    r"""(?xm)
      <(?=[A-Za-z/!?]) | &(?=\#?\w+;)   # a tag or an entity
    | \[(?=[\[^]) | \](?=[(\[:])         # a reference, a footnote or a link; after a backslash it would be maths
    | ([~^=+])(?=\1) | ^[:|?]           # pymdownx's doubled signs, and the starts of some blocks
    """
)
_START_OF_A_BLOCK = re.compile(r"^ *(?P<number>\d+(?=\. ))?(?P<sign>(?(number)\.|(?:[#>!]|[-+](?= |-))))", re.M)
_LINE_BREAK = re.compile(r"(?<=\S) *\n(?!\s*\n|\Z) *")


def prose_of(text: str) -> str:
    """The same text, offset for offset, with its code and maths made blank."""
    prose = blanked(FORMULA, blank_code(text))
    return prose if _OPENS_A_BLOCK.search(prose) else blanked(_INDENTED_CODE, prose)


def substitute(pattern: re.Pattern[str], change: Callable[[re.Match[str]], str], text: str) -> str:
    """Replace the matches that start in prose, as `pattern.sub` would."""
    if not pattern.search(text):
        return text
    prose = prose_of(text)

    def changed_in_prose(found: re.Match[str]) -> str:
        return found[0] if prose[found.start()] == BLANK else change(found)

    return pattern.sub(changed_in_prose, text)


def as_entity(character: re.Match[str]) -> str:
    """A matched character as a numbered entity."""
    return f"&#{ord(character[0])};"


def inert(text: str) -> str:
    """The text on one line, escaped so that neither Markdown nor a template engine will act on it."""
    return _ACTIVE.sub(as_entity, one_line(text))


def escaped(text: str, *, keeps_lines: bool = True) -> str:
    """Markdown that reads as the plain text does. Only what would act is escaped, so that people can edit it."""
    has_a_pair_of_dollars = text.count("$") > 1
    text = _SIGN_IN_A_LINE.sub(r"\\\g<0>", _SIGN_WITH_NO_ESCAPE.sub(as_entity, text))
    if has_a_pair_of_dollars:
        text = text.replace("$", "\\$")
    if not keeps_lines:
        return text
    text = _START_OF_A_BLOCK.sub(lambda start: (start["number"] or "") + "\\" + start["sign"], text)
    return _LINE_BREAK.sub("<br>\n", text)


def as_code(text: str) -> str:
    """The text as a Markdown code span."""
    return f"`` {text} ``" if "`" in text else f"`{text}`"


def tags_as_text(text: str) -> str:
    """Make all but the plain formatting tags show as typed."""
    return substitute(_TAG, _tag_as_text, text)


def _tag_as_text(tag: re.Match[str]) -> str:
    if tag["name"] and is_formatting_tag(tag["name"], tag["rest"]):
        return tag[0]
    return "&lt;" + tag[0][1:]

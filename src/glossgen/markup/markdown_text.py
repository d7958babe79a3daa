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


def substitute(pattern: re.Pattern[str], change: Callable[[re.Match[str]], str], text: str) -> str:
    """Like `pattern.sub`, for the matches that start in prose."""
    if not pattern.search(text):
        return text
    prose = blanked(FORMULA, blank_code(text))
    if not _OPENS_A_BLOCK.search(prose):
        prose = blanked(_INDENTED_CODE, prose)

    def changed_in_prose(found: re.Match[str]) -> str:
        return found[0] if prose[found.start()] == BLANK else change(found)

    return pattern.sub(changed_in_prose, text)


def as_entity(character: re.Match[str]) -> str:
    """A matched character as a numbered entity."""
    return f"&#{ord(character[0])};"


def inert(text: str) -> str:
    """Text that neither Markdown nor a template engine will act on."""
    return _ACTIVE.sub(as_entity, one_line(text))


def tags_as_text(text: str) -> str:
    """Make all but the plain formatting tags show as typed."""
    return substitute(_TAG, _tag_as_text, text)


def _tag_as_text(tag: re.Match[str]) -> str:
    if is_formatting_tag(tag["name"], tag["rest"]):
        return tag[0]
    return "&lt;" + tag[0][1:]

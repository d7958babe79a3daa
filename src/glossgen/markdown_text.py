"""Changes to Markdown source that leave its code and maths alone."""

import re
from collections.abc import Callable

from glossgen.rendering.maths import FORMULA
from glossgen.rendering.safe_markdown import is_formatting_tag
from glossgen.source import blank_code, blanked

_FORMULA = re.compile(FORMULA, re.S)
_TAG = re.compile(r"<(?=!--|/?[A-Za-z])(?![\w.+-]+(?:://|@))(?:/?([A-Za-z][^\s/<>]*)([^<>]*)>)?")
_INDENTED_CODE = re.compile(r"(?<=\n\n)(?: {4}[^\n]*\n*)+")
_OPENS_A_BLOCK = re.compile(r"^ *(?:[-*+:] |\d+\. |!!!|\?\?\?|===)", re.M)


def substitute(pattern: re.Pattern[str], change: Callable[[re.Match[str]], str], text: str) -> str:
    """Like `pattern.sub`, for the matches that start in prose."""
    if not pattern.search(text):
        return text
    prose = blanked(_FORMULA, blank_code(text))
    if not _OPENS_A_BLOCK.search(prose):  # else an indented paragraph may be part of a list or an admonition
        prose = blanked(_INDENTED_CODE, prose)
    return pattern.sub(lambda match: match[0] if prose[match.start()] == "\0" else change(match), text)


def inert(text: str) -> str:
    """Text that neither Markdown nor a template engine will act on."""
    return re.sub(r"[^\w\s,.]|_", lambda character: f"&#{ord(character[0])};", " ".join(text.split()))


def tags_as_text(text: str) -> str:
    return substitute(_TAG, lambda tag: tag[0] if is_formatting_tag(tag[1], tag[2]) else "&lt;" + tag[0][1:], text)

"""The YAML parser's errors in plain words, each with its likely fix."""

import re

import yaml

from glossgen.text.source import Source

QUOTE_IT = "Put the text in single quotes, or write '|' after the key and indent the text on the next line."

_KEY_LINE = re.compile(r" *(?:- +)?[\w -]+:(?: +(?P<value>.*))?$")
_KEY_WITH_NO_BREAK_SPACE = re.compile(r"^[ -]*\w+:\xa0", re.M)
_WORD = re.compile(r"\w+")
_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
_NO_BREAK_SPACE = "This line has a no-break space where YAML needs an ordinary one. Type the spaces again."


def explain(error: yaml.YAMLError, source: Source) -> tuple[int, str]:
    """The offset of the mistake, and the message."""
    text = source.text
    if not isinstance(error, yaml.MarkedYAMLError) or not error.problem_mark:
        if found := _UNPRINTABLE.search(text):
            return found.start(), f"YAML does not allow the control character U+{ord(found[0]):04X}. Delete it."
        return 0, "This is not valid YAML."
    offset = min(error.problem_mark.index, len(text))
    opened = min(error.context_mark.index, len(text)) if error.context_mark else offset
    problem = f"{error.context} {error.problem}"
    if odd := _KEY_WITH_NO_BREAK_SPACE.search(text, 0, offset):
        return odd.end() - 1, _NO_BREAK_SPACE
    line_start = text.rfind("\n", 0, offset) + 1
    line = text[line_start:].partition("\n")[0]
    if message := _foreign_characters(line, problem):
        return offset, message
    if message := _never_closed(text[opened : opened + 1], problem):
        return opened, message
    if "mapping values" in problem:
        return offset, _stray_colon(text[line_start:offset], _value_on(line))
    fallback = f"This is not valid YAML: {error.problem}. Check the indentation. {QUOTE_IT}"
    return offset, _misread_value(_value_on(line), problem) or fallback


def _value_on(line: str) -> str:
    if pair := _KEY_LINE.match(line):
        return pair["value"] or ""
    return line.lstrip(" -")


def _foreign_characters(line: str, problem: str) -> str:
    indent = line.removesuffix(line.lstrip())
    if "\t" in indent or "tab character" in problem:
        return "This line is indented with a tab, and YAML allows only spaces. Replace the tab with spaces."
    if "\xa0" in indent or ":\xa0" in line:
        return _NO_BREAK_SPACE
    if line.startswith("```"):
        return "This is a Markdown code fence, which is not YAML. Delete this line and the closing one."
    if "escape" in problem or "hexdecimal" in problem:
        return f"Inside double quotes a backslash starts an escape, which breaks LaTeX and paths. {QUOTE_IT}"
    return ""


def _never_closed(opening: str, problem: str) -> str:
    if "quoted scalar" in problem:
        return "This quote is never closed. Close it; inside single quotes, write an apostrophe twice ('')."
    if "flow" in problem:
        return f"This '{opening}' opens a list or mapping. Close it. If it is text: {QUOTE_IT}"
    if "simple key" in problem:
        return "This line is not 'key: value'. Put a space after the colon, or indent it to continue the text above."
    return ""


def _stray_colon(before: str, value: str) -> str:
    if value.startswith(("“", "‘", "„")):
        return f"YAML does not take curly (smart) quotes for quotes, so the colon starts a new key. {QUOTE_IT}"
    if _WORD.fullmatch(before):
        return "A line above is not 'key: value'. Put a space after its colon, or start it with '#' if it is a title."
    if _WORD.fullmatch(before.lstrip(" ")):
        return f"This line is indented more than the key above it. Line the keys up. If it is text: {QUOTE_IT}"
    return f"A colon followed by a space starts a new key in YAML. {QUOTE_IT}"


def _misread_value(value: str, problem: str) -> str:
    if value.startswith(("'", '"')):
        return "Text follows a closing quote. Write '|' after the key and indent the text on the next line."
    if value and value[0] in "[{*&!%@`|>":
        return f"YAML gives a leading '{value[0]}' a meaning of its own. {QUOTE_IT}"
    if "block" in problem:
        return "This line's indentation does not fit the lines above. Line up keys, and indent text under its key."
    return ""

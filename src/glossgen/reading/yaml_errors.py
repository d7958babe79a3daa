"""The YAML parser's errors in plain words, each with its likely fix."""

import re

import yaml

from glossgen.findings import Finding
from glossgen.source import Source

QUOTE_IT = "Put the text in single quotes, or write '|' after the key and indent the text on the next line."
_KEY_LINE = re.compile(r"( *)(?:- +)?[\w -]+:(?: +(.*))?$")
_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")


def explain(error: yaml.YAMLError, source: Source) -> Finding:
    if isinstance(error, yaml.MarkedYAMLError) and error.problem_mark:
        opened = error.context_mark.index if error.context_mark else error.problem_mark.index
        offset, message = _diagnose(source.text, error.problem_mark.index, opened, f"{error.context} {error.problem}")
        message = message or f"This is not valid YAML: {error.problem}. Check the indentation. {QUOTE_IT}"
    elif found := _UNPRINTABLE.search(source.text):
        offset, message = found.start(), f"YAML does not allow the control character U+{ord(found[0]):04X}. Delete it."
    else:
        offset, message = 0, "This is not valid YAML."
    return source.place(min(offset, len(source.text))).finding("yaml-syntax", message)


def _line_at(text: str, offset: int) -> str:
    return text[text.rfind("\n", 0, offset) + 1 :].partition("\n")[0]


def _diagnose(text: str, offset: int, opened: int, problem: str) -> tuple[int, str]:
    line = _line_at(text, offset)
    if odd := re.search(r"^[ -]*\w+:\xa0", text[:offset], re.M):
        offset, line = odd.end() - 1, odd[0]
    indent = line[: len(line) - len(line.lstrip())]
    pair = _KEY_LINE.match(line)
    value = (pair[2] or "") if pair else line.lstrip(" -")
    if "\t" in indent or "tab character" in problem:
        return offset, "This line is indented with a tab, and YAML allows only spaces. Replace the tab with spaces."
    if "\xa0" in indent or ":\xa0" in line:
        return offset, "This line has a no-break space where YAML needs an ordinary one. Type the spaces again."
    if line.startswith("```"):
        return offset, "This is a Markdown code fence, which is not YAML. Delete this line and the closing one."
    if "escape" in problem or "hexdecimal" in problem:
        return offset, f"Inside double quotes a backslash starts an escape, which breaks LaTeX and paths. {QUOTE_IT}"
    if "quoted scalar" in problem:
        return opened, "This quote is never closed. Close it; inside single quotes, write an apostrophe twice ('')."
    if "flow" in problem:
        return (
            opened,
            f"This '{text[opened : opened + 1]}' opens a list or mapping. Close it. If it is text: {QUOTE_IT}",
        )
    if "simple key" in problem:
        return (
            opened,
            "This line is not 'key: value'. Put a space after the colon, or indent it to continue the text above.",
        )
    if "mapping values" in problem:
        return offset, _stray_colon(text, offset, value)
    if value[:1] in ("'", '"'):
        return offset, "Text follows a closing quote. Write '|' after the key and indent the text on the next line."
    if value and value[0] in "[{*&!%@`|>":
        return offset, f"YAML gives a leading '{value[0]}' a meaning of its own. {QUOTE_IT}"
    if "block" in problem:
        return (
            offset,
            "This line's indentation does not fit the lines above. Line up keys, and indent text under its key.",
        )
    return offset, ""


def _stray_colon(text: str, offset: int, value: str) -> str:
    start = text.rfind("\n", 0, offset) + 1
    if value[:1] in ("“", "‘", "„"):
        return f"YAML does not take curly (smart) quotes for quotes, so the colon starts a new key. {QUOTE_IT}"
    if re.fullmatch(r" +\w+", text[start:offset]):
        return f"This line is indented more than the key above it. Line the keys up. If it is text: {QUOTE_IT}"
    if re.fullmatch(r"\w+", text[start:offset]):
        return "A line above is not 'key: value'. Put a space after its colon, or start it with '#' if it is a title."
    return f"A colon followed by a space starts a new key in YAML. {QUOTE_IT}"

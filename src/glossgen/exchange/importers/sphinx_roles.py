"""Sphinx's roles and directives as Markdown, for reStructuredText and MyST alike."""

import re

from glossgen.markup.markdown_text import as_code
from glossgen.text.names import one_line

CODE_DIRECTIVES = ("code", "code-block", "sourcecode", "doctest", "testcode")

_LABEL_AND_TARGET = re.compile(r"(.+?) *<([^<>]+)>")
_TITLES = {"seealso": "See also", "versionadded": "Added in version", "versionchanged": "Changed in version"}
_PROSE_ROLES = ("ref", "doc", "dfn", "abbr", "guilabel", "menuselection", "emphasis", "title", "numref", "download")


def role_as_markdown(name: str, text: str) -> str:
    """A role that points into the old site keeps its words."""
    role = name.rpartition(":")[2]
    text = one_line(text)
    label, target = text, ""
    if parts := _LABEL_AND_TARGET.fullmatch(text):
        label, target = parts.groups()
    if role == "term":
        return f"[[{target}|{label}]]" if target else f"[[{label}]]"
    if role == "math":
        return f"${text}$"
    if role in ("sub", "sup", "kbd"):
        return f"<{role}>{text}</{role}>"
    if role in ("pep", "rfc"):
        return f"{role.upper()} {label}"
    return label if role in _PROSE_ROLES else as_code(label.lstrip("~!"))


def directive_title(name: str) -> str:
    """What opens the paragraph that a directive becomes."""
    return _TITLES.get(name, name.capitalize())

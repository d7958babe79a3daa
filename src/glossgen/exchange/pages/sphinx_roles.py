"""Sphinx's roles and directives as Markdown, for reStructuredText and MyST alike."""

import re
from collections.abc import Callable

from glossgen.markup.markdown_text import as_code
from glossgen.text.names import one_line

Remark = Callable[[str, str], None]
"""A callback that takes a message for the report, and an example of what it is about."""

COMMENTS_LEFT_OUT = "Comments, and directives that show nothing, were left out"
CODE_DIRECTIVES = ("code", "code-block", "sourcecode", "doctest", "testcode")

_LABEL_AND_TARGET = re.compile(r"(.+?) *<([^<>]+)>")
_TITLES = {"seealso": "See also", "versionadded": "Added in version", "versionchanged": "Changed in version"}
_LINKING_ROLES = ("ref", "doc", "numref", "download")
_LITERAL_ROLES = ("code", "literal", "samp", "file", "command", "program", "regexp")
_ROLES_WITH_NO_LINK_TO_LOSE = (*_LITERAL_ROLES, "term", "math", "kbd", "sub", "sup")
_PROSE_ROLES = (*_LINKING_ROLES, "dfn", "abbr", "guilabel", "menuselection", "emphasis", "title")


def role_as_markdown(name: str, text: str) -> str:
    """Convert a role to Markdown. One that points into the old site keeps its words."""
    role = name.rpartition(":")[2]
    text = one_line(text)
    if role in _LITERAL_ROLES:
        return as_code(text)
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
    if role in _PROSE_ROLES:
        return label
    return as_code(label.rpartition(".")[2].lstrip("~") if label.startswith("~") else label.lstrip("!"))


def note_role(name: str, text: str, note: Remark) -> None:
    """Report a role that was a link into the old site."""
    parts = _LABEL_AND_TARGET.fullmatch(one_line(text))
    role = name.rpartition(":")[2]
    if role in _LINKING_ROLES or (parts and role not in _ROLES_WITH_NO_LINK_TO_LOSE):
        note("Links into the old site kept only their words", parts[2] if parts else text)


def directive_title(name: str) -> str:
    """What opens the paragraph that a directive becomes."""
    return _TITLES.get(name, name.capitalize())

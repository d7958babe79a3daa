"""The reStructuredText that definitions usually hold, as Markdown."""

import re
from collections.abc import Callable
from textwrap import dedent

from glossgen.text.names import one_line

# ``code``, or `text` with a :role: before it or the underscores of a link after it.
_INLINE = re.compile(r"``(?P<code>.+?)``|(?::(?P<role>[\w:.+-]+):)?`(?P<text>[^`]+)`(?P<link>_{0,2})(?:\\ )?", re.S)
# A directive, or a line that ends in `::`, with all that is indented further or blank below it.
_BLOCK = re.compile(
    r"^(?P<indent> *)(?:\.\. (?P<directive>[\w:-]+)::(?P<argument>.*)|(?P<lead>\S.*?)?::)\n"
    r"(?P<content>(?:(?P=indent) +.*\n| *\n)*)",
    re.M,
)
_OPTIONS = re.compile(r"\A(?::[\w-]+:(?: .*)?\n)+")
_AUTO_NUMBER = re.compile(r"^( *)#\. ", re.M)
_LABEL_AND_TARGET = re.compile(r"(.+?) *<([^<>]+)>")
# Comments and targets, tables and doctests; then substitutions, citations and links by name.
_UNCONVERTED = re.compile(r"^ *(?:\.\. |={3,} +=|\+-{3}|>>> ).*|\|\w+\||\[\w+\]_|`[^`<]+`_", re.M)
_CODE_DIRECTIVES = ("code", "code-block", "sourcecode", "doctest")
_TITLES = {"seealso": "See also", "versionadded": "Added in version", "versionchanged": "Changed in version"}
_PROSE_ROLES = ("ref", "doc", "dfn", "abbr", "guilabel", "menuselection", "emphasis", "title")


def unconverted(rst: str) -> list[str]:
    """The markup that `as_markdown` leaves as it is."""
    return _UNCONVERTED.findall(_BLOCK.sub("", rst))


def as_markdown(rst: str, note: Callable[[str], None]) -> str:
    """`note` is told of each directive that Markdown has no form for."""
    pieces = []
    done = 0
    for block in _BLOCK.finditer(rst):
        pieces += [_inline(rst[done : block.start()]), _block(block, note), "\n\n"]
        done = block.end()
    return "".join(pieces) + _inline(rst[done:])


def _block(block: re.Match[str], note: Callable[[str], None]) -> str:
    content = _OPTIONS.sub("", dedent(block["content"])).strip("\n")
    directive = block["directive"]
    if directive is None:
        return f"{_lead(block['lead'] or '')}\n\n```\n{content}\n```"
    argument = block["argument"].strip()
    if directive in _CODE_DIRECTIVES:
        return f"```{argument}\n{content}\n```"
    if directive == "math":
        formula = f"{argument} {content}".strip()
        return f"$$\n{formula}\n$$"
    note(f"The '{directive}' directive became a plain paragraph.")
    title = _TITLES.get(directive, directive.capitalize())
    text = as_markdown(f"{argument}\n{content}\n", note).strip()
    return f"**{title}:** {text}"


def _lead(text: str) -> str:
    """`Try::` shows one colon, and `Try ::` none."""
    shown = _inline(text.strip())
    if text and not text.endswith(" "):
        return f"{shown}:"
    return shown


def _inline(rst: str) -> str:
    return _INLINE.sub(_span, _AUTO_NUMBER.sub(r"\g<1>1. ", rst))


def _span(found: re.Match[str]) -> str:
    if code := found["code"]:
        return f"`` {code} ``" if "`" in code else f"`{code}`"
    role = (found["role"] or "").rpartition(":")[2]
    text = one_line(found["text"])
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
    if found["link"] and target:
        return f"[{label}]({target})"
    if role and role not in _PROSE_ROLES:
        return f"`{label.lstrip('~!')}`"
    return label if role or found["link"] else f"*{label}*"

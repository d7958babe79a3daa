"""Sphinx's `.. glossary::` directive, and the reStructuredText that definitions usually hold."""

import re
from textwrap import dedent

from glossgen.findings import Place
from glossgen.importing.harvest import Entry, Harvest
from glossgen.names import strip_accents
from glossgen.source import Source

DIRECTIVE = re.compile(r"^( *)\.\. glossary::.*\n((?:\1 +.*\n| *\n)*)", re.M)
_INLINE = re.compile(r"``(.+?)``|(?::([\w:.+-]+):)?`([^`]+)`(_{0,2})(?:\\ )?", re.S)
_BLOCK = re.compile(r"^( *)(?:\.\. ([\w:-]+)::(.*)|(\S.*?)?::)\n((?:\1 +.*\n| *\n)*)", re.M)
_CODE_DIRECTIVES = ("code", "code-block", "sourcecode", "doctest")
_TITLES = {"seealso": "See also", "versionadded": "Added in version", "versionchanged": "Changed in version"}
_UNCONVERTED = re.compile(r"^ *(?:\.\. |={3,} +=|\+-{3}|>>> ).*|\|\w+\||\[\w+\]_|`[^`<]+`_", re.M)
_PROSE_ROLES = ("ref", "doc", "dfn", "abbr", "guilabel", "menuselection", "emphasis", "title")


def read_sphinx(source: Source, harvest: Harvest) -> None:
    text = source.text.expandtabs() + "\n"
    for directive in DIRECTIVE.finditer(text):
        entry, body = None, []
        found: list[tuple[Entry, list[str]]] = []
        in_comment = False
        for number, line in enumerate(dedent(directive[2]).split("\n"), text.count("\n", 0, directive.start(2)) + 1):
            if not line.strip() or line[0] == " ":
                body += [] if in_comment else [line]
                continue
            in_comment = line.startswith(".. ")
            if in_comment or (re.fullmatch(r":[\w-]+:.*", line) and not found):
                continue
            name = re.sub(r"(?::\w+:)?`+|\\(?=\W)", "", re.split(" +: +", line.strip())[0])
            if entry is None or body:
                entry, body = Entry(Place(source.name, number), {"term": name, "aliases": [], "former_ids": []}), []
                found.append((entry, body))
            else:
                entry.values["aliases"].append(name)
            if anchor := re.sub(r"[^A-Za-z0-9._]+", "-", strip_accents(name)).strip("-"):
                entry.values["former_ids"].append(f"term-{anchor}")
        for entry, lines in found:
            entry.values["definition"] = _markdown(dedent("\n".join(lines)) + "\n", entry.place, harvest).strip()
            harvest.entries.append(entry)
            for left in _UNCONVERTED.findall(_BLOCK.sub("", dedent("\n".join(lines)) + "\n")):
                harvest.note(entry.place, f"This reStructuredText was not converted: {left.strip()[:60]}")
    if re.search(r"\w.*\.$", DIRECTIVE.sub("", text), re.M):
        harvest.note(Place(source.name), "Text outside the glossary directive was not imported.")


def _markdown(rst: str, place: Place, harvest: Harvest) -> str:
    pieces, done = [], 0
    for block in _BLOCK.finditer(rst):
        _, name, argument, lead, content = block.groups("")
        content = re.sub(r"\A(?::[\w-]+:(?: .*)?\n)+", "", dedent(content)).strip("\n")
        if not name:
            shown = f"{_inline(lead.strip())}{':' * (lead[-1:] not in ('', ' '))}\n\n```\n{content}\n```"
        elif name in _CODE_DIRECTIVES:
            shown = f"```{argument.strip()}\n{content}\n```"
        elif name == "math":
            shown = f"$$\n{(argument + ' ' + content).strip()}\n$$"
        else:
            harvest.note(place, f"The '{name}' directive became a plain paragraph.")
            shown = (
                f"**{_TITLES.get(name, name.capitalize())}:** "
                + _markdown(f"{argument.strip()}\n{content}\n", place, harvest).strip()
            )
        pieces += [_inline(rst[done : block.start()]), shown, "\n\n"]
        done = block.end()
    return "".join(pieces) + _inline(rst[done:])


def _inline(rst: str) -> str:
    return _INLINE.sub(_role, re.sub(r"^( *)#\. ", r"\g<1>1. ", rst, flags=re.M))


def _role(match: re.Match[str]) -> str:
    if match[1]:
        return f"`` {match[1]} ``" if "`" in match[1] else f"`{match[1]}`"
    role, text = (match[2] or "").rpartition(":")[2], " ".join(match[3].split())
    label, target = titled.groups() if (titled := re.fullmatch(r"(.+?) *<([^<>]+)>", text)) else (text, "")
    if role == "term":
        return f"[[{target}|{label}]]" if target else f"[[{label}]]"
    if role == "math":
        return f"${text}$"
    if role in ("sub", "sup", "kbd"):
        return f"<{role}>{text}</{role}>"
    if role in ("pep", "rfc"):
        return f"{role.upper()} {label}"
    if match[4] and target:
        return f"[{label}]({target})"
    if not role or role in _PROSE_ROLES:
        return label if role or match[4] else f"*{label}*"
    return f"`{label.lstrip('~!')}`"

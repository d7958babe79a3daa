"""The concepts of a TBX file in one shape, whichever edition and style the file has."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from glossgen.exchange.records.xml_tree import Node
from glossgen.findings import Place
from glossgen.text.names import one_line

_CONCEPTS = ("termEntry", "conceptEntry", "entry")
_LANGUAGES = ("langSet", "langSec", "langGroup")
_NAMES = ("tig", "ntig", "termSec", "termGroup")
_PARTS = (*_LANGUAGES, *_NAMES, "term")
HISTORY = "transacGrp"
"""The kind of a record of who changed an entry, and when."""
_GROUP = re.compile(r".+(?:Grp|Group|List|Sec)")
_ENDING_OF_A_STATUS = re.compile(r"(?:term)?(?:admnsts|normsts)?$")


class Fact(NamedTuple):
    """One statement about a concept, a language or a name."""

    kind: str
    """The data category, such as `definition`. The source of anything but a definition is `context source` or so."""
    text: str
    target: str
    language: str
    place: Place

    @property
    def choice(self) -> str:
        """The text as a value from a list, which tools spell in many ways: `preferredTerm-admn-sts` is `preferred`."""
        return _ENDING_OF_A_STATUS.sub("", re.sub(r"[\W_]", "", self.text.lower()), count=1)


@dataclass(eq=False)
class Name:
    """One name, with what is said of it."""

    text: str
    id: str
    facts: list[Fact]


@dataclass(eq=False)
class Section:
    """What a concept has in one language."""

    names: list[Name]
    facts: list[Fact]


@dataclass(eq=False)
class Entry:
    """One concept."""

    id: str
    place: Place
    facts: list[Fact]
    sections: dict[str, Section]
    """By language, as the file writes it."""


def entries_in(root: Node, *, keeps_empty_names: bool) -> list[Entry]:
    """The file's concepts. In our export, an empty name holds the place of a main name that a language lacks."""
    language = root.attributes.get("lang", "")
    return [_entry(node, language, keeps_empty_names=keeps_empty_names) for node in root.find(*_CONCEPTS)]


def _entry(node: Node, file_language: str, *, keeps_empty_names: bool) -> Entry:
    sections: dict[str, Section] = {}
    for part in node.find(*_LANGUAGES):
        language = part.attributes.get("lang", "").strip() or file_language
        section = sections.setdefault(language, Section([], []))
        section.facts += _facts(part)
        for group in part.find(*_NAMES, "term"):
            name = _name(group)
            if name and (name.text or keeps_empty_names):
                section.names.append(name)
            else:
                section.facts += _facts(group)
    return Entry(node.attributes.get("id", ""), node.place, list(_facts(node)), sections)


def _name(group: Node) -> Name | None:
    term = next(group.find("term"), group)
    if term.name != "term":
        return None
    facts = [] if term is group else list(_facts(group))
    return Name(one_line(term.text), group.attributes.get("id") or term.attributes.get("id", ""), facts)


def _facts(node: Node) -> Iterator[Fact]:
    for child in node.children:
        if child.name in _PARTS:
            continue
        if child.name == HISTORY:
            yield Fact(HISTORY, " ".join(part.text for part in child.children), "", "", child.place)
        elif _GROUP.fullmatch(child.name):
            yield from _grouped(list(_facts(child)), child.name)
        elif child.text.strip() or "target" in child.attributes:
            kind = child.attributes.get("type") or child.name
            target, language = (child.attributes.get(key, "") for key in ("target", "lang"))
            yield Fact(kind, child.text.strip(), target, language, child.place)


def _grouped(facts: list[Fact], group: str) -> Iterator[Fact]:
    """The facts of a group, in which a source is that of the first."""
    for fact in facts:
        head = facts[0]
        is_source_of_another = fact.kind == "source" and head.kind not in ("source", "definition")
        if is_source_of_another and group != "termGrp":
            fact = fact._replace(kind=f"{head.kind} source")
        yield fact._replace(language=fact.language or head.language)

"""What a TBX concept says, under our keys, whether its data categories are attributes or elements."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

from glossgen.exchange.marks import AVOID_NOTE, DRAFT_NOTE, QUALIFIER_LABEL, TBX_KEYS, TBX_LABELS, id_from_xml
from glossgen.exchange.records.multilingual import Fact
from glossgen.markup.markdown_text import escaped
from glossgen.markup.maths import FORMULA
from glossgen.terms.model import Kind, Status
from glossgen.text.abbreviations import split_humps
from glossgen.text.names import is_web_address, one_line

_RELATIONS = {
    **dict.fromkeys(("crossReference", "see", "relatedConcept", "relatedTerm"), "see_also"),
    **dict.fromkeys(("broaderConceptGeneric", "relatedConceptBroader", "superordinateConceptGeneric"), "broader"),
    "antonymConcept": "contrast",
}
_LABELS = {"externalCrossReference": "Reference", "xGraphic": "Picture"}
_UNFINISHED = ("starterElement", "workingElement")
_OUR_KEYS = {label: name for name, label in TBX_LABELS.items()}
# The categories whose values say what a name is, and what each value makes of it.
_CHOICES = "administrativeStatus normativeAuthorization termStatus usageStatus termType grammaticalNumber".split()
_ROLES = {
    **dict.fromkeys(("preferred", "standardized", "standard"), "term"),
    **dict.fromkeys(("deprecated", "superseded", "obsolete", "forbidden", "notrecommended"), "avoid"),
    **dict.fromkeys(("abbreviation", "acronym", "initialism"), "abbreviation"),
    **dict.fromkeys(("admitted", "fullform", "shortform", "variant", "synonym", "entry", "singular"), "aliases"),
    "plural": "plural",
}
_ENDING_OF_A_STATUS = re.compile(r"(?:term)?(?:admnsts|normsts)?$")
_GROUP = re.compile(r".+(?:Grp|Group|List|Sec)")
_BLANK_LINE = re.compile(r"\n\s*\n\s*")
_WRAPPED = re.compile(r"\s*\n[ \t]+|(?<![.:;!?\s])\s*\n")  # by an editor, and not by the author


class _Statement(NamedTuple):
    kind: str
    """The data category, such as `definition`. The source of anything but a definition is `context source` or so."""
    text: str
    target: str
    language: str


class _Name(NamedTuple):
    text: str
    roles: set[str]
    statements: list[_Statement]

    @property
    def rank(self) -> tuple[bool, ...]:
        """The main name is one in use, singular and spelt out if there is any, and then a preferred one.

        An empty name with a status holds the place of a main name that its language lacks.
        """
        is_void = not (self.text or self.roles)
        return is_void, *(role in self.roles for role in ("avoid", "plural", "abbreviation")), "term" not in self.roles

    def key_beside(self, main: "_Name") -> str:
        # Where the main name is rejected too, it is the entry that is deprecated.
        if "avoid" in self.roles - main.roles or AVOID_NOTE in self.roles:
            return "avoid"
        forms = self.roles & {"abbreviation", "plural"}
        return forms.pop() if len(forms) == 1 else "aliases"


class FactReader:
    """Reads the concepts of one file, whose elements have the names of 2019."""

    def __init__(self, root: Element, *, is_ours: bool) -> None:
        self.understood: set[str] = set()
        """The texts that chose a key or were a label, and so are in no term file."""
        self._is_ours = is_ours
        self._language = root.get("lang", "")
        self._owners = {part.get("id"): id_of(each) for each in root.iter("conceptEntry") for part in each.iter()}

    def facts(self, concept: Element) -> Iterator[Fact]:
        """The facts of each language, and then those of the concept as a whole."""
        languages: dict[str, Element] = defaultdict(lambda: Element("langSec"))
        for section in concept.iter("langSec"):  # some tools write one for each name
            languages[section.get("lang", "").strip() or self._language].extend(section)
        facts = [fact for language, section in languages.items() for fact in self._of_a_language(section, language)]
        yield from facts
        has_definitions = any(fact.key == "definition" for fact in facts)
        for statement in _statements(concept):
            # Beside the languages' own definitions, that of the concept is in the file's language.
            is_rival = has_definitions and statement.kind == "definition" and self._language in languages
            language = statement.language or (self._language if is_rival else "")
            yield self._our_key(statement, "") or self._fact(statement, language)

    def _of_a_language(self, section: Element, language: str) -> Iterator[Fact]:
        groups = [*section.iter("termSec"), *section.findall("term")]  # files made by hand may leave the group out
        names = list(map(self._name, groups))
        main = min(names, key=lambda name: name.rank, default=_Name("", set(), []))
        yield Fact("term", main.text, language)
        yield from (Fact(name.key_beside(main), name.text, language) for name in names if name is not main)
        if "avoid" in main.roles:
            yield Fact("status", Status.DEPRECATED, language)
        yield from (self._fact(statement, language) for statement in _statements(section))
        for name in names:
            for statement in name.statements:
                if name is main or statement not in main.statements:  # what they share, such as being nouns, goes once
                    about = "" if name is main else name.text
                    yield self._our_key(statement, language) or self._fact(statement, language, about)

    def _name(self, group: Element) -> _Name:
        text = one_line(" ".join(map(text_of, group.iter("term"))))
        roles = set()
        others = []
        has_our_link = self._is_ours and f"{TBX_LABELS['link']}: " in text_of(group)
        for statement in _statements(group):
            label, _, qualifier = statement.text.partition(": ")
            if role := _role(statement):
                roles.add(role)
            elif self._is_ours and label == QUALIFIER_LABEL:
                text += f" ({one_line(qualifier)})"
            elif not (has_our_link and statement.kind == "externalCrossReference"):  # which repeats it
                others.append(statement)
                continue
            self.understood.add(statement.text)
        return _Name(text, roles, others)

    def _our_key(self, statement: _Statement, language: str) -> Fact | None:
        """The key that a labelled note or cross-reference of our export stands for."""
        label, _, text = statement.text.partition(": ")
        if not (self._is_ours and text and label in _OUR_KEYS):
            return None
        self.understood.add(statement.text)
        name = _OUR_KEYS[label]
        if statement.target:
            return Fact(name, id_from_xml(statement.target))
        return Fact(name, _with_formulas(text) if TBX_KEYS[name].kind is Kind.MARKDOWN else one_line(text), language)

    def _fact(self, statement: _Statement, language: str, about: str = "") -> Fact:
        """A statement under its key, or as a field. `about` is the name that it is on, unless that is the main one."""
        kind, text, target, _ = statement
        if text == DRAFT_NOTE or (kind == "elementWorkingStatus" and text in _UNFINISHED):
            self.understood.add(text)
            return Fact("status", Status.DRAFT)
        if kind in _RELATIONS and self._owners.get(target):
            self.understood.add(text)
            return Fact(_RELATIONS[kind], self._owners[target])
        if kind == "subjectField":
            return Fact("category", one_line(text))
        if kind == "definition" or (kind == "source" and not about):
            return Fact(kind, self._markdown(text, target), language)
        label = _LABELS.get(kind) or one_line(split_humps(kind)).capitalize()
        if self._is_ours and kind == "note" and ": " in text:
            label, text = text.split(": ", 1)
        return Fact("fields", self._markdown(text, target), language, f"{label} ({about})" if about else label)

    def _markdown(self, text: str, target: str) -> str:
        if is_web_address(text) and target in ("", text):
            return f"<{text}>"
        text = _with_formulas(text) if self._is_ours else escaped(_unwrapped(text))
        return f"{text} <{target}>".strip() if is_web_address(target) else text or escaped(target)


def id_of(concept: Element) -> str:
    """A concept's id, if it has one."""
    return id_from_xml(concept.get("id", ""))


def text_of(element: Element) -> str:
    """All the text within an element."""
    return "".join(element.itertext())


def _statements(element: Element) -> Iterator[_Statement]:
    for child in element:
        if child.tag in ("langSec", "termSec", "term"):
            continue
        text, target = text_of(child).strip(), child.get("target", "")
        if _GROUP.fullmatch(child.tag):
            yield from _of_a_group(child)
        elif text or target:
            yield _Statement(child.get("type") or child.tag, text, target, child.get("lang", ""))


def _of_a_group(group: Element) -> Iterator[_Statement]:
    """The statements of a group, in which a source is that of the first."""
    statements = list(_statements(group))
    for statement in statements:
        head = statements[0]
        if statement.kind == "source" and head.kind not in ("source", "definition") and group.tag != "termGrp":
            statement = statement._replace(kind=f"{head.kind} source")
        yield statement._replace(language=statement.language or head.language)


def _role(statement: _Statement) -> str:
    """What a statement makes of its name. Tools spell a value in many ways: `preferredTerm-admn-sts` is `preferred`."""
    if statement.text == AVOID_NOTE:
        return AVOID_NOTE
    value = _ENDING_OF_A_STATUS.sub("", re.sub(r"[\W_]", "", statement.text.lower()), count=1)
    return _ROLES.get(value, "") if statement.kind in _CHOICES else ""


def _unwrapped(text: str) -> str:
    return "\n\n".join(_WRAPPED.sub(" ", paragraph) for paragraph in _BLANK_LINE.split(text))


def _with_formulas(text: str) -> str:
    """Markdown for a text of our export, in which only the formulas are markup."""
    formulas = iter([formula[0] for formula in FORMULA.finditer(text)])
    return re.sub("\0", lambda _: next(formulas), escaped(FORMULA.sub("\0", text)))

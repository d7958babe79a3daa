"""A TBX termbase, with the root `martif` or that of ISO 30042:2019."""

import re
from collections import Counter
from itertools import count
from typing import Any

from glossgen.exchange import marks
from glossgen.exchange.extraction import Draft, Extraction, record_from
from glossgen.exchange.records.main_language import main_language
from glossgen.exchange.records.tbx_entries import HISTORY, Entry, Fact, Name, Section, entries_in
from glossgen.exchange.records.tbx_names import decides_a_key, is_rejected, keys_of_names, main_name
from glossgen.exchange.records.xml_tree import Node, parse_xml
from glossgen.exchange.tally import Tally
from glossgen.findings import GlossgenError
from glossgen.markup.markdown_text import escaped
from glossgen.markup.maths import FORMULA
from glossgen.terms.languages import base_language
from glossgen.terms.model import LANGUAGE_CODE, Status, Term
from glossgen.text.abbreviations import split_abbreviation, split_humps
from glossgen.text.names import one_line, slug
from glossgen.text.source import Source

_ROOTS = ("martif", "tbx")
_BESIDE_THE_ENTRIES = ("martifHeader", "tbxHeader", "header", "back")
_RELATIONS = {
    "crossReference": "see_also",
    "see": "see_also",
    "relatedConcept": "see_also",
    "relatedTerm": "see_also",
    "antonymConcept": "contrast",
    "broaderConceptGeneric": "broader",
    "superordinateConceptGeneric": "broader",
}
_OUR_RELATIONS = {label: key for key, label in marks.RELATIONS.items()}
_OUR_NAME_NOTES = {label: key for key, label in marks.NAME_NOTES.items()}
_LABELS = {"externalCrossReference": "Reference", "xGraphic": "Picture"}
_UNFINISHED = ("starterelement", "workingelement")
_WEB_ADDRESS = re.compile(r"https?://[^\s<>]+")
_BLANK_LINE = re.compile(r"\n\s*\n\s*")
_WRAPPED = re.compile(r"\s*\n[ \t]+|(?<![.:;!?\s])\s*\n")  # by an editor, and not by the author
_LONGEST_ANCHOR = 70


def read_tbx(source: Source, language: str) -> Extraction:
    """Read a TBX file.

    The site's language is the main one if most concepts have it, and else the file's own, English or the commonest.
    """
    root = parse_xml(source)
    if root.name.lower() not in _ROOTS:
        raise GlossgenError(f"{source.name}:{root.place.line}: This is not TBX, whose root is <martif> or <tbx>.")
    return _Termbase(root, language).read()


class _Termbase:
    def __init__(self, root: Node, site_language: str) -> None:
        self._root = root
        self._file_language = root.attributes.get("lang", "")
        self._is_our_export = any(marks.TBX_SOURCE in each.text for each in root.find("sourceDesc"))
        self._entries = entries_in(root, keeps_empty_names=self._is_our_export)
        names = Counter(code for entry in self._entries for code in _named_languages(entry))
        self._main = main_language(names, len(self._entries), site_language, self._file_language, "en")
        self._extraction = Extraction([], exported_as="tbx" if self._is_our_export else "")
        self._tally = Tally()
        self._anchors: dict[Entry, str] = {}
        self._anchors_by_id: dict[str, str] = {}
        self._understood: set[str] = set()

    def read(self) -> Extraction:
        self._choose_anchors()
        self._account_for_the_header()
        for entry in self._entries:
            if entry in self._anchors:
                self._read_entry(entry)
            else:
                self._tally.add(entry.place, "Not imported, for want of a name", entry.id or f"line {entry.place.line}")
        self._extraction.notes += self._tally.notes()
        self._extraction.rewritten += map(escaped, sorted(self._understood))
        return self._extraction

    def _choose_anchors(self) -> None:
        """Give each entry with a name an anchor. Other tools' ids are serial numbers, so those come from the names."""
        taken: set[str] = set()
        for entry in filter(_named_languages, self._entries):
            name = main_name(entry.sections[self._language_of(entry)].names).text
            wanted = slug(split_abbreviation(name)[0])[:_LONGEST_ANCHOR]
            if self._is_our_export and entry.id:
                wanted = marks.id_from_xml(entry.id)
            numbered = (f"{wanted}-{number}" if number > 1 else wanted for number in count(1))
            anchor = next(each for each in numbered if each not in taken)
            taken.add(anchor)
            self._anchors[entry] = anchor
            ids = [entry.id, *(name.id for section in entry.sections.values() for name in section.names)]
            self._anchors_by_id |= dict.fromkeys(filter(None, ids), anchor)

    def _account_for_the_header(self) -> None:
        for part in self._root.find(*_BESIDE_THE_ENTRIES):
            text = " ".join(_leaf_texts(part))
            self._understood.add(text)
            if text and not self._is_our_export:
                self._tally.add(part.place, "Not imported: the texts about the file as a whole", text)

    def _language_of(self, entry: Entry) -> str:
        """The language of an entry's own keys: the main one, or the nearest in which it has a name."""
        return min(
            _named_languages(entry),
            key=lambda code: (code != self._main, base_language(code) != base_language(self._main)),
        )

    def _read_entry(self, entry: Entry) -> None:
        language = self._language_of(entry)
        shared: dict[str, Any] = {}
        languages = {code: self._values(section, shared) for code, section in entry.sections.items()}
        for fact in entry.facts:
            self._add(fact, languages[self._language_of_fact(fact, entry, languages)], shared)
        values = {code: _joined(each) for code, each in languages.items()}
        own = values.pop(language)
        if base_language(language) != base_language(self._main):
            self._tally.add(entry.place, f"These have no '{self._main}' name, so another is the main one", own["term"])
        if all(map(is_rejected, entry.sections[language].names)):
            shared.setdefault("status", Status.DEPRECATED)
        for code in [code for code in values if not LANGUAGE_CODE.fullmatch(code)]:
            self._tally.add(entry.place, "Not imported: the texts under what is no language code", code)
            del values[code]
        translations = {code: each for code, each in values.items() if any(each.values())}
        term = record_from(Term, own | shared | {"translations": translations})
        is_made_up = not (self._is_our_export and entry.id)
        self._extraction.drafts.append(Draft(entry.place, term, self._anchors[entry], is_anchor_made_up=is_made_up))

    def _language_of_fact(self, fact: Fact, entry: Entry, languages: dict[str, dict[str, Any]]) -> str:
        """Where a fact about the whole concept goes. A definition is in the file's language, if ours has its own."""
        own = self._language_of(entry)
        if fact.language in languages:
            return fact.language
        is_spare = fact.kind == "definition" and any(each.kind == "definition" for each in entry.sections[own].facts)
        return self._file_language if is_spare and self._file_language in languages else own

    def _values(self, section: Section, shared: dict[str, Any]) -> dict[str, Any]:
        """The values of one language. Keys that are not translated go to `shared`."""
        values = keys_of_names(section.names) if section.names else {}
        for fact in section.facts:
            self._add(fact, values, shared)
        if section.names:
            self._add_facts_of_names(section.names, values, shared)
        return values

    def _add_facts_of_names(self, names: list[Name], values: dict[str, Any], shared: dict[str, Any]) -> None:
        """Add what is said of each name. What another shares with the main one, such as being a noun, goes once."""
        main = main_name(names)
        said_of_main = {(fact.kind, fact.text, fact.target) for fact in main.facts}
        for name in names:
            for fact in name.facts:
                if decides_a_key(fact) or self._add_our_name_note(fact, values):
                    self._understood.add(fact.text)
                elif name is main:
                    self._add(fact, values, shared)
                elif (fact.kind, fact.text, fact.target) not in said_of_main:
                    self._add(fact, values, shared, name.text)

    def _add_our_name_note(self, fact: Fact, values: dict[str, Any]) -> bool:
        """Read a note that our export puts on a name. Returns whether the fact was one."""
        if not self._is_our_export:
            return False
        label, _, text = one_line(fact.text).partition(": ")
        key = _OUR_NAME_NOTES.get(label) if fact.kind == "note" else None
        if key == "qualifier":
            values["term"] += f" ({text})"
        elif key:
            values[key] = text
        return bool(key) or (fact.kind == "externalCrossReference" and "link" in values)

    def _add(self, fact: Fact, values: dict[str, Any], shared: dict[str, Any], about: str = "") -> None:
        """Put a fact under its key, or in a field. `about` is its name, unless that is the main one."""
        if fact.kind == HISTORY:
            self._understood.add(fact.text)
            self._tally.add(fact.place, "Not imported: the records of who changed an entry, and when", HISTORY)
        elif _marks_a_draft(fact):
            self._understood.add(fact.text)
            shared["status"] = Status.DRAFT
        elif fact.kind == "subjectField" and fact.text:
            _append(shared, "category", one_line(fact.text))
        elif fact.kind in _RELATIONS and fact.target in self._anchors_by_id:
            self._add_relation(fact, shared)
        elif fact.kind == "definition" or (fact.kind == "source" and not about):
            _append(values, fact.kind, self._markdown(fact))
        else:
            self._add_field(fact, values, shared, about)

    def _add_relation(self, fact: Fact, shared: dict[str, Any]) -> None:
        self._understood.add(fact.text)
        key = _RELATIONS[fact.kind]
        if self._is_our_export:
            key = _OUR_RELATIONS.get(fact.text.partition(": ")[0], key)
        if key == "see":
            shared[key] = self._anchors_by_id[fact.target]
        else:
            _append(shared, key, self._anchors_by_id[fact.target])

    def _add_field(self, fact: Fact, values: dict[str, Any], shared: dict[str, Any], about: str) -> None:
        label = _LABELS.get(fact.kind) or one_line(split_humps(fact.kind)).capitalize()
        own_label, colon, text = fact.text.partition(": ")
        if self._is_our_export and fact.kind == "note" and colon:
            label, fact = one_line(own_label), fact._replace(text=text)
            if label == marks.RELATIONS["see"] and text.partition("#")[0].endswith(".md"):
                self._understood.add(label)
                shared["see"] = text
                return
        if markdown := self._markdown(fact):
            _append(values.setdefault("fields", {}), f"{label} ({about})" if about else label, markdown)

    def _markdown(self, fact: Fact) -> str:
        if _WEB_ADDRESS.fullmatch(fact.text) and fact.target in ("", fact.text):
            return f"<{fact.text}>"
        text = _with_formulas(fact.text) if self._is_our_export else escaped(_unwrapped(fact.text))
        if _WEB_ADDRESS.fullmatch(fact.target):
            return f"{text} <{fact.target}>".strip()
        return text or escaped(fact.target)


def _named_languages(entry: Entry) -> list[str]:
    return [code for code, section in entry.sections.items() if section.names and main_name(section.names).text]


def _leaf_texts(node: Node) -> list[str]:
    texts = [[part.strip()] if isinstance(part, str) else _leaf_texts(part) for part in node.content]
    return [text for some in texts for text in some if text]


def _marks_a_draft(fact: Fact) -> bool:
    is_unfinished = fact.kind == "elementWorkingStatus" and fact.choice in _UNFINISHED
    return is_unfinished or fact.text == marks.DRAFT_NOTE


def _append(values: dict[str, Any], key: str, item: str) -> None:
    if item not in values.setdefault(key, []):
        values[key].append(item)


def _joined(values: dict[str, Any]) -> dict[str, Any]:
    """The values, with the several texts that a key or a field was given as one."""
    joined = dict(values)
    if "definition" in values:
        joined["definition"] = "\n\n".join(values["definition"])
    if "source" in values:
        joined["source"] = _in_a_row(values["source"])
    if "fields" in values:
        joined["fields"] = {label: _in_a_row(texts) for label, texts in values["fields"].items()}
    return joined


def _in_a_row(texts: list[str]) -> str:
    *earlier, last = texts
    return " ".join([*(text if text.endswith((".", "!", "?")) else f"{text};" for text in earlier), last])


def _unwrapped(text: str) -> str:
    return "\n\n".join(_WRAPPED.sub(" ", paragraph) for paragraph in _BLANK_LINE.split(text))


def _with_formulas(text: str) -> str:
    """Markdown for a text of our export, in which only the formulas are markup."""
    formulas = iter([formula[0] for formula in FORMULA.finditer(text)])
    return re.sub("\0", lambda _: next(formulas), escaped(FORMULA.sub("\0", text)))

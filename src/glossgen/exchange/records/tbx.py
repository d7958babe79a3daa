"""A TBX termbase, with the root `martif` or that of ISO 30042:2019."""

import re
from itertools import count
from typing import Any

from glossgen.exchange import marks
from glossgen.exchange.extraction import Draft, Extraction, record_from
from glossgen.exchange.further_keys import add_text
from glossgen.exchange.records.main_language import join_regions, main_language, nearest_language
from glossgen.exchange.records.tbx_entries import HISTORY, Entry, Fact, Name, Section, entries_in
from glossgen.exchange.records.tbx_names import decides_a_key, is_rejected, keys_of_names, main_name
from glossgen.exchange.records.xml_tree import Node, parse_xml
from glossgen.exchange.tally import Tally
from glossgen.findings import GlossgenError
from glossgen.markup.markdown_text import escaped
from glossgen.markup.maths import FORMULA
from glossgen.terms.languages import base_language
from glossgen.terms.model import LANGUAGE_CODE, Kind, Status, Term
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
_OUR_KEYS = {label: name for name, label in marks.TBX_LABELS.items()}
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
        self._main = main_language(list(map(_named_languages, self._entries)), site_language, self._file_language, "en")
        self._extraction = Extraction(list(root.passages()), exported_as="tbx" if self._is_our_export else "")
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
            text = " ".join(passage.text for passage in part.passages())
            self._understood.add(text)
            if text and not self._is_our_export:
                self._tally.add(part.place, "Not imported: the texts about the file as a whole", text)

    def _language_of(self, entry: Entry) -> str:
        """The language of an entry's own keys: the main one, or the nearest in which it has a name."""
        named = _named_languages(entry)
        return nearest_language(named, self._main) or named[0]

    def _read_entry(self, entry: Entry) -> None:
        language = self._language_of(entry)
        shared: dict[str, Any] = {}
        languages = {code: self._values(section, shared) for code, section in entry.sections.items()}
        for fact in entry.facts:
            if not self._add_our_note(fact, languages[language], shared):
                self._add(fact, languages[self._language_of_fact(fact, entry, languages)], shared)
        if not self._is_our_export:
            join_regions(languages, self._main)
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
                if self._add_our_note(fact, values, shared):
                    continue
                if decides_a_key(fact):
                    self._understood.add(fact.text)
                elif name is main:
                    self._add(fact, values, shared)
                elif (fact.kind, fact.text, fact.target) not in said_of_main:
                    self._add(fact, values, shared, name.text)

    def _add_our_note(self, fact: Fact, values: dict[str, Any], shared: dict[str, Any]) -> bool:
        """Read a note in which our export has a key. Returns whether the fact was one."""
        if not self._is_our_export:
            return False
        label, _, text = fact.text.partition(": ")
        is_labelled = fact.kind == "note" and text
        if is_labelled and label == marks.QUALIFIER_LABEL:
            values["term"] += f" ({one_line(text)})"
        elif is_labelled and (name := _OUR_KEYS.get(label)):
            key = marks.TBX_KEYS[name]
            written = _with_formulas(text) if key.kind is Kind.MARKDOWN else one_line(text)
            add_text(values if key.translated else shared, name, written)
        elif fact.kind != "externalCrossReference" or "link" not in values:
            return False
        self._understood.add(fact.text)
        return True

    def _add(self, fact: Fact, values: dict[str, Any], shared: dict[str, Any], about: str = "") -> None:
        """Put a fact under its key, or in a field. `about` is its name, unless that is the main one."""
        if fact.kind == HISTORY:
            self._understood.add(fact.text)
            self._tally.add(fact.place, "Not imported: the records of who changed an entry, and when", HISTORY)
        elif _marks_a_draft(fact):
            self._understood.add(fact.text)
            shared["status"] = Status.DRAFT
        elif fact.kind == "subjectField" and fact.text:
            add_text(shared, "category", one_line(fact.text))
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
            key = _OUR_KEYS.get(fact.text.partition(": ")[0], key)
        add_text(shared, key, self._anchors_by_id[fact.target])

    def _add_field(self, fact: Fact, values: dict[str, Any], shared: dict[str, Any], about: str) -> None:
        label = _LABELS.get(fact.kind) or one_line(split_humps(fact.kind)).capitalize()
        own_label, colon, text = fact.text.partition(": ")
        if self._is_our_export and fact.kind == "note" and colon:
            label, fact = one_line(own_label), fact._replace(text=text)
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

"""The glossary as TBX, with only the data categories of TBX-Basic, which translators' tools all read."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from glossgen.exchange.exporters.export import Export
from glossgen.exchange.further_keys import texts_of
from glossgen.exchange.marks import AVOID_NOTE, DRAFT_NOTE, QUALIFIER_LABEL, TBX_KEYS, TBX_LABELS, TBX_SOURCE, xml_id
from glossgen.terms.languages import language_tag
from glossgen.terms.model import Kind, Status, Term
from glossgen.text.names import split_qualifier

_RELATIONS = {name: key for name, key in TBX_KEYS.items() if key.names_terms}
_NOTES = {name: key for name, key in TBX_KEYS.items() if not key.names_terms}
_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n'
_LANGUAGE = "xml:lang"
_UNFIT_FOR_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_REGION = re.compile(r"(?<=-)[a-z]{2}$")


class _Edition(NamedTuple):
    """What an edition of the standard calls its elements."""

    root: str
    attributes: Mapping[str, str]
    header: str
    concept: str
    language: str
    name: str


_OF_2008 = _Edition("martif", {"type": "TBX-Basic"}, "martifHeader", "termEntry", "langSet", "tig")
_OF_2019 = _Edition(
    "tbx",
    {"type": "TBX-Basic", "style": "dca", "xmlns": "urn:iso:std:iso:30042:ed-2"},
    "tbxHeader",
    "conceptEntry",
    "langSec",
    "termSec",
)


def write(export: Export) -> str:
    """Write the glossary as TBX with the root `martif`."""
    return _Termbase(export, _OF_2008).xml()


def write_2019(export: Export) -> str:
    """Write the glossary as TBX of ISO 30042:2019."""
    return _Termbase(export, _OF_2019).xml()


@dataclass(frozen=True)
class _Termbase:
    export: Export
    edition: _Edition

    def xml(self) -> str:
        root = Element(self.edition.root, {**self.edition.attributes, _LANGUAGE: _tag(self.export.source_language)})
        about = SubElement(SubElement(root, self.edition.header), "fileDesc")
        _add(SubElement(about, "titleStmt"), "title", self.export.title)
        _add(SubElement(about, "sourceDesc"), "p", TBX_SOURCE)
        body = SubElement(SubElement(root, "text"), "body")
        as_written = self.export.glossary.original or self.export.glossary
        for term in self.export.terms:
            self._add_concept(body, as_written.by_id[term.id])
        indent(root)
        return _DECLARATION + _UNFIT_FOR_XML.sub("", tostring(root, encoding="unicode")) + "\n"

    def _add_concept(self, body: Element, term: Term) -> None:
        concept = SubElement(body, self.edition.concept, id=xml_id(term.id))
        for name in term.category:
            _add(concept, "descrip", name, type="subjectField")
        if term.status is Status.DRAFT:
            _add(concept, "note", DRAFT_NOTE)
        self._add_relations(concept, term)
        for language, values in self.export.by_language(term).items():
            section = SubElement(concept, self.edition.language, {_LANGUAGE: _tag(language)})
            self._add_texts(section, values)
            self._add_names(section, values, is_deprecated=term.status is Status.DEPRECATED)

    def _add_relations(self, concept: Element, term: Term) -> None:
        as_written = self.export.glossary.original or self.export.glossary
        for name, key in _RELATIONS.items():
            label = TBX_LABELS[name]
            for target in texts_of(key, getattr(term, name)):
                if other := as_written.find(target):
                    _add(concept, "ref", f"{label}: {other.term}", type="crossReference", target=xml_id(other.id))
                else:  # a page
                    _add(concept, "note", f"{label}: {target}")

    def _add_texts(self, section: Element, values: Mapping[str, Any]) -> None:
        if definition := self.export.plain(values.get("definition", "")):
            _add(section, "descrip", definition, type="definition")
        if source := self.export.plain(values.get("source", "")):
            _add(section, "admin", source, type="source")
        for label, text in values.get("fields", {}).items():
            _add(section, "note", f"{label}: {self.export.plain(text)}")

    def _add_names(self, section: Element, values: Mapping[str, Any], *, is_deprecated: bool) -> None:
        preferred, admitted = ("deprecated", "deprecated") if is_deprecated else ("preferred", "admitted")
        name, qualifier = split_qualifier(values.get("term", ""))  # a section must have a name, if only an empty one
        self._add_notes(self._add_name(section, name, preferred), qualifier, values)
        if abbreviation := values.get("abbreviation"):
            _add(self._add_name(section, abbreviation, admitted), "termNote", "abbreviation", type="termType")
        for alias in values.get("aliases", ()):
            self._add_name(section, alias, admitted)
        for avoided in values.get("avoid", ()):
            _add(self._add_name(section, avoided, "deprecated"), "note", AVOID_NOTE)

    def _add_name(self, section: Element, name: str, status: str) -> Element:
        group = SubElement(section, self.edition.name)
        _add(group, "term", name)
        _add(group, "termNote", f"{status}Term-admn-sts", type="administrativeStatus")
        return group

    def _add_notes(self, group: Element, qualifier: str, values: Mapping[str, Any]) -> None:
        if qualifier:
            _add(group, "note", f"{QUALIFIER_LABEL}: {qualifier}")
        for name, key in _NOTES.items():
            for text in texts_of(key, values.get(name)):
                plain = self.export.plain(text) if key.kind is Kind.MARKDOWN else text
                _add(group, "note", f"{TBX_LABELS[name]}: {plain}")
        if values.get("link") and (address := self.export.web_address(values["link"])):
            _add(group, "xref", address, type="externalCrossReference", target=address)


def _add(parent: Element, tag: str, text: str, **attributes: str) -> None:
    SubElement(parent, tag, attributes).text = text


def _tag(language: str) -> str:
    """A language as translators' tools write it: `pt-BR`."""
    return _REGION.sub(lambda region: region[0].upper(), language_tag(language))

"""The glossary as TBX, with only the data categories of TBX-Basic, which translators' tools all read."""

import re
from collections.abc import Mapping
from typing import Any
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from glossgen.exchange import marks
from glossgen.exchange.exporters.export import Export
from glossgen.exchange.further_keys import texts_of
from glossgen.terms.languages import language_tag
from glossgen.terms.model import Kind, Status, Term
from glossgen.terms.relations import are_names
from glossgen.text.names import split_qualifier

_RELATIONS = {name: key for name, key in marks.TBX_KEYS.items() if key.names_terms}
_NOTES = {name: key for name, key in marks.TBX_KEYS.items() if not key.names_terms}
_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n'
_UNFIT_FOR_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_REGION = re.compile(r"(?<=-)[a-z]{2}$")


def write(export: Export) -> str:
    """Write the glossary as TBX with the root `martif`."""
    root = _termbase(export)
    for element in root.iter():
        element.tag = marks.TBX_2008.get(element.tag, element.tag)
    return _xml(root)


def write_2019(export: Export) -> str:
    """Write the glossary as TBX of ISO 30042:2019."""
    return _xml(_termbase(export, style="dca", xmlns="urn:iso:std:iso:30042:ed-2"))


def _xml(root: Element) -> str:
    indent(root)
    return _DECLARATION + _UNFIT_FOR_XML.sub("", tostring(root, encoding="unicode")) + "\n"


def _termbase(export: Export, **attributes: str) -> Element:
    root = Element("tbx", {"type": "TBX-Basic", **attributes, **_in_language(export.source_language)})
    about = SubElement(SubElement(root, "tbxHeader"), "fileDesc")
    _add(SubElement(about, "titleStmt"), "title", export.title)
    _add(SubElement(about, "sourceDesc"), "p", marks.TBX_SOURCE)
    body = SubElement(SubElement(root, "text"), "body")
    body.extend([_concept(export.as_written.by_id[term.id], export) for term in export.terms])
    return root


def _concept(term: Term, export: Export) -> Element:
    concept = Element("conceptEntry", id=marks.xml_id(term.id))
    for name in term.category:
        _add(concept, "descrip", name, type="subjectField")
    if term.status is Status.DRAFT:
        _add(concept, "note", marks.DRAFT_NOTE)
    for name, key in _RELATIONS.items():
        label = marks.TBX_LABELS[name]
        targets = texts_of(key, getattr(term, name))
        for target in targets:
            if are_names(name, targets) and (other := export.as_written.find(target)):
                _add(concept, "ref", f"{label}: {other.term}", type="crossReference", target=marks.xml_id(other.id))
            else:  # a page, or `none`
                _add(concept, "note", f"{label}: {target}")
    for language, values in export.by_language(term).items():
        section = SubElement(concept, "langSec", _in_language(language))
        _add_texts(section, values, export)
        _add_names(section, values, export, is_deprecated=term.status is Status.DEPRECATED)
    return concept


def _add_texts(section: Element, values: Mapping[str, Any], export: Export) -> None:
    for name, tag in (("definition", "descrip"), ("source", "admin")):
        if text := export.plain(values.get(name, "")):
            _add(section, tag, text, type=name)
    for label, text in values.get("fields", {}).items():
        _add(section, "note", f"{label}: {export.plain(text)}")


def _add_names(section: Element, values: Mapping[str, Any], export: Export, *, is_deprecated: bool) -> None:
    preferred, admitted = ("deprecated", "deprecated") if is_deprecated else ("preferred", "admitted")
    name, qualifier = split_qualifier(values.get("term", ""))  # a section must have a name, if only an empty one
    _add_notes(_add_name(section, name, preferred), qualifier, values, export)
    if abbreviation := values.get("abbreviation"):
        _add(_add_name(section, abbreviation, admitted), "termNote", "abbreviation", type="termType")
    for alias in values.get("aliases", ()):
        _add_name(section, alias, admitted)
    for avoided in values.get("avoid", ()):
        _add(_add_name(section, avoided, "deprecated"), "note", marks.AVOID_NOTE)


def _add_name(section: Element, name: str, status: str) -> Element:
    group = SubElement(section, "termSec")
    _add(group, "term", name)
    _add(group, "termNote", f"{status}Term-admn-sts", type="administrativeStatus")
    return group


def _add_notes(group: Element, qualifier: str, values: Mapping[str, Any], export: Export) -> None:
    if qualifier:
        _add(group, "note", f"{marks.QUALIFIER_LABEL}: {qualifier}")
    for name, key in _NOTES.items():
        for text in texts_of(key, values.get(name)):
            plain = export.plain(text) if key.kind is Kind.MARKDOWN else text
            _add(group, "note", f"{marks.TBX_LABELS[name]}: {plain}")
    if address := export.web_address(values.get("link", "")):
        _add(group, "xref", address, type="externalCrossReference", target=address)


def _add(parent: Element, tag: str, text: str, **attributes: str) -> None:
    SubElement(parent, tag, attributes).text = text


def _in_language(language: str) -> dict[str, str]:
    """The attribute for a language, as translators' tools write it: `pt-BR`."""
    return {"xml:lang": _REGION.sub(lambda region: region[0].upper(), language_tag(language))}

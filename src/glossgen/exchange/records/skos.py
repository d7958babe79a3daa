"""A SKOS concept scheme. Import this only if the extra `skos` is installed."""

import re
from collections.abc import Iterator

from rdflib import OWL, RDF, RDFS, SKOS, BNode, Literal, Namespace
from rdflib.term import Node

from glossgen.exchange.extraction import Extraction
from glossgen.exchange.marks import DRAFT_NOTE, SKOS_KEYS, SKOS_LABELS, VOCABULARY, checksum
from glossgen.exchange.records.multilingual import Entry, Fact, add_drafts, main_language
from glossgen.exchange.records.rdf_graph import PlacedGraph, local_name
from glossgen.exchange.tally import Tally
from glossgen.markup.markdown_text import escaped
from glossgen.terms.model import Kind, Status, Term, keys_of
from glossgen.text.abbreviations import abbreviates, split_humps
from glossgen.text.names import one_line
from glossgen.text.source import Source

_LABELLED_NOTE = re.compile(r"(?P<label>[^:\n]{1,60}): (?P<text>.*)", re.S)
_XL = Namespace("http://www.w3.org/2008/05/skos-xl#")
_XL_LABELS = (_XL.prefLabel, _XL.altLabel, _XL.hiddenLabel)
_OURS = Namespace(VOCABULARY)
_KEYS: dict[Node, str] = {
    **{_OURS[name]: name for name in SKOS_KEYS},
    **{SKOS[kind]: name for name, kind in SKOS_LABELS.items()},
    SKOS.definition: "definition",
    SKOS.exactMatch: "see",
    SKOS.related: "see_also",
    SKOS.broader: "broader",
    RDFS.label: "term",
}
_STATUSES = {DRAFT_NOTE.lower(): Status.DRAFT, "true": Status.DEPRECATED, "1": Status.DEPRECATED}
_STRUCTURE = {RDF.type, SKOS.inScheme, SKOS.topConceptOf, _OURS.markdown}


def read_skos(source: Source, language: str) -> Extraction:
    """Read a SKOS scheme from Turtle or RDF/XML.

    The site's language is the main one if most concepts have it, and else English or the commonest.
    """
    return _Scheme(PlacedGraph(source), is_ours=VOCABULARY in source.text).read(language)


class _Scheme:
    def __init__(self, source: PlacedGraph, *, is_ours: bool) -> None:
        self._extraction = Extraction(list(source.passages()), exported_as="skos" if is_ours else "")
        self._graph = source.graph
        self._place = source.place
        self._is_ours = is_ours
        self._concepts = set(self._graph.subjects(RDF.type, SKOS.Concept))
        self._tally = Tally()

    def read(self, site_language: str) -> Extraction:
        self._say_each_thing_one_way()
        entries = list(map(self._entry, sorted(self._concepts, key=str)))
        main = main_language(entries, site_language, "en")
        for entry in entries:
            entry.facts.sort(key=lambda fact: fact.language or main)  # a graph has no order of its own
        add_drafts(self._extraction, entries, main)
        self._account_for_other_subjects()
        self._extraction.notes += self._tally.notes()
        return self._extraction

    def _say_each_thing_one_way(self) -> None:
        """Turn the labels of SKOS-XL into plain ones, `narrower` into `broader`, and `seeAlso` into `related`."""
        graph = self._graph
        for subject, predicate, value in list(graph):
            if predicate in _XL_LABELS and (form := graph.value(value, _XL.literalForm)):
                graph.add((subject, SKOS[local_name(predicate)], form))
            elif predicate == SKOS.narrower and {subject, value} <= self._concepts:
                graph.add((value, SKOS.broader, subject))
            elif predicate == RDFS.seeAlso and value in self._concepts:
                graph.add((subject, SKOS.related, value))
            else:
                continue
            graph.remove((subject, predicate, value))
        graph.remove((None, _XL.literalForm, None))

    def _account_for_other_subjects(self) -> None:
        """Report the texts that are about no concept, such as a scheme's title and licence.

        Collections are not reported, as they are categories, nor is a linked value, which is a text.
        """
        graph = self._graph
        linked_values = set(graph.subjects(RDF.value)) - set(graph.objects(None, _OURS.markdown))
        kept = {*self._concepts, *graph.subjects(SKOS.member), *linked_values}
        for subject in sorted(set(graph.subjects()) - kept, key=str):
            texts = [escaped(str(value)) for value in graph.objects(subject) if isinstance(value, Literal)]
            self._extraction.rewritten += texts
            if texts and not self._is_ours:
                name = "a blank node" if isinstance(subject, BNode) else local_name(subject) or str(subject)
                self._tally.add(self._place(subject), "Not imported: the texts about what is no skos:Concept", name)

    def _entry(self, concept: Node) -> Entry:
        facts = list(self._facts(concept))
        hidden = [fact for fact in facts if fact.key == "avoid" and not self._is_ours]
        shown = [fact for fact in facts if fact not in hidden]
        comments = [f"Hidden label: {fact.text}" for fact in hidden]
        return Entry(self._place(concept), local_name(concept), shown, comments)

    def _facts(self, concept: Node) -> Iterator[Fact]:
        graph = self._graph
        for predicate, value in sorted(graph.predicate_objects(concept), key=_preferred_labels_first):
            is_nameless = isinstance(value, BNode) and not graph.value(value, RDF.value)
            is_our_link = predicate == RDFS.seeAlso and (concept, _OURS.link, None) in graph
            if predicate == OWL.deprecated or str(value) == DRAFT_NOTE:
                self._extraction.rewritten.append(str(value))
                yield Fact("status", _STATUSES.get(str(value).lower(), ""))
            elif value in self._concepts:
                yield from self._relation(concept, predicate, value)
            elif not (predicate in _STRUCTURE or is_nameless or is_our_link):
                yield self._text(concept, predicate, value)
        collections = graph.subjects(SKOS.member, concept)
        for name in sorted(str(graph.value(each, SKOS.prefLabel) or local_name(each)) for each in collections):
            yield Fact("category", name)

    def _relation(self, concept: Node, predicate: Node, other: Node) -> Iterator[Fact]:
        name = _KEYS.get(predicate, "fields")
        if name == "see" and (concept, SKOS.definition, None) in self._graph:
            name = "see_also"
        if keys_of(Term)[name].names_terms:
            yield Fact(name, local_name(other))
        else:
            message = "Not imported: a relation that term files lack"
            self._tally.add(self._place(concept), message, local_name(predicate))

    def _text(self, concept: Node, predicate: Node, value: Node) -> Fact:
        """A text under its key, or as a field. So is a relation to something outside."""
        name, language = _KEYS.get(predicate, "fields"), _language(value)
        key = keys_of(Term)[name]
        if name == "definition":
            return Fact(name, self._written(concept, value) or self._markdown(value), language)
        if name == "fields" and self._is_ours and (note := _LABELLED_NOTE.fullmatch(str(value))):
            return Fact(name, self._written(concept, value) or escaped(note["text"].strip()), language, note["label"])
        if name == "fields" or (key.names_terms and predicate != _OURS[name]):
            return Fact("fields", self._markdown(value), language, split_humps(local_name(predicate)).capitalize())
        text = str(value) if key.kind is Kind.MARKDOWN else one_line(str(value))
        labels = [each for each in self._graph.objects(concept, SKOS.prefLabel) if language in ("", _language(each))]
        is_short = name == "aliases" and any(abbreviates(text, one_line(str(label))) for label in labels)
        return Fact("abbreviation" if is_short else name, text, language)

    def _written(self, concept: Node, plain: Node) -> str:
        """The Markdown that our export keeps for a text, unless the checksum shows that the text was edited."""
        graph = self._graph
        for node in graph.objects(concept, _OURS.markdown):
            markdown = graph.value(node, RDF.value)
            is_of_this_text = (node, _OURS.checksum, Literal(checksum(str(plain)))) in graph
            if markdown and is_of_this_text and _language(markdown) == _language(plain):
                self._extraction.rewritten.append(escaped(one_line(str(plain))))
                return str(markdown)
        return ""

    def _markdown(self, value: Node) -> str:
        text = value if isinstance(value, Literal) else self._graph.value(value, RDF.value)
        return escaped(str(text).strip()) if isinstance(text, Literal) else f"<{value}>"


def _language(value: Node) -> str:
    return getattr(value, "language", None) or ""


def _preferred_labels_first(statement: tuple[Node, Node]) -> tuple[bool, str, str]:
    predicate, value = statement
    return predicate != SKOS.prefLabel, str(predicate), str(value)

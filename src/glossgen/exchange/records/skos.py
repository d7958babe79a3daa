"""A SKOS concept scheme. Import this only if the extra `skos` is installed."""

import re
from collections import defaultdict
from typing import Any

from rdflib import OWL, RDF, RDFS, SKOS, BNode, Graph, Literal, Namespace
from rdflib.term import Node

from glossgen.exchange.extraction import Draft, Extraction, record_from
from glossgen.exchange.further_keys import add_text
from glossgen.exchange.marks import DRAFT_NOTE, SKOS_KEYS, VOCABULARY, checksum
from glossgen.exchange.records.main_language import join_regions, main_language, nearest_language
from glossgen.exchange.records.rdf_graph import PlacedGraph, local_name
from glossgen.exchange.tally import Tally
from glossgen.markup.markdown_text import escaped
from glossgen.terms.model import LANGUAGE_CODE, Kind, Status, Term
from glossgen.text.abbreviations import abbreviates, split_humps
from glossgen.text.names import one_line
from glossgen.text.source import Source

_LABELLED_NOTE = re.compile(r"(?P<label>[^:\n]{1,60}): (?P<text>.*)", re.S)
_XL = Namespace("http://www.w3.org/2008/05/skos-xl#")
_OURS = Namespace(VOCABULARY)
_OUR_KEYS: dict[Node, str] = {_OURS[name]: name for name in SKOS_KEYS}
_STRUCTURE = {RDF.type, OWL.deprecated, SKOS.inScheme, SKOS.topConceptOf, _OURS.markdown}
_RELATIONS = {SKOS.broader, SKOS.narrower, SKOS.related, SKOS.exactMatch, RDFS.seeAlso}


def read_skos(source: Source, language: str) -> Extraction:
    """Read a SKOS scheme from Turtle or RDF/XML.

    The site's language is the main one if most concepts have it, and else English or the commonest.
    """
    return _Scheme(PlacedGraph(source), language, is_our_export=VOCABULARY in source.text).read()


def _with_plain_labels(graph: Graph) -> Graph:
    """The graph, in which each label of SKOS-XL is now the label of SKOS that it implies."""
    for kind in ("prefLabel", "altLabel", "hiddenLabel"):
        for subject, label in list(graph.subject_objects(_XL[kind])):
            for form in list(graph.objects(label, _XL.literalForm)):
                graph.add((subject, SKOS[kind], form))
                graph.remove((subject, _XL[kind], label))
    return graph.remove((None, _XL.literalForm, None))


def _language(value: Node) -> str:
    return getattr(value, "language", None) or ""


class _Scheme:
    def __init__(self, source: PlacedGraph, site_language: str, *, is_our_export: bool) -> None:
        self._extraction = Extraction(list(source.passages()), exported_as="skos" if is_our_export else "")
        self._graph = _with_plain_labels(source.graph)
        self._place = source.place
        self._is_our_export = is_our_export
        self._concepts = set(self._graph.subjects(RDF.type, SKOS.Concept))
        languages = self._languages_of(SKOS.prefLabel)
        if not any(map(any, languages)):  # names without a language are in that of the definitions
            languages = self._languages_of(SKOS.definition)
        self._main = main_language(languages, site_language, "en")
        self._tally = Tally()

    def read(self) -> Extraction:
        self._extraction.drafts += map(self._draft, sorted(self._concepts, key=str))
        self._account_for_other_subjects()
        self._extraction.notes += self._tally.notes()
        return self._extraction

    def _languages_of(self, predicate: Node) -> list[set[str]]:
        return [set(map(_language, self._graph.objects(concept, predicate))) for concept in self._concepts]

    def _account_for_other_subjects(self) -> None:
        """Report the texts that are about no concept, such as a scheme's title and licence.

        Collections are not reported, as they are categories, nor is a linked value, which is a text.
        """
        graph = self._graph
        kept = {*self._concepts, *graph.subjects(SKOS.member), *graph.subjects(RDF.value)}
        for subject in sorted(set(graph.subjects()) - kept, key=str):
            texts = [escaped(str(value)) for value in graph.objects(subject) if isinstance(value, Literal)]
            self._extraction.rewritten += texts
            if texts and not self._is_our_export:
                name = "a blank node" if isinstance(subject, BNode) else local_name(subject) or str(subject)
                self._tally.add(self._place(subject), "Not imported: the texts about what is no skos:Concept", name)

    def _draft(self, concept: Node) -> Draft:
        anchor, place = local_name(concept), self._place(concept)
        languages = self._texts(concept)
        hidden = [] if self._is_our_export else [name for each in languages.values() for name in each.pop("avoid", ())]
        if not self._is_our_export:
            join_regions(languages, self._main)
        named = [code for code, each in languages.items() if "term" in each]
        values = languages.pop(nearest_language(named, self._main) or self._main, {})
        if "term" not in values:
            values["term"] = languages[named[0]]["term"] if named else anchor
            self._extraction.note(place, f"'{anchor}' has no '{self._main}' name, so it is called '{values['term']}'.")
        self._add_relations(concept, values)
        self._add_status(concept, values)
        term = record_from(Term, values | {"translations": {code: each for code, each in languages.items() if each}})
        return Draft(place, term, anchor, comments=[f"Hidden label: {name}" for name in hidden])

    def _add_relations(self, concept: Node, values: dict[str, Any]) -> None:
        graph = self._graph
        values["broader"] = self._anchors(*graph.objects(concept, SKOS.broader | ~SKOS.narrower))
        values["see_also"] = self._anchors(*graph.objects(concept, SKOS.related | RDFS.seeAlso))
        collections = graph.subjects(SKOS.member, concept)
        values["category"] = sorted(str(graph.value(each, SKOS.prefLabel) or local_name(each)) for each in collections)
        if same := self._anchors(*graph.objects(concept, SKOS.exactMatch)):
            if "definition" not in values:
                values["see"] = same.pop(0)
            values["see_also"] += same

    def _anchors(self, *nodes: Node) -> list[str]:
        return sorted({local_name(node) for node in nodes if node in self._concepts})

    def _add_status(self, concept: Node, values: dict[str, Any]) -> None:
        if (is_deprecated := self._graph.value(concept, OWL.deprecated)) is not None:
            self._extraction.rewritten.append(str(is_deprecated))
        if str(is_deprecated).lower() in ("true", "1"):
            values["status"] = Status.DEPRECATED
        if DRAFT_NOTE in map(str, self._graph.objects(concept, SKOS.editorialNote)):
            values["status"] = Status.DRAFT
            self._extraction.rewritten.append(DRAFT_NOTE)

    def _texts(self, concept: Node) -> dict[str, dict[str, Any]]:
        """The concept's values by language."""
        languages: dict[str, dict[str, Any]] = defaultdict(dict)
        statements = sorted(
            self._graph.predicate_objects(concept), key=lambda pair: (pair[0] != SKOS.prefLabel, *map(str, pair))
        )
        written = self._markdown_by_checksum(concept)
        for predicate, value in statements:
            code = _language(value)
            values = languages[code if LANGUAGE_CODE.fullmatch(code) else self._main]
            if name := _OUR_KEYS.get(predicate):
                text = local_name(value) if value in self._concepts else str(value)
                add_text(values, name, text if SKOS_KEYS[name].kind is Kind.MARKDOWN else one_line(text))
            elif value in self._concepts and predicate not in _RELATIONS:
                message = "Not imported: a relation that term files lack"
                self._tally.add(self._place(concept), message, local_name(predicate))
            elif self._is_a_text(concept, predicate, value):
                self._add(values, predicate, value, written.get((code, checksum(str(value)))))
        return dict(sorted(languages.items()))

    def _is_a_text(self, concept: Node, predicate: Node, value: Node) -> bool:
        is_nameless = isinstance(value, BNode) and not self._graph.value(value, RDF.value)
        if predicate in _STRUCTURE or value in self._concepts or is_nameless or not str(value).strip():
            return False
        if predicate == RDFS.seeAlso:  # our export has the whole address of a `link` there
            return (concept, _OURS.link, None) not in self._graph
        return predicate != SKOS.editorialNote or str(value) != DRAFT_NOTE

    def _markdown_by_checksum(self, concept: Node) -> dict[tuple[str, str], str]:
        """The Markdown that our export keeps, by the language and checksum of its plain text.

        A text that was edited elsewhere has another checksum, and so the edit wins.
        """
        written = {}
        for node in self._graph.objects(concept, _OURS.markdown):
            markdown = self._graph.value(node, RDF.value)
            plain_checksum = str(self._graph.value(node, _OURS.checksum))
            if isinstance(markdown, Literal):
                written[_language(markdown), plain_checksum] = str(markdown)
                self._extraction.rewritten += [plain_checksum, escaped(str(markdown))]
        return written

    def _add(self, values: dict[str, Any], predicate: Node, value: Node, written: str | None) -> None:
        name = one_line(str(value))
        if written:
            self._extraction.rewritten.append(escaped(name))
        if predicate in (SKOS.prefLabel, RDFS.label) and values.setdefault("term", name) == name:
            return
        if predicate == SKOS.altLabel and "abbreviation" not in values and abbreviates(name, values.get("term", "")):
            values["abbreviation"] = name
        elif predicate in (SKOS.prefLabel, RDFS.label, SKOS.altLabel, SKOS.hiddenLabel):
            add_text(values, "avoid" if predicate == SKOS.hiddenLabel else "aliases", name)
        elif predicate == SKOS.definition:
            values["definition"] = f"{values.get('definition', '')}\n\n{written or self._markdown(value)}".strip()
        else:
            label, text = split_humps(local_name(predicate)).capitalize(), self._markdown(value)
            if self._is_our_export and (note := _LABELLED_NOTE.fullmatch(str(value))):
                label = note["label"]
                text = written or escaped(note["text"].strip())
            fields = values.setdefault("fields", {})
            fields[label] = f"{fields.get(label, '')} {text}".strip()

    def _markdown(self, value: Node) -> str:
        text = value if isinstance(value, Literal) else self._graph.value(value, RDF.value)
        return escaped(str(text).strip()) if isinstance(text, Literal) else f"<{value}>"

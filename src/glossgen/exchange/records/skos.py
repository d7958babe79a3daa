"""A SKOS concept scheme. Import this only if the extra `skos` is installed."""

import re
from collections import Counter, defaultdict
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from rdflib import OWL, RDF, RDFS, SKOS, BNode, Graph, Literal, Namespace
from rdflib.term import Node

from glossgen.exchange.extraction import Draft, Extraction, record_from
from glossgen.exchange.marks import DRAFT_NOTE, SKOS_OPENING, VOCABULARY, checksum
from glossgen.exchange.records.main_language import main_language
from glossgen.exchange.tally import Tally
from glossgen.findings import GlossgenError, Place
from glossgen.markup.markdown_text import escaped
from glossgen.terms.model import LANGUAGE_CODE, Status, Term
from glossgen.text.abbreviations import abbreviates, split_humps
from glossgen.text.names import one_line
from glossgen.text.source import Source

_LAST_PART = re.compile(r"[^/#:]+(?=/?$)")
_LABELLED_NOTE = re.compile(r"(?P<label>[^:\n]{1,60}): (?P<text>.*)", re.S)
_NAMES = {SKOS.altLabel: "aliases", SKOS.hiddenLabel: "avoid"}
_OURS = Namespace(VOCABULARY)
_OUR_KEYS: dict[Node, str] = {_OURS.plural: "plural", _OURS.link: "link"}
_STRUCTURE = {RDF.type, OWL.deprecated, SKOS.inScheme, SKOS.topConceptOf, _OURS.markdown}
_RELATIONS = {SKOS.broader, SKOS.narrower, SKOS.related, SKOS.exactMatch, RDFS.seeAlso}


def read_skos(source: Source, language: str) -> Extraction:
    """Read a SKOS scheme from Turtle or RDF/XML.

    The site's language is the main one if most concepts have it, and else English or the commonest.
    """
    is_xml = source.text.lstrip().startswith(("<?xml", "<rdf:", "<!"))
    try:
        graph = Graph().parse(data=source.text, format="xml" if is_xml else "turtle", publicID="urn:source/")
    except Exception as error:  # each of rdflib's parsers raises classes of its own
        raise GlossgenError(f"{Path(source.name)} is not Turtle or RDF/XML: {one_line(str(error))[:200]}") from None
    return _Scheme(graph, source, language).read()


def _local_name(node: Node) -> str:
    name = _LAST_PART.search(str(node))
    return unquote(name[0]) if name else ""


class _Scheme:
    def __init__(self, graph: Graph, source: Source, site_language: str) -> None:
        self._graph = graph
        self._source = source
        has_our_vocabulary = VOCABULARY in source.text
        self._has_markdown_texts = source.text.startswith(SKOS_OPENING) and not has_our_vocabulary
        self._is_our_export = has_our_vocabulary or self._has_markdown_texts
        self._concepts = set(graph.subjects(RDF.type, SKOS.Concept))
        labels = [label for concept in self._concepts for label in graph.objects(concept, SKOS.prefLabel)]
        counts = Counter(label.language or "" for label in labels if isinstance(label, Literal))
        self._main = main_language(counts, len(self._concepts), site_language, "en")
        self._extraction = Extraction([], exported_as="skos" if self._is_our_export else "")
        self._tally = Tally()

    def read(self) -> Extraction:
        for concept in sorted(self._concepts, key=str):
            self._read_concept(concept)
        if self._is_our_export:
            schemes = self._graph.subjects(RDF.type, SKOS.ConceptScheme)
            self._extraction.rewritten += [str(self._graph.value(each, SKOS.prefLabel) or "") for each in schemes]
        else:
            self._note_other_subjects()
        self._extraction.notes += self._tally.notes()
        return self._extraction

    def _note_other_subjects(self) -> None:
        """Report the texts that are about no concept, such as a scheme's title and licence.

        Collections are not reported, as they are categories, nor is a linked value, which is a text.
        """
        graph = self._graph
        described = {subject for subject, _, value in graph if isinstance(value, Literal)}
        kept = {*self._concepts, *graph.subjects(SKOS.member), *graph.subjects(RDF.value)}
        for subject in sorted(described - kept, key=str):
            name = "a blank node" if isinstance(subject, BNode) else _local_name(subject) or str(subject)
            self._tally.add(self._place(name), "Not imported: the texts about what is no skos:Concept", name)

    def _place(self, anchor: str) -> Place:
        written = re.search(rf"(?m)^(?:\S*[:/#]|.*about=\S*[/#]){re.escape(anchor)}\b", self._source.text)
        return self._source.place(written.start()) if written else Place(self._source.name)

    def _read_concept(self, concept: Node) -> None:
        anchor = _local_name(concept)
        place = self._place(anchor)
        languages = self._texts(concept, place)
        values = languages.pop(self._main, {})
        if "term" not in values:
            values["term"] = next((each["term"] for each in languages.values() if "term" in each), anchor)
            self._extraction.note(place, f"'{anchor}' has no '{self._main}' name, so it is called '{values['term']}'.")
        graph = self._graph
        values["broader"] = self._anchors(
            *graph.objects(concept, SKOS.broader), *graph.subjects(SKOS.narrower, concept)
        )
        values["see_also"] = self._anchors(*graph.objects(concept, SKOS.related), *graph.objects(concept, RDFS.seeAlso))
        collections = (
            graph.value(each, SKOS.prefLabel) or _local_name(each) for each in graph.subjects(SKOS.member, concept)
        )
        values["category"] = sorted(map(str, collections))
        if same := self._anchors(*graph.objects(concept, SKOS.exactMatch)):
            if "definition" not in values:
                values["see"] = same.pop(0)
            values["see_also"] += same
        if str(graph.value(concept, OWL.deprecated)).lower() == "true":
            values["status"] = Status.DEPRECATED
        if DRAFT_NOTE in map(str, graph.objects(concept, SKOS.editorialNote)):
            values["status"] = Status.DRAFT
            self._extraction.rewritten.append(DRAFT_NOTE)
        self._extraction.drafts.append(Draft(place, record_from(Term, values | {"translations": languages}), anchor))

    def _anchors(self, *nodes: Node) -> list[str]:
        return sorted({_local_name(node) for node in nodes if node in self._concepts})

    def _texts(self, concept: Node, place: Place) -> dict[str, dict[str, Any]]:
        """The concept's values by language."""
        languages: dict[str, dict[str, Any]] = defaultdict(dict)
        statements = sorted(
            self._graph.predicate_objects(concept), key=lambda pair: (pair[0] != SKOS.prefLabel, *map(str, pair))
        )
        written = self._markdown_by_checksum(concept)
        for predicate, value in statements:
            if self._is_said_otherwise(concept, predicate, value):
                continue
            if value in self._concepts and predicate not in _RELATIONS:
                self._tally.add(place, "Not imported: a relation that term files lack", _local_name(predicate))
            is_nameless = isinstance(value, BNode) and not self._graph.value(value, RDF.value)
            if predicate in _STRUCTURE or value in self._concepts or is_nameless or not str(value).strip():
                continue
            code = getattr(value, "language", None) or ""
            values = languages[code if LANGUAGE_CODE.fullmatch(code) else self._main]
            self._add(values, predicate, value, written.get((code, checksum(str(value)))))
        return dict(sorted(languages.items()))

    def _is_said_otherwise(self, concept: Node, predicate: Node, value: Node) -> bool:
        """Whether a statement of our export is only the mark of a draft, or the whole address of a `link`."""
        if predicate == RDFS.seeAlso:
            return (concept, _OURS.link, None) in self._graph
        return predicate == SKOS.editorialNote and str(value) == DRAFT_NOTE

    def _markdown_by_checksum(self, concept: Node) -> dict[tuple[str, str], str]:
        """The Markdown that our export keeps, by the language and checksum of its plain text.

        A text that was edited elsewhere has another checksum, and so the edit wins.
        """
        written = {}
        for node in self._graph.objects(concept, _OURS.markdown):
            markdown = self._graph.value(node, RDF.value)
            plain_checksum = str(self._graph.value(node, _OURS.checksum))
            if isinstance(markdown, Literal):
                written[markdown.language or "", plain_checksum] = str(markdown)
                self._extraction.rewritten.append(plain_checksum)
        return written

    def _add(self, values: dict[str, Any], predicate: Node, value: Node, written: str | None) -> None:
        name = one_line(str(value))
        if written:
            self._extraction.rewritten.append(escaped(name))
        if predicate in (SKOS.prefLabel, RDFS.label) and values.setdefault("term", name) == name:
            return
        if predicate == SKOS.altLabel and "abbreviation" not in values and abbreviates(name, values.get("term", "")):
            values["abbreviation"] = name
        elif predicate in (*_NAMES, SKOS.prefLabel, RDFS.label):
            key = _NAMES.get(predicate, "aliases")  # type: ignore[call-overload]
            values[key] = (*values.get(key, ()), name)
        elif predicate in _OUR_KEYS:
            values[_OUR_KEYS[predicate]] = name
        elif predicate == SKOS.definition:
            values["definition"] = f"{values.get('definition', '')}\n\n{written or self._markdown(value)}".strip()
        else:
            label, text = split_humps(_local_name(predicate)).capitalize(), self._markdown(value)
            if self._is_our_export and (note := _LABELLED_NOTE.fullmatch(str(value))):
                label = note["label"]
                text = written or self._markdown(Literal(note["text"]))
            fields = values.setdefault("fields", {})
            fields[label] = f"{fields.get(label, '')} {text}".strip()

    def _markdown(self, value: Node) -> str:
        if not isinstance(value, Literal):
            linked = self._graph.value(value, RDF.value)
            return self._markdown(linked) if isinstance(linked, Literal) else f"<{value}>"
        return str(value) if self._has_markdown_texts else escaped(str(value).strip())

"""The glossary as a SKOS concept scheme, in Turtle."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any
from urllib.parse import quote

from glossgen.exchange.exporters.export import Export
from glossgen.exchange.further_keys import texts_of
from glossgen.exchange.marks import DRAFT_NOTE, SKOS_KEYS, SKOS_LABELS, VOCABULARY, checksum
from glossgen.markup.markdown_text import escaped
from glossgen.terms.languages import language_tag
from glossgen.terms.model import Kind, Status, Term, keys_of
from glossgen.terms.relations import are_names
from glossgen.text.names import slug

_PREFIXES = f"""@prefix skos: <http://www.w3.org/2004/02/skos/core#> .
@prefix owl: <http://www.w3.org/2002/07/owl#> .
@prefix rdf: <http://www.w3.org/1999/02/22-rdf-syntax-ns#> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
@prefix glossgen: <{VOCABULARY}> ."""
_ESCAPES = str.maketrans({"\\": "\\\\", '"': '\\"', "\n": "\\n", "\r": "\\r"})


def write(export: Export) -> str:
    """Write the glossary as SKOS Turtle. Addresses start at `site_url`, or are URNs if the site has none."""
    address = "urn:glossgen:glossary"
    if site := export.project.site_url.rstrip("/"):
        address = quote(f"{site}/{export.project.options.path}/", safe=":/%")
    return _Scheme(export, address).turtle()


@dataclass(frozen=True)
class _Scheme:
    export: Export
    address: str

    def turtle(self) -> str:
        scheme = f"<{self.address}>"
        language = self.export.language
        statements = {scheme: ["a skos:ConceptScheme", _text("skos:prefLabel", self.export.title, language)]}
        for term in self.export.terms:
            concept = self._iri(term.id)
            statements[concept] = ["a skos:Concept", f"skos:inScheme {scheme}", *self._texts(term), *self._links(term)]
            statements[concept] += _status(term)
            if not self._broader[term]:
                statements[concept].append(f"skos:topConceptOf {scheme}")
                statements[scheme].append(f"skos:hasTopConcept {concept}")
            for name in term.category:
                opening = ["a skos:Collection", _text("skos:prefLabel", name, self.export.source_language)]
                statements.setdefault(self._iri(f"category/{slug(name)}"), opening).append(f"skos:member {concept}")
        blocks = [f"{subject} " + " ;\n    ".join(lines) + " ." for subject, lines in statements.items()]
        return "\n\n".join([_PREFIXES, *blocks]) + "\n"

    def _iri(self, anchor: str) -> str:
        return f"<{self.address}#{quote(anchor)}>"

    def _texts(self, term: Term) -> Iterator[str]:
        for language, values in self.export.by_language(term).items():
            for label, kind in _labels(values).items():
                yield _text(f"skos:{kind}", label, language)
            if values.get("definition"):
                yield from self._plain_and_written("skos:definition", values["definition"], language)
            for label, text in values.get("fields", {}).items():
                yield from self._plain_and_written("skos:note", text, language, f"{label}: ")
            yield from self._our_properties(values, language)
            if address := self.export.web_address(values.get("link", "")):
                yield f"rdfs:seeAlso <{address}>"

    def _our_properties(self, values: Mapping[str, Any], language: str) -> Iterator[str]:
        for name, key in SKOS_KEYS.items():
            texts = texts_of(key, values.get(name))
            for text in texts:
                if are_names(name, texts) and (other := self.export.glossary.find(text)):
                    predicate = "skos:exactMatch" if name == "see" else f"glossgen:{name}"
                    yield f"{predicate} {self._iri(other.id)}"
                else:
                    written = self.export.without_references(text) if key.kind is Kind.MARKDOWN else text
                    yield _text(f"glossgen:{name}", written, language if key.translated else "")

    def _plain_and_written(self, predicate: str, markdown: str, language: str, opening: str = "") -> Iterator[str]:
        """A text as plain text for other tools, and as Markdown for our import if that says more."""
        plain = self.export.plain(markdown)
        written = self.export.without_references(markdown)
        yield _text(predicate, opening + plain, language)
        if written.strip() != escaped(plain):
            value = _text("rdf:value", written, language)
            yield f'glossgen:markdown [ {value} ; glossgen:checksum "{checksum(opening + plain)}" ]'

    def _links(self, term: Term) -> Iterator[str]:
        glossary = self.export.glossary
        related = dict.fromkeys(map(glossary.find, (*term.see_also, *term.contrast)))
        for other in (each for each in related if each and each is not term):
            # SKOS forbids `related` between a concept and any that is above or below it (condition S27).
            is_in_line = self._is_under(term, other) or self._is_under(other, term)
            yield f"{'rdfs:seeAlso' if is_in_line else 'skos:related'} {self._iri(other.id)}"
        yield from (f"skos:broader {self._iri(other.id)}" for other in self._broader[term])
        yield from (f"skos:narrower {self._iri(other.id)}" for other in glossary.narrower.get(term.id, ()))

    @cached_property
    def _broader(self) -> dict[Term, list[Term]]:
        leads_to = self.export.glossary.destinations_of
        terms = self.export.glossary.terms
        return {term: [other for other in leads_to(term.broader) if other is not term] for term in terms}

    def _is_under(self, term: Term, wider: Term) -> bool:
        """Whether a chain of `broader` leads from one term to another."""
        above: set[Term] = set()
        level = {term}
        while level and wider not in above:
            level = {other for each in level for other in self._broader[each]} - above
            above |= level
        return wider in above


def _status(term: Term) -> Iterator[str]:
    if term.status is Status.DRAFT:
        yield _text("skos:editorialNote", DRAFT_NOTE, "en")
    if term.status is Status.DEPRECATED:
        yield "owl:deprecated true"


def _labels(values: Mapping[str, Any]) -> dict[str, str]:
    """Each label with its one kind: SKOS forbids a label to be two of preferred, alternative and hidden."""
    kinds: dict[str, str] = {}
    for name, kind in SKOS_LABELS.items():
        for label in texts_of(keys_of(Term)[name], values.get(name)):
            kinds.setdefault(label, kind)
    return kinds


def _text(predicate: str, text: str, language: str) -> str:
    tag = language and f"@{language_tag(language)}"
    return f'{predicate} "{text.translate(_ESCAPES)}"{tag}'

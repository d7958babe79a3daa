"""The glossary as a SKOS concept scheme, in Turtle."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any
from urllib.parse import quote

from glossgen.exchange.exporters.export import Export
from glossgen.glossary.languages import language_tag
from glossgen.glossary.lookups import Glossary
from glossgen.glossary.model import Term, values_of
from glossgen.text.names import slug

PREFIXES = "@prefix skos: <http://www.w3.org/2004/02/skos/core#> .\n@prefix owl: <http://www.w3.org/2002/07/owl#> ."
DRAFT_NOTE = "Draft: not yet reviewed."
_ESCAPES = str.maketrans({"\\": "\\\\", '"': '\\"', "\n": "\\n", "\r": "\\r"})


def write(export: Export) -> str:
    """Write the glossary as SKOS Turtle. Addresses start at `site_url`, or are URNs if the site has none."""
    address = "urn:glossgen:glossary"
    if site := export.project.site_url.rstrip("/"):
        address = quote(f"{site}/{export.project.options.path}/", safe=":/%")
    return _Scheme(export.glossary, address, export.language, export.without_references).turtle(export.terms)


@dataclass(frozen=True)
class _Scheme:
    glossary: Glossary
    address: str
    language: str
    without_references: Callable[[str], str]

    def turtle(self, terms: Iterable[Term]) -> str:
        scheme = f"<{self.address}>"
        statements = {scheme: ["a skos:ConceptScheme"]}
        for term in terms:
            concept = self._iri(term.id)
            statements[concept] = ["a skos:Concept", f"skos:inScheme {scheme}", *self._texts(term), *self._links(term)]
            for name in term.category:
                opening = ["a skos:Collection", _text("prefLabel", name, self.language)]
                statements.setdefault(self._iri(f"category/{slug(name)}"), opening).append(f"skos:member {concept}")
        blocks = [f"{subject} " + " ;\n    ".join(lines) + " ." for subject, lines in statements.items()]
        return "\n\n".join([PREFIXES, *blocks]) + "\n"

    def _iri(self, anchor: str) -> str:
        return f"<{self.address}#{quote(anchor)}>"

    def _by_language(self, term: Term) -> dict[str, dict[str, Any]]:
        """The values in each language. What a translated glossary lacks is still in the source language."""
        languages: dict[str, dict[str, Any]] = defaultdict(dict)
        for code, values in term.translations.items():
            languages[language_tag(code)].update(values)
        for key, value in values_of(term).items():
            language = self.glossary.source_language if key in term.fallback else self.language
            languages[language_tag(language)][key] = value
        return languages

    def _texts(self, term: Term) -> Iterator[str]:
        for language, values in self._by_language(term).items():
            for label, kind in _labels(values).items():
                yield _text(kind, label, language)
            if values.get("definition"):
                yield _text("definition", self.without_references(values["definition"]), language)
            for label, text in values.get("fields", {}).items():
                yield _text("note", f"{label}: {self.without_references(text)}", language)

    def _links(self, term: Term) -> Iterator[str]:
        relations = {
            "related": (*term.see_also, *term.contrast),
            "exactMatch": (term.see,),
            "broader": term.broader,
            "narrower": [other.id for other in self.glossary.narrower.get(term.id, ())],
        }
        for kind, targets in relations.items():
            for other in filter(None, map(self.glossary.find, targets)):
                yield f"skos:{kind} {self._iri(other.id)}"
        if term.status == "draft":
            yield _text("editorialNote", DRAFT_NOTE, "en")
        if term.status == "deprecated":
            yield "owl:deprecated true"


def _labels(values: Mapping[str, Any]) -> dict[str, str]:
    """Each label with its one kind: SKOS forbids a label to be two of preferred, alternative and hidden."""
    by_kind = {
        "prefLabel": [values.get("term")],
        "altLabel": [values.get("abbreviation"), *values.get("aliases", ())],
        "hiddenLabel": values.get("avoid", ()),
    }
    kinds: dict[str, str] = {}
    for kind, labels in by_kind.items():
        for label in filter(None, labels):
            kinds.setdefault(label, kind)
    return kinds


def _text(kind: str, text: str, language: str) -> str:
    return f'skos:{kind} "{text.translate(_ESCAPES)}"@{language_tag(language)}'

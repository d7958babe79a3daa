"""The glossary in other programs' formats."""

import csv
import io
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from html import escape
from urllib.parse import quote

from glossgen.glossary import Glossary
from glossgen.languages import fallbacks
from glossgen.linking.syntax import REFERENCE, split_reference
from glossgen.markdown_text import substitute, tags_as_text
from glossgen.model import Term, values_of
from glossgen.names import slug
from glossgen.project import Project
from glossgen.rendering.alphabet import alphabet_for
from glossgen.rendering.glossary_json import glossary_json
from glossgen.rendering.labels import load_labels
from glossgen.rendering.safe_markdown import SafeMarkdown

_CSV_KEYS = (
    "term",
    "id",
    "abbreviation",
    "aliases",
    "definition",
    "summary",
    "see",
    "see_also",
    "contrast",
    "category",
    "chapters",
    "status",
    "source",
)
_SCRIPT_LINK = re.compile(r"(?:\]\(|\]:)(?=\s*<?(?!https?:|mailto:|tel:|ftp:)[^\s/()#?]*(?::|&#|&colon))")
_TURTLE_ESCAPES = str.maketrans({"\\": "\\\\", '"': '\\"', "\n": "\\n", "\r": "\\r"})


@dataclass(frozen=True)
class Exporter:
    project: Project
    glossary: Glossary
    language: str

    @cached_property
    def _terms(self) -> list[Term]:
        alphabet, _ = alphabet_for(self.glossary, self.language)
        return sorted(self.glossary.terms, key=lambda term: alphabet.key(term.sort_as or term.term))

    def _words(self, text: str) -> str:
        """Markdown with each `[[reference]]` replaced by the words that it shows."""

        def shown(reference: re.Match[str]) -> str:
            target, *label = split_reference(reference[1])
            if label or target.startswith("!") or self.glossary.lookup(target) or re.match(r"[^\W\d]", target):
                return label[0] if label else self.glossary.shown_as_names.get(target, target.removeprefix("!"))
            return reference[0]

        return substitute(REFERENCE, shown, text)

    def _name(self, target: str) -> str:
        return term.term if (term := self.glossary.find(target)) else target

    def json(self) -> str:
        return "".join(glossary_json(self.glossary, self._terms, lambda _: {}))

    def csv(self) -> str:
        labels = list(dict.fromkeys(label for term in self._terms for label in term.fields))
        rows = [[*_CSV_KEYS, *labels]]
        for term in self._terms:
            values = values_of(term)
            cells = [_listed(values[key]) if isinstance(values[key], list) else values[key] for key in _CSV_KEYS]
            rows.append([self._words(cell) for cell in (*cells, *(term.fields.get(label, "") for label in labels))])
        # A spreadsheet would run a cell that starts with one of these, and needs the mark to know UTF-8.
        inert = [[re.sub(r"^(?=[=+\-@\t\r])", "'", cell) for cell in row] for row in rows]
        return "\ufeff" + _delimited(inert, ",")

    def anki(self) -> str:
        markdown = SafeMarkdown(self.project.markdown, {}, lambda _, value: value)
        rows = []
        for term in self._terms:
            text = self.glossary.destination(term).definition
            if term.status == "draft" or not (text or term.abbreviation):
                continue
            back = markdown.convert(self._words(text))[0] if text else escape(term.term)
            back = re.sub(r"<glossgen-ref[^>]*>(.*?)</glossgen-ref>", r"[[\1]]", back).replace("\n", "&#10;")
            front = escape(term.title if text else term.abbreviation)
            rows.append(
                [re.sub(r"^[#=+\-@]", lambda c: f"&#{ord(c[0])};", front), back, " ".join(map(slug, term.category))]
            )
        return "#separator:tab\n#html:true\n#tags column:3\n" + _delimited(rows, "\t").replace("\r\n", "\n")

    def markdown(self) -> str:
        labels = load_labels(self.language, self.project.options.labels)
        parts = [f"# {labels['glossary']}"]
        for term in self._terms:
            facts = {
                labels["see"]: self._name(term.see) if term.see else "",
                **term.fields,
                labels["also_called"]: ", ".join(term.aliases),
                labels["contrast"]: ", ".join(other.term for other in self.glossary.contrasts.get(term.id, ())),
                labels["see_also"]: ", ".join(map(self._name, term.see_also)),
                labels["category"]: ", ".join(term.category),
                labels["source"]: term.source,
            }
            title = re.sub(r"([\\`*\[\]]|#$)", r"\\\1", term.title)
            status = "" if term.status == "published" else f" ({labels[term.status]})"
            definition = substitute(re.compile(r"^#{1,6} +(.*)", re.M), lambda m: f"**{m[1]}**", term.definition)
            listed = "\n".join(f"- {label}: " + text.replace("\n", "\n    ") for label, text in facts.items() if text)
            parts += [f"## {title}{status}", self._words(definition), self._words(listed)]
        inert = (substitute(_SCRIPT_LINK, lambda m: "]\\" + m[0][1:], tags_as_text(part)) for part in parts if part)
        return "\n\n".join(inert) + "\n"

    def skos(self) -> str:
        site = self.project.site_url.rstrip("/")
        base = quote(f"{site}/{self.project.options.path}/" if site else "urn:glossgen:glossary", safe=":/%")
        subjects = {f"<{base}>": ["a skos:ConceptScheme"]}
        for term in self._terms:
            subject = f"<{base}#{quote(term.id)}>"
            subjects[subject] = ["a skos:Concept", f"skos:inScheme <{base}>", *self._skos_properties(term, base)]
            for name in term.category:
                start = ["a skos:Collection", f"skos:prefLabel {_literal(name, self.language)}"]
                subjects.setdefault(f"<{base}#category/{quote(slug(name))}>", start).append(f"skos:member {subject}")
        blocks = [f"{subject} " + " ;\n    ".join(lines) + " ." for subject, lines in subjects.items()]
        prefixes = (
            "@prefix skos: <http://www.w3.org/2004/02/skos/core#> .\n@prefix owl: <http://www.w3.org/2002/07/owl#> ."
        )
        return "\n\n".join([prefixes, *blocks]) + "\n"

    def _skos_properties(self, term: Term, base: str) -> Iterator[str]:
        for language, values in {**term.translations, self.language: values_of(term)}.items():
            texts = {
                "prefLabel": [values.get("term")],
                "altLabel": [values.get("abbreviation"), *values.get("aliases", ())],
                "hiddenLabel": values.get("avoid", ()),
                "definition": [self._words(values.get("definition", ""))],
                "note": [f"{label}: {self._words(text)}" for label, text in values.get("fields", {}).items()],
            }
            yield from (f"skos:{name} {_literal(t, language)}" for name, each in texts.items() for t in each if t)
        for name, targets in (("related", (*term.see_also, *term.contrast)), ("exactMatch", (term.see,))):
            yield from (
                f"skos:{name} <{base}#{quote(other.id)}>" for other in map(self.glossary.find, targets) if other
            )
        if term.status == "deprecated":
            yield "owl:deprecated true"


def _listed(items: list[str]) -> str:
    """A lone item with a comma gets a separator too, or an import would split it."""
    return "; ".join(items) + ";" * (len(items) == 1 and "," in items[0])


def _literal(text: str, language: str) -> str:
    return f'"{text.translate(_TURTLE_ESCAPES)}"@{fallbacks(language)[0]}'


def _delimited(rows: list[list[str]], delimiter: str) -> str:
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue()


FORMATS: dict[str, Callable[[Exporter], str]] = {
    "json": Exporter.json,
    "csv": Exporter.csv,
    "skos": Exporter.skos,
    "anki": Exporter.anki,
    "markdown": Exporter.markdown,
}

"""The glossary in other programs' formats."""

import csv
import io
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from html import escape
from urllib.parse import quote

from glossgen.glossary import Glossary
from glossgen.inert_markdown import inert_markdown
from glossgen.linking.syntax import REFERENCE, split_reference
from glossgen.markdown_text import substitute
from glossgen.model import Term, values_of
from glossgen.names import slug
from glossgen.project import Project
from glossgen.published import PublishedAddresses
from glossgen.rendering.alphabet import alphabet_for
from glossgen.rendering.glossary_json import glossary_json
from glossgen.rendering.labels import load_labels
from glossgen.rendering.safe_markdown import WITHIN_A_TEXT, SafeMarkdown
from glossgen.skos import Scheme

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

    @cached_property
    def _addresses(self) -> PublishedAddresses:
        return PublishedAddresses(self.project)

    def _on_a_card(self, attribute: str, value: str) -> str:
        if attribute in ("href", "src") and not WITHIN_A_TEXT.match(value):
            return self._addresses.whole(value)
        return value

    def anki(self) -> str:
        markdown = SafeMarkdown(self.project.markdown, {}, self._on_a_card)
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
        return "\n\n".join(inert_markdown(part) for part in parts if part) + "\n"

    def skos(self) -> str:
        site = self.project.site_url.rstrip("/")
        base = quote(f"{site}/{self.project.options.path}/" if site else "urn:glossgen:glossary", safe=":/%")
        return Scheme(self.glossary, base, self.language, self._words).turtle(self._terms)


def _listed(items: list[str]) -> str:
    """A lone item with a comma gets a separator too, or an import would split it."""
    return "; ".join(items) + ";" * (len(items) == 1 and "," in items[0])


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

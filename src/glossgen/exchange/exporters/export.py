"""What every exporter is given."""

import csv
import io
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any
from urllib.parse import quote

from glossgen.exchange.exporters.plain_text import as_plain_text
from glossgen.exchange.exporters.published import PublishedAddresses
from glossgen.exchange.further_keys import label_of, texts_of
from glossgen.findings import GlossgenError
from glossgen.markup.markdown_text import substitute
from glossgen.markup.references import REFERENCE, split_reference, starts_like_a_name
from glossgen.markup.safe_markdown import SafeMarkdown
from glossgen.rendering.labels import load_labels
from glossgen.site.configuration import read_settings
from glossgen.site.project import Project
from glossgen.terms.alphabet import alphabet_for
from glossgen.terms.languages import language_tag, localised, source_language, translation
from glossgen.terms.lookups import Glossary
from glossgen.terms.model import Status, Term, keys_of, values_of
from glossgen.terms.relations import are_names

_SIGNS_OF_AN_ADDRESS = ":/?#@!$&'*+,;=%"


@dataclass(frozen=True)
class Export:
    """A glossary in one language."""

    project: Project
    glossary: Glossary
    language: str
    only: frozenset[str] | None = None
    """The ids of the terms to write, if not all."""

    @cached_property
    def terms(self) -> list[Term]:
        """The terms, in the language's alphabetical order."""
        alphabet, _ = alphabet_for(self.glossary, self.language)
        terms = [term for term in self.glossary.terms if self.only is None or term.id in self.only]
        return sorted(terms, key=lambda term: alphabet.key(term.filed_as))

    @cached_property
    def reviewed(self) -> list[Term]:
        """The terms without the drafts, for a format that cannot mark one."""
        return [term for term in self.terms if term.status is not Status.DRAFT]

    @cached_property
    def labels(self) -> dict[str, str]:
        """Our own words in the language."""
        return load_labels(self.language, self.project.options.labels)

    @cached_property
    def title(self) -> str:
        """What the glossary is called away from its site."""
        site_name = read_settings(self.project.config_file).get("site_name")
        return f"{site_name}: {self.labels['glossary']}" if site_name else self.labels["glossary"]

    @cached_property
    def markdown(self) -> SafeMarkdown:
        """The converter for the term files' Markdown."""
        return SafeMarkdown(self.project.markdown)

    @cached_property
    def addresses(self) -> PublishedAddresses:
        """Where the site's pages are published."""
        return PublishedAddresses(self.project)

    @property
    def source_language(self) -> str:
        """The language that the term files are written in."""
        return self.glossary.source_language or self.language

    @property
    def as_written(self) -> Glossary:
        """The glossary in its source language."""
        return self.glossary.original or self.glossary

    def by_language(self, term: Term) -> dict[str, Mapping[str, Any]]:
        """A term's values in the source language, and then in the one that was asked for, or else in every other.

        Each language has only what was written in it.
        """
        translations = term.translations
        if self.glossary.original:
            term = self.glossary.original.by_id[term.id]
            translations = {self.language: translation(term, self.language)}
        languages: dict[str, Mapping[str, Any]] = {language_tag(self.source_language): values_of(term)}
        for code, values in translations.items():
            if values:
                languages.setdefault(language_tag(code), values)
        return languages

    def fact(self, term: Term, name: str) -> tuple[str, str]:
        """A key's label and value, for people."""
        texts = texts_of(keys_of(Term)[name], getattr(term, name))
        if are_names(name, texts):
            texts = [other.term if (other := self.glossary.find(text)) else text for text in texts]
        label = self.labels.get("also_called" if name == "aliases" else name)
        return label or label_of(name), ", ".join(texts)

    def web_address(self, link: str) -> str:
        """The whole address of a term's `link`. Empty if it has none on the web, as a page with no `site_url`."""
        address = link and self.addresses.whole(link)
        return quote(address, safe=_SIGNS_OF_AN_ADDRESS) if address.startswith(("http://", "https://")) else ""

    def plain(self, markdown: str) -> str:
        """What a reader sees of some Markdown, as plain text."""
        html, _ = self.markdown.convert(self.without_references(markdown))
        return as_plain_text(html)

    def without_references(self, markdown: str) -> str:
        """The Markdown with each `[[reference]]` replaced by the words that it shows."""
        return substitute(REFERENCE, self._shown, markdown)

    def _shown(self, reference: re.Match[str]) -> str:
        target, label = split_reference(reference[1])
        if label is not None:
            return label
        if target.startswith("!") or starts_like_a_name(target) or self.glossary.lookup(target):
            return self.glossary.shown_as_names.get(target, target.removeprefix("!"))
        return reference[0]


def export_in(language: str | None, project: Project, glossary: Glossary) -> Export:
    """Prepare the glossary for export in a language. With no language, the terms are as they are written."""
    source = source_language(glossary, project.language, project.source_language)
    if language is None:
        return Export(project, glossary, source)
    if language != source and not any(translation(term, language) for term in glossary.terms):
        raise GlossgenError(f"No term has a '{language}' translation. To start one, export without --language.")
    return Export(project, localised(glossary, language, source), language)


def delimited(rows: Iterable[Iterable[str]], delimiter: str, newline: str) -> str:
    """Rows as CSV writes them."""
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, lineterminator=newline).writerows(rows)
    return text.getvalue()

"""What every exporter is given."""

import csv
import io
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from glossgen.findings import GlossgenError
from glossgen.glossary.alphabet import alphabet_for
from glossgen.glossary.languages import localised, source_language, translation
from glossgen.glossary.lookups import Glossary
from glossgen.glossary.model import Term
from glossgen.markup.markdown_text import substitute
from glossgen.markup.references import REFERENCE, split_reference, starts_like_a_name
from glossgen.site.project import Project


@dataclass(frozen=True)
class Export:
    """A glossary in one language."""

    project: Project
    glossary: Glossary
    language: str

    @cached_property
    def terms(self) -> list[Term]:
        """The terms, in the language's alphabetical order."""
        alphabet, _ = alphabet_for(self.glossary, self.language)
        return sorted(self.glossary.terms, key=lambda term: alphabet.key(term.filed_as))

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
        raise GlossgenError(f"No term has a '{language}' translation.")
    return Export(project, localised(glossary, language, source), language)


def delimited(rows: Iterable[Iterable[str]], delimiter: str, newline: str) -> str:
    """Rows as CSV writes them."""
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, lineterminator=newline).writerows(rows)
    return text.getvalue()

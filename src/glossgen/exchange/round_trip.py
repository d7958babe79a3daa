"""The project's terms as a source would have them if nobody had changed it since its export."""

from dataclasses import replace

from glossgen.exchange.exporters.export import Export
from glossgen.exchange.extraction import Extraction
from glossgen.exchange.formats import READERS, WRITERS
from glossgen.exchange.origin import Origin
from glossgen.terms.languages import language_tag
from glossgen.terms.lookups import Glossary
from glossgen.terms.model import Term

WITH_PLAIN_TEXTS = ("tbx", "skos")
"""The formats for other people's tools, which may save a file without the marks of our export."""


def exported_and_read(export: Export, origin: Origin, source_format: str, source: Extraction) -> Extraction:
    """Export the terms and languages that a source has in its format, and read them. Empty if we cannot write it."""
    style = source.exported_as or (source_format if source_format in WITH_PLAIN_TEXTS else "")
    ids = frozenset(draft.counterpart.id for draft in source.drafts if draft.counterpart)
    if not (style and ids):
        return Extraction([])
    languages = {language_tag(code) for draft in source.drafts for code in draft.entry.translations}
    glossary = Glossary(tuple(_in_languages(term, languages) for term in export.glossary.terms))
    text = WRITERS[style](replace(export, glossary=glossary, only=ids))
    return READERS[style](Origin(origin.path, language=export.language, text=text))


def _in_languages(term: Term, languages: set[str]) -> Term:
    kept = {code: values for code, values in term.translations.items() if language_tag(code) in languages}
    return replace(term, translations=kept)

"""The glossary's names in the language of a text, which on a translated site may not be the site's."""

from functools import cached_property

from glossgen.linking.sense_clues import ClueFinder
from glossgen.terms.languages import base_language, localised
from glossgen.terms.lookups import Glossary
from glossgen.terms.model import Term
from glossgen.text.stems import stems_for


class GlossaryInLanguage:
    """The glossary's names in one language.

    It finds terms by their wording there, and hands back the site's own entries.
    """

    def __init__(self, glossary: Glossary, language: str, worded: Glossary | None = None) -> None:
        self.glossary = glossary
        self.language = base_language(language)
        self.worded = worded or glossary
        """The same terms in this language."""

    @classmethod
    def in_another_language(cls, glossary: Glossary, language: str, source_language: str) -> "GlossaryInLanguage":
        """Make the names for texts that are not in the site's language."""
        return cls(glossary, language, localised(glossary.original or glossary, language, source_language))

    @cached_property
    def clues(self) -> ClueFinder:
        """The clue finder for the entries as they are worded in this language."""
        return ClueFinder(self.worded, stems_for(self.language), is_english=self.language == "en")

    def as_worded(self, term: Term) -> Term:
        """One of the site's entries in this language."""
        return term if self.worded is self.glossary else self.worded.by_id[term.id]

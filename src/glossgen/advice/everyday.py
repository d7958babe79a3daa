"""Names that are also everyday words, and that the chapters seem to use in their everyday sense."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, cached_property

from spellchecker import SpellChecker

from glossgen.advice.suggestion import Suggestion, for_term
from glossgen.inflection import singulars
from glossgen.languages import fallbacks
from glossgen.linking.places import place_of_use, sentence_at
from glossgen.model import Term
from glossgen.names import fold, keeps_case
from glossgen.publication import Publication
from glossgen.sitemap import Target

EVERYDAY_PER_MILLION = 1.0
_ON_TOPIC_SHARE = 0.6
_UBIQUITOUS_SHARE = 0.1
_FEWEST_USES_FOR_A_SCOPE = 3


@cache
def _dictionary(language: str) -> SpellChecker:
    base = fallbacks(language)[-1]
    return SpellChecker(language=base if base in SpellChecker.languages() else "en")


def is_everyday(word: str, language: str) -> bool:
    """By its frequency in film subtitles, which is what the spelling library's counts come from."""
    counts = _dictionary(language).word_frequency
    uses = sum(counts[form] for form in (word.lower(), *singulars(word.lower())))
    return word.isalpha() and uses * 1e6 >= EVERYDAY_PER_MILLION * counts.total_words


class EverydayWords:
    """A use counts as on topic where its section also uses a related term, or is one of the term's own chapters."""

    def __init__(self, publication: Publication) -> None:
        self._publication = publication
        self._glossary = publication.glossary
        self._readings = publication.site.readings

    def suggestions(self) -> Iterator[Suggestion]:
        for term in sorted(self._everyday, key=lambda term: (-len(self._publication.references.uses(term)), term.id)):
            uses = self._publication.references.uses(term)
            off_topic = [use for use in uses if not self._is_on_topic(term, use)]
            if term.scope or not off_topic or 1 - len(off_topic) / len(uses) >= _ON_TOPIC_SHARE:
                continue
            message = (
                f"'{term.name}' is an everyday word, with no related term near {len(off_topic)} of {len(uses)} uses."
            )
            scope = self._scope(uses, off_topic)
            keys = {"scope": scope} if scope else {"autolink": False}
            yield for_term("everyday-word", term, message, (self._quote(term, use) for use in off_topic[:3]), keys)

    def short_abbreviations(self) -> Iterator[Suggestion]:
        """Two letters stand for many things. They are suspect where pages use them and never the long name."""
        for term in self._glossary.terms:
            if len(term.abbreviation) != 2 or not term.autolink or term.scope:
                continue
            uses = self._publication.references.uses(term)
            short = [
                use for use in uses if self._readings[use.page].uses[term.id][use.section].words == term.abbreviation
            ]
            alone = [use for use in short if fold(term.name) not in fold(self._publication.page_source(use.page).raw)]
            if len(alone) >= max(_FEWEST_USES_FOR_A_SCOPE, len(short) / 2):
                message = f"'{term.abbreviation}' is ambiguous: {len(alone)} uses are far from '{term.name}'."
                keys = {"fields": {**term.fields, "Abbreviation": term.abbreviation}}
                advice = for_term("everyday-word", term, message, (self._quote(term, use) for use in alone[:3]), keys)
                yield replace(advice, yaml=f"abbreviation: ''\n{advice.yaml}")

    @cached_property
    def _everyday(self) -> set[Term]:
        language = self._publication.project.language
        return {
            term
            for term in self._glossary.terms
            if term.autolink
            and not term.case_sensitive
            and not keeps_case(term.name)
            and is_everyday(term.name, language)
        }

    @cached_property
    def _related(self) -> dict[str, set[str]]:
        """Terms that its definition uses or that it lists, less those that are everyday words or are everywhere."""
        sections = sum(len(self._readings[page].headings) or 1 for page in self._publication.references.chapters)
        most = max(_UBIQUITOUS_SHARE * sections, 5)
        telling = {
            t.id
            for t in self._glossary.terms
            if t not in self._everyday and len(self._publication.references.uses(t)) <= most
        }
        related: dict[str, set[str]] = defaultdict(set)
        readings = {(span.source, span.start): reading for span, reading in self._publication.definitions.render_all()}
        for term in self._everyday:
            span = term.span("definition")
            listed = (other.id for other in map(self._glossary.find, (*term.see_also, *term.contrast)) if other)
            reading = readings.get((span.source, span.start))
            related[term.id] = {*listed, *(reading.uses if reading else ())} & telling
        return related

    def _is_on_topic(self, term: Term, use: Target) -> bool:
        uses = self._readings[use.page].uses
        own_chapter = any(chapter.partition("#")[0] == use.page for chapter in term.chapters)
        return own_chapter or any(use.section in uses.get(other, ()) for other in self._related[term.id])

    @staticmethod
    def _scope(uses: Sequence[Target], off_topic: Sequence[Target]) -> list[str]:
        """The outermost folders in which nearly every use is on topic."""
        verdicts: dict[str, list[bool]] = defaultdict(list)
        strays = set(off_topic)
        for use in uses:
            parts = use.page.split("/")
            for depth in range(1, len(parts)):
                verdicts["/".join(parts[:depth]) + "/"].append(use not in strays)
        good = [
            f
            for f, found in verdicts.items()
            if len(found) >= _FEWEST_USES_FOR_A_SCOPE and sum(found) >= 0.8 * len(found)
        ]
        return [f"{folder}*" for folder in sorted(good) if not any(folder.startswith(f) and folder != f for f in good)]

    def _quote(self, term: Term, use: Target) -> str:
        page = self._publication.page_source(use.page)
        place = place_of_use(page, self._readings[use.page], term.id, use.section)
        return f"{place}: {sentence_at(page.source, place)}"

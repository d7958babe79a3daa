"""Names that are also everyday words, and that the chapters seem to use in their everyday sense."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from pathlib import PurePosixPath

from spellchecker import SpellChecker

from glossgen.advice.suggestion import MOST_EVIDENCE, Amendment, Suggestion, Topic, amending
from glossgen.corpus.corpus import Corpus
from glossgen.corpus.coverage import stated_chapters
from glossgen.glossary.languages import base_language
from glossgen.glossary.model import Term
from glossgen.site.sitemap import Target
from glossgen.text.inflection import singulars
from glossgen.text.names import keeps_case

_EVERYDAY_PER_MILLION = 1.0
_ON_TOPIC_SHARE = 0.6
_ON_TOPIC_SHARE_FOR_A_SCOPE = 0.8
_UBIQUITOUS_SHARE = 0.1
_FEWEST_UBIQUITOUS = 5
_FEWEST_USES = 3


@cache
def _dictionary(language: str) -> SpellChecker:
    base = base_language(language)
    return SpellChecker(language=base if base in SpellChecker.languages() else "en")


def is_everyday(word: str, language: str) -> bool:
    """By its frequency in film subtitles, which is what the spelling library's counts come from."""
    counts = _dictionary(language).word_frequency
    uses = sum(counts[form] for form in (word.lower(), *singulars(word.lower())))
    return word.isalpha() and uses * 1e6 >= _EVERYDAY_PER_MILLION * counts.total_words


class EverydayWords:
    """A use counts as on topic where its section also uses a related term, or is one of the term's own chapters."""

    def __init__(self, corpus: Corpus, language: str) -> None:
        self._corpus = corpus
        self._language = language

    def suggestions(self) -> Iterator[Suggestion]:
        """On words, the most used first, and then on abbreviations."""
        yield from self._words()
        yield from self._short_abbreviations()

    def _words(self) -> Iterator[Suggestion]:
        corpus = self._corpus
        for term in sorted(self._everyday, key=lambda term: (-len(corpus.sections_using(term)), term.id)):
            sections = corpus.sections_using(term)
            off_topic = self._off_topic(term)
            if term.scope or not off_topic or 1 - len(off_topic) / len(sections) >= _ON_TOPIC_SHARE:
                continue
            share = f"{len(off_topic)} of {len(sections)} uses"
            message = f"'{term.name}' is an everyday word, with no related term near {share}."
            scope = _on_topic_folders(sections, off_topic)
            amendment = Amendment(term, "scope", scope) if scope else Amendment(term, "autolink", False)
            yield amending(Topic.EVERYDAY_WORD, amendment, message, self._evidence(term, off_topic))

    def _short_abbreviations(self) -> Iterator[Suggestion]:
        """Two letters stand for many things. They are suspect where pages use them and never the long name."""
        corpus = self._corpus
        for term in corpus.glossary.terms:
            if len(term.abbreviation) != 2 or not term.autolink or term.scope:
                continue
            sections = corpus.sections_using(term)
            short = [each for each in sections if corpus.uses_in(each, term)[0].mention.words == term.abbreviation]
            alone = [each for each in short if not corpus.pages[each.page].has_words(term.name)]
            if len(alone) >= max(_FEWEST_USES, len(short) / 2):
                message = f"'{term.abbreviation}' is ambiguous: {len(alone)} uses are far from '{term.name}'."
                amendment = Amendment(term, "skip_phrases", [term.abbreviation])
                yield amending(Topic.EVERYDAY_WORD, amendment, message, self._evidence(term, alone))

    @cached_property
    def _everyday(self) -> set[Term]:
        return set(filter(self._is_everyday, self._corpus.glossary.terms))

    def _is_everyday(self, term: Term) -> bool:
        if not term.autolink or term.case_sensitive or keeps_case(term.name):
            return False
        return is_everyday(term.name, self._language)

    @cached_property
    def _telling_ids(self) -> set[str]:
        """The terms that say something about a section: neither everyday words nor everywhere."""
        corpus = self._corpus
        sections = sum(len(page.headings) or 1 for page in corpus.chapters)
        most = max(_UBIQUITOUS_SHARE * sections, _FEWEST_UBIQUITOUS)
        rare = (term for term in corpus.glossary.terms if len(corpus.sections_using(term)) <= most)
        return {term.id for term in rare if term not in self._everyday}

    def _off_topic(self, term: Term) -> list[Target]:
        corpus = self._corpus
        listed = filter(None, map(corpus.glossary.find, (*term.see_also, *term.contrast)))
        related = {*(other.id for other in listed), *corpus.definitions.used_in_definition.get(term, ())}
        related &= self._telling_ids
        own_pages = {target.page for target in stated_chapters(term, corpus.site)}

        def is_on_topic(target: Target) -> bool:
            uses = corpus.pages[target.page].uses
            return target.page in own_pages or any(target.section in uses.get(other, ()) for other in related)

        return [target for target in corpus.sections_using(term) if not is_on_topic(target)]

    def _evidence(self, term: Term, sections: Sequence[Target]) -> Iterator[str]:
        for section in sections[:MOST_EVIDENCE]:
            sentence = self._corpus.uses_in(section, term)[0].mention.sentence
            yield f"{self._corpus.first_place(section, term)}: {sentence}"


def _on_topic_folders(sections: Sequence[Target], off_topic: Sequence[Target]) -> list[str]:
    """Globs for the outermost folders in which nearly every use is on topic."""
    strays = _count_by_folder(off_topic)
    good = {
        folder
        for folder, count in _count_by_folder(sections).items()
        if count >= _FEWEST_USES and count - strays[folder] >= _ON_TOPIC_SHARE_FOR_A_SCOPE * count
    }
    return sorted(f"{folder}/*" for folder in good if good.isdisjoint(folder.parents))


def _count_by_folder(sections: Sequence[Target]) -> Counter[PurePosixPath]:
    """The docs folder itself is left out."""
    return Counter(folder for target in sections for folder in PurePosixPath(target.page).parents[:-1])

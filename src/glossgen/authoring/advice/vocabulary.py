"""What the chapters' own wording suggests: aliases, and acronyms with no entry."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from glossgen.authoring.advice.draft import new_draft
from glossgen.authoring.advice.suggestion import MOST_EVIDENCE, Amendment, Suggestion, Topic, amending
from glossgen.findings import Place
from glossgen.linking.forms import TermNames
from glossgen.linking.matcher import Matcher
from glossgen.site.project import Project
from glossgen.teaching.corpus import Corpus
from glossgen.teaching.page import Page
from glossgen.terms.files.rejected import load_rejected
from glossgen.terms.model import Term
from glossgen.terms.scope import Standpoint
from glossgen.text.abbreviations import spelt_out_in
from glossgen.text.inflection import singulars
from glossgen.text.lexicon import is_everyday
from glossgen.text.names import fold, slug
from glossgen.text.paths import relative_name

_FEWEST_LABELS = 2
_MOST_WORDS_IN_A_NAME = 5
_FEWEST_ACRONYMS = 3
# Two to six capitals and digits, maybe in the plural, that are no part of a path, an anchor or a longer word.
_ACRONYM = re.compile(r"(?<![\w./#-])(?P<short>[A-Z]{2}[A-Z\d]{0,4})s?(?![\w/]|\.\w)")
_POINTING_WORDS = frozenset("a an the this that these those its their our it here see".split())


@dataclass(frozen=True)
class _Occurrence:
    """A short form in a chapter's prose."""

    page: Page
    found: re.Match[str]

    @property
    def place(self) -> Place:
        return self.page.analysis.source_map.place(*self.found.span("short"), self.found["short"])


@dataclass(frozen=True)
class _OtherName:
    term: Term
    name: str
    evidence: str


class Vocabulary:
    """Suggests aliases and new entries from the chapters' wording. Each public method gives one kind of suggestion."""

    def __init__(self, corpus: Corpus, project: Project) -> None:
        self._corpus = corpus
        self._glossary = corpus.glossary
        self._project = project
        self._rejected = load_rejected(project.terms_dir)
        self._matcher = Matcher(map(TermNames.of, corpus.glossary.terms), corpus.language)

    def aliases(self) -> Iterator[Suggestion]:
        """Suggest aliases, from "long name (ABBR)" and from the labels of links.

        A name goes to the first term that claims it.
        """
        found: dict[Term, list[_OtherName]] = defaultdict(list)
        claimed: set[str] = set()
        for other in (*self._from_brackets(), *self._from_labels()):
            forms = {fold(other.name), *singulars(fold(other.name))}
            if forms.isdisjoint(claimed) and not self._glossary.lookup(other.name) and other.name not in self._rejected:
                claimed |= forms
                found[other.term].append(other)
        for term, others in found.items():
            names = [other.name for other in others]
            message = f"'{term.name}' is also called {', '.join(map(repr, names))}."
            evidence = [other.evidence for other in others]
            yield amending(Topic.ALIAS, Amendment(term, "aliases", names), message, evidence)

    def acronyms(self) -> Iterator[Suggestion]:
        """Suggest entries for the acronyms that are used often and have none, the most used first."""
        occurrences: dict[str, list[_Occurrence]] = defaultdict(list)
        for occurrence in self._occurrences(_ACRONYM):
            occurrences[occurrence.found["short"]].append(occurrence)
        long_names = {short: long for long, short in reversed(self._spelt_out)}
        claimed: set[str] = set()
        for short in sorted(occurrences, key=lambda short: (-len(occurrences[short]), short)):
            long = long_names.get(short, "")
            is_shouted_word = not long and len(short) > 2 and is_everyday(short, self._corpus.language)
            has_entry = self._glossary.lookup(short) or self._glossary.lookup(long)
            has_entry = has_entry or self._glossary.lookup(slug(short))
            is_settled = has_entry or short in self._rejected or long in self._rejected
            if len(occurrences[short]) >= _FEWEST_ACRONYMS and not is_shouted_word and not is_settled:
                if fold(long) in claimed:  # by another acronym, and two entries cannot have one name
                    long = ""
                claimed.add(fold(long))
                yield self._new_entry(short, long, occurrences[short])

    def _occurrences(self, pattern: re.Pattern[str]) -> Iterator[_Occurrence]:
        for page in self._corpus.chapters:
            for found in pattern.finditer(page.analysis.prose.text):
                yield _Occurrence(page, found)

    @cached_property
    def _spelt_out(self) -> dict[tuple[str, str], _Occurrence]:
        """The first of each "long name (ABBR)" in the chapters."""
        pairs: dict[tuple[str, str], _Occurrence] = {}
        for page in self._corpus.chapters:
            for long, bracket in spelt_out_in(page.analysis.prose.text):
                pairs.setdefault((long, bracket["short"]), _Occurrence(page, bracket))
        return pairs

    def _from_brackets(self) -> Iterator[_OtherName]:
        for (long, short), occurrence in self._spelt_out.items():
            if short[-1].isdigit() and not any(map(str.isdigit, long)):  # a figure's label, as in "price (P1)"
                continue
            for known, new in ((long, short), (short, long)):
                if term := self._glossary.find(known):
                    yield _OtherName(term, new, f"{occurrence.place}: {long} ({short})")

    def _from_labels(self) -> Iterator[_OtherName]:
        targets: dict[str, Counter[str]] = defaultdict(Counter)
        as_written: dict[str, str] = {}
        for link_summary in self._corpus.link_summaries:
            for label in link_summary.labels:
                targets[fold(label.words)][label.term_id] += 1
                as_written.setdefault(fold(label.words), label.words)
        for key, counts in sorted(targets.items()):
            [(term_id, count)] = counts.most_common(1)
            term = self._glossary.by_id[term_id]
            words = as_written[key]
            is_settled = len(counts) == 1 and count >= _FEWEST_LABELS
            if is_settled and self._could_be_a_name(words) and not self._names(words, term):
                yield _OtherName(term, words, f"'{words}' is the label of {count} links to it")

    def _could_be_a_name(self, label: str) -> bool:
        words = fold(label).split()
        if not 0 < len(words) <= _MOST_WORDS_IN_A_NAME or words[0] in _POINTING_WORDS:
            return False
        return set(label).isdisjoint("(),;:") and not is_everyday(label, self._corpus.language)

    def _names(self, text: str, term: Term) -> bool:
        """Whether the text would get a link to the term as things are."""
        matches = self._matcher.find(text, Standpoint().applying)
        senses = (self._glossary.destinations_of(match.term_ids) for match in matches)
        return [term] in senses

    def _new_entry(self, short: str, long: str, occurrences: list[_Occurrence]) -> Suggestion:
        term = Term(term=long or short, abbreviation=short if long else "", id=slug(short))
        draft = new_draft(self._project.terms_dir, term)
        return Suggestion(
            kind=Topic.ACRONYM,
            id=term.id,
            file=relative_name(draft.file.path, self._project.root),
            line=1,
            message=f"'{short}' is used {len(occurrences)} times and has no entry.",
            evidence=[str(occurrence.place) for occurrence in occurrences[:MOST_EVIDENCE]],
            remedy=draft,
        )

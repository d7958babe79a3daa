"""Where each concept is introduced, explained and mentioned."""

from collections.abc import Iterator, Sequence
from copy import copy
from enum import StrEnum

from msgspec import Struct

from glossgen.site.sitemap import SiteMap, Target
from glossgen.teaching.corpus import Corpus
from glossgen.teaching.teaching import Teaching, work_out_teaching
from glossgen.terms.model import Concept, Term, is_none

_UNTAUGHT = Teaching()


class Role(StrEnum):
    """What a section does for a concept. Each value also names a label."""

    INTRODUCED = "introduced"
    EXPLAINED = "explained"
    FIRST_MENTIONED = "first_mentioned"
    MENTIONED = "mentioned"


class Coverage(Struct, frozen=True):
    """The sections that introduce, explain and mention one concept."""

    introduced: Target | None
    is_inferred: bool
    first_mentioned: Target | None
    """The first section to mention it. It is set only where no section is known to introduce or explain it."""
    explained: Sequence[Target]
    """The other sections that go into it. If none introduces it, the best comes first."""
    mentioned: Sequence[Target]

    @property
    def first(self) -> Target | None:
        """The place to send a reader to."""
        return self.introduced or (self.explained[0] if self.explained else self.first_mentioned)

    @property
    def first_role(self) -> Role:
        """What that place does for the concept."""
        if self.introduced:
            return Role.INTRODUCED
        if self.explained:
            return Role.EXPLAINED
        return Role.FIRST_MENTIONED if self.first_mentioned else Role.MENTIONED

    @property
    def also_explained(self) -> Sequence[Target]:
        """The sections that explain it, but for that place."""
        return self.explained if self.introduced else self.explained[1:]

    def with_roles(self) -> Iterator[tuple[Role, Target]]:
        """Every section, the weightiest first."""
        if self.introduced:
            yield Role.INTRODUCED, self.introduced
        for target in self.explained:
            yield Role.EXPLAINED, target
        if self.first_mentioned:
            yield Role.FIRST_MENTIONED, self.first_mentioned
        for target in self.mentioned:
            yield Role.MENTIONED, target


class CrossReferences:
    """The corpus seen by concept."""

    def __init__(self, corpus: Corpus) -> None:
        self.corpus = corpus
        self._teaching = work_out_teaching(corpus)
        self._coverage: dict[Term | Concept, Coverage] = {}

    def over(self, corpus: Corpus) -> "CrossReferences":
        """A copy for another corpus with the same chapters, which are not worked out again."""
        references = copy(self)
        references.corpus = corpus
        return references

    def teaching(self, record: Term | Concept) -> Teaching:
        """What the chapters show of where a term is taught, whatever the term file says."""
        return self._teaching.get(record, _UNTAUGHT) if isinstance(record, Term) else _UNTAUGHT

    def coverage(self, record: Term | Concept) -> Coverage:
        """The sections that cover a term or concept. The author's `chapters` wins over what the chapters show."""
        if record not in self._coverage:
            self._coverage[record] = self._work_out(record)
        return self._coverage[record]

    def teaching_spot(self, record: Term | Concept, target: Target) -> tuple[Target, int]:
        """The section of a target that does most for the record, and where it does so in the page's HTML."""
        if section := self.teaching(record).best_within(target):
            return section.target, section.start
        page = self.corpus.pages[target.page]
        uses = page.uses.get(record.id, {}) if isinstance(record, Term) else {}
        for anchor, found in uses.items():  # a reference page has uses, but no signs
            if target.section in ("", anchor):
                return target, found[0].mention.start
        return target, page.section_starts.get(target.section, 0)

    def is_said_to_be_untaught(self, record: Term | Concept) -> bool:
        """Whether its `chapters` is `none`, and the site has no page of that name."""
        return is_none(record.chapters) and not stated_chapters(record, self.corpus.site)

    def _work_out(self, record: Term | Concept) -> Coverage:
        teaching = self.teaching(record)
        stated = self._stated(record) if record.chapters else []
        used = self._sections_to_show(record) if isinstance(record, Term) else ()
        best = teaching.taught or teaching.likely
        taught = list(stated)
        if best and not stated and not self.is_said_to_be_untaught(record):
            taught.append(best.target)
        if not taught:
            return Coverage(None, False, next(iter(used), None), (), used[1:])
        taught += _not_covered([section.target for section in teaching.discussed], taught, stated)
        mentioned = _not_covered(used, taught, stated)
        others = sorted(taught[1:], key=self._reading_order)
        if stated or teaching.taught:
            return Coverage(taught[0], not stated, None, others, mentioned)
        return Coverage(None, False, None, [taught[0], *others], mentioned)

    def _stated(self, record: Term | Concept) -> list[Target]:
        return list(dict.fromkeys(map(self.corpus.reachable, stated_chapters(record, self.corpus.site))))

    def _sections_to_show(self, term: Term) -> list[Target]:
        """The sections that use a term. A reference page comes last and once, or a changelog would bury the rest."""
        sections = []
        of_references: dict[str, Target] = {}
        for section in self.corpus.sections_using(term):
            if self.corpus.kinds[section.page].is_reference:
                of_references.setdefault(section.page, section)
            else:
                sections.append(section)
        return [*sections, *of_references.values()]

    def _reading_order(self, target: Target) -> tuple[int, int]:
        corpus = self.corpus
        page = corpus.pages.get(target.page)
        start = page.section_starts.get(target.section, 0) if page else 0
        return corpus.position.get(target.page, len(corpus.chapters)), start


def _not_covered(sections: Sequence[Target], taught: Sequence[Target], stated: Sequence[Target]) -> list[Target]:
    """The sections that neither `taught` nor `stated` covers.

    A page that the author states with no section covers all of its own.
    """
    whole_pages = {target.page for target in stated if not target.section}
    return [section for section in sections if section not in taught and section.page not in whole_pages]


def stated_chapters(record: Term | Concept, site: SiteMap) -> list[Target]:
    """The record's `chapters` whose pages exist."""
    return [target for text in record.chapters if (target := site.resolve_one(text))]

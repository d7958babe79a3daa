"""The signs that a sentence, a section or a page teaches a term. A big site has so many that they are `Struct`s."""

from collections.abc import Sequence
from math import log
from operator import attrgetter

from msgspec import Struct, field

from glossgen.linking.record import Standing
from glossgen.site.sitemap import Target
from glossgen.teaching.page import Page
from glossgen.teaching.page_kinds import PageKind

STRESS = {"dfn": 1.5, "strong": 1.0, "b": 1.0, "em": 0.7, "i": 0.7}
"""How strongly each element stresses a name that is alone in it."""
_MOSTLY_THE_NAME = 0.5
_PLAIN_PHRASE = 0.9
_CLOSE_RESEMBLANCE = 0.4
_SENTENCES_COMPARED = 3


class SentenceSigns(Struct, frozen=True, gc=False):
    """What a sentence shows at one mention of a term."""

    start: int
    stress: float
    phrase: float
    resemblance: float
    standing: Standing

    @property
    def is_stressed(self) -> bool:
        """Whether it has the name alone in italics, bold or `<dfn>`."""
        return self.stress >= STRESS["em"]


class SectionSigns(Struct, eq=False, gc=False):
    """What one section shows of one term. Each strength is about 1 at its plainest."""

    target: Target
    uses: int
    start: int
    """Where in the page's HTML the section does most for the term."""
    sentences: Sequence[SentenceSigns]
    heading: float = 0.0
    stress: float = 0.0
    phrase: float = 0.0
    resemblance: float = 0.0
    is_linked: bool = False
    """Whether the term's definition links to the section."""
    linking_pages: int = 0
    """How many other pages link to it by the term's name."""
    is_subject: bool = False
    """Whether its heading has the term as a subject, and not only inside a longer name."""

    @property
    def is_named(self) -> bool:
        """Whether its heading is mostly the term's name."""
        return self.heading >= _MOSTLY_THE_NAME

    @property
    def strength(self) -> float:
        """Its signs in one number, by which the sections of a page are compared."""
        heading = 3.0 if self.is_subject else 2.0 * self.heading
        return heading + 3.0 * self.stress + 2.5 * self.phrase + 7.0 * self.resemblance + 0.8 * log(max(self.uses, 1))

    @property
    def is_in_bold(self) -> bool:
        """Whether it has the name alone in bold or `<dfn>`."""
        return self.stress >= STRESS["strong"]

    @property
    def is_stressed(self) -> bool:
        """Whether it has the name alone in italics, bold or `<dfn>`."""
        return self.stress >= STRESS["em"]

    @property
    def has_defining_phrase(self) -> bool:
        """Whether a sentence is plainly worded as a definition."""
        return self.phrase >= _PLAIN_PHRASE

    @property
    def is_like_the_definition(self) -> bool:
        """Whether a sentence is close to the term's definition."""
        return self.resemblance >= _CLOSE_RESEMBLANCE


class PageSigns(Struct, eq=False):
    """What one page shows of one term."""

    page: Page
    kind: PageKind
    uses: int
    sections: list[SectionSigns] = field(default_factory=list)
    sentences: list[SentenceSigns] = field(default_factory=list)
    title: float = 0.0
    link: float = 0.0
    """Its share of the links from the term's definition to pages."""
    is_subject: bool = False
    """Whether any title or the file's name has the term as a subject."""
    is_subject_of_the_title: bool = False
    """The same for the title that heads its text, which may not be the navigation's."""
    names_the_file: bool = False
    linking_pages: int = 0
    """How many other pages link to it by the term's name."""
    title_resemblance: float = 0.0
    """How much a title resembles the definition."""

    @property
    def first_in_a_sentence(self) -> int | None:
        """Where its running text first has the term."""
        return min((each.start for each in self.sentences if each.standing >= Standing.PASSING), default=None)

    @property
    def steady_resemblance(self) -> float:
        """The mean resemblance of the few sentences that are most like the definition."""
        resemblances = sorted([sentence.resemblance for sentence in self.sentences], reverse=True)
        return sum(resemblances[:_SENTENCES_COMPARED]) / _SENTENCES_COMPARED

    @property
    def first_use(self) -> float:
        """How plainly its first use of the term defines or stresses it."""
        if not self.sentences:
            return 0.0
        first = min(self.sentences, key=attrgetter("start"))
        return min(1.0, max(first.stress, first.phrase))

    @property
    def is_titled(self) -> bool:
        """Whether its title is mostly the term's name."""
        return self.title >= _MOSTLY_THE_NAME

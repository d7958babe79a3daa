"""The plan of a generated page: its kind, its rows and its estimated size."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from enum import StrEnum
from typing import TypeVar

from msgspec import Struct

from glossgen.markup.theme_safety import as_title_text
from glossgen.terms.model import Category, Concept, Term
from glossgen.text.names import slug

# Estimated bytes of our own HTML on one page, which leaves room under 1 MB for the theme and its navigation.
PAGE_BUDGET = 560_000
_POINTER_BYTES = 200

_Item = TypeVar("_Item")


class View(StrEnum):
    """The four ways into the glossary. Each value also names a template, a label and a page."""

    INDEX = "index"
    CONCEPTS = "concepts"
    CHAPTERS = "chapters"
    CATEGORIES = "categories"


class Extra(StrEnum):
    """The generated pages that stay out of the navigation. Each value also names a template."""

    PATH = "path"
    PROPOSE = "propose"
    TERM = "term"


class Row(Struct, frozen=True, gc=False):
    """A term or concept under one of its names."""

    name: str
    record: Term | Concept
    term: Term | None = None
    """The term whose own entry this is."""

    @classmethod
    def of(cls, term: Term) -> "Row":
        """The row of a term's own entry."""
        return cls(term.term, term, term)

    @property
    def is_abbreviation(self) -> bool:
        """Whether it only points to a term's entry."""
        return self.term is None and isinstance(self.record, Term)

    @property
    def filed_as(self) -> str:
        """What the row is sorted by."""
        return self.term.filed_as if self.term else self.name


class Group(Struct, frozen=True):
    """The rows under one letter or category."""

    title: str
    anchor: str
    rows: Sequence[Row]
    category: Category | None = None
    number: int = 0

    @property
    def name(self) -> str:
        """The group's name as term files write it, whatever the language."""
        return self.category.category if self.category else self.title

    @property
    def terms(self) -> list[Term]:
        """The terms whose entries are here."""
        return [row.term for row in self.rows if row.term]


class PagePlan(Struct, frozen=True):
    """One generated page."""

    path: str
    view: View | Extra
    groups: Sequence[Group] = ()
    part: int = 0
    """The page's number in a view that is split, from 1. The view's own page has 0."""
    part_title: str = ""

    @property
    def terms(self) -> list[Term]:
        """The terms whose entries or rows are here."""
        return [term for group in self.groups for term in group.terms]

    @property
    def row_anchors(self) -> list[str]:
        """The ids and former ids of its terms, and the anchors of its topics."""
        records = [row.record for group in self.groups for row in group.rows if not row.is_abbreviation]
        former_ids = [old for term in self.terms for old in term.former_ids]
        return list(dict.fromkeys([*map(concept_anchor, records), *former_ids]))

    def title(self, labels: Mapping[str, str]) -> str:
        """The page's heading, used unless an author's introduction has one."""
        if self.view is Extra.TERM:
            return as_title_text(self.terms[0].term)
        title = labels["glossary"] if self.view is View.INDEX else labels[self.view]
        return f"{title}: {self.part_title}" if self.part_title else title


def chapter_anchor(page: str) -> str:
    """A chapter's anchor in the chapter-to-concept view."""
    return "chapter:" + ":".join(map(slug, page.removesuffix(".md").split("/")))


def concept_anchor(record: Term | Concept) -> str:
    """A record's anchor in the concept-to-chapter view."""
    return record.id if isinstance(record, Term) else f"topic:{slug(record.concept)}"


def entry_bytes(row: Row) -> int:
    """About how much HTML a row of the glossary takes."""
    term = row.term
    if term is None:
        return _POINTER_BYTES
    text = term.definition + "".join(term.fields.values())
    return 1000 + 2 * len(text.encode()) + 200 * text.count("$") + 120 * len(term.see_also)


def chunks(items: Iterable[_Item], size: Callable[[_Item], int]) -> Iterator[list[_Item]]:
    """The items in runs that each fit a page."""
    chunk: list[_Item] = []
    total = 0
    for item in items:
        item_size = size(item)
        if chunk and total + item_size > PAGE_BUDGET:
            yield chunk
            chunk = []
            total = 0
        chunk.append(item)
        total += item_size
    if chunk:
        yield chunk

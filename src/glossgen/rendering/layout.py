"""Which generated pages there are, and what stands on each. It is settled before any chapter is read."""

import posixpath
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from math import ceil
from typing import TypeVar

from glossgen.glossary import Glossary
from glossgen.model import Category, Concept, Term
from glossgen.names import fold, slug
from glossgen.rendering.alphabet import OTHER, SYMBOLS, Alphabet
from glossgen.theme_safety import anchor_for

VIEWS = ("index", "concepts", "chapters", "categories")

# Estimated bytes of our own HTML on one page, which leaves room under 1 MB for the theme and its navigation.
_PAGE_BUDGET = 560_000
_CHAPTERS_PER_PAGE = 40

_Item = TypeVar("_Item")


@dataclass(frozen=True, slots=True)
class Row:
    name: str
    record: Term | Concept
    is_abbreviation: bool = False


@dataclass(frozen=True, slots=True)
class Group:
    """The rows under one letter or category."""

    title: str
    anchor: str
    rows: Sequence[Row]
    category: Category | None = None
    number: int = 0

    @property
    def name(self) -> str:
        """What term files call it, whatever the language."""
        return self.category.category if self.category else self.title


@dataclass(frozen=True, slots=True)
class PagePlan:
    path: str
    view: str
    groups: Sequence[Group] = ()
    part: int = 0
    """Counts from 1 in a view that is split; 0 is the view's own page."""
    title: str = ""


class Layout:
    def __init__(self, glossary: Glossary, folder: str, alphabet: Alphabet, chapter_count: int) -> None:
        self._glossary = glossary
        self._alphabet = alphabet
        self.folder = folder
        self.index_page = self.path("index.md")
        self.terms = sorted(glossary.terms, key=lambda term: (alphabet.key(term.sort_as or term.term), term.id))
        defined = [term for term in self.terms if glossary.destination(term) is term]
        concepts = [Row(term.term, term) for term in defined] + [Row(row.concept, row) for row in glossary.concepts]
        self.categories = self._categories(defined)
        index = self._by_letter("index", self._lettered(self._index_rows()), _entry_weight, force=len(self.terms) > 500)
        self.is_split = len(index) > 1
        self.pages = [
            *index,
            *self._by_letter("concepts", self._lettered(concepts), lambda _: 1000, force=self.is_split),
            *self._chapter_pages(chapter_count),
            *self._category_pages(),
        ]

    def path(self, name: str) -> str:
        return posixpath.join(self.folder, name)

    def parts(self, view: str) -> list[PagePlan]:
        return [page for page in self.pages if page.view == view and page.part]

    @cached_property
    def homes(self) -> dict[str, str]:
        """The page that holds each term's entry."""
        return self._placed("index")

    @cached_property
    def moved_ids(self) -> list[str]:
        """The ids that cannot be anchors as they are."""
        return [term_id for term_id in self._glossary.by_id if anchor_for(term_id) != term_id]

    @cached_property
    def concept_homes(self) -> dict[str, str]:
        return self._placed("concepts")

    @cached_property
    def category_homes(self) -> dict[str, tuple[str, Group]]:
        pages = [page for page in reversed(self.pages) if page.view == "categories"]
        return {fold(group.name): (page.path, group) for page in pages for group in reversed(page.groups)}

    def _placed(self, view: str) -> dict[str, str]:
        return {
            row.record.id: page.path
            for page in self.pages
            if page.view == view
            for group in page.groups
            for row in group.rows
            if isinstance(row.record, Term) and not row.is_abbreviation
        }

    def _index_rows(self) -> Iterator[Row]:
        for term in self.terms:
            yield Row(term.term, term)
            if term.abbreviation and fold(term.abbreviation) != fold(term.name):
                yield Row(term.abbreviation, term, is_abbreviation=True)

    def _lettered(self, rows: Iterable[Row]) -> list[Group]:
        letters: dict[str, list[Row]] = {SYMBOLS: []}
        for row in sorted(rows, key=lambda row: self._alphabet.key(_filed_as(row))):
            letters.setdefault(self._alphabet.letter(_filed_as(row)), []).append(row)
        return [Group(letter, self._letter_anchor(letter), rows) for letter, rows in letters.items() if rows]

    def _letter_anchor(self, letter: str) -> str:
        anchor = f"letter-{_letter_name(letter)}"
        while anchor in self._glossary.by_id:
            anchor += "_"
        return anchor

    def _by_letter(
        self, view: str, groups: list[Group], weight: Callable[[Row], int], *, force: bool
    ) -> list[PagePlan]:
        own = self.path(f"{view}.md")
        if not force and sum(weight(row) for group in groups for row in group.rows) <= _PAGE_BUDGET:
            return [PagePlan(own, view, groups)]
        pages = [PagePlan(own, view)]
        for group in groups:
            chunks = list(_chunks(group.rows, weight))
            for number, rows in enumerate(chunks, 1):
                name = _letter_name(group.title) + (f"-{number}" if number > 1 else "")
                path = self.path(f"{name}.md" if view == "index" else f"{view}/{name}.md")
                title = f"{group.title} ({number})" if len(chunks) > 1 else group.title
                pages.append(PagePlan(path, view, [Group(group.title, group.anchor, rows)], len(pages), title))
        return pages

    def _chapter_pages(self, chapter_count: int) -> list[PagePlan]:
        small = chapter_count * min(len(self.terms), 100) <= 6000
        return self._numbered("chapters", [()] * (1 if small else ceil(chapter_count / _CHAPTERS_PER_PAGE)))

    def _categories(self, terms: list[Term]) -> list[Group]:
        declared = {fold(row.category): row for row in self._glossary.categories}
        titles = {key: row.category for key, row in declared.items()}
        for name in sorted({name for term in terms for name in term.category}, key=self._alphabet.key):
            titles.setdefault(fold(name), name)
        members: dict[str, list[Row]] = {key: [] for key in (*titles, "")}
        for term in terms:
            for key in {fold(name) for name in term.category} or {""}:
                members[key].append(Row(term.term, term))
        groups: dict[str, Group] = {}
        for key, rows in members.items():
            anchor = anchor_for(slug(titles[key])) if key else "other"
            while anchor in groups:
                anchor += "_"
            if rows:
                row = declared.get(key)
                groups[anchor] = Group((row and row.title) or titles.get(key, ""), anchor, rows, row, len(groups) + 1)
        return list(groups.values())

    def _category_pages(self) -> list[PagePlan]:
        cells = [(group, row) for group in self.categories for row in group.rows]
        pages = [
            [
                Group(group.title, group.anchor, [row for _, row in run], group.category, group.number)
                for number, run in groupby(chunk, key=lambda cell: cell[0].number)
                for group in [self.categories[number - 1]]
            ]
            for chunk in _chunks(cells, lambda cell: _entry_weight(cell[1]) - 700)
        ]
        return self._numbered("categories", pages)

    def _numbered(self, view: str, contents: Sequence[Sequence[Group]]) -> list[PagePlan]:
        own = self.path(f"{view}.md")
        if len(contents) <= 1:
            return [PagePlan(own, view, contents[0] if contents else ())]
        parts = (PagePlan(self.path(f"{view}/{n}.md"), view, groups, n, str(n)) for n, groups in enumerate(contents, 1))
        return [PagePlan(own, view), *parts]


def _filed_as(row: Row) -> str:
    return row.record.sort_as or row.name if isinstance(row.record, Term) and not row.is_abbreviation else row.name


def _letter_name(letter: str) -> str:
    return {SYMBOLS: "symbols", OTHER: "other"}.get(letter) or slug(letter)


def _entry_weight(row: Row) -> int:
    term = row.record
    if row.is_abbreviation or not isinstance(term, Term):
        return 200
    text = term.definition + "".join(term.fields.values())
    return 1000 + 2 * len(text.encode()) + 200 * text.count("$") + 120 * len(term.see_also)


def _chunks(items: Iterable[_Item], weight: Callable[[_Item], int]) -> Iterator[list[_Item]]:
    chunk: list[_Item] = []
    total = 0
    for item in items:
        if chunk and total + weight(item) > _PAGE_BUDGET:
            yield chunk
            chunk, total = [], 0
        chunk.append(item)
        total += weight(item)
    if chunk:
        yield chunk

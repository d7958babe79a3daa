"""Which generated pages there are, and what stands on each. It is settled before any chapter is read."""

import posixpath
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cache, cached_property
from itertools import groupby
from math import ceil
from typing import TypeVar

from glossgen.glossary.alphabet import OTHER, SYMBOLS, Alphabet
from glossgen.glossary.lookups import Glossary
from glossgen.glossary.model import Category, Concept, Term
from glossgen.markup.theme_safety import anchor_for, as_title_text
from glossgen.termfiles.writer import stem_for
from glossgen.text.names import fold, slug
from glossgen.text.paths import same_name_key

# Estimated bytes of our own HTML on one page, which leaves room under 1 MB for the theme and its navigation.
_PAGE_BUDGET = 560_000
_CONCEPT_BYTES = 1000
_CONCEPT_POINTER_BYTES = 100
_POINTER_BYTES = 200
_BYTES_SAVED_IN_A_TABLE = 700
_MOST_TERMS_ON_ONE_PAGE = 500
_CHAPTERS_PER_PAGE = 40
_TERMS_PER_CHAPTER = 100
_MOST_LINKS_ON_ONE_PAGE = 6000
_UNCATEGORISED = ""

_Item = TypeVar("_Item")


class View(StrEnum):
    """The four ways into the glossary. Each value also names a template, a label and a page."""

    INDEX = "index"
    CONCEPTS = "concepts"
    CHAPTERS = "chapters"
    CATEGORIES = "categories"


class Extra(StrEnum):
    """The generated pages that stay out of the navigation. Each value also names a template."""

    PROPOSE = "propose"
    TERM = "term"


@dataclass(frozen=True, slots=True)
class Row:
    """A term or concept under one of its names."""

    name: str
    record: Term | Concept
    is_abbreviation: bool = False

    @property
    def term(self) -> Term | None:
        """The term whose own entry this is."""
        return self.record if isinstance(self.record, Term) and not self.is_abbreviation else None

    @property
    def filed_as(self) -> str:
        """What the row is sorted by."""
        return self.term.filed_as if self.term else self.name


@dataclass(frozen=True, slots=True)
class Group:
    """The rows under one letter or category."""

    title: str
    anchor: str
    rows: Sequence[Row] = field(compare=False)
    """The group's rows, which are left out of comparisons.

    Pages name groups whose rows they do not show, and an edit to one of those should not make them stale.
    """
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


@dataclass(frozen=True, slots=True)
class PagePlan:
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
        return f"{title}: {self.part_title}" if self.part else title


@dataclass(frozen=True, slots=True)
class CategoryHome:
    """Where a category's table starts."""

    page: str
    group: Group


class Layout:
    """The plans of all generated pages."""

    def __init__(
        self, glossary: Glossary, folder: str, alphabet: Alphabet, chapter_count: int, extras: Set[Extra]
    ) -> None:
        self._glossary = glossary
        self._alphabet = alphabet
        self.folder = folder
        self.index_page = self.page_of(View.INDEX)
        sort_key = cache(alphabet.key)
        self.terms = sorted(glossary.terms, key=lambda term: (sort_key(term.filed_as), term.id))
        defined = [term for term in self.terms if glossary.destination(term) is term]
        self.categories = self._categories(defined)
        is_long = len(self.terms) > _MOST_TERMS_ON_ONE_PAGE
        rows = [*self._index_rows(), *(Row(row.concept, row) for row in glossary.concepts)]
        letters = self._lettered(rows, sort_key)
        index = self._by_letter(View.INDEX, _of_terms_alone(letters), _entry_bytes, split=is_long)
        concepts = self._by_letter(View.CONCEPTS, letters, self._concept_bytes, split=len(index) > 1)
        plans = [*index, *concepts, *self._chapter_pages(chapter_count), *self._category_pages()]
        self.form_page = self.path("propose.md") if Extra.PROPOSE in extras else ""
        if self.form_page:
            plans.append(PagePlan(self.form_page, Extra.PROPOSE))
        if Extra.TERM in extras:
            plans += self._term_pages()
        self.plans = {plan.path: plan for plan in plans}

    def path(self, name: str) -> str:
        """The path of a file in the glossary's folder."""
        return posixpath.join(self.folder, name)

    def page_of(self, view: View) -> str:
        """The path of a view's own page."""
        return self.path(f"{view}.md")

    @property
    def shown_views(self) -> list[View]:
        """The views that appear in the tabs and the navigation. The others are published all the same."""
        return [view for view in View if view is not View.CATEGORIES or self.named_categories]

    @cached_property
    def named_categories(self) -> list[Group]:
        """The category groups, without the group of the terms that have no category."""
        return [group for group in self.categories if group.title]

    def parts(self, view: View | Extra) -> list[PagePlan]:
        """The pages into which a view is split, if it is."""
        return self._parts.get(view, [])

    @cached_property
    def _parts(self) -> dict[View | Extra, list[PagePlan]]:
        return {view: [plan for plan in self.plans.values() if plan.view is view and plan.part] for view in View}

    @cached_property
    def term_pages(self) -> dict[str, str]:
        """Each term's own page, if terms have them."""
        return self._placed(Extra.TERM)

    def _term_pages(self) -> Iterator[PagePlan]:
        taken: set[str] = set()
        for term in self._glossary.terms:
            folder = stem_for(term.id)
            while same_name_key(folder) in taken:  # on Windows and macOS, FLOPS and FLOPs are one folder
                folder += "-2"
            taken.add(same_name_key(folder))
            yield PagePlan(self.path(f"terms/{folder}/index.md"), Extra.TERM, [Group("", "", [Row(term.term, term)])])

    @cached_property
    def homes(self) -> dict[str, str]:
        """The page that holds each term's entry."""
        return self._placed(View.INDEX)

    @cached_property
    def concept_homes(self) -> dict[str, str]:
        """The page that holds each term's row of chapters."""
        return self._placed(View.CONCEPTS)

    @cached_property
    def category_homes(self) -> dict[str, CategoryHome]:
        """Where each category's table starts, by folded name, in the categories' order."""
        homes: dict[str, CategoryHome] = {}
        for plan in self.plans.values():
            if plan.view is View.CATEGORIES:
                for group in plan.groups:
                    homes.setdefault(fold(group.name), CategoryHome(plan.path, group))
        return homes

    def homes_of_categories(self, term: Term) -> list[CategoryHome]:
        """Where the tables of a term's categories start. Categories with no table are skipped."""
        return [home for name in term.category if (home := self.category_homes.get(fold(name)))]

    @cached_property
    def moved_ids(self) -> list[str]:
        """The ids that cannot be anchors as they are."""
        return [term_id for term_id in self._glossary.by_id if anchor_for(term_id) != term_id]

    def anchors(self, chapters: Iterable[str]) -> dict[str, set[str]]:
        """The anchors of each generated page, which `check` needs without rendering it."""
        chapter_anchors = set(map(chapter_anchor, chapters))
        anchors = {}
        for path, plan in self.plans.items():
            anchors[path] = {group.anchor for group in plan.groups}
            if plan.view is View.CHAPTERS:
                anchors[path] |= chapter_anchors
            elif plan.view is not View.CATEGORIES:
                anchors[path].update(plan.row_anchors)
        anchors[self.index_page].update(self._glossary.by_id)
        for view in View:
            anchors[self.page_of(view)].update(group.anchor for part in self.parts(view) for group in part.groups)
        for part in self.parts(View.CONCEPTS):
            anchors[self.page_of(View.CONCEPTS)].update(part.row_anchors)
        return anchors

    def _placed(self, view: View | Extra) -> dict[str, str]:
        return {term.id: plan.path for plan in self.plans.values() if plan.view is view for term in plan.terms}

    def _index_rows(self) -> Iterator[Row]:
        for term in self.terms:
            yield Row(term.term, term)
            if term.abbreviation and fold(term.abbreviation) != fold(term.name):
                yield Row(term.abbreviation, term, is_abbreviation=True)

    def _concept_bytes(self, row: Row) -> int:
        is_pointer = row.is_abbreviation or (row.term and self._glossary.destination(row.term) is not row.term)
        return _CONCEPT_POINTER_BYTES if is_pointer else _CONCEPT_BYTES

    def _lettered(self, rows: Iterable[Row], sort_key: Callable[[str], bytes]) -> list[Group]:
        letters: dict[str, list[Row]] = {SYMBOLS: []}
        for row in sorted(rows, key=lambda row: sort_key(row.filed_as)):
            letters.setdefault(self._alphabet.letter(row.filed_as), []).append(row)
        return [Group(letter, self._letter_anchor(letter), rows) for letter, rows in letters.items() if rows]

    def _letter_anchor(self, letter: str) -> str:
        anchor = f"letter-{_letter_name(letter)}"
        while anchor in self._glossary.by_id:
            anchor += "_"
        return anchor

    def _by_letter(self, view: View, groups: list[Group], size: Callable[[Row], int], *, split: bool) -> list[PagePlan]:
        if not split and sum(size(row) for group in groups for row in group.rows) <= _PAGE_BUDGET:
            return [PagePlan(self.page_of(view), view, groups)]
        plans = [PagePlan(self.page_of(view), view)]
        folder = "" if view is View.INDEX else f"{view}/"
        for group in groups:
            chunks = list(_chunks(group.rows, size))
            for number, chunk in enumerate(chunks, 1):
                name = _letter_name(group.title)
                title = group.title
                if number > 1:
                    name += f"-{number}"
                if len(chunks) > 1:
                    title += f" ({number})"
                path = self.path(f"{folder}{name}.md")
                plans.append(PagePlan(path, view, [replace(group, rows=chunk)], len(plans), title))
        return plans

    def _chapter_pages(self, chapter_count: int) -> list[PagePlan]:
        if chapter_count * min(len(self.terms), _TERMS_PER_CHAPTER) <= _MOST_LINKS_ON_ONE_PAGE:
            return self._numbered(View.CHAPTERS, [])
        return self._numbered(View.CHAPTERS, [()] * ceil(chapter_count / _CHAPTERS_PER_PAGE))

    def _categories(self, terms: list[Term]) -> list[Group]:
        """Group terms by category: declared categories first, then the others in order, then the terms with none."""
        declared = {fold(row.category): row for row in self._glossary.categories}
        names = {key: row.category for key, row in declared.items()}
        for name in sorted({name for term in terms for name in term.category}, key=self._alphabet.key):
            names.setdefault(fold(name), name)
        names[_UNCATEGORISED] = ""
        members: dict[str, list[Row]] = {key: [] for key in names}
        for term in terms:
            for key in set(map(fold, term.category)) or {_UNCATEGORISED}:
                members[key].append(Row(term.term, term))
        groups: dict[str, Group] = {}
        for key, rows in members.items():
            if not rows:
                continue
            anchor = anchor_for(slug(names[key] or "other"))
            while anchor in groups:
                anchor += "_"
            category = declared.get(key)
            title = category.title if category and category.title else names[key]
            groups[anchor] = Group(title, anchor, rows, category, len(groups) + 1)
        return list(groups.values())

    def _category_pages(self) -> list[PagePlan]:
        numbered_rows = [(group.number, row) for group in self.categories for row in group.rows]
        pages = []
        for chunk in _chunks(numbered_rows, lambda pair: _entry_bytes(pair[1]) - _BYTES_SAVED_IN_A_TABLE):
            groups = []
            for number, pairs in groupby(chunk, key=lambda pair: pair[0]):
                groups.append(replace(self.categories[number - 1], rows=[row for _, row in pairs]))
            pages.append(groups)
        return self._numbered(View.CATEGORIES, pages)

    def _numbered(self, view: View, contents: Sequence[Sequence[Group]]) -> list[PagePlan]:
        if len(contents) == 1:
            return [PagePlan(self.page_of(view), view, contents[0])]
        plans = [PagePlan(self.page_of(view), view)]
        for number, groups in enumerate(contents, 1):
            plans.append(PagePlan(self.path(f"{view}/{number}.md"), view, groups, number, str(number)))
        return plans


def chapter_anchor(page: str) -> str:
    """A chapter's anchor in the chapter-to-concept view."""
    return "chapter:" + ":".join(map(slug, page.removesuffix(".md").split("/")))


def concept_anchor(record: Term | Concept) -> str:
    """A record's anchor in the concept-to-chapter view."""
    return record.id if isinstance(record, Term) else f"topic:{slug(record.concept)}"


def _of_terms_alone(letters: Iterable[Group]) -> list[Group]:
    groups = (replace(each, rows=[row for row in each.rows if isinstance(row.record, Term)]) for each in letters)
    return [group for group in groups if group.rows]


def _letter_name(letter: str) -> str:
    return {SYMBOLS: "symbols", OTHER: "other"}.get(letter) or slug(letter)


def _entry_bytes(row: Row) -> int:
    term = row.term
    if term is None:
        return _POINTER_BYTES
    text = term.definition + "".join(term.fields.values())
    return 1000 + 2 * len(text.encode()) + 200 * text.count("$") + 120 * len(term.see_also)


def _chunks(items: Iterable[_Item], size: Callable[[_Item], int]) -> Iterator[list[_Item]]:
    chunk: list[_Item] = []
    total = 0
    for item in items:
        item_size = size(item)
        if chunk and total + item_size > _PAGE_BUDGET:
            yield chunk
            chunk = []
            total = 0
        chunk.append(item)
        total += item_size
    if chunk:
        yield chunk

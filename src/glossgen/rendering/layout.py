"""Which generated pages there are, and what stands on each. It is settled before any chapter is read."""

import posixpath
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, cached_property
from itertools import chain, count

from msgspec import Struct
from msgspec.structs import replace

from glossgen.markup.theme_safety import anchor_for
from glossgen.rendering.plans import PAGE_BUDGET, Extra, Group, PagePlan, Row, View, chapter_anchor, chunks
from glossgen.site.project import Project
from glossgen.terms.alphabet import OTHER, SYMBOLS, Alphabet
from glossgen.terms.lookups import Glossary
from glossgen.terms.model import Term
from glossgen.text.names import fold, slug

_UNCATEGORISED = ""


class CategoryHome(Struct, frozen=True, gc=False):
    """Where a category's table starts."""

    page: str
    group: Group


class Layout:
    """The plans of all generated pages."""

    def __init__(
        self,
        glossary: Glossary,
        project: Project,
        alphabet: Alphabet,
        chapter_count: int,
        planners: Iterable[Callable[["Layout"], Iterable[PagePlan]]],
    ) -> None:
        self.glossary = glossary
        self.project = project
        self.chapter_count = chapter_count
        self.alphabet = alphabet
        self.folder = project.options.path
        self.index_page = self.page_of(View.INDEX)
        self.form_page = self.path("propose.md") if project.has_form else ""
        self.path_page = self._free_page(Extra.PATH)
        sort_key = cache(alphabet.key)
        self.terms = sorted(glossary.terms, key=lambda term: (sort_key(term.filed_as), term.id))
        self.categories = self._categories([term for term in self.terms if glossary.destination(term) is term])
        rows = [*self._index_rows(), *(Row(row.concept, row) for row in glossary.concepts)]
        self.letters = self._lettered(rows, sort_key)
        self.plans: dict[str, PagePlan] = {}
        self._parts: dict[View | Extra, list[PagePlan]] = defaultdict(list)
        for planner in planners:
            for plan in planner(self):
                self.plans[plan.path] = plan
                if plan.part:
                    self._parts[plan.view].append(plan)

    def path(self, name: str) -> str:
        """The path of a file in the glossary's folder."""
        return posixpath.join(self.folder, name)

    def _free_page(self, name: str) -> str:
        """The path of a page that takes no introduction, so it is numbered if the author has a page there."""
        names = chain([name], (f"{name}-{number}" for number in count(2)))
        return next(self.path(f"{each}.md") for each in names if not self.project.has_page_at(self.path(each)))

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
    def term_pages(self) -> dict[str, str]:
        """Each term's own page, if terms have them."""
        return self._placed(Extra.TERM)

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
        return [term_id for term_id in self.glossary.by_id if anchor_for(term_id) != term_id]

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
        anchors[self.index_page].update(self.glossary.by_id)
        anchors[self.path_page].update(self.glossary.by_id)
        for view in View:
            anchors[self.page_of(view)].update(group.anchor for part in self.parts(view) for group in part.groups)
        for part in self.parts(View.CONCEPTS):
            anchors[self.page_of(View.CONCEPTS)].update(part.row_anchors)
        return anchors

    def _placed(self, view: View | Extra) -> dict[str, str]:
        """The first page of a kind that has each term."""
        paths: dict[str, str] = {}
        plans = [plan for plan in self.plans.values() if plan.view is view]
        for plan in plans:
            for term in plan.terms:
                paths.setdefault(term.id, plan.path)
        return paths

    def _index_rows(self) -> Iterator[Row]:
        for term in self.terms:
            yield Row.of(term)
            if term.abbreviation and fold(term.abbreviation) != fold(term.name):
                yield Row(term.abbreviation, term)

    def _lettered(self, rows: Iterable[Row], sort_key: Callable[[str], bytes]) -> list[Group]:
        letters: dict[str, list[Row]] = {SYMBOLS: []}
        for row in sorted(rows, key=lambda row: sort_key(row.filed_as)):
            letters.setdefault(self.alphabet.letter(row.filed_as), []).append(row)
        return [Group(letter, self._letter_anchor(letter), rows) for letter, rows in letters.items() if rows]

    def _letter_anchor(self, letter: str) -> str:
        anchor = f"letter-{_letter_name(letter)}"
        while anchor in self.glossary.by_id:
            anchor += "_"
        return anchor

    def by_letter(self, view: View, groups: list[Group], size: Callable[[Row], int], *, split: bool) -> list[PagePlan]:
        """A view's page, and a page or more for each letter if it is told to `split` or is too large."""
        if not split and sum(size(row) for group in groups for row in group.rows) <= PAGE_BUDGET:
            return [PagePlan(self.page_of(view), view, groups)]
        plans = [PagePlan(self.page_of(view), view)]
        folder = "" if view is View.INDEX else f"{view}/"
        for group in groups:
            runs = list(chunks(group.rows, size))
            for number, chunk in enumerate(runs, 1):
                name = _letter_name(group.title)
                title = group.title
                if number > 1:
                    name += f"-{number}"
                if len(runs) > 1:
                    title += f" ({number})"
                path = self.path(f"{folder}{name}.md")
                plans.append(PagePlan(path, view, [replace(group, rows=chunk)], len(plans), title))
        return plans

    def _categories(self, terms: list[Term]) -> list[Group]:
        """Group terms by category: declared categories first, then the others in order, then the terms with none."""
        declared = {fold(row.category): row for row in self.glossary.categories}
        names = {key: row.category for key, row in declared.items()}
        for name in sorted({name for term in terms for name in term.category}, key=self.alphabet.key):
            names.setdefault(fold(name), name)
        names[_UNCATEGORISED] = ""
        members: dict[str, list[Row]] = {key: [] for key in names}
        for term in terms:
            for key in set(map(fold, term.category)) or {_UNCATEGORISED}:
                members[key].append(Row.of(term))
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

    def numbered(self, view: View, contents: Sequence[Sequence[Group]]) -> list[PagePlan]:
        """A view's page, and a numbered page for each of the contents if there are several."""
        if len(contents) == 1:
            return [PagePlan(self.page_of(view), view, contents[0])]
        plans = [PagePlan(self.page_of(view), view)]
        for number, groups in enumerate(contents, 1):
            plans.append(PagePlan(self.path(f"{view}/{number}.md"), view, groups, number, str(number)))
        return plans


def _letter_name(letter: str) -> str:
    return {SYMBOLS: "symbols", OTHER: "other"}.get(letter) or slug(letter)

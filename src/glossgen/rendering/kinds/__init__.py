"""The kinds of generated page. Each has one module here, a row in `KINDS`, and a template of its name."""

from collections.abc import Iterable
from typing import Protocol

from glossgen.rendering.contents import Contents
from glossgen.rendering.kinds import categories, chapters, concepts, index, path, propose, term
from glossgen.rendering.layout import Layout
from glossgen.rendering.plans import Extra, PagePlan, View
from glossgen.rendering.views import Variables
from glossgen.site.project import Project
from glossgen.terms.alphabet import Alphabet
from glossgen.terms.lookups import Glossary


class Kind(Protocol):
    """What the module of a kind of page provides."""

    def plans(self, layout: Layout, /) -> Iterable[PagePlan]:
        """The pages of this kind, if the site has any. The layout holds those of the kinds before it."""

    def content(self, site: Contents, plan: PagePlan, most: int, /) -> Variables:
        """The variables of a page's template. `most` is the length at which a list of mentions is cut."""


KINDS: dict[View | Extra, Kind] = {
    View.INDEX: index,
    View.CONCEPTS: concepts,
    View.CHAPTERS: chapters,
    View.CATEGORIES: categories,
    Extra.PATH: path,
    Extra.PROPOSE: propose,
    Extra.TERM: term,
}


def lay_out(glossary: Glossary, project: Project, alphabet: Alphabet, chapter_count: int) -> Layout:
    """Settle the pages of every kind."""
    return Layout(glossary, project, alphabet, chapter_count, [kind.plans for kind in KINDS.values()])

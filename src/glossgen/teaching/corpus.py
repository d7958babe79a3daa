"""All that was read, frozen. Rendering and advice read it, and nothing writes to it."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence, Set
from functools import cached_property
from types import MappingProxyType

from msgspec import Struct

from glossgen.findings import Place
from glossgen.linking.analysis import LinkSummary
from glossgen.linking.definitions import Definitions
from glossgen.linking.phrases import phrases_for
from glossgen.linking.senses import Use
from glossgen.site.sitemap import SiteMap, Target, title_from_path
from glossgen.teaching.page import Page
from glossgen.teaching.page_kinds import PageKind, page_kinds
from glossgen.terms.languages import base_language
from glossgen.terms.lookups import Glossary
from glossgen.terms.model import Term
from glossgen.text.names import slug
from glossgen.text.spelling import did_you_mean

_LIKENESS_OF_ANCHORS = 60
_TITLES_THAT_SAY_NOTHING = ("", "Index", "README")  # what MkDocs makes of such a file's name


class Corpus(Struct, frozen=True, dict=True):
    """The glossary with every page and definition that was read. Make one with `gather`."""

    glossary: Glossary
    site: SiteMap
    definitions: Definitions
    pages: Mapping[str, Page]
    chapters: Sequence[Page]
    """The pages whose uses count, in navigation order."""
    language: str
    """The site's language, with no region."""

    @cached_property
    def position(self) -> Mapping[str, int]:
        """Each chapter's place in the navigation."""
        return {page.path: index for index, page in enumerate(self.chapters)}

    @cached_property
    def kinds(self) -> Mapping[str, PageKind]:
        """What kind of page each chapter is."""
        return page_kinds(self.chapters, self.site)

    @cached_property
    def link_summaries(self) -> Sequence[LinkSummary]:
        """The link summary of every page, and then of every text in a term file."""
        return [*(page.analysis.link_summary for page in self.pages.values()), *self.definitions.link_summaries]

    def sections_using(self, term: Term) -> Sequence[Target]:
        """Each section of a chapter that uses the term, in reading order."""
        return self._sections_using.get(term.id, ())

    @cached_property
    def _sections_using(self) -> dict[str, list[Target]]:
        targets: dict[str, list[Target]] = defaultdict(list)
        for page in self.chapters:
            for term_id, sections in page.uses.items():
                targets[term_id] += [Target(page.path, section) for section in sections]
        return targets

    def uses_in(self, section: Target, term: Term) -> Sequence[Use]:
        """The term's uses in one of the sections that use it."""
        return self.pages[section.page].uses[term.id][section.section]

    def first_place(self, section: Target, term: Term) -> Place:
        """Where that section first has the term, in its Markdown."""
        return self.pages[section.page].analysis.place_of(self.uses_in(section, term)[0].mention)

    def is_subsection(self, target: Target) -> bool:
        """Whether the target is a heading below its page's title, other than one that only leads into the page."""
        return target in self._subsections

    @cached_property
    def _subsections(self) -> Set[Target]:
        pages = [page for page in self.pages.values() if not page.is_withheld]
        headings = ((page, heading) for page in pages for heading in page.headings.values())
        return {Target(page.path, heading.id) for page, heading in headings if heading.level > 1} - self._lead_ins

    def as_shown(self, target: Target) -> Target:
        """The target if it is a subsection, and else its page."""
        return target if self.is_subsection(target) else Target(target.page)

    @cached_property
    def _lead_ins(self) -> Set[Target]:
        """The first subsections whose titles, such as "Learning objectives", say nothing of the text below them."""
        is_lead_in = phrases_for(self.language).lead_in.fullmatch
        lead_ins = set()
        for page in self.chapters:
            first = next((heading for heading in page.headings.values() if heading.level > 1), None)
            if first and is_lead_in(first.title.lower()):
                lead_ins.add(Target(page.path, first.id))
        return lead_ins

    def title(self, target: Target) -> str:
        """The title of a subsection, or else of the page."""
        page = self.pages.get(target.page)
        if page and self.is_subsection(target):
            return page.headings[target.section].title
        if page and page.title not in _TITLES_THAT_SAY_NOTHING:
            return page.title
        if page and not page.is_withheld and (sections := page.analysis.prose.sections) and sections[0].heading.title:
            return sections[0].heading.title
        return title_from_path(target.page)

    def lacks_section(self, target: Target, more_anchors: Set[str] = frozenset()) -> bool:
        """Whether the page was read and the section cannot be reached there."""
        page = self.pages.get(target.page)
        if not target.section or page is None:
            return False
        return target.section not in page.anchors and target.section not in more_anchors

    def reachable(self, target: Target) -> Target:
        """The target, or its page if the section is withheld or missing, as it may be from a translated chapter."""
        page = self.pages.get(target.page)
        return Target(target.page) if (page and page.is_withheld) or self.lacks_section(target) else target

    def missing_section_message(self, target: Target) -> str:
        """The message for a target of which `lacks_section` is true."""
        hint = did_you_mean(slug(target.section), self.pages[target.page].headings, _LIKENESS_OF_ANCHORS)
        return f"{target.page} has no section '#{target.section}'.{hint}"


def gather(
    glossary: Glossary,
    site: SiteMap,
    definitions: Definitions,
    pages: Iterable[Page],
    generated: Set[str],
    language: str,
) -> Corpus:
    """Freeze the pages that were read, in any order. Those at `generated` paths are introductions, not chapters."""
    by_path = {page.path: page for page in pages}
    read = [by_path[path] for path in site.pages if path in by_path]
    chapters = tuple(page for page in read if page.path not in generated and not page.is_excluded)
    return Corpus(glossary, site, definitions, MappingProxyType(by_path), chapters, base_language(language))

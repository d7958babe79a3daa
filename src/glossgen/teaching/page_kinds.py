"""What kind of page each chapter is, as far as its name, its place in the navigation and its headings tell."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import fsum, log

from glossgen.site.sitemap import SiteMap
from glossgen.teaching.page import Page

_CHANGELOG = re.compile(r"\b(?:change ?logs?|release notes)\b")
_SIDE = re.compile(
    r"\b(?:faqs?|frequently asked|troubleshooting|proposals?|rfcs?|migration|migrating|upgrading|contributing"
    r"|appendix|blog|deprecated|deprecations?|unstable|experimental|roadmap)\b"
)
_LOOK_UP = re.compile(r"\b(?:api|cli|commands|reference)\b")
_CONCEPTS = re.compile(r"\b(?:concepts|fundamentals|basics|architecture|explanations?)\b")
_RELEASE = re.compile(
    r"""(?ix)
      ^\W* (?: (?:version|release)\W+ v? \d+\.\d | v\d+\.\d )  # "Version 1.2", "v1.2"
    | ^\W* \d+\.\d+\.\d+\S* \W*$                              # "1.2.3", but not the section "1.2.3 Tides"
    | \d\.\d+ .* [\s(] 20\d\d\b                                # a number with a date
    """
)
_MADE_BY_A_PROGRAM = re.compile(r"generated|do not (?:edit|modify)", re.IGNORECASE)
_DOCUMENTED_OBJECT = 'class="doc doc-heading"'  # as mkdocstrings marks it
_FEWEST_RELEASES = 3
_FEWEST_REPEATS = 20
_WORDS_OF_AN_EMPTY_PAGE = 20


@dataclass(frozen=True, slots=True)
class PageKind:
    """What holds for a chapter, whatever the term."""

    is_reference: bool
    """Whether it never teaches: a changelog, a generated reference, or a page that `reference_pages` names."""
    is_aside: bool
    """Whether it stands beside the main text, as an FAQ, a design proposal or a guide to upgrading does."""
    is_for_look_up: bool
    is_among_concepts: bool
    opens_a_part: bool
    length: float
    """The logarithm of its length in words, less the mean of that over all chapters."""
    depth: float
    """How many parts of the navigation hold it, less the mean."""


def page_kinds(chapters: Sequence[Page], site: SiteMap) -> Mapping[str, PageKind]:
    """The kind of every chapter, by its path."""
    if not chapters:
        return {}
    parts = {page.path: tuple(site.parts.get(page.path, ())) for page in chapters}
    lengths = {page.path: _length(page) for page in chapters}
    mean_length = fsum(lengths.values()) / len(chapters)
    mean_depth = sum(map(len, parts.values())) / len(chapters)
    openers = _openers(parts)
    kinds = {}
    for page in chapters:
        *folders, file = page.path.removesuffix(".md").split("/")
        place = _words([*folders, *parts[page.path]])
        place_and_name = _words([place, file, *page.titles])
        kinds[page.path] = PageKind(
            is_reference=_is_reference(page, place_and_name),
            is_aside=bool(_SIDE.search(place_and_name)),
            is_for_look_up=bool(_LOOK_UP.search(place)),
            is_among_concepts=bool(_CONCEPTS.search(_words([place, file]))),
            opens_a_part=page.path in openers,
            length=lengths[page.path] - mean_length,
            depth=len(parts[page.path]) - mean_depth,
        )
    return kinds


def _words(names: Iterable[str]) -> str:
    return " ".join(re.findall(r"[^\W_]+", " ".join(names).lower()))


def _length(page: Page) -> float:
    return log(page.word_count + _WORDS_OF_AN_EMPTY_PAGE)


def _openers(parts: Mapping[str, Sequence[str]]) -> set[str]:
    """The first page of each part."""
    first_pages: dict[Sequence[str], str] = {}
    for path, titles in parts.items():
        for depth in range(1, len(titles) + 1):
            first_pages.setdefault(titles[:depth], path)
    return set(first_pages.values())


def _is_reference(page: Page, names: str) -> bool:
    return page.is_listed_as_reference or _is_changelog(page, names) or _is_generated_reference(page, names)


def _is_changelog(page: Page, names: str) -> bool:
    if _CHANGELOG.search(names):
        return True
    levels = Counter(heading.level for heading in page.headings.values())
    releases = Counter(heading.level for heading in page.headings.values() if _RELEASE.search(heading.title))
    return any(count >= max(_FEWEST_RELEASES, levels[level] / 2) for level, count in releases.items())


def _is_generated_reference(page: Page, names: str) -> bool:
    """Whether it is mostly docstrings, or one form filled in many times, or a reference that says it is generated."""
    prose = page.analysis.prose
    titles = Counter(section.heading.title for section in prose.sections)
    if prose.html.count(_DOCUMENTED_OBJECT) > titles.total() / 2:
        return True
    if sum(count for count in titles.values() if count >= _FEWEST_REPEATS) > titles.total() / 4:
        return True
    comments = (prose.html[comment.start : comment.end] for comment in prose.comments)
    return bool(_LOOK_UP.search(names)) and any(map(_MADE_BY_A_PROGRAM.search, comments))

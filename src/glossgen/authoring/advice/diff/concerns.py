"""What a reviewer should look at in a comparison: anchors, suspect links and translations."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from glossgen.authoring.advice.diff.comparison import Comparison, TermChange
from glossgen.authoring.advice.diff.forge_markdown import Row, bold, code, grouped, listed
from glossgen.authoring.advice.diff.link_changes import Fate, LinkChange
from glossgen.authoring.advice.diff.summary_items import example
from glossgen.text.english import counted

_MOST_QUOTED = 20
_SUSPECT_LINKS: dict[str, Callable[[LinkChange], bool]] = {
    "Links lost": lambda link: link.fate is Fate.LOST,
    "Links led elsewhere": lambda link: link.fate is Fate.LED_ELSEWHERE,
    "Doubtful links": lambda link: link.is_doubtful,
}


class Concern(NamedTuple):
    """One kind of thing to look at, with its cases. The weightiest come first."""

    title: str
    number: int
    rows: Sequence[Row]
    advice: str = ""
    """What to do about anchors, whose rows share a line with it."""
    links: Sequence[LinkChange] = ()
    """The link that each row quotes."""


def concerns(comparison: Comparison) -> list[Concern]:
    """The concerns that a comparison has."""
    links = (_links(title, is_suspect, comparison.changes) for title, is_suspect in _SUSPECT_LINKS.items())
    found = [*_anchors(comparison), *links, _translations(comparison.changes)]
    return [concern for concern in found if concern.number]


def first_cases(found: Sequence[Concern], most: int) -> Iterator[str]:
    """A list of the concerns, each with its first cases."""
    for concern in found:
        opening = f"- **{concern.title} ({concern.number:,})**"
        if not concern.advice:
            yield opening
            yield from (f"  - {row}" for row in concern.rows[:most])
        elif cases := listed([row.subject for row in concern.rows], most):
            yield f"{opening}: {cases}. {concern.advice}"
        else:
            yield f"{opening}: {concern.advice}"


def other_cases(found: Sequence[Concern], most: int) -> Iterator[str]:
    """A list of the cases that `first_cases` leaves out."""
    for concern in found:
        if rows := concern.rows[most:]:
            yield f"- {concern.title}"
            yield from (f"  {line}" for line in grouped(rows))


def _anchors(comparison: Comparison) -> Iterator[Concern]:
    def rows(anchors: Sequence[str]) -> list[Row]:
        return [Row(code(f"{comparison.old_folder}/#{anchor}")) for anchor in anchors]

    deleted, withdrawn, moved = comparison.deleted_anchors, comparison.withdrawn_anchors, comparison.moved_anchors
    advice = "To keep one, list it under another entry's `former_ids`."
    yield Concern("Anchors that would break", len(deleted), rows(deleted), advice)
    advice = "A build leaves out a draft, and an entry that only points to one."
    yield Concern("Anchors that would break as drafts", len(withdrawn), rows(withdrawn), advice)
    if moved:
        old, new = (code(f"{folder}/#{moved[0]}") for folder in (comparison.old_folder, comparison.new_folder))
        advice = f"The option `path` moves them, as from {old} to {new}. Add a redirect."
        yield Concern("Anchors that would move", len(moved), (), advice)


def _links(title: str, is_suspect: Callable[[LinkChange], bool], changes: Sequence[TermChange]) -> Concern:
    cases = [(change.term, links) for change in changes if (links := list(filter(is_suspect, change.links)))]
    cases.sort(key=lambda case: -len(case[1]))
    rows = []
    for term, links in cases[:_MOST_QUOTED]:
        others = f"{len(links)}, as " if len(links) > 1 else ""
        rows.append(Row(bold(term.term), f"{others}in {example(links[0])}"))
    rows += [Row(bold(term.term), counted(len(links), "link")) for term, links in cases[_MOST_QUOTED:]]
    return Concern(title, sum(len(links) for _, links in cases), rows, links=[links[0] for _, links in cases])


def _translations(changes: Sequence[TermChange]) -> Concern:
    rows = []
    number = 0
    for change in changes:
        if left := change.left_behind:
            keys = (f"{code(key)} in {', '.join(map(code, languages))}" for key, languages in left.items())
            rows.append(Row(bold(change.term.term), "; ".join(keys)))
            number += sum(map(len, left.values()))
    return Concern("Translations not changed with their original", number, rows)

"""A comparison as Markdown for a pull request: one screen, with the rest folded."""

from collections.abc import Mapping, Sequence, Set
from typing import NamedTuple

from glossgen.authoring.advice.diff.comparison import Comparison, Event, TermChange
from glossgen.authoring.advice.diff.concerns import Concern, concerns, first_cases, other_cases
from glossgen.authoring.advice.diff.forge_markdown import bold, code, folded, listed
from glossgen.authoring.advice.diff.link_changes import Spot
from glossgen.authoring.advice.diff.summary_items import FULL, LINE, SHORT, TALLY, Detail, items, link_counts
from glossgen.text.english import counted

_SCREEN_HEIGHT = 40
_SCREEN_WIDTH = 110
_HEADING_HEIGHT = 2
_FEW_TERMS = 2
"""A change of no more terms than this is never folded."""
_MOST_CASES = 3
_DRAFTS = (Event.DRAFT_ADDED, Event.DRAFT_CHANGED, Event.DRAFT_REMOVED)
# A list has the first detail whose number of terms it does not pass.
_DETAIL_UP_TO = {4: FULL, 10: SHORT, 60: LINE}


class _Fold(NamedTuple):
    title: str
    lines: Sequence[str]
    subjects: Sequence[str]
    """What is left of it where there is no room."""


def summary(comparison: Comparison, most_bytes: int | None = None) -> str:
    """The whole summary. Past `most_bytes`, the longest folds only name their terms."""
    screen, folds = _laid_out(comparison)
    whole = _joined([*screen, *(folded(fold.title, fold.lines) for fold in folds)])
    if most_bytes is None or len(whole.encode()) <= most_bytes:
        return whole
    return _joined([*screen, *(folded(fold.title, _shortened(fold, most_bytes // len(folds))) for fold in folds)])


def first_screen(comparison: Comparison) -> str:
    """The summary for a terminal, where nothing folds: a line stands for each fold."""
    screen, folds = _laid_out(comparison)
    if folds:
        screen.append(["### Not shown", "", *(f"- {fold.title}: {listed(fold.subjects, 2)}" for fold in folds)])
        screen.append(["To read these too, send the output to a pager or a file."])
    return _joined(screen)


def _laid_out(comparison: Comparison) -> tuple[list[list[str]], list[_Fold]]:
    """The blocks that are always seen, and the folds. A list of terms is open if the screen has room for it."""
    sections = _sections(comparison.changes)
    screen = [["## Glossary changes"], [_terms_line(comparison, sections)]]
    if sections.keys() - _DRAFTS:
        screen.append([_chapters_line(comparison)])
    folds = []
    found = concerns(comparison)
    cases = _cases_that_fit(found)
    if found:
        screen.append(["### Needs a look", "", *first_cases(found, cases)])
    if others := list(other_cases(found, cases)):
        names = dict.fromkeys(row.subject for concern in found for row in concern.rows[cases:])
        folds.append(_Fold("More that needs a look", others, list(names)))
    quoted = {link.spot for concern in found for link in concern.links[:cases]}
    edited = [change for change in comparison.changes if change.event is not Event.RELINKED]
    is_small = _count(edited) <= _FEW_TERMS
    for done, (event, changes) in enumerate(sections.items()):
        title = f"{event.capitalize()} ({_count(changes):,})"
        room = _SCREEN_HEIGHT - _height(screen) - len(folds) - _HEADING_HEIGHT
        lines = items(changes, _detail_for(changes), quoted)
        fits = _height([lines]) <= room - (len(sections) - done - 1)  # each list to come needs a row
        if is_small and event is not Event.RELINKED:
            lines = _richest_within(room // (len(sections.keys() - {Event.RELINKED}) - done), changes, quoted)
        elif not fits or (folds and event in _DRAFTS):  # drafts must not be all that is in view
            folds.append(_Fold(title, lines, [bold(change.term.term) for change in changes]))
            continue
        screen.append([f"### {title}", "", *lines])
    return screen, folds


def _terms_line(comparison: Comparison, sections: Mapping[Event, Sequence[TermChange]]) -> str:
    counts = [f"{_count(changes):,} {event}" for event, changes in sections.items() if event is not Event.RELINKED]
    sentences = [f"**Terms:** {', '.join(counts)}." if counts else "No term changes."]
    if comparison.is_first and Event.ADDED in sections:
        sentences.append("The earlier revision has no term files.")
    if sections.keys() & _DRAFTS:
        sentences.append("A draft publishes nothing until it is accepted.")
    if comparison.changed_lists:
        sentences.append(f"The {' and the '.join(comparison.changed_lists)} changed.")
    return " ".join(sentences)


def _chapters_line(comparison: Comparison) -> str:
    links = [link for change in comparison.changes for link in change.links]
    pages = counted(len({link.page for link in links}), "page")
    effect = f"{link_counts(links)}, on {pages}." if links else "no link changes."
    if comparison.is_first and comparison.own_links:
        effect += f" Links written by hand that lead to the new entries, and are not counted: {comparison.own_links:,}."
    language = f" in {code(comparison.language)}" if comparison.language else ""
    return f"**Chapters{language}:** {effect}"


def _sections(changes: Sequence[TermChange]) -> dict[Event, list[TermChange]]:
    """The changes by event, with those that touch the most links first."""
    ordered = sorted(changes, key=lambda change: -len(change.links))
    events = {change.event for change in changes}
    return {event: [change for change in ordered if change.event is event] for event in Event if event in events}


def _count(changes: Sequence[TermChange]) -> int:
    """The number of terms. Of a merge, those count that went into another."""
    return sum(len(change.merged) or 1 for change in changes)


def _cases_that_fit(found: Sequence[Concern]) -> int:
    """How many cases of each concern fit half the screen. One is shown in any event."""
    cases = _MOST_CASES
    while cases > 1 and _height([list(first_cases(found, cases))]) > _SCREEN_HEIGHT // 2:
        cases -= 1
    return cases


def _detail_for(changes: Sequence[TermChange]) -> Detail:
    return next((detail for most, detail in _DETAIL_UP_TO.items() if len(changes) <= most), TALLY)


def _richest_within(room: int, changes: Sequence[TermChange], quoted: Set[Spot]) -> list[str]:
    """A list in as much detail as there is room for, or else with a line for each term."""
    for detail in (FULL, SHORT):
        lines = items(changes, detail, quoted)
        if _height([lines]) <= room:
            return lines
    return items(changes, LINE, quoted)


def _height(blocks: Sequence[Sequence[str]]) -> int:
    """The rows that some blocks take, with long lines wrapped and a gap after each block."""
    return sum(len(line) // _SCREEN_WIDTH + 1 for block in blocks for line in (*block, ""))


def _shortened(fold: _Fold, most_bytes: int) -> Sequence[str]:
    if len("\n".join(fold.lines).encode()) <= most_bytes:
        return fold.lines
    most = 0
    for name in fold.subjects:
        most_bytes -= len(f"{name}, ".encode())
        most += most_bytes >= 0
    note = "This list is shortened to fit. Run `glossgen diff` in a clone for all of it."
    return [f"- {listed(fold.subjects, most)}", "", note]


def _joined(blocks: Sequence[Sequence[str]]) -> str:
    return "\n\n".join("\n".join(block) for block in blocks) + "\n"

"""One term's change as Markdown, at any of several levels of detail."""

from collections import Counter
from collections.abc import Iterator, Sequence, Set
from typing import NamedTuple

from glossgen.authoring.advice.diff.comparison import Event, TermChange
from glossgen.authoring.advice.diff.forge_markdown import Row, bold, clipped, code, fenced, grouped, listed, plain
from glossgen.authoring.advice.diff.link_changes import Fate, LinkChange, Spot
from glossgen.authoring.advice.diff.value_changes import ValueChange, all_values
from glossgen.authoring.advice.diff.wording_changes import diff_lines, diff_phrase
from glossgen.linking.mentions import Mention
from glossgen.terms.model import Term
from glossgen.text.names import one_line

_AROUND_A_LINK = 45
_NEW_TO_READERS = (Event.ADDED, Event.ACCEPTED, Event.DRAFT_ADDED)


class Detail(NamedTuple):
    """How much is said of each term."""

    length: int
    """The most characters of one value."""
    context: int
    """The words shown on each side of a changed one."""
    keys: int
    pages: int
    examples: int
    """The most sentences. With none, a term gets one line."""


FULL = Detail(length=1500, context=15, keys=40, pages=6, examples=3)
SHORT = Detail(length=400, context=5, keys=6, pages=3, examples=1)
LINE = Detail(length=100, context=2, keys=3, pages=2, examples=0)
TALLY = Detail(length=100, context=0, keys=3, pages=0, examples=0)
"""So little that terms which changed alike can share a line."""


def items(changes: Sequence[TermChange], detail: Detail, quoted: Set[Spot]) -> list[str]:
    """The lines of a list of terms. `quoted` has the links whose sentences are already shown."""
    if detail.examples:
        return [line for change in changes for line in _block(change, detail, quoted)]
    rows = [_row(change, detail) for change in changes]
    return grouped(rows) if detail is TALLY else [f"- {row}" for row in rows]


def _subject(change: TermChange, *, with_id: bool) -> str:
    """The term's name, with what it was called and what was merged into it."""
    term, earlier = change.term, change.earlier or change.term
    is_renamed = (earlier.id, earlier.term) != (term.id, term.term)
    if change.merged:
        merge = f"{', '.join(map(_named, change.merged))} merged into {_named(term)}"
        return f"{merge}, renamed from {_named(earlier)}" if is_renamed else merge
    if not is_renamed:
        return _named(term) if with_id else bold(term.term)
    if earlier.term == term.term:
        return f"{_named(earlier)} → {code(term.id)}"
    if earlier.id == term.id:
        return f"{bold(earlier.term)} → {_named(term)}"
    return f"{_named(earlier)} → {_named(term)}"


def link_counts(links: Sequence[LinkChange]) -> str:
    """Such as "3 links gained, 1 lost"."""
    counts = Counter(link.fate for link in links)
    first, *others = (fate for fate in Fate if counts[fate])
    noun = "link" if counts[first] == 1 else "links"
    return ", ".join([f"{counts[first]:,} {noun} {first}", *(f"{counts[fate]:,} {fate}" for fate in others)])


def example(link: LinkChange) -> str:
    """A link's page, and the part of its sentence that has it."""
    was = f" (was {plain(link.instead_of)})" if link.instead_of else ""
    return f"{code(link.page)}{was}: {code(_excerpt(link.use.mention))}"


def _excerpt(mention: Mention) -> str:
    before, words, after = mention.sentence.partition(mention.words)
    if not words:  # a reference may show other words than its target
        return clipped(before or mention.words, 2 * _AROUND_A_LINK)
    return clipped(before[::-1], _AROUND_A_LINK)[::-1] + words + clipped(after, _AROUND_A_LINK)


def _named(term: Term) -> str:
    return f"{bold(term.term)} {code(term.id)}"


def _row(change: TermChange, detail: Detail) -> Row:
    if change.event in _NEW_TO_READERS:
        definition = "" if detail is TALLY else change.term.definition
        remarks = [definition and code(clipped(one_line(definition), detail.length)), _effect(change, detail)]
    else:
        phrases = [code(diff_phrase(value, detail.length, detail.context)) for value in _values(change)]
        remarks = [listed(phrases, detail.keys), _effect(change, detail), _introduction(change)]
    return Row(_subject(change, with_id=detail is not TALLY), "; ".join(filter(None, remarks)))


def _block(change: TermChange, detail: Detail, quoted: Set[Spot]) -> Iterator[str]:
    remarks = "; ".join(filter(None, (_effect(change, detail), _introduction(change))))
    yield f"- {Row(_subject(change, with_id=True), remarks)}"
    values = _values(change)
    lines = [line for value in values[: detail.keys] for line in diff_lines(value, detail.length, detail.context)]
    if len(values) > detail.keys:
        lines.append(f" and {len(values) - detail.keys} more")
    if lines:
        yield from (f"  {line}" for line in fenced(lines, "diff"))
    links = [link for link in change.links if link.spot not in quoted and link.fate not in (Fate.MERGED, Fate.REPEAT)]
    links.sort(key=lambda link: (link.fate is Fate.GAINED, not link.is_doubtful))
    for link in links[: detail.examples]:
        yield f"  - {'Doubtful' if link.is_doubtful else link.fate.capitalize()} in {example(link)}"


def _values(change: TermChange) -> list[ValueChange]:
    """The values to show, less what the subject and the section's title say."""
    values = all_values(change.term) if change.event in _NEW_TO_READERS else change.values
    said = [("", "term"), ("", "status")] if change.event is Event.DRAFT_ADDED else [("", "term")]
    return [value for value in values if (value.language, value.key) not in said]


def _effect(change: TermChange, detail: Detail) -> str:
    if not change.links:
        return ""
    if not detail.pages:
        return link_counts(change.links)
    pages = [code(page) for page, _ in Counter(link.page for link in change.links).most_common()]
    return f"{link_counts(change.links)} in {listed(pages, detail.pages)}"


def _introduction(change: TermChange) -> str:
    before, after = change.introduced
    if before == after:
        return ""
    if before and after:
        return f"introduced in {code(str(after))}, not {code(str(before))}"
    return f"introduced in {code(str(after))}" if after else f"no longer introduced in {code(str(before))}"

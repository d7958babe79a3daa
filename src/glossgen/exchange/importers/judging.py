"""Whether a reading of a source is convincing. Nothing is written from one that is not."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from glossgen.exchange.extraction import Draft, Extraction
from glossgen.exchange.importers.order import are_sorted, filed
from glossgen.markup.markdown_source import blank_code

_MOST_WORDS_IN_A_NAME = 14
_MOST_ODD_NAMES = 0.15
_LEAST_ACCOUNTED_FOR = 0.3
_MOST_STRAY = 0.25
_MOST_HIDDEN = 0.08
_MOSTLY = 0.75
_MOST_SHOWN = 3
_FEWEST_TO_SHOW_AN_ORDER = 8
_LONG_DEFINITION = 1200
_AFTER_EVERY_NAME = "\U0010ffff"

# What a name read from another format's syntax starts or ends with.
_SYNTAX = re.compile(r"""^(?:@prefix|@base|<?https?:/|\\[a-z]+\{|["'][^"']*["']:|[{}|,;)\]]\s|\.\. |:::|</)|[{,;=]$""")
_SENTENCE = re.compile(r"(?:\S+ ){5,}\S+[.!]$|[a-z]{4}[.!?] \S+ \S+ \S")
# A line that could open an entry: a short name, maybe in bold, and a dash, a colon or two, or the end of the bold.
_ENTRY_LINE = re.compile(
    r"""(?xm)
    ^ (?P<bullet>[-*+]\ )? (?: \*\* (?P<bold>[^*\n]{1,60}) \*\*
                             | (?P<plain>[^\W\d_][^\n.:—*]{0,50}?) (?:\ ?—|\ [–-]|::?)\ +\S )
    """
)
# Seven words or more, a mark that ends a sentence or a label, left-over markup, or a word that comes twice.
_ODD_NAME = re.compile(r"(?:\S+ ){6}|[?!:：]$|\*\*|\]\(|[{}|`]|^(\w+) \1$")
_ANCHORED_LINE = re.compile(r"^[^#\s!].{0,60}\{:? *#[^{}]*\}$", re.M)  # a few words with an id of their own
_LETTER_LINE = re.compile(r"^(?:#+ *)?[A-Z] ?¶?$", re.M)


@dataclass(frozen=True)
class Verdict:
    """The judgement of a reading: the objections to it, and its merit."""

    extraction: Extraction
    objections: Sequence[str]
    merit: float
    """A score from 0 to 1, to choose among readings."""


def judge(extraction: Extraction) -> Verdict:
    """Judge a reading by how much of the source it accounts for, by its names, and by what its definitions hold."""
    drafts = extraction.drafts
    if not drafts:
        return Verdict(extraction, extraction.objections or ([] if extraction.guide else ["It has no entries."]), 0)
    if extraction.is_verbatim:
        return Verdict(extraction, [], 1)
    objections = list(extraction.objections)
    odd = [draft.entry.term for draft in drafts if not looks_like_a_name(draft.entry.term)]
    if len(odd) > _MOST_ODD_NAMES * len(drafts):
        objections.append(f"{len(odd)} of {len(drafts)} names do not look like names: {_some(odd)}.")
    if _are_letters(drafts):
        objections.append(f"Its names are the letters of an index: {_some([each.entry.term for each in drafts])}.")
    if extraction.is_unmarked and len(drafts) == 1:
        objections.append("It shows only one entry. If there are more, put a blank line before each name.")
    elif extraction.is_unmarked and not _is_like_a_list(drafts):
        objections.append("It reads like prose: its names are in no order, and some definitions are very long.")
    accounted = 1.0
    hidden: list[str] = []
    if account := extraction.account:
        accounted = account.share
        hidden = list(_hidden_entries(drafts))
        if accounted < _LEAST_ACCOUNTED_FOR or account.share_of_strays > _MOST_STRAY:
            objections.append(f"Its {len(drafts)} entries hold only {accounted:.0%} of the text.")
        if len(hidden) > max(_MOST_HIDDEN * len(drafts), 1):
            objections.append(f"Its definitions hold what look like {len(hidden)} more entries: {_some(hidden)}.")
    merit = accounted * (len(drafts) - len(odd)) / (len(drafts) + len(hidden))
    return Verdict(extraction, objections, merit)


def note_doubts(extraction: Extraction) -> None:
    """Add a note for each of the few entries that spoke against a reading that is taken."""
    for draft in extraction.drafts:
        if not extraction.is_verbatim and not looks_like_a_name(draft.entry.term):
            extraction.note(draft.place, f"This does not look like a name: {draft.entry.term[:60]}")
        if extraction.account and (anchored := _ANCHORED_LINE.search(blank_code(draft.entry.definition))):
            line = draft.entry.definition[anchored.start() : anchored.end()]
            extraction.note(draft.place, f"The definition of '{draft.entry.term}' holds what may be an entry: {line}")
    if extraction.account and extraction.drafts:
        for name in _hidden_entries(extraction.drafts):
            holder = next(draft for draft in extraction.drafts if name in draft.entry.definition)
            extraction.note(holder.place, f"The definition of '{holder.entry.term}' holds what may be an entry: {name}")


def odd_names(drafts: Sequence[Draft]) -> list[Draft]:
    """The entries whose names stand out: by their length, by a sign, or against an alphabet that all others keep."""
    names = [draft.entry.term for draft in drafts]
    misplaced = {at for at in range(1, len(names)) if filed(names[at])[:1] < filed(names[at - 1])[:1]}
    if len(misplaced) > _MOST_SHOWN or len(names) < _FEWEST_TO_SHOW_AN_ORDER * max(len(misplaced), 1):
        misplaced = set()
    return [
        draft
        for at, draft in enumerate(drafts)
        if not looks_like_a_name(draft.entry.term) or _ODD_NAME.search(draft.entry.name) or at in misplaced
    ]


def looks_like_a_name(name: str) -> bool:
    """Whether a text looks like a name, and not like a sentence, a piece of one, or markup."""
    is_cut_off = name.count("(") != name.count(")") and " " in name
    is_too_long = len(name.split()) > _MOST_WORDS_IN_A_NAME
    return bool(name) and not (is_cut_off or is_too_long or _SYNTAX.search(name) or _SENTENCE.search(name))


def _some(names: Sequence[str]) -> str:
    return ", ".join(repr(name[:40]) for name in names[:_MOST_SHOWN])


def _are_letters(drafts: Sequence[Draft]) -> bool:
    """Whether the names are mostly the letters of an index.

    A glossary of symbols has one-letter names too, but its definitions do not each start with their letter.
    """
    letters = [
        draft
        for draft in drafts
        if len(filed(draft.entry.term)) == 1 and filed(draft.entry.definition[:40]).startswith(filed(draft.entry.term))
    ]
    return len(letters) > 1 and len(letters) >= _MOSTLY * len(drafts)


def _is_like_a_list(drafts: Sequence[Draft]) -> bool:
    if len(drafts) >= _FEWEST_TO_SHOW_AN_ORDER and are_sorted([draft.entry.term for draft in drafts]):
        return True
    return max(len(draft.entry.definition) for draft in drafts) <= _LONG_DEFINITION


def _hidden_entries(drafts: Sequence[Draft]) -> Iterator[str]:
    """Lines within definitions that are shaped like entries, and that the alphabet would put right there."""
    names = [filed(draft.entry.term) for draft in drafts]
    is_sorted = are_sorted(names)
    lines = [list(_entry_lines(draft.entry.definition)) for draft in drafts]
    labels = Counter(name for own in lines for name, _ in own)
    for draft, own, name, next_name in zip(drafts, lines, names, [*names[1:], _AFTER_EVERY_NAME], strict=True):
        yield from _LETTER_LINE.findall(blank_code(draft.entry.definition))
        # A label that repeats, such as "Example", is a part of definitions, and so is a list.
        once = [inner for inner, is_listed in own if labels[inner] == 1 and not is_listed]
        fitting = [inner for inner in once if name < filed(inner) < next_name and filed(inner)[0] <= _after(name)]
        if len(once) >= _MOST_SHOWN and once == sorted(once, key=filed):
            yield from once
        elif is_sorted:
            yield from fitting


def _after(name: str) -> str:
    """The letter after the name's first: the next entry seldom starts later."""
    return chr(ord(name[:1] or "a") + 1)


def _entry_lines(definition: str) -> Iterator[tuple[str, bool]]:
    for line in _ENTRY_LINE.finditer(blank_code(definition)):
        name = (line["bold"] or line["plain"]).strip(":. ")
        if line.start() > 0 and filed(name) and len(name.split()) <= 5 and name in definition:
            yield name, bool(line["bullet"])

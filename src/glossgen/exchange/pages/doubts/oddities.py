"""What was found, but may be no entry or no part of one."""

import re
from collections.abc import Iterator

from glossgen.exchange.pages.blocks import Block, Kind
from glossgen.exchange.pages.candidates import GLOSSARY, LABEL
from glossgen.exchange.pages.decorations import is_rule
from glossgen.exchange.pages.doubts.guess import A_LIST, Doubt, Guess, excerpt
from glossgen.exchange.pages.openings import IN_LINES, IN_PROSE
from glossgen.exchange.pages.order import are_sorted, filed
from glossgen.exchange.pages.outline import Part
from glossgen.exchange.pages.tables import has_prose
from glossgen.exchange.prose.cleaning import plain_name
from glossgen.exchange.records.columns import NAME_KEYS, key_of
from glossgen.text.english import AUXILIARIES, DETERMINERS, PRONOUNS

_ENOUGH_TO_SHOW_AN_ORDER = 6
_MOST_WORDS = 10
_MOST_WORDS_IN_PROSE = 5
_OF_A_SENTENCE = AUXILIARIES | DETERMINERS | PRONOUNS
_BRACKETS = re.compile(r"\([^()]*\)")
_A_DATE = re.compile(r"\W*(?:\w+\W+){0,2}(?:19|20)\d\d(?:[-/.]\d+){0,2}\W*")
_A_SENTENCE = re.compile(r"[?？!]\W*$|(?:\S+ ){3}\S+\.$")


def odd_names(guess: Guess) -> Iterator[Doubt]:
    """A name that is like a sentence."""
    for entry in guess.entries:
        if _is_no_name(entry.title, is_in_prose=guess.shape.style in IN_PROSE and not guess.shape.is_item):
            yield Doubt(entry.first, f"This may be no name: {excerpt(entry.title)}")


def odd_entries(guess: Guess) -> Iterator[Doubt]:
    """An entry that defines nothing, or that may be a part of a sentence."""
    shape = guess.shape
    wraps = any(not block.is_fresh for entry in guess.entries for block in entry.body)
    may_be_stubs = guess.alphabet.is_kept and len(guess.entries) > _ENOUGH_TO_SHOW_AN_ORDER
    for entry, opening in zip(guess.entries, guess.openings, strict=True):
        if not (entry.first_text or sum(map(bool, entry.first.cells)) > 1 or may_be_stubs):
            yield Doubt(entry.first, f"'{entry.title}' has no definition, so it may be no entry.")
        elif shape.style in IN_LINES and _A_DATE.fullmatch(opening.text):
            yield Doubt(entry.first, f"'{entry.title}' has only a date, so it may be no entry.")
        elif wraps and not guess.candidates.is_fresh(opening):
            yield Doubt(entry.first, f"This may go on from the line above: {excerpt(entry.first.text)}")


def _is_no_name(title: str, *, is_in_prose: bool) -> bool:
    words = _BRACKETS.sub("", title).split()
    if is_in_prose and len(words) > 1:
        return len(words) > _MOST_WORDS_IN_PROSE or not _OF_A_SENTENCE.isdisjoint([words[0].lower(), *words])
    return len(words) > _MOST_WORDS or bool(_A_SENTENCE.search(title))


def odd_tables(guess: Guess) -> Iterator[Doubt]:
    """Among tables that differ, one with no column of terms; or a first row that may be its table's header."""
    headers = {tuple(header.cells): header for entry in guess.entries if (header := entry.first.header)}
    for cells, header in headers.items() if len({cells[0] for cells in headers}) > 1 else ():
        if NAME_KEYS.isdisjoint(map(key_of, cells)):
            yield Doubt(header, f"This table may hold no entries: {excerpt(header.text)}")
    first = guess.entries[0].first
    is_a_row = first.header and not any(first.header.cells) and not has_prose(first.cells)
    is_a_line = guess.shape.style in IN_PROSE and len(guess.openings[0].text.split()) == 1
    if is_a_row or (is_a_line and all(has_prose([each.text]) for each in guess.openings[1 : A_LIST + 1])):
        yield Doubt(first, f"This may be the table's header: {excerpt(first.text)}")


def odd_ends(guess: Guess) -> Iterator[Doubt]:
    """A first or last entry that stands apart from the others, and so may be the page's own text."""
    entries = guess.entries
    if len(entries) <= A_LIST:
        return
    ruled = [at for at, entry in enumerate(entries[:-1]) if any(is_rule(block.text) for block in entry.blocks)]
    if ruled in ([0], [len(entries) - 2]) and not entries[0].categories:
        entry = entries[-1 if ruled[0] else 0]
        yield Doubt(entry.first, f"A rule sets '{entry.title}' apart, so it may be no entry.")
    titles = [entry.title for entry in entries]
    ends = ((entries[0], titles[1:], titles[:2]), (entries[-1], titles[:-1], titles[-2:]))
    for entry, others, pair in ends if guess.shape.level or guess.shape.style in IN_PROSE else ():
        one, other = (filed(title)[:1] for title in pair)
        is_misplaced = len(others) >= _ENOUGH_TO_SHOW_AN_ORDER and are_sorted(others) and one > other >= "a"
        if is_misplaced and not entry.categories:
            yield Doubt(entry.first, f"'{entry.title}' is out of alphabetical order, so it may be no entry.")
        elif entry.first_text and GLOSSARY.search(plain_name(entry.first_text.text)):
            yield Doubt(entry.first, f"'{entry.title}' speaks of the glossary, so it may be no entry.")
        elif _lists_links(entry) and sum(map(_lists_links, entries)) <= 2:
            yield Doubt(entry.first, f"'{entry.title}' is a list of links, so it may be no entry.")


def _lists_links(entry: Part) -> bool:
    linked = [block for block in entry.body if block.kind is Kind.ITEM and "](" in block.text]
    return len(linked) > 1 and A_LIST * len(linked) > len(entry.body)


def closing_words(guess: Guess) -> Iterator[Doubt]:
    """A paragraph of the last entry that speaks of the glossary, or that is one more than usual and not about it."""
    *others, last = map(_later_paragraphs, guess.entries)
    is_unusual = len(guess.entries) >= A_LIST and not any(others)
    name = guess.entries[-1].title
    for block in last:
        text = plain_name(block.text)
        if GLOSSARY.search(text) or (is_unusual and filed(name.split()[0]) not in filed(text)):
            yield Doubt(block, f"This may be the page's closing words, or a part of '{name}': {excerpt(text)}")
            return


def _later_paragraphs(entry: Part) -> list[Block]:
    """A definition's paragraphs after the first, but for those that have a usual label."""
    later = [block for block in entry.body if block is not entry.first_text and not block.holder]
    paragraphs = [block for block in later if block.is_fresh and not block.indent and block.kind is Kind.TEXT]
    return [block for block in paragraphs if not LABEL.match(plain_name(block.text))]

"""Which lines of pasted text open entries. Each line gets points, and the alphabet settles the doubtful ones."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from glossgen.exchange.importers.formats.pasted_lines import PastedLine, Start, ends_a_sentence
from glossgen.exchange.importers.judging import looks_like_a_name
from glossgen.exchange.importers.order import filed
from glossgen.text.names import fold

_SURE = 6
"""The points of a line that has every sign of an opening."""
_LIKELY = 4

_POINTS_FOR_A_START = {Start.FRESH: 4, Start.AFTER_FULL_SENTENCE: 3, Start.NEW_LINE: 2, Start.WRAPPED: -3}
_POINTS_FOR_A_TEXT = 2
_COST_OF_AN_ODD_SHAPE = 6
_POINTS_FOR_ORDER = 2
_COST_OF_DISORDER = 5
_MOST_SKIPPED = 60
_MOST_WORDS_IN_A_NAME = 10
_MOST_NAMESAKES = 2
_FEWEST_TO_SHOW_AN_ORDER = 5
_MOSTLY = 0.75

_NAME_AND_TEXT = re.compile(
    r"""(?x)
    (?P<name> \S.{0,80}? )
    (?: (?P<tab>\t+) | (?P<dash> \s*—\s* | \s+(?:–|--?)(?:\s+|$) ) | :\s+ )
    (?P<text> .* )                                 # empty if the line was wrapped after its dash
    """
)
_PLACE_IN_A_BOOK = re.compile(
    r"(?i)\W*(?:see )?(?:lesson|chapter|section|module|unit|part|page|figure|table|week|step|appendix)s? \d[\d.]*\W*"
)
_NUMBERED = re.compile(r"[^\W\d]+ \d+")
_SIGN_OF_NAVIGATION = re.compile("^[←‹«]|[→›»↩]$|©| [·|] ")
_POINTER = re.compile(r"(?i)\W*see (?:also\b|\S+ )")


class Opening(NamedTuple):
    """A line that may open an entry."""

    at: int
    name: str
    text: str
    """What follows the name on its line."""
    points: int
    own_lines: int
    """The fewest lines that its entry has."""
    is_odd: bool = False
    """Whether its shape differs from that of the others."""


class Choice(NamedTuple):
    """The lines that open entries, and those that nearly did."""

    openings: list[Opening]
    passed_over: list[Opening]


def choose_openings(lines: Sequence[PastedLine]) -> Choice:
    """Choose the lines that open entries.

    Names stand before their definitions or above them, whichever makes the better list.
    """
    return max((_choice(find(lines)) for find in (_names_before, _names_above)), key=_total)


def _choice(candidates: Sequence[Opening]) -> Choice:
    openings = _chosen(candidates)
    needed = {each.at + offset for each in openings for offset in range(each.own_lines)}
    return Choice(openings, [each for each in candidates if _is_likely(each) and each.at not in needed])


def _is_likely(opening: Opening) -> bool:
    """Whether a line is likely to open an entry.

    A capital and the usual dash make even a line that seems wrapped worth a look.
    """
    return opening.points >= _LIKELY or bool(opening.text and opening.name[0].isupper() and not opening.is_odd)


def _total(choice: Choice) -> int:
    openings = choice.openings
    in_order = sum(is_in_order(one, other) for one, other in pairwise(openings))
    return sum(each.points for each in openings) + _POINTS_FOR_ORDER * in_order


def _names_above(lines: Sequence[PastedLine]) -> list[Opening]:
    """The lines that could be a name by themselves. Where the page marks its headings, only those."""
    openings = [each for at in range(len(lines) - 1) for each in _name_above(lines, at)]
    headings = [each for each in openings if lines[each.at].is_heading and not lines[each.at + 1].is_heading]
    sure = [each for each in openings if each.points >= _SURE]
    if len(headings) > 1 and 2 * len(headings) > len(sure):
        return [each._replace(points=_SURE) for each in headings]
    openings = _without_labels(openings)
    return _with_odd_shapes_doubted(openings, [_shape(*lines[each.at : each.at + 2]) for each in openings])


def _shape(line: PastedLine, following: PastedLine) -> object:
    return line.indent, line.text.endswith(":"), following.follows_a_gap


def _name_above(lines: Sequence[PastedLine], at: int) -> Iterator[Opening]:
    line, following = lines[at : at + 2]
    name = line.text.removesuffix(":")
    if line.is_heading:
        yield Opening(at, name, "", _SURE, own_lines=2)
    elif _may_be_a_name(name) and not _is_a_sentence(name) and not (following.is_wrapped and len(name.split()) > 4):
        has_text = len(following.text) > len(name) or ends_a_sentence(following.text)
        has_text |= bool(_NUMBERED.fullmatch(following.text))  # a tag, with the text below it
        start = Start.FRESH if _follows_a_heading(lines, at) else line.start
        is_a_tag = is_place_in_a_book(name) or (line.start is Start.NEW_LINE and bool(_NUMBERED.fullmatch(name)))
        points = _POINTS_FOR_A_START[start] + _POINTS_FOR_A_TEXT * has_text - _COST_OF_AN_ODD_SHAPE * is_a_tag
        yield Opening(at, name, "", points, own_lines=2)


def _follows_a_heading(lines: Sequence[PastedLine], at: int) -> bool:
    """Whether a line follows a heading, or some other lone short line such as a search box's label."""
    before = lines[at - 1]
    return lines[at].start is Start.NEW_LINE and before.start is Start.FRESH and _may_be_a_name(before.text)


def _names_before(lines: Sequence[PastedLine]) -> list[Opening]:
    """The lines that start with a name and a dash, a colon or a tab."""
    openings = []
    shapes = []
    for at, line in enumerate(lines):
        parts = _NAME_AND_TEXT.fullmatch(line.text)
        if parts and _may_be_a_name(parts["name"]):
            points = _POINTS_FOR_A_START[line.start] + _POINTS_FOR_A_TEXT
            points -= _COST_OF_AN_ODD_SHAPE * is_place_in_a_book(parts["name"])
            openings.append(Opening(at, parts["name"], parts["text"], points, own_lines=1))
            shapes.append((line.indent, bool(parts["dash"]), bool(parts["tab"])))
    return _without_labels(_with_odd_shapes_doubted(openings, shapes))


def is_place_in_a_book(text: str) -> bool:
    """Whether a text is a place such as "Lesson 3", which mostly says where a term is taught.

    It is not proof, since "Section 508" is a term.
    """
    return bool(_PLACE_IN_A_BOOK.fullmatch(text))


def _may_be_a_name(text: str) -> bool:
    is_cut_off = text.endswith((",", ";")) or text.count("(") != text.count(")")
    is_short = len(text.split()) <= _MOST_WORDS_IN_A_NAME and "\t" not in text
    leads_elsewhere = _POINTER.match(text) or _SIGN_OF_NAVIGATION.search(text)
    return is_short and not is_cut_off and not leads_elsewhere and looks_like_a_name(text)


def _is_a_sentence(text: str) -> bool:
    """Whether a text is a sentence, and not a name that ends in an abbreviation such as "et al." or "Ph.D."."""
    last_word = text.rpartition(" ")[2]
    is_abbreviation = not last_word[0].isdigit() and (len(last_word) <= 3 or last_word.count(".") > 1)
    return ends_a_sentence(text) and not is_abbreviation


def _without_labels(openings: Sequence[Opening]) -> list[Opening]:
    """The openings without names that recur, such as "Example", which are parts of definitions."""
    counts = Counter(each.name for each in openings if each.points > 0)
    return [each for each in openings if counts[each.name] <= _MOST_NAMESAKES]


def _with_odd_shapes_doubted(openings: Sequence[Opening], shapes: Sequence[object]) -> list[Opening]:
    """Take points from the openings of an odd shape. A glossary has one: that of most of its likeliest lines."""
    best = max((each.points for each in openings), default=0)
    counts = Counter(shape for each, shape in zip(openings, shapes, strict=True) if each.points == best)
    usual = max(counts, key=counts.__getitem__, default=None)
    return [
        each if shape == usual else each._replace(points=each.points - _COST_OF_AN_ODD_SHAPE, is_odd=True)
        for each, shape in zip(openings, shapes, strict=True)
    ]


def _chosen(openings: Sequence[Opening]) -> list[Opening]:
    """The openings that make the best list together."""
    plain = _best_chain(openings, by_alphabet=False)
    sure = [each for each in plain if each.points >= _SURE]
    return _best_chain(openings, by_alphabet=True) if are_sorted(sure) or are_sorted(plain) else plain


def are_sorted(openings: Sequence[Opening]) -> bool:
    """Whether the openings are mostly in alphabetical order, as lists that people keep are."""
    in_order = sum(is_in_order(one, other) for one, other in pairwise(openings))
    return len(openings) >= _FEWEST_TO_SHOW_AN_ORDER and in_order >= _MOSTLY * (len(openings) - 1)


def is_in_order(one: Opening, other: Opening) -> bool:
    """Whether two openings are in alphabetical order, by first letters only, since lists differ on the rest."""
    return filed(one.name)[:1] <= filed(other.name)[:1]


def _best_chain(openings: Sequence[Opening], *, by_alphabet: bool) -> list[Opening]:
    """The run with the most points. Of two lines that are as good, the later is the name and the other a heading."""
    keys = [(filed(each.name), fold(each.name)) for each in openings]
    totals: list[int] = []
    previous: list[int | None] = []
    for index, opening in enumerate(openings):
        best, link = 0, None
        for earlier in range(max(index - _MOST_SKIPPED, 0), index):
            has_room = openings[earlier].at + openings[earlier].own_lines <= opening.at
            total = totals[earlier] + by_alphabet * _points_for_order(keys[earlier], keys[index])
            is_worth_having = openings[earlier].points > 0 or by_alphabet
            if has_room and is_worth_having and total >= max(best, 1):
                best, link = total, earlier
        totals.append(best + opening.points)
        previous.append(link)
    chain = []
    link = max(reversed(range(len(totals))), key=totals.__getitem__, default=None)
    while link is not None:
        chain.append(openings[link])
        link = previous[link]
    return chain[::-1]


def _points_for_order(one: tuple[str, str], other: tuple[str, str]) -> int:
    """The points for the order of two names. Each comes as it is filed letter by letter, and word by word."""
    (letters, words), (later_letters, later_words) = one, other
    if letters[:1] > later_letters[:1]:
        return -_COST_OF_DISORDER
    return _POINTS_FOR_ORDER if letters <= later_letters or words <= later_words else 0

"""Splits names such as "Cones and witness cones" or "Kiln / oven", which no chapter would write as they stand."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from glossgen.exchange.extraction import Extraction
from glossgen.exchange.tally import Tally
from glossgen.terms.model import Term
from glossgen.text.abbreviations import abbreviates, split_abbreviation
from glossgen.text.names import fold, split_qualifier

# A joining word or a spaced slash, but not within brackets.
_JOINT = re.compile(r",? (and|or|/|aka|a\.k\.a\.) (?![^()]*\))")
_JOINTS_OF_SYNONYMS = ("aka", "a.k.a.")
_MAY_BE_SEVERAL = "A name that joins several links only as a whole. If they are several, make the others aliases"


def split_joined_names(extraction: Extraction) -> None:
    """Split the names that join several.

    Where that is sure, the first part becomes the name and the others aliases. Likely cases are reported.
    """
    taken = {fold(name) for draft in extraction.drafts for name in draft.entry.names}
    prose = fold(" ".join(draft.entry.definition for draft in extraction.drafts))
    doubtful = Tally()
    for draft in extraction.drafts:
        term = draft.entry
        pieces = _JOINT.split(term.term)
        parts, joints = pieces[::2], pieces[1::2]
        if not joints or abbreviates(term.abbreviation, term.name):
            continue
        names = [fold(_bare(part)) for part in parts]
        if _are_whole_names(parts, joints) and taken.isdisjoint(names):
            draft.entry = _with_parts(term, parts)
            extraction.rewritten += joints
            taken.update(names)
        elif fold(term.name) not in prose and not taken.issuperset(names) and _may_be_several(term, names, joints):
            doubtful.add(draft.place, _MAY_BE_SEVERAL, term.term)
    extraction.notes += doubtful.notes()


def _bare(part: str) -> str:
    """The part without its abbreviation or qualifier."""
    return split_qualifier(split_abbreviation(part)[0])[0]


def _are_whole_names(parts: Sequence[str], joints: Sequence[str]) -> bool:
    """Whether the parts are names of their own, and not pieces of one name as in "Read or write lock"."""
    if any(", " in part for part in parts):
        return False
    return all(_stand_alone(one, other, joint) for (one, other), joint in zip(pairwise(parts), joints, strict=True))


def _stand_alone(one: str, other: str, joint: str) -> bool:
    shorter, longer = sorted((fold(_bare(part)).split() for part in (one, other)), key=len)
    is_one_a_kind_of_the_other = longer[-len(shorter) :] == shorter != longer
    if joint == "and":
        return is_one_a_kind_of_the_other
    has_an_abbreviation = bool(split_abbreviation(one)[1]) or abbreviates(one, other) or abbreviates(other, one)
    differ_only_in_spaces = "".join(shorter) == "".join(longer) and shorter != longer
    return joint in _JOINTS_OF_SYNONYMS or is_one_a_kind_of_the_other or has_an_abbreviation or differ_only_in_spaces


def _with_parts(term: Term, parts: Sequence[str]) -> Term:
    main, *others = [name for part in parts for name in split_abbreviation(part) if name]
    if _is_short_for(main, others[0]):
        main, others[0] = others[0], main
    abbreviation = term.abbreviation
    if not abbreviation and _is_short_for(others[0], main):
        abbreviation = others.pop(0)
    others_name, qualifier = split_qualifier(others[-1]) if others else ("", "")
    if qualifier:  # it stood at the end of the whole
        main, others[-1] = f"{main} ({qualifier})", others_name
    return replace(term, term=main, abbreviation=abbreviation, aliases=(*others, *term.aliases))


def _is_short_for(short: str, long: str) -> bool:
    return abbreviates(short, long) and short not in long.split()


def _may_be_several(term: Term, names: Sequence[str], joints: Sequence[str]) -> bool:
    """Whether a joined name may be several names.

    One name often has an "and", so its parts must end alike, or the definition must treat each by itself.
    """
    if set(joints) != {"and"}:
        return True
    words = [name.split() for name in names]
    if all(len(each) == 1 for each in words):
        return all(f"*{name}*" in fold(term.definition) for name in names)
    ends_alike = len({each[-1] for each in words}) == 1
    return ends_alike or all(name in fold(term.definition) for name in names)

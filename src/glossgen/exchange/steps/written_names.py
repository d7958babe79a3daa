"""Several names that a source writes as one: "LOI: Loss on ignition", "bisque, biscuit ware", "Kiln / oven"."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import combinations, pairwise

from glossgen.exchange.extraction import Draft, Extraction
from glossgen.exchange.tally import Tally
from glossgen.terms.model import Term
from glossgen.text.abbreviations import abbreviates, split_abbreviation
from glossgen.text.english import AUXILIARIES
from glossgen.text.names import fold, keeps_case, split_qualifier
from glossgen.text.stems import UNSPACED

_COLON_OR_DASH = re.compile(r": +| *— *| +(?:–|-{1,3}) +")
_BETWEEN_SHORT_FORMS = re.compile(r", | ?/ ?| or ")
_LABELLED = re.compile(r"(?P<short>\S{2,14}): +(?P<long>\S.*)")
_ANOTHER_SCRIPT = re.compile(f"[{UNSPACED}\uac00-\ud7a3]")
# A joining word or a spaced slash, but not within brackets.
_JOINT = re.compile(r",? (and|or|/|aka|a\.k\.a\.) (?![^()]*\))")
_JOINTS_OF_SYNONYMS = ("aka", "a.k.a.")
_MAY_BE_SEVERAL = "These names will link only as a whole. If one stands for several, make the others aliases"
_SHARED_START = 3


def with_other_names(term: Term, names: Iterable[str]) -> Term:
    """The term with the names that it lacks: one that is short for it as its abbreviation, and the rest as aliases."""
    for name in names:
        if name in term.names:
            continue
        if not term.abbreviation and _is_short_for(name, term.name):
            term = replace(term, abbreviation=name)
        else:
            term = replace(term, aliases=(*term.aliases, name))
    return term


def _is_short_for(short: str, long: str) -> bool:
    return abbreviates(short, long) and not long.isupper()  # LIS and LIMS are two abbreviations


def split_written_names(draft: Draft, extraction: Extraction) -> None:
    """Split a name that holds several, and put each under the key that it belongs to."""
    written = draft.entry.term
    splits = (_split_short_from_long, _split_at_colon, _split_at_commas)
    for step in (_without_trailing_emoji, *splits, _with_translated_name, _long_name_first):
        draft.entry = step(draft.entry)
    if " or " in written and " or " not in draft.entry.term:
        extraction.rewritten.append("or")


def _without_trailing_emoji(term: Term) -> Term:
    """Move a name's trailing emoji to a field. The page's introduction says what it means, so it is kept."""
    name, _, last = term.term.rpartition(" ")
    if name and all(unicodedata.category(sign) in ("So", "Mn") and ord(sign) > 0x2600 for sign in last):
        return replace(term, term=name, fields={**term.fields, "Marked": last})
    return term


def _split_short_from_long(term: Term) -> Term:
    """Split one or more short forms from their long name, at a colon, a dash or a bracket, in either order."""
    for sides in (_COLON_OR_DASH.split(term.term), split_qualifier(term.term)):
        if len(sides) != 2:
            continue
        short, long = sorted(sides, key=len)
        name = split_qualifier(long)[0]
        forms = [short] if abbreviates(short, name) or "/" in name else _BETWEEN_SHORT_FORMS.split(short)
        fitting = [form for form in forms if abbreviates(form, name)]
        if fitting and all(form in fitting or keeps_case(form) for form in forms):
            return with_other_names(replace(term, term=long, abbreviation=term.abbreviation or fitting[0]), forms)
    return term


def _split_at_colon(term: Term) -> Term:
    """Split off a short form whose letters do not fit its long name. Only a colon says that plainly enough."""
    parts = _LABELLED.fullmatch(term.term)
    if not parts or term.abbreviation:
        return term
    short, long = parts.groups()
    if short.isupper() and "$" not in long:
        return replace(term, term=long, abbreviation=short)
    if keeps_case(short):
        return replace(term, term=short, fields={**term.fields, "Stands for": long})
    return term


def _split_at_commas(term: Term) -> Term:
    """Split a name at its commas, if some of the parts are alike. "Extract, transform, load" is one name."""
    main, *others = names = term.term.split(", ")
    is_a_sentence = not AUXILIARIES.isdisjoint(term.term.split())
    is_one_name = is_a_sentence or "(" in term.term or abbreviates(term.abbreviation, term.name)
    if is_one_name or not any(_are_alike(*pair) for pair in combinations(names, 2)):
        return term
    return with_other_names(replace(term, term=main), others)


def _are_alike(one: str, other: str) -> bool:
    starts = [
        {word[:_SHARED_START] for word in name.lower().split() if len(word) >= _SHARED_START} for name in (one, other)
    ]
    return abbreviates(one, other) or abbreviates(other, one) or one.startswith(other) or bool(starts[0] & starts[1])


def _with_translated_name(term: Term) -> Term:
    """Make an alias of the translation that Chinese, Japanese and Korean glossaries give in brackets."""
    written = term.term.replace("（", " (").replace("）", ")").replace("  ", " ")
    name, inside = split_qualifier(written)
    in_latin, in_another = sorted((name, inside), key=str.isascii, reverse=True)
    if inside and in_latin.isascii() and _ANOTHER_SCRIPT.search(in_another):
        return replace(term, term=name, aliases=(inside, *term.aliases))
    return replace(term, term=written) if written.isascii() else term


def _long_name_first(term: Term) -> Term:
    """Swap the name and the abbreviation, where a source keeps the long name under "abbreviation"."""
    if len(term.abbreviation) > len(term.term) and (abbreviates(term.term, term.abbreviation) or term.term.isupper()):
        return replace(term, term=term.abbreviation, abbreviation=term.term)
    return term


def split_joined_names(extraction: Extraction) -> None:
    """Split names such as "Cones and witness cones" where that is sure, and report the likely cases."""
    taken = {fold(name) for draft in extraction.drafts for name in draft.entry.names}
    doubtful = Tally()
    for draft in extraction.drafts:
        term = draft.entry
        pieces = _JOINT.split(term.term)
        parts, joints = pieces[::2], pieces[1::2]
        if not joints or abbreviates(term.abbreviation, term.name) or ", " in term.name:
            continue
        names = [fold(_bare(part)) for part in parts]
        are_whole = all(_stand_alone(*pair, joint) for pair, joint in zip(pairwise(parts), joints, strict=True))
        end_alike = len({name.rpartition(" ")[2] for name in names}) == 1
        if are_whole and taken.isdisjoint(names):
            draft.entry = _with_parts(term, parts)
            extraction.rewritten += joints
            taken.update(names)
        elif (end_alike or "and" not in joints) and not taken.issuperset(names):  # one name often has an "and"
            doubtful.add(draft.place, _MAY_BE_SEVERAL, term.term)
    extraction.notes += doubtful.notes()


def _bare(part: str) -> str:
    """The part without its abbreviation or qualifier."""
    return split_qualifier(split_abbreviation(part)[0])[0]


def _stand_alone(one: str, other: str, joint: str) -> bool:
    """Whether two parts are names of their own, and not pieces of one name as in "Read or write lock"."""
    shorter, longer = sorted((fold(_bare(part)).split() for part in (one, other)), key=len)
    is_one_a_kind_of_the_other = longer[-len(shorter) :] == shorter != longer
    if joint == "and":
        return is_one_a_kind_of_the_other
    has_an_abbreviation = bool(split_abbreviation(one)[1]) or abbreviates(one, other) or abbreviates(other, one)
    differ_only_in_spaces = "".join(shorter) == "".join(longer) and shorter != longer
    return joint in _JOINTS_OF_SYNONYMS or is_one_a_kind_of_the_other or has_an_abbreviation or differ_only_in_spaces


def _with_parts(term: Term, parts: Sequence[str]) -> Term:
    names = [name for part in parts for name in split_abbreviation(part) if name]
    names[-1], qualifier = split_qualifier(names[-1])  # it stood at the end of the whole
    main = names[1] if _is_short_for(names[0], names[1]) else names[0]
    return with_other_names(replace(term, term=f"{main} ({qualifier})" if qualifier else main), names)

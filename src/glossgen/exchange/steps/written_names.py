"""Several names that a source writes as one: "LOI: Loss on ignition", "bisque, biscuit ware", "釉料 (glaze)"."""

import re
import unicodedata
from dataclasses import replace
from itertools import combinations

from glossgen.terms.model import Term
from glossgen.text.abbreviations import abbreviates
from glossgen.text.names import split_qualifier
from glossgen.text.stems import UNSPACED

_SHORT_AND_LONG = re.compile(r"(?P<short>\S{2,14}): +(?P<long>\S.*)")
_DASH = re.compile(r" *— *| +(?:–|-{1,3}) +")
_ANOTHER_SCRIPT = re.compile(f"[{UNSPACED}\uac00-\ud7a3]")
_SHARED_START = 3


def with_names_split(term: Term) -> Term:
    """Split a name that holds several, and put each under the key that it belongs to."""
    splits = (_split_at_colon, _split_at_dash, _split_at_commas)
    for step in (_without_trailing_emoji, *splits, _with_translated_name, _long_name_first):
        term = step(term)
    return term


def _without_trailing_emoji(term: Term) -> Term:
    """Move a name's trailing emoji to a field. The page's introduction says what it means, so it is kept."""
    name, _, last = term.term.rpartition(" ")
    if name and all(unicodedata.category(sign) in ("So", "Mn") and ord(sign) > 0x2600 for sign in last):
        return replace(term, term=name, fields={**term.fields, "Marked": last})
    return term


def _split_at_colon(term: Term) -> Term:
    parts = _SHORT_AND_LONG.fullmatch(term.term)
    if not parts or term.abbreviation:
        return term
    short, long = parts.groups()
    if abbreviates(short, long) or (short.isupper() and "$" not in long):
        return replace(term, term=long, abbreviation=short)
    if any(map(str.isupper, short[1:])):
        return replace(term, term=short, fields={**term.fields, "Stands for": long})
    return term


def _split_at_dash(term: Term) -> Term:
    """Split an abbreviation from its long name at a dash, in either order. "Cost — marginal" stays one name."""
    parts = _DASH.split(term.term)
    if len(parts) != 2 or term.abbreviation:
        return term
    short, long = sorted(parts, key=len)
    if abbreviates(short, split_qualifier(long)[0]):
        return replace(term, term=long, abbreviation=short)
    return term


def _split_at_commas(term: Term) -> Term:
    """Split a name at its commas, if some of the parts are alike.

    "Cost, marginal" and "Extract, transform, load" are one name each.
    """
    names = term.term.split(", ")
    if "(" in term.term or not any(_are_alike(*pair) for pair in combinations(names, 2)):
        return term
    main, *others = names
    if not term.abbreviation and abbreviates(others[0], main):
        term = replace(term, abbreviation=others.pop(0))
    return replace(term, term=main, aliases=(*others, *term.aliases))


def _are_alike(one: str, other: str) -> bool:
    if abbreviates(one, other) or abbreviates(other, one) or other.startswith(one) or one.startswith(other):
        return True
    starts = [
        {word[:_SHARED_START] for word in name.lower().split() if len(word) >= _SHARED_START} for name in (one, other)
    ]
    return not starts[0].isdisjoint(starts[1])


def _with_translated_name(term: Term) -> Term:
    """Make a bracketed translation of the name an alias.

    Chinese, Japanese and Korean glossaries give a name in their own script and in English, one in brackets.
    """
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

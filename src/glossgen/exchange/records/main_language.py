"""Which language of a source with several becomes that of the term files."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from typing import Any

from glossgen.terms.languages import base_language, language_tag


def main_language(entries: Sequence[Collection[str]], *wanted: str) -> str:
    """The first wanted language in which, or in whose regions, most entries have a name, and else the commonest.

    Each of the `entries` is the languages of its names.
    """
    counts = Counter(sorted(code for codes in entries for code in codes))
    commonest_first = [code for code, _ in counts.most_common()]
    for language in filter(None, wanted):
        if 2 * sum(bool(nearest_language(codes, language)) for codes in entries) > len(entries):
            return nearest_language(commonest_first, language)
    return next(iter(commonest_first), "")


def nearest_language(codes: Iterable[str], wanted: str) -> str:
    """The code of the wanted language, or else the first that differs only in its region, or else nothing."""
    alike = [code for code in codes if base_language(code) == base_language(wanted)]
    return min(alike, key=lambda code: language_tag(code) != language_tag(wanted), default="")


def join_regions(languages: dict[str, dict[str, Any]], main: str) -> None:
    """Move the values of a language without a name to a region of it that has a name and lacks them.

    A name in `en-GB` and a definition in `en` are one entry.
    """
    named = sorted((code for code in languages if languages[code].get("term")), key=lambda code: code != main)
    for code, values in languages.items():
        if code not in named and (nearest := nearest_language(named, code)):
            for key in [key for key in values if key not in languages[nearest]]:
                languages[nearest][key] = values.pop(key)

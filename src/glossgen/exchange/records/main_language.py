"""Which language of a source with several becomes that of the term files."""

from collections import Counter

from glossgen.terms.languages import base_language, language_tag


def main_language(names: Counter[str], entries: int, *wanted: str) -> str:
    """The first wanted language in which most entries have a name, and else the commonest.

    `names` counts the names in each language.
    """
    usual = sorted(code for code in names if 2 * names[code] > entries)
    for language in filter(None, wanted):
        for compared in (language_tag, base_language):
            if alike := [code for code in usual if compared(code) == compared(language)]:
                return alike[0]
    return max(sorted(names), key=names.__getitem__, default="")

"""The places at which a chapter gives a long name together with its short form."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from glossgen.markup.prose import TAIL, THROUGH, Prose
from glossgen.text.abbreviations import abbreviates
from glossgen.text.english import FUNCTION_WORDS
from glossgen.text.splicing import Splice, spliced

_REACH = 160
"""How far from a short form its long name is looked for."""
_FOR_A_SOUND = "X0123456789"
"""What may start a short form and not its long name, as in XML and 2FA."""
_USUALLY_BEFORE = ("(", ", or ", " abbreviated ", " abbreviated as ")
_USUALLY_AFTER = (" (", "s (", " stands for ", " is short for ", " for short")
_TAG = re.compile(r"<[^>]*>")
_UNSEEN = str.maketrans("", "", f'{THROUGH}{TAIL}"“”')
# A word that starts with a capital or a digit, and has another. A plural's ending is no part of the group.
_SHORT = re.compile(r"(?<![\w-])(?P<short>(?:[A-Z](?=[a-z-]*[A-Z\d])|\d(?=[A-Z]))[\w-]{1,11}?)(?:(?<!\d)s)?(?![\w-])")

_OFTEN = r"(?:(?:or|also|often|usually|commonly|sometimes|simply|just) )*"
_SHORTENED = r"(?:(?:abbreviated|shortened)(?: as| to)?|known as|called|a\.?k\.?a\.?|for short,?)"
# What stands between a long name and its short form: " (", ", or ", ", often abbreviated as ".
_THEN_SHORT = re.compile(
    rf"(?:, | ?[(—–] ?| )(?:(?:which )?(?:is|are) )?(?P<words>{_OFTEN}{_SHORTENED} |or {_OFTEN})?(?:the )?$"
)
_EDGE_OF_A_PHRASE = re.compile(r"[^\w '’–-]")
_END_OF_A_BRACKET = re.compile(r"\)|[,;] [a-z]")
# What stands between a short form and its long name: " (", ", or ", ", which stands for ". An aside may come first.
_THEN_LONG = re.compile(
    r"""(?x)
    (?: (?:[ ]\([^()]*\))? (?:,?[ ]|[ ]?[(—–][ ]?) (?:which[ ])? (?:is[ ])?
        (?:stands|standing|short|an[ ](?:acronym|abbreviation))[ ](?:for|of)[ ]
    | (?:,[ ]|[ ]\() (?:or|for)[ ]
    | [ ]\(
    ) (?:(?:an?|the)[ ])? (?P<long>[\w '’–-]+)"""
)


class ShortForm(NamedTuple):
    """A long name and its short form, which is in the singular."""

    long: str
    short: str
    start: int
    """Where the short form is in the page's HTML."""


def short_forms_in(prose: Prose) -> Iterator[ShortForm]:
    """Each "long name (ABBR)", "long name, or ABBR", "ABBR stands for long name" and the like, whatever its markup."""
    text = _with_links(prose)
    for found in _SHORT.finditer(text):
        if long := _long_name(found["short"], text, *found.span()):
            yield ShortForm(long, found["short"], found.start())


def long_names_of(short: str, text: str) -> Iterator[str]:
    """The long names that a text gives one short form. To keep a build quick, only the usual wordings are read."""
    end = 0
    while (start := text.find(short, end)) >= 0:
        end = start + len(short)
        if not (text.endswith(_USUALLY_BEFORE, 0, start) or text.startswith(_USUALLY_AFTER, end)):
            continue
        found = _SHORT.match(text, start)
        if found and found["short"] == short and (long := _long_name(short, text, *found.span())):
            yield long


def _long_name(short: str, text: str, start: int, end: int) -> str:
    before = _seen(text[max(start - _REACH, 0) : start])
    after = _seen(text[end : end + _REACH])
    return _long_name_before(short, before, after) or _long_name_after(short, after)


def _with_links(prose: Prose) -> str:
    """The prose with its links' words put back, since a name is often a link where it is introduced."""
    splices = []
    for link in prose.links:
        words = _TAG.sub(lambda tag: THROUGH * len(tag[0]), prose.html[link.start : link.element_end])
        splices.append(Splice(link.start, link.element_end, words))
    return spliced(prose.text, splices)


def _seen(text: str) -> str:
    return re.sub(r"\s+", " ", text.translate(_UNSEEN))


def _long_name_before(short: str, before: str, after: str) -> str:
    between = _THEN_SHORT.search(before)
    if between is None:
        return ""
    # Letters fit by chance, so the wording must say that this is a short form, and no item of a list.
    is_for_short = after.startswith(" for short")
    is_alone_in_brackets = "(" in between[0] and _END_OF_A_BRACKET.match(after)
    if not (is_for_short or is_alone_in_brackets or between["words"]):
        return ""
    words = _EDGE_OF_A_PHRASE.split(before[: between.start()])[-1].split()
    long = _best_fit(short, [" ".join(words[-count:]) for count in range(1, len(words) + 1)])
    may_be_a_list = between[0] == " or " and not is_for_short
    return "" if may_be_a_list and _initials(long) != short.lower() else long


def _long_name_after(short: str, after: str) -> str:
    between = _THEN_LONG.match(after)
    words = between["long"].split() if between else []
    return _best_fit(short, [" ".join(words[:count]) for count in range(1, len(words) + 1)])


def _best_fit(short: str, runs: Sequence[str]) -> str:
    """The first run of words that is the long name, unless a later one fits better: CSS fits "Cascading Style"."""
    letters = short.lower()
    fitting = [long for long in runs if _may_be_the_long_name(long, short)]
    return max(fitting, key=lambda long: (_initials(long) == letters, _initials(long)[-1] == letters[-1]), default="")


def _may_be_the_long_name(long: str, short: str) -> bool:
    first = long.partition(" ")[0].lower()
    is_a_variant = short in long or first[-1].isdigit()  # as "AES-128" is of AES
    starts_alike = first[0] == short[0].lower() or short[0] in _FOR_A_SOUND
    return starts_alike and bool(_initials(first)) and not is_a_variant and abbreviates(short, long)


def _initials(name: str) -> str:
    return "".join(word[0] for word in re.findall(r"\w+", name.lower()) if word not in FUNCTION_WORDS)

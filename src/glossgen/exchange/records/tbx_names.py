"""Which of a TBX concept's names is the main one, and what each other is."""

from collections.abc import Sequence
from typing import Any

from glossgen.exchange.marks import AVOID_NOTE
from glossgen.exchange.records.tbx_entries import Fact, Name

_PREFERRED = ("preferred", "standardized", "standard")
_REJECTED = ("deprecated", "superseded", "obsolete", "forbidden", "notrecommended")
_SHORT = ("abbreviation", "acronym", "initialism")
_STATUSES = (*_PREFERRED, "admitted", *_REJECTED)
_UNDERSTOOD = {
    "administrativeStatus": _STATUSES,
    "normativeAuthorization": _STATUSES,
    "termStatus": _STATUSES,
    "usageStatus": _STATUSES,
    "termType": (*_SHORT, "fullform", "shortform", "variant", "synonym", "entry"),
    "grammaticalNumber": ("singular", "plural"),
}


def decides_a_key(fact: Fact) -> bool:
    """Whether a fact about a name is one that `keys_of_names` goes by."""
    return fact.choice in _UNDERSTOOD.get(fact.kind, ()) or fact.text == AVOID_NOTE


def is_rejected(name: Name) -> bool:
    """Whether a name is marked as one not to use."""
    return _is(name, *_REJECTED)


def main_name(names: Sequence[Name]) -> Name:
    """The name that heads the entry: one in use, singular and spelt out if there is any, and then a preferred one."""
    return min(
        names, key=lambda name: (is_rejected(name), _is(name, "plural"), _is(name, *_SHORT), not _is(name, *_PREFERRED))
    )


def keys_of_names(names: Sequence[Name]) -> dict[str, Any]:
    """The keys `term`, `abbreviation`, `plural`, `aliases` and `avoid`, as far as the names give them."""
    main = main_name(names)
    values: dict[str, Any] = {"term": main.text}
    for name in names:
        key = _key(name, main)
        if name is main or (name.text == main.text and key != "plural"):
            continue
        if key in ("abbreviation", "plural") and key not in values:
            values[key] = name.text
            continue
        key = "avoid" if key == "avoid" else "aliases"
        values[key] = tuple(dict.fromkeys((*values.get(key, ()), name.text)))
    return values


def _key(name: Name, main: Name) -> str:
    # Where the main name is rejected too, it is the entry that is deprecated.
    if (is_rejected(name) and not is_rejected(main)) or any(fact.text == AVOID_NOTE for fact in name.facts):
        return "avoid"
    if _is(name, "plural"):
        return "aliases" if _is(name, *_SHORT) else "plural"
    return "abbreviation" if _is(name, *_SHORT) else "aliases"


def _is(name: Name, *choices: str) -> bool:
    return any(fact.kind in _UNDERSTOOD and fact.choice in choices for fact in name.facts)

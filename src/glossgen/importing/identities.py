"""Gives imported entries ids and names that do not collide. A duplicate is kept and noted, never dropped."""

import re
from collections import defaultdict
from itertools import count

from glossgen.importing.harvest import Entry, Harvest
from glossgen.names import abbreviates, fold, is_id, keeps_case, slug, spelling, split_abbreviation, split_qualifier

_LONGEST_SLUG = 80
_OPENING = re.compile(r"(?:(?:Short|Stands) for |An? |The )?([\w' ,-]+?)(?: *[—–():.;]| - |$)")


def settle_identities(harvest: Harvest) -> None:
    for entry in harvest.entries:
        for values in (entry.values, *entry.values.get("translations", {}).values()):
            name, abbreviation = split_abbreviation(" ".join(values.get("term", "").split()))
            values["term"] = name
            if abbreviation and values.setdefault("abbreviation", abbreviation) != abbreviation:
                values["aliases"] = [*values.get("aliases", ()), abbreviation]
    _assign_ids(harvest)
    _separate_names(harvest)
    _release_shared_names(harvest)
    if not harvest.verbatim:
        _add_long_names(harvest)


def _add_long_names(harvest: Harvest) -> None:
    """An acronym's definition often opens by spelling it out, and that is a name of it too."""
    taken = {fold(name) for entry in harvest.entries for name in _names(entry)}
    for entry in harvest.entries:
        short = split_qualifier(entry.values["term"])[0]
        long = _spelt_out(short, entry.values.get("definition", ""))
        if (
            " " in spelling(long)
            and abbreviates(short, long)
            and fold(short) not in fold(long).split()
            and fold(long) not in taken
        ):
            entry.values["aliases"] = [*entry.values.get("aliases", ()), long]
            taken.add(fold(long))


def _spelt_out(short: str, definition: str) -> str:
    text = re.sub(r'\[\[[^\]|]*\||[][*"]', "", definition[:300])
    opening = _OPENING.match(re.sub(rf"^{re.escape(short)} (?:\(|stands for )", "", text))
    words = opening[1].split() if opening else []
    # In running text, "requests handled per second" glosses RPS; the words that give its letters are the name.
    rest = iter(words)
    giving = [next((word for word in rest if word[0].lower() == letter), "") for letter in short.lower()]
    is_gloss = short.isupper() and all(giving) and " ".join(words[1:]).islower() and giving[-1] == words[-1]
    has_extra_word = any(len(word) > 4 and word not in giving for word in words)
    return " ".join(giving if is_gloss and has_extra_word else words)


def _names(entry: Entry) -> set[str]:
    values = entry.values
    return {split_qualifier(values["term"])[0], values.get("abbreviation", ""), *values.get("aliases", ())}


def _assign_ids(harvest: Harvest) -> None:
    taken: set[str] = set()
    for entry in sorted(harvest.entries, key=lambda entry: not is_id(entry.anchor)):
        wanted = entry.anchor if is_id(entry.anchor) else slug(entry.anchor or entry.values["term"])[:_LONGEST_SLUG]
        free = next(id for n in count(1) if (id := f"{wanted}-{n}" if n > 1 else wanted) not in taken)
        if entry.anchor and free != entry.anchor:
            harvest.note(entry.place, f"The anchor '{entry.anchor}' is taken or cannot be an id; the id is '{free}'.")
        entry.values["id"] = free
        taken.add(free)
    for entry in harvest.entries:
        entry.values["former_ids"] = [
            old for old in entry.values.get("former_ids", ()) if is_id(old) and old not in taken
        ]
        taken.update(entry.values["former_ids"])


def _sense(entry: Entry, name: str) -> tuple[str, ...]:
    """Names with the same sense key would be reported as duplicates."""
    exact = entry.values.get("case_sensitive", keeps_case(name))
    qualifier = split_qualifier(entry.values["term"])[1]
    return (spelling(name) if exact else fold(name), fold(qualifier), *sorted(entry.values.get("scope", ())))


def _holder(holders: dict[tuple[str, ...], Entry], entry: Entry, name: str) -> Entry | None:
    _, *rest = _sense(entry, name)
    return holders.get(_sense(entry, name)) or holders.get((spelling(name), *rest))


def _separate_names(harvest: Harvest) -> None:
    holders: dict[tuple[str, ...], Entry] = {}
    for entry in sorted(harvest.entries, key=lambda entry: "abbreviation" in entry.values):
        values = entry.values
        name, qualifier = split_qualifier(values["term"])
        if first := _holder(holders, entry, name):
            choices = [values["abbreviation"]] if values.get("abbreviation") else []
            choices += [
                f"{name} ({sense})"
                for sense in values.get("category", ())[:1]
                if sense not in first.values.get("category", ())
            ]
            for number in count(2):
                values["term"] = choices.pop(0) if choices else f"{name} ({qualifier} {number})".replace("( ", "(")
                if not split_abbreviation(values["term"])[1] and not _holder(
                    holders, entry, split_qualifier(values["term"])[0]
                ):
                    break
            if values["term"] == values.get("abbreviation"):
                del values["abbreviation"]
                values.setdefault("fields", {})["Stands for"] = name
            message = f"'{name}' is also at line {first.place.line}. Both are kept, this one as '{values['term']}'."
            harvest.note(
                entry.place,
                message if first.place.file == entry.place.file else message.replace("line", first.place.file),
            )
        holders[_sense(entry, split_qualifier(values["term"])[0])] = entry


def _release_shared_names(harvest: Harvest) -> None:
    """An abbreviation or alias of two entries would link to neither, so it is kept as a field instead."""
    holders: dict[tuple[str, ...], list[Entry]] = defaultdict(list)
    for entry in harvest.entries:
        for name in _names(entry):
            holders[_sense(entry, name)].append(entry)
    for entry in harvest.entries:
        values = entry.values
        for name in filter(None, (values.get("abbreviation"), *values.get("aliases", ()))):
            others = [other for other in holders[_sense(entry, name)] if other is not entry]
            if others and not (harvest.verbatim and any(each.values.get("see") for each in (entry, *others))):
                label = "Abbreviation" if name == values.get("abbreviation") else "Also called"
                values["aliases"] = [alias for alias in values.get("aliases", ()) if alias != name]
                if label == "Abbreviation":
                    del values["abbreviation"]
                fields = values.setdefault("fields", {})
                fields[label] = ", ".join(filter(None, (fields.get(label), re.sub(r"([*_`])", r"\\\1", name))))
                message = f"'{name}' also names '{others[0].values['term']}', so here it is a field and does not link."
                harvest.note(entry.place, message)

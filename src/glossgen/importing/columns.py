"""Rows under a header, from a spreadsheet or a Markdown table, as entries."""

import re
from collections.abc import Sequence
from typing import Any

from glossgen.findings import Place
from glossgen.importing.harvest import Entry, Harvest
from glossgen.model import STATUSES, Kind, Term, keys_of
from glossgen.names import abbreviates, fold, strip_accents

_HEADERS = {
    "term": "term, terms, name, word, concept, title, entry, keyword, phrase, begriff, terme, termino, termo",
    "abbreviation": "abbreviation, abbr, abbrev, acronym, acronyms, short, short form, abkurzung, sigle, sigla",
    "expansion": "meaning, stands for, expansion, full name, full form, long form, long name, bedeutung",
    "definition": "definition, definitions, description, explanation, def, text, beschreibung, definicion, definicao",
    "aliases": "aliases, alias, synonyms, synonym, also called, also known as, aka, other names",
    "see_also": "see also, related, related terms",
    "category": "category, categories, tags, topic, kategorie, categoria",
    "id": "id, slug, anchor",
    **{key: key.replace("_", " ") for key in ("summary", "see", "contrast", "chapters", "avoid", "status", "source")},
}
_KEYS = {header: key for key, headers in _HEADERS.items() for header in headers.split(", ")}


def key_of(header: str) -> str:
    bare = re.sub(r"\(.*\)|[*`:.]", "", header.replace("_", " "))
    name = strip_accents(fold(bare))
    return _KEYS.get(name) or _KEYS.get(re.sub("^(?:term|glossary|business|english) ", "", name), "")


def read_rows(header: Sequence[str], rows: Sequence[tuple[Place, Sequence[str]]], harvest: Harvest) -> list[str]:
    """Add an entry for each row. Returns the columns of a category table like this one."""
    keys = _column_keys(header, [cells for _, cells in rows])
    labels = [" ".join(text.strip("*` ").split()) or f"Column {number}" for number, text in enumerate(header, 1)]
    labels = [f"{label} {index + 1}" if label in labels[:index] else label for index, label in enumerate(labels)]
    for place, cells in rows:
        if not any(cells) or list(cells) == list(header):
            continue
        values: dict[str, Any] = {"fields": {}}
        for key, label, cell in zip(keys, labels, cells, strict=False):
            if key == "status" and cell.lower() in STATUSES:
                values[key] = cell.lower()
            elif cell and key in ("", "status"):
                values["fields"][label] = cell
            elif cell:
                values[key] = _listed(cell) if keys_of(Term)[key] is Kind.LINES else cell
        if extra := [cell for cell in cells[len(header) :] if cell]:
            values["definition"] = ", ".join(filter(None, (values.get("definition"), *extra)))
            harvest.note(place, "This row has more cells than the header; they were added to the definition.")
        if values.setdefault("term", values.pop("abbreviation", "") if "term" not in values else ""):
            harvest.entries.append(Entry(place, values, values.pop("id", "")))
        else:
            harvest.note(place, f"Not imported, for want of a name: {' '.join(filter(None, cells))[:80]}")
    columns = [
        "Description" if key == "definition" else label
        for key, label in zip(keys, labels, strict=True)
        if key in ("", "definition")
    ]
    return columns if "" in keys else []


def _column_keys(header: Sequence[str], rows: Sequence[Sequence[str]]) -> list[str]:
    keys = [key_of(text) for text in header]
    # Of two columns that could be one key, the one that has its very name wins, and else the first.
    exact = {fold(text): index for index, text in reversed(list(enumerate(header)))}
    keys = [key if exact.get(key, keys.index(key)) == index else "" for index, key in enumerate(keys)]
    if "expansion" in keys:
        at = keys.index("expansion")
        if "term" in keys:
            keys[at] = "" if "definition" in keys else "definition"
        elif "abbreviation" in keys:
            pairs = [(row[keys.index("abbreviation")], row[at]) for row in rows if len(row) >= len(keys)]
            spelt_out = "definition" in keys or 2 * sum(abbreviates(*pair) for pair in pairs) > len(pairs)
            keys[at] = "term" if spelt_out else "definition"
        else:
            keys[at] = "" if "definition" in keys else "definition"
    if "term" not in keys and "abbreviation" not in keys:
        numbers = [index for index, text in enumerate(header) if text.strip() in ("#", "No", "No.")]
        keys[next((i for i, key in enumerate(keys) if key in ("", "category") and i not in numbers), 0)] = "term"
    if "definition" not in keys and keys.count("") == 1 and len(keys) == 2:
        keys[keys.index("")] = "definition"
    return keys


def _listed(cell: str) -> list[str]:
    return [item.strip() for item in re.split(r"[;\n]" if re.search(r"[;\n]", cell) else ",", cell) if item.strip()]

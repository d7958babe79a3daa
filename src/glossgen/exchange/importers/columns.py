"""Rows under a header, from a spreadsheet or a Markdown table, as entries."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from glossgen.exchange.importers.harvest import Draft, Harvest, record_from
from glossgen.findings import Place
from glossgen.glossary.model import Kind, Status, Term, keys_of
from glossgen.text.abbreviations import abbreviates
from glossgen.text.names import fold, one_line, strip_accents

_FIELD = ""
"""The key of a column that means nothing to us."""
_EXPANSION = "expansion"
"""The key of a column that is an acronym's long name or a definition, as the other columns decide."""

_OTHER_HEADERS = {
    "term": "terms, name, word, concept, title, entry, keyword, phrase, begriff, terme, termino, termo",
    "abbreviation": "abbr, abbrev, acronym, acronyms, short, short form, abkurzung, sigle, sigla",
    _EXPANSION: "expansion, meaning, stands for, full name, full form, long form, long name, bedeutung",
    "definition": "definitions, description, explanation, def, text, beschreibung, definicion, definicao",
    "aliases": "alias, synonyms, synonym, also called, also known as, aka, other names",
    "see_also": "related, related terms",
    "category": "categories, tags, topic, kategorie, categoria",
    "id": "slug, anchor",
    "avoid": "avoid",
}
_KEYS = {name.replace("_", " "): name for name, key in keys_of(Term).items() if key.tabular}
_KEYS |= {header: name for name, headers in _OTHER_HEADERS.items() for header in headers.split(", ")}
_DECORATION = re.compile(r"\(.*\)|[*`:.]")
_IDLE_FIRST_WORD = re.compile("^(?:term|glossary|business|english) ")
_ROW_NUMBER_HEADERS = ("#", "No", "No.")


class Row(NamedTuple):
    """One row's cells."""

    place: Place
    cells: Sequence[str]

    @property
    def excerpt(self) -> str:
        """Enough of it for a note."""
        return " ".join(filter(None, self.cells))[:80]


def key_of(header: str) -> str:
    """The key that a column's header stands for, or nothing."""
    name = strip_accents(fold(_DECORATION.sub("", header.replace("_", " "))))
    return _KEYS.get(name) or _KEYS.get(_IDLE_FIRST_WORD.sub("", name), _FIELD)


def read_rows(header: Sequence[str], rows: Sequence[Row], harvest: Harvest) -> list[str]:
    """Add an entry for each row. Returns the columns of a category table like this one."""
    keys = _column_keys(header, rows)
    labels = _labels(header)
    for row in rows:
        if any(row.cells) and list(row.cells) != list(header):
            _read_row(row, keys, labels, harvest)
    if _FIELD not in keys:
        return []
    shown = [(key, label) for key, label in zip(keys, labels, strict=True) if key in (_FIELD, "definition")]
    return ["Description" if key == "definition" else label for key, label in shown]


def _labels(header: Sequence[str]) -> list[str]:
    written = [one_line(text.strip("*` ")) or f"Column {number}" for number, text in enumerate(header, 1)]
    return [f"{label} {index + 1}" if label in written[:index] else label for index, label in enumerate(written)]


def _read_row(row: Row, keys: Sequence[str], labels: Sequence[str], harvest: Harvest) -> None:
    values: dict[str, Any] = {"fields": {}}
    for key, label, cell in zip(keys, labels, row.cells, strict=False):
        if not cell:
            continue
        if key == "status" and cell.lower() in list(Status):
            values[key] = cell.lower()
        elif key in (_FIELD, "status"):
            values["fields"][label] = cell
        elif keys_of(Term)[key].kind is Kind.LINES:
            values[key] = _listed(cell)
        else:
            values[key] = cell
    if extra := list(filter(None, row.cells[len(keys) :])):
        values["definition"] = ", ".join(filter(None, (values.get("definition"), *extra)))
        harvest.note(row.place, "This row has more cells than the header; they were added to the definition.")
    if "term" not in values:
        values["term"] = values.pop("abbreviation", "")
    if values["term"]:
        anchor = values.pop("id", "")
        harvest.drafts.append(Draft(row.place, record_from(Term, values), anchor))
    else:
        harvest.note(row.place, f"Not imported, for want of a name: {row.excerpt}")


def _column_keys(header: Sequence[str], rows: Sequence[Row]) -> list[str]:
    keys = _each_key_once(header)
    if _EXPANSION in keys:
        keys[keys.index(_EXPANSION)] = _key_of_expansion(keys, rows)
    if "term" not in keys and "abbreviation" not in keys:
        keys[_likely_name_column(header, keys)] = "term"
    if len(keys) == 2 and keys.count(_FIELD) == 1 and "definition" not in keys:
        keys[keys.index(_FIELD)] = "definition"
    return keys


def _each_key_once(header: Sequence[str]) -> list[str]:
    """Of two columns that could be one key, the one that has its very name wins, and else the first."""
    names = list(map(fold, header))
    claims = list(map(key_of, header))
    keys = []
    for index, key in enumerate(claims):
        winner = names.index(key) if key in names else claims.index(key)
        keys.append(key if index == winner else _FIELD)
    return keys


def _key_of_expansion(keys: Sequence[str], rows: Sequence[Row]) -> str:
    if "term" in keys or "abbreviation" not in keys:
        return _FIELD if "definition" in keys else "definition"
    short, long = keys.index("abbreviation"), keys.index(_EXPANSION)
    spelt_out = [abbreviates(row.cells[short], row.cells[long]) for row in rows if len(row.cells) >= len(keys)]
    if "definition" in keys or 2 * sum(spelt_out) > len(spelt_out):
        return "term"
    return "definition"


def _likely_name_column(header: Sequence[str], keys: Sequence[str]) -> int:
    for index, key in enumerate(keys):
        if key in (_FIELD, "category") and header[index].strip() not in _ROW_NUMBER_HEADERS:
            return index
    return 0


def _listed(cell: str) -> list[str]:
    cell = cell.replace("\n", ";")
    items = cell.split(";" if ";" in cell else ",")
    return [item.strip() for item in items if item.strip()]

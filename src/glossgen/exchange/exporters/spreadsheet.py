"""CSV for a spreadsheet."""

import re

from glossgen.exchange.exporters.export import Export, delimited
from glossgen.exchange.further_keys import further_keys
from glossgen.terms.model import Reach, Term, keys_of, stated_values

_KEYS = [name for name, key in keys_of(Term).items() if key.tabular]
_FURTHER_KEYS = further_keys(Reach.TABLES, [*_KEYS, "fields", "translations"])
_SEMICOLON_THAT_WOULD_PART = re.compile(";(?= |$)")
_STARTS_A_FORMULA = ("=", "+", "-", "@", "\t", "\r")
_BYTE_ORDER_MARK = "\ufeff"  # without it a spreadsheet does not know UTF-8


def write(export: Export) -> str:
    """Write the glossary as CSV: one row a term, with a column for each field that any has."""
    labels = list(dict.fromkeys(label for term in export.terms for label in term.fields))
    stated = {key for term in export.terms for key in stated_values(term)}
    later = [key for key in _FURTHER_KEYS if key in stated]  # last, so that no other column moves
    rows = [[*_KEYS, *labels, *later]]
    for term in export.terms:
        cells = [_cell(getattr(term, key)) for key in _KEYS] + [term.fields.get(label, "") for label in labels]
        cells += [_cell(getattr(term, key)) for key in later]
        rows.append(list(map(export.without_references, cells)))
    return _BYTE_ORDER_MARK + delimited((map(_inert, row) for row in rows), ",", "\r\n")


def _cell(value: str | bool | tuple[str, ...] | None) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if not isinstance(value, tuple):
        return value or ""
    items = [_SEMICOLON_THAT_WOULD_PART.sub(r"\\;", item) for item in value]
    if len(items) == 1 and "," in items[0]:  # without a separator, a reader would split it at the comma
        return f"{items[0]};"
    return "; ".join(items)


def _inert(cell: str) -> str:
    return f"'{cell}" if cell.startswith(_STARTS_A_FORMULA) else cell

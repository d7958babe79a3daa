"""CSV for a spreadsheet."""

from glossgen.exchange.exporters.export import Export, delimited
from glossgen.glossary.model import Term, keys_of

_KEYS = [name for name, key in keys_of(Term).items() if key.tabular]
_STARTS_A_FORMULA = ("=", "+", "-", "@", "\t", "\r")
_BYTE_ORDER_MARK = "\ufeff"  # without it a spreadsheet does not know UTF-8


def write(export: Export) -> str:
    """One row a term, with a column for each field that any has."""
    labels = list(dict.fromkeys(label for term in export.terms for label in term.fields))
    rows = [[*_KEYS, *labels]]
    for term in export.terms:
        cells = [_cell(getattr(term, key)) for key in _KEYS] + [term.fields.get(label, "") for label in labels]
        rows.append(list(map(export.without_references, cells)))
    return _BYTE_ORDER_MARK + delimited((map(_inert, row) for row in rows), ",", "\r\n")


def _cell(value: str | tuple[str, ...]) -> str:
    if isinstance(value, str):
        return value
    if len(value) == 1 and "," in value[0]:  # without a separator, an import would split it at the comma
        return f"{value[0]};"
    return "; ".join(value)


def _inert(cell: str) -> str:
    return f"'{cell}" if cell.startswith(_STARTS_A_FORMULA) else cell

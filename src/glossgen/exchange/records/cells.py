"""The one step from a record's cells to a term's values, for tables, JSON, YAML and front matter alike."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

from glossgen.exchange.extraction import Extraction
from glossgen.findings import GlossgenError, Place
from glossgen.markup.markdown_text import escaped
from glossgen.terms.model import ONCE_A_PAGE, Kind, Status, Term, keys_of

FIELD = ""
"""The key of a column that means nothing to us."""
ITEM_END = "\x1f"
"""The separator that follows each item in a cell that was a list in its source."""
FLAGS = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(("false", "no", "off", "0"), False)
KINDS = {name: key.kind for name, key in keys_of(Term).items() if key.kind not in (Kind.FIELDS, Kind.TRANSLATIONS)}
"""The keys that fit a cell."""
KINDS |= dict.fromkeys(("draft", "published"), Kind.FLAG)  # which become the status

_WORDS: dict[Kind, Mapping[str, object]] = {
    Kind.FLAG: FLAGS,
    Kind.FLAG_OR_PAGE: {**FLAGS, ONCE_A_PAGE: ONCE_A_PAGE},
    Kind.STATUS: {each.value: each for each in Status},
}
_OUR_SEPARATOR = re.compile(r"(?<!\\);(?: |$)")
_PLACEHOLDERS = ("-", "–", "—")
_LONE_ADDRESS = re.compile(r"https?://[^\s<>]+")


class Formatted(str):
    """A cell's plain text, with the Markdown that keeps its struck, raised and lowered parts."""

    markdown: str

    def __new__(cls, text: str, markdown: str) -> Self:
        cell = super().__new__(cls, text)
        cell.markdown = markdown
        return cell


@dataclass(eq=False)
class Column:
    """A column of a table, or a key of a record."""

    name: str
    """What `--map` calls it."""
    label: str
    """What it is called as a field."""
    cells: Sequence[str]
    key: str = FIELD
    is_mapped: bool = False
    is_plain: bool = False
    is_ours: bool = False
    """Whether our export wrote it."""

    def share(self, test: Callable[[str], bool]) -> float:
        """The part of the cells that pass a test."""
        return sum(map(test, self.cells)) / max(len(self.cells), 1)

    def markdown(self, cell: str, between_items: str) -> str:
        """A cell as Markdown."""
        if isinstance(cell, Formatted) and self.is_plain:
            return cell.markdown
        text = cell.removesuffix(ITEM_END).replace(ITEM_END, between_items)
        if _LONE_ADDRESS.fullmatch(text):
            return f"<{text}>"
        return escaped(text) if self.is_plain else text

    def items(self, cell: str) -> list[str]:
        """A cell as a list."""
        if ITEM_END in cell:
            return list(filter(None, cell.split(ITEM_END)))
        if self.is_ours:
            return [item.replace("\\;", ";") for item in _OUR_SEPARATOR.split(cell) if item]
        cell = cell.replace("\n", ";")
        items = cell.split(";" if ";" in cell else ",")
        return [item.strip() for item in items if item.strip()]


def values_in(cells: Iterable[tuple[Column, str]], place: Place, extraction: Extraction) -> dict[str, Any]:
    """A term's values. A cell that does not fit its key becomes a field."""
    values: dict[str, Any] = {"fields": {}}
    for column, cell in cells:
        key = column.key
        kind = KINDS.get(key)
        word = cell.strip(ITEM_END).lower()
        if not word or (word in _PLACEHOLDERS and kind in (Kind.LINE, Kind.LINES) and key != "term"):
            continue
        if key in values and kind is not Kind.LINES:
            raise GlossgenError(f"{place.file}:{place.line}: --map gives two of this entry's values the key '{key}'.")
        if kind is Kind.LINES:
            values[key] = [*values.get(key, ()), *column.items(cell)]
        elif kind is Kind.LINE:
            values[key] = cell.removesuffix(ITEM_END).replace(ITEM_END, ", ")
        elif kind is Kind.MARKDOWN:
            values[key] = column.markdown(cell, "\n\n")
        elif kind and word in _WORDS[kind]:
            values[key] = _WORDS[kind][word]
            extraction.rewritten.append(word)
        else:
            values["fields"][column.label] = column.markdown(cell, ", ")
        if key == "needs" and not column.is_ours:
            values["fields"][column.label] = column.markdown(cell, ", ")
            extraction.fields_of_needs.add(column.label)
        if isinstance(cell, Formatted) and key == "term":
            values.setdefault("display", cell.markdown)
        elif isinstance(cell, Formatted) and kind in (Kind.LINE, Kind.LINES):
            extraction.note(place, f"'{key}' is plain text, so this lost its formatting: {cell.markdown}")
    is_draft = values.pop("draft", False) | (not values.pop("published", True))
    if is_draft and values.get("status") != Status.DEPRECATED:
        values["status"] = Status.DRAFT
    return values

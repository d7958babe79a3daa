"""Rows under a header, from a spreadsheet or a Markdown table, as entries."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from glossgen.exchange.extraction import Draft, Extraction, record_from
from glossgen.exchange.records.value_kinds import ONLY_IF_ASKED_FOR, suit
from glossgen.findings import Place
from glossgen.markup.markdown_text import escaped
from glossgen.terms.model import Kind, Status, Term, keys_of
from glossgen.text.abbreviations import abbreviates
from glossgen.text.names import fold, one_line, strip_accents

_FIELD = ""
"""The key of a column that means nothing to us."""
_EXPANSION = "expansion"
"""The key of a column that is an acronym's long name or a definition, as the other columns decide."""

ITEM_END = "\x1f"
"""The separator that follows each item in a cell that was a list in its source."""

_OTHER_HEADERS = {
    "term": "terms, name, word, concept, title, entry, keyword, label, phrase, begriff, terme, termino, termo",
    "abbreviation": "abbr, abbrev, acronym, acronyms, short, short form, abkurzung, sigle, sigla",
    _EXPANSION: "expansion, meaning, stands for, full name, full form, long form, long name, bedeutung",
    "definition": "definitions, description, explanation, def, desc, text, body, content,"
    " beschreibung, definicion, definicao",
    "aliases": "alias, synonyms, synonym, also called, also known as, aka, other names, alternate name, alt label",
    "see_also": "related, related terms, related concepts",
    "category": "categories, tags, topic, kategorie, categoria",
    "id": "slug, anchor, term code",
    "broader": "parent, parents, broader term, broader terms",
    "chapters": "chapter, lesson, lessons, where, where to read, covered in, introduced in, taught in, see chapter",
}
_TOO_MUCH_FOR_A_CELL = (Kind.FIELDS, Kind.TRANSLATIONS)
_KEYS = {name.replace("_", " "): name for name, key in keys_of(Term).items() if key.kind not in _TOO_MUCH_FOR_A_CELL}
_KEYS |= {header: name for name, headers in _OTHER_HEADERS.items() for header in headers.split(", ")}
_DECORATION = re.compile(r"\(.*\)|[*`:.]")
_IDLE_FIRST_WORD = re.compile("^(?:term|glossary|business|english) ")
_SAYS_MARKDOWN = re.compile(r" *\(markdown\)", re.I)
HEADERS_OF_OUR_EXPORT = frozenset(("term", "id", "definition", "see_also"))
_OUR_SEPARATOR = re.compile(r"(?<!\\);(?: |$)")
_LONE_ADDRESS = re.compile(r"https?://[^\s<>]+")
_FLAGS = {"true": True, "yes": True, "false": False, "no": False}
_SUBJECT = re.compile(r"(?i)(?:key )?(?:concept|term|topic|subject|idea)s?")
_ROW_NUMBER_HEADERS = ("#", "No", "No.")


class Row(NamedTuple):
    """One row's cells."""

    place: Place
    cells: Sequence[str]

    @property
    def excerpt(self) -> str:
        """The start of the row's text, to quote in a note."""
        return " ".join(filter(None, self.cells))[:80]


class _Column(NamedTuple):
    key: str
    label: str
    is_plain: bool

    def markdown(self, cell: str) -> str:
        text = cell.removesuffix(ITEM_END).replace(ITEM_END, ", ")
        if _LONE_ADDRESS.fullmatch(text):
            return f"<{text}>"
        return escaped(text) if self.is_plain else text


def key_of(header: str) -> str:
    """The key that a column's header stands for, or nothing."""
    name = strip_accents(fold(_DECORATION.sub("", header.replace("_", " "))))
    return _KEYS.get(name) or _KEYS.get(_IDLE_FIRST_WORD.sub("", name), _FIELD)


def is_guide(header: Sequence[str]) -> bool:
    """Whether a table has a column of concepts, and nothing but the places that teach them beside it."""
    subject, *others = header
    is_of_concepts = _SUBJECT.fullmatch(subject.strip("*_` "))
    return bool(is_of_concepts and others) and all(key_of(name) == "chapters" for name in others)


class Columns:
    """What each column of a table is. `mapped` has the user's word, by folded header."""

    def __init__(
        self, header: Sequence[str], rows: Sequence[Row], mapped: Mapping[str, str], *, is_plain: bool = False
    ) -> None:
        self._header = [mapped.get(fold(name), name) for name in header]
        self._rows = rows
        self._mapped = mapped
        self._is_plain = is_plain

    @property
    def name_column(self) -> int:
        """The position of the column with the names."""
        keys = _column_keys(self._header, self._rows, set(self._mapped.values()))
        return keys.index("term" if "term" in keys else "abbreviation")

    def read(self, rows: Sequence[Row], extraction: Extraction) -> list[str]:
        """Add an entry for each row that has a name, at the row's place. Returns the columns of a category table."""
        return read_rows(self._header, rows, extraction, is_plain=self._is_plain, mapped=self._mapped.values())


def read_rows(
    header: Sequence[str],
    rows: Sequence[Row],
    extraction: Extraction,
    *,
    is_plain: bool = False,
    mapped: Iterable[str] = (),
) -> list[str]:
    """Add an entry for each row. Returns the columns of a category table like this one.

    With `is_plain`, a cell is Markdown only if its header says so, or the table is our own export.
    `mapped` has the keys that the user gave to columns, which hold whatever the values look like.
    """
    is_our_export = HEADERS_OF_OUR_EXPORT.issubset(header)
    certain = set(map(key_of, mapped))
    if is_our_export:
        certain.update(header)
    keys = _column_keys(header, rows, certain)
    if is_our_export:
        _tell_fields_from_their_namesakes(keys, header, rows)
    extraction.rewritten += header
    plain = [is_plain and not is_our_export and not _SAYS_MARKDOWN.search(name) for name in header]
    labels = _labels([_SAYS_MARKDOWN.sub("", name) for name in header])
    columns = list(map(_Column, keys, labels, plain))
    first = len(extraction.drafts)
    for row in rows:
        if list(row.cells) == list(header):
            extraction.rewritten += header
        elif any(row.cells):
            _read_row(row, columns, extraction, _listed_by_us if is_our_export else _listed)
    if "definition" not in keys:
        _borrow_definitions(extraction.drafts[first:], extraction)
    if _FIELD not in keys:
        return []
    shown = [(key, label) for key, label in zip(keys, labels, strict=True) if key in (_FIELD, "definition")]
    return ["Description" if key == "definition" else label for key, label in shown]


def _tell_fields_from_their_namesakes(keys: list[str], header: Sequence[str], rows: Sequence[Row]) -> None:
    """Mend the keys of our export where a field is called `link` or `plural`.

    The key's column comes after the fields, and holds no Markdown.
    """
    for key in set(ONLY_IF_ASKED_FOR).intersection(header):
        keys[header.index(key)] = _FIELD
        last = max(index for index, name in enumerate(header) if name == key)
        if not any(row.cells[last].startswith(("<", "[")) for row in rows if last < len(row.cells)):
            keys[last] = key


def _borrow_definitions(drafts: Sequence[Draft], extraction: Extraction) -> None:
    """Use the fullest column as the definitions, in a table that has no description."""
    drafts = [draft for draft in drafts if not draft.entry.abbreviation and not draft.entry.see]
    lengths: Counter[str] = Counter()
    for draft in drafts:
        lengths.update({label: len(text.split()) for label, text in draft.entry.fields.items()})
    for label, _ in lengths.most_common(1):
        extraction.note(drafts[0].place, f"There is no column of definitions, so '{label}' serves as one.")
        for draft in drafts:
            draft.entry = replace(draft.entry, definition=draft.entry.fields.get(label, ""))


def _labels(header: Sequence[str]) -> list[str]:
    written = [one_line(text.strip("*` ")) or f"Column {number}" for number, text in enumerate(header, 1)]
    return [f"{label} {index + 1}" if label in written[:index] else label for index, label in enumerate(written)]


def _read_row(row: Row, columns: Sequence[_Column], extraction: Extraction, listed: Callable[[str], list[str]]) -> None:
    values: dict[str, Any] = {"fields": {}}
    for column, cell in zip(columns, row.cells, strict=False):
        if not cell:
            continue
        key = column.key
        kind = keys_of(Term)[key].kind if key else None
        if kind is Kind.STATUS and cell.lower() in list(Status):
            values[key] = cell.lower()
            extraction.rewritten.append(cell)
        elif kind is Kind.FLAG and cell.lower() in _FLAGS:
            values[key] = _FLAGS[cell.lower()]
            extraction.rewritten.append(cell)
        elif kind is Kind.LINES:
            values[key] = listed(cell)
        elif kind is Kind.LINE:
            values[key] = cell.replace(ITEM_END, " ").strip()
        elif kind is Kind.MARKDOWN:
            values[key] = column.markdown(cell.replace(ITEM_END, "\n\n"))
        else:
            values["fields"][column.label] = column.markdown(cell)
    if extra := list(filter(None, row.cells[len(columns) :])):
        values["definition"] = ", ".join(filter(None, (values.get("definition"), *extra)))
        extraction.note(row.place, "This row has more cells than the header; they were added to the definition.")
    if "term" not in values:
        values["term"] = values.pop("abbreviation", "")
    if values["term"]:
        anchor = values.pop("id", "")
        extraction.drafts.append(Draft(row.place, record_from(Term, values), anchor))
    else:
        extraction.note(row.place, f"Not imported, for want of a name: {row.excerpt}")


def _column_keys(header: Sequence[str], rows: Sequence[Row], certain: set[str]) -> list[str]:
    keys = _each_key_once(header)
    for index, key in enumerate(keys):
        if key not in certain and not _has_values_of(key, index, rows) and not _holds_the_names(key, keys):
            keys[index] = _FIELD
    if _EXPANSION in keys:
        keys[keys.index(_EXPANSION)] = _key_of_expansion(keys, rows)
    if "term" not in keys and "abbreviation" not in keys:
        keys[_likely_name_column(header, keys)] = "term"
    if len(keys) == 2 and keys.count(_FIELD) == 1 and "definition" not in keys:
        keys[keys.index(_FIELD)] = "definition"
    return keys


def _has_values_of(key: str, index: int, rows: Sequence[Row]) -> bool:
    cells = [row.cells[index] for row in rows if index < len(row.cells)]
    return suit(key, [item for cell in cells for item in _items(cell)])


def _items(cell: str) -> list[str]:
    """Split a cell into items, unless it is a sentence, whose commas part no list."""
    return [cell] if cell.endswith(".") else _listed(cell)


def _holds_the_names(key: str, keys: Sequence[str]) -> bool:
    return key == "abbreviation" and "term" not in keys


def _each_key_once(header: Sequence[str]) -> list[str]:
    """The key of each column, with no key given twice.

    Of two columns that could be one key, the one that has its very name wins, and else the first.
    """
    names = list(map(fold, header))
    claims = list(map(key_of, header))
    keys = []
    for index, key in enumerate(claims):
        winner = next(each.index(key) for each in (header, names, claims) if key in each)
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


def _listed_by_us(cell: str) -> list[str]:
    if ITEM_END in cell:
        return _listed(cell)
    return [item.replace("\\;", ";") for item in _OUR_SEPARATOR.split(cell) if item]


def _listed(cell: str) -> list[str]:
    if ITEM_END in cell:
        return list(filter(None, cell.split(ITEM_END)))
    cell = cell.replace("\n", ";")
    items = cell.split(";" if ";" in cell else ",")
    return [item.strip() for item in items if item.strip()]

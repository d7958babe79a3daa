"""Which key each column of a table stands for, and what to ask where its header does not say."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import Enum, auto
from typing import Any, NamedTuple

from glossgen.exchange.extraction import ColumnDoubt, Draft, Extraction, record_from
from glossgen.exchange.records.cells import FIELD, KINDS, Column, values_in
from glossgen.exchange.records.value_kinds import ONLY_IF_ASKED_FOR, is_a_name, is_a_sentence, is_prose, suit
from glossgen.findings import Place
from glossgen.terms.model import Term
from glossgen.text.abbreviations import abbreviates, split_humps
from glossgen.text.names import fold, one_line, strip_accents

HEADERS_OF_OUR_EXPORT = frozenset(("term", "id", "definition", "see_also"))

_EXPANSION = "expansion"
"""The key of a column that is an acronym's long name or a definition, as the other columns decide."""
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
    "draft": "draft",
    "published": "published, publish",
}
_KEYS = {name.replace("_", " "): name for name in KINDS}
_KEYS |= {header: name for name, headers in _OTHER_HEADERS.items() for header in headers.split(", ")}
_DECORATION = re.compile(r"\(.*\)|[*`:.@]")
_IDLE_FIRST_WORD = re.compile("^(?:term|glossary|business|english) ")
_SAYS_MARKDOWN = re.compile(r" *\(markdown\)", re.I)
_SUBJECT = re.compile(r"(?i)(?:key )?(?:concept|term|topic|subject|idea)s?")
_ROW_NUMBER_HEADERS = ("#", "No", "No.")
_NEARLY_ALL = 0.8
_FEW = 0.4


class Row(NamedTuple):
    """One row's cells."""

    place: Place
    cells: Sequence[str]


class Layout(Enum):
    """Where a table comes from."""

    PAGE = auto()
    """Its cells are Markdown, and readers take its first column for the names."""
    SHEET = auto()
    """Its cells are plain text, unless a header says otherwise."""
    RECORDS = auto()
    """Its cells are Markdown, and its headers are a program's keys."""


def key_of(header: str) -> str:
    """The key that a column's header stands for, or nothing."""
    words = split_humps(header).replace("_", " ")
    name = strip_accents(fold(_DECORATION.sub("", words)))
    return _KEYS.get(name) or _KEYS.get(_IDLE_FIRST_WORD.sub("", name), FIELD)


def is_guide(header: Sequence[str]) -> bool:
    """Whether a table has a column of concepts, and nothing but the places that teach them beside it."""
    subject, *others = header
    is_of_concepts = _SUBJECT.fullmatch(subject.strip("*_` "))
    return bool(is_of_concepts and others) and all(key_of(name) == "chapters" for name in others)


def read_record(
    record: Mapping[str, str], place: Place, mapped: Mapping[str, str], extraction: Extraction, own: Mapping[str, str]
) -> dict[str, Any]:
    """The values of a record that is in no table. `own` has the keys of the names that its format defines."""
    extraction.headers.update(map(fold, record))
    cells = []
    for name, cell in record.items():
        column = _column(name, mapped, Layout.RECORDS)
        if not column.is_mapped:
            column.key = own.get(name) or (column.key if _suits(column, [cell]) else FIELD)
        cells.append((column, cell))
    return values_in(cells, place, extraction)


class Columns:
    """What each column of a table is. `mapped` has the user's word, by folded header."""

    def __init__(
        self, header: Sequence[str], rows: Sequence[Row], mapped: Mapping[str, str], layout: Layout = Layout.PAGE
    ) -> None:
        self._header = list(header)
        self._rows = [row for row in rows if any(row.cells) and list(row.cells) != self._header]
        self._columns = [_column(name, mapped, layout) for name in _distinct_names(header)]
        self._doubts: dict[str, list[str]] = {}
        if HEADERS_OF_OUR_EXPORT.issubset(header):
            self._read_as_our_export()
        else:
            self._drop_unsuitable_keys()
        self._give_each_key_once()
        self._settle_the_expansion()
        if not (self._with("term") or self._with("abbreviation")):
            self._choose_the_names(layout)
        if not self._with("definition"):
            self._choose_the_definitions()

    @property
    def name_column(self) -> int:
        """The position of the column with the names."""
        named = self._with("term") or self._with("abbreviation") or self._columns
        return self._columns.index(named[0])

    def read(self, rows: Sequence[Row], extraction: Extraction) -> list[str]:
        """Add an entry for each row that has a name, at the row's place. Returns the columns of a category table."""
        extraction.headers.update(fold(column.name) for column in self._columns)
        extraction.rewritten += self._header
        for key, names in self._doubts.items():
            if self._rows and (doubt := ColumnDoubt(self._rows[0].place, key, names)) not in extraction.column_doubts:
                extraction.column_doubts.append(doubt)
        for row in rows:
            if list(row.cells) == self._header:
                extraction.rewritten += self._header
            elif any(row.cells):
                self._read_row(row, extraction)
        if not self._with(FIELD):
            return []
        shown = [column for column in self._columns if column.key in (FIELD, "definition")]
        return ["Description" if column.key else column.label for column in shown]

    def _read_row(self, row: Row, extraction: Extraction) -> None:
        values = values_in(zip(self._columns, row.cells, strict=False), row.place, extraction)
        if extra := list(filter(None, row.cells[len(self._columns) :])):
            values["definition"] = ", ".join(filter(None, (values.get("definition"), *extra)))
            extraction.note(row.place, "This row has more cells than the header; they were added to the definition.")
        if "term" not in values:
            values["term"] = values.pop("abbreviation", "")
        if values["term"]:
            anchor = values.pop("id", "")
            extraction.drafts.append(Draft(row.place, record_from(Term, values), anchor))
        else:
            extraction.note(row.place, f"Not imported, for want of a name: {one_line(' '.join(row.cells))[:80]}")

    def _with(self, key: str) -> list[Column]:
        return [column for column in self._columns if column.key == key]

    def _cells(self, column: Column) -> list[str]:
        at = self._columns.index(column)
        return [row.cells[at] if at < len(row.cells) else "" for row in self._rows]

    def _share(self, column: Column, test: Callable[[str], bool]) -> float:
        return sum(map(test, self._cells(column))) / max(len(self._rows), 1)

    def _read_as_our_export(self) -> None:
        """Take only a key's exact name for that key, since a field may be called anything."""
        for at, (column, name) in enumerate(zip(self._columns, self._header, strict=True)):
            column.is_plain = False
            column.is_ours = True
            if column.is_mapped:
                continue
            column.key = name if name in KINDS else FIELD
            if name in ONLY_IF_ASKED_FOR:  # the key's column comes after the fields, and holds no Markdown
                has_markdown = any(cell.startswith(("<", "[")) for cell in self._cells(column))
                column.key = FIELD if has_markdown or name in self._header[at + 1 :] else name

    def _drop_unsuitable_keys(self) -> None:
        for column in self._columns:
            holds_the_names = column.key == "abbreviation" and not self._with("term")
            if not (column.is_mapped or holds_the_names or _suits(column, self._cells(column))):
                column.key = FIELD

    def _give_each_key_once(self) -> None:
        """Of the columns that could be one key, the user's win, then the one with its very name, then the first."""
        for key in {column.key for column in self._columns}:
            rivals = self._with(key)
            winner = max(rivals, key=lambda each: (each.is_mapped, each.name == key, fold(each.name) == key))
            for column in rivals:
                if column is not winner and not column.is_mapped:
                    column.key = FIELD

    def _settle_the_expansion(self) -> None:
        for long in self._with(_EXPANSION):
            if self._with("term") or not self._with("abbreviation"):
                long.key = FIELD if self._with("definition") else "definition"
                continue
            spelt_out = sum(map(abbreviates, self._cells(self._with("abbreviation")[0]), self._cells(long)))
            long.key = "term" if self._with("definition") or 2 * spelt_out > len(self._rows) else "definition"

    def _open_to_choice(self) -> list[Column]:
        return [column for column in self._columns if not column.is_mapped and column.name not in _ROW_NUMBER_HEADERS]

    def _choose_the_names(self, layout: Layout) -> None:
        choices = [column for column in self._open_to_choice() if column.key != "definition"]
        if not choices:
            return
        likely = [
            column
            for column in choices
            if column.key == FIELD and len(set(self._cells(column))) >= _NEARLY_ALL * len(self._rows)
        ]
        is_plain = layout is Layout.PAGE and (len(self._columns) == 2 or choices[0] in likely)
        ranked = choices if is_plain else sorted(choices, key=lambda column: column not in likely)
        has_no_rival = len(choices) == 1 and self._share(choices[0], is_a_name) >= _NEARLY_ALL
        self._choose("term", ranked, is_sure=is_plain or has_no_rival)

    def _choose_the_definitions(self) -> None:
        choices = [column for column in self._open_to_choice() if column.key == FIELD]
        ranked = sorted(choices, key=self._likeness_to_definitions, reverse=True)
        with_prose = [column for column in ranked if self._share(column, is_prose) > _FEW]
        # A long name is all that a list of abbreviations needs.
        if not ranked or (self._with("term") and self._with("abbreviation") and not with_prose):
            return
        is_plain = with_prose == ranked[:1] and self._share(ranked[0], is_prose) >= _NEARLY_ALL
        self._choose("definition", ranked, is_sure=is_plain or len(self._columns) == 2)

    def _likeness_to_definitions(self, column: Column) -> tuple[float, int]:
        share = self._share(column, is_prose) + self._share(column, is_a_sentence)
        return share, sum(map(len, self._cells(column)))

    def _choose(self, key: str, ranked: Sequence[Column], *, is_sure: bool) -> None:
        ranked[0].key = key
        if not is_sure:
            self._doubts[key] = [column.name for column in ranked]


def _distinct_names(header: Sequence[str]) -> list[str]:
    written = [one_line(text.strip("*` ")) or f"Column {number}" for number, text in enumerate(header, 1)]
    return [f"{name} {index + 1}" if name in written[:index] else name for index, name in enumerate(written)]


def _column(name: str, mapped: Mapping[str, str], layout: Layout) -> Column:
    label = _SAYS_MARKDOWN.sub("", name)
    is_plain = layout is Layout.SHEET and label == name
    if layout is Layout.RECORDS:
        label = split_humps(label).replace("_", " ").lstrip("@").capitalize()
    return Column(name, label, key_of(mapped.get(fold(name), name)), fold(name) in mapped, is_plain)


def _suits(column: Column, cells: Iterable[str]) -> bool:
    # The commas of a sentence part no list.
    items = [item for cell in cells for item in ([cell] if is_a_sentence(cell) else column.items(cell))]
    return suit(column.key, items)

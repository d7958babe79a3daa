"""Which key each column of a table stands for, and what to ask where its header does not say."""

import re
from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from glossgen.exchange.extraction import ColumnDoubt, Draft, Extraction, record_from
from glossgen.exchange.records.cells import FIELD, KINDS, Column, values_in
from glossgen.exchange.records.value_kinds import ONLY_IF_ASKED_FOR, is_a_name, is_a_sentence, is_prose, suits_its_key
from glossgen.findings import Place
from glossgen.terms.model import Kind, Term, keys_of
from glossgen.text.abbreviations import abbreviates, split_humps
from glossgen.text.names import fold, one_line, strip_accents

HEADERS_OF_OUR_EXPORT = frozenset(("term", "id", "definition", "see_also"))

NAME_KEYS = frozenset(("term", "abbreviation"))
"""The keys whose column can name the entries."""
_EXPANSION = "expansion"
"""The key of a column that is an acronym's long name or a definition, as the other columns decide."""
_OTHER_HEADERS = {
    "term": "terms, name, word, concept, title, entry, keyword, label, phrase, begriff, terme, termino, termo",
    "abbreviation": "abbr, abbrev, acronym, acronyms, short, short form, abkurzung, sigle, sigla",
    _EXPANSION: "expansion, meaning, stands for, full name, full form, long form, long name, bedeutung",
    "definition": "definitions, description, explanation, def, desc, text, body, content,"
    " beschreibung, definicion, definicao",
    "aliases": "alias, synonyms, synonym, also called, also known as, aka, other names, other terms,"
    " alternate name, alt label",
    "see_also": "related, related terms, related concepts",
    "category": "categories, tags, topic, kategorie, categoria",
    "id": "slug, anchor, term code",
    "broader": "parent, parents, broader term, broader terms",
    "needs": "prerequisites, prerequisite, pre requisites, pre requisite, prerequisite terms, prereqs, prereq,"
    " depends on, requires, builds on, read first,"
    " voraussetzungen, voraussetzung, vorkenntnisse, prerequis, pre requis, requisitos previos, prerrequisitos,"
    " prerequisitos, pre requisitos",
    "chapters": "chapter, lesson, lessons, where, where to read, covered in, introduced in, taught in, see chapter",
    "published": "publish",
}
_KEYS = {name.replace("_", " "): name for name in KINDS}
_KEYS |= {header: name for name, headers in _OTHER_HEADERS.items() for header in headers.split(", ")}
_DECORATION = re.compile(r"\(.*\)|[*`:.@]")
_IDLE_FIRST_WORD = re.compile("^(?:term|glossary|business|english) ")
_SAYS_MARKDOWN = re.compile(r" *\(markdown\)", re.I)
_SUBJECT = re.compile(r"(?i)(?:key )?(?:concept|term|topic|subject|idea)s?")
_ROW_NUMBERS = ("#", "No", "No.")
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


def columns_of(header: Sequence[str], rows: Sequence[Row], mapped: Mapping[str, str], layout: Layout) -> list[Column]:
    """The columns, with the keys that the user or their headers give them. `mapped` is by folded header."""
    columns: list[Column] = []
    for at, written in enumerate(header):
        name = one_line(written.strip("*` ")) or f"Column {at + 1}"
        if any(column.name == name for column in columns):
            name = f"{name} {at + 1}"
        label = _SAYS_MARKDOWN.sub("", name)
        is_plain = layout is Layout.SHEET and label == name
        if layout is Layout.RECORDS:
            label = split_humps(label).replace("_", " ").lstrip("@").capitalize()
        cells = [row.cells[at] if at < len(row.cells) else "" for row in rows]
        key = key_of(mapped.get(fold(name), name))
        columns.append(Column(name, label, cells, key, fold(name) in mapped, is_plain))
    if HEADERS_OF_OUR_EXPORT.issubset(header):
        _read_as_our_export(columns, header)
    _drop_unsuitable_keys(columns)
    return columns


def _read_as_our_export(columns: Sequence[Column], header: Sequence[str]) -> None:
    """Take only a key's exact name for that key, since a field may be called anything."""
    for at, (column, name) in enumerate(zip(columns, header, strict=True)):
        column.is_plain = False
        column.is_ours = True
        key = keys_of(Term).get(name)
        namesakes = header[:at] if key and key.tabular else header[at + 1 :]  # the fields stand between the keys
        has_markdown = name in ONLY_IF_ASKED_FOR and any(cell.startswith(("<", "[")) for cell in column.cells)
        if not column.is_mapped:
            column.key = name if key and name not in namesakes and not has_markdown else FIELD


def _drop_unsuitable_keys(columns: Sequence[Column]) -> None:
    """Only lists add up. Any other key goes to the user's column, or else one with its very name, or the first."""
    has_names = any(column.key == "term" for column in columns)
    taken = set()
    for column in sorted(columns, key=lambda each: (not each.is_mapped, fold(each.name) != each.key)):
        is_vouched_for = column.is_ours or (column.key == "abbreviation" and not has_names)
        if not column.is_mapped and (column.key in taken or not (is_vouched_for or suits_its_key(column))):
            column.key = FIELD
        elif KINDS.get(column.key) is not Kind.LINES:
            taken.add(column.key)


class Columns:
    """What each column of a table is. `mapped` has the user's word, by folded header."""

    def __init__(
        self, header: Sequence[str], rows: Sequence[Row], mapped: Mapping[str, str], layout: Layout = Layout.PAGE
    ) -> None:
        self._header = list(header)
        self._rows = list(filter(self._is_an_entry, rows))
        self._columns = columns_of(header, self._rows, mapped, layout)
        self._doubts: list[ColumnDoubt] = []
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
        extraction.column_doubts += [doubt for doubt in self._doubts if doubt not in extraction.column_doubts]
        for row in rows:
            if self._is_an_entry(row):
                self._read_row(row, extraction)
            else:
                extraction.rewritten += row.cells
        if not self._with(FIELD):
            return []
        shown = [column for column in self._columns if column.key in (FIELD, "definition")]
        return ["Description" if column.key else column.label for column in shown]

    def _is_an_entry(self, row: Row) -> bool:
        return any(row.cells) and list(row.cells) != self._header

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

    def _settle_the_expansion(self) -> None:
        for long in self._with(_EXPANSION):
            if self._with("term") or not self._with("abbreviation"):
                long.key = FIELD if self._with("definition") else "definition"
                continue
            spelt_out = sum(map(abbreviates, self._with("abbreviation")[0].cells, long.cells))
            long.key = "term" if self._with("definition") or 2 * spelt_out > len(self._rows) else "definition"

    def _choices(self) -> list[Column]:
        return [each for each in self._columns if any(each.cells) and not (each.is_mapped or each.name in _ROW_NUMBERS)]

    def _choose_the_names(self, layout: Layout) -> None:
        choices = [column for column in self._choices() if column.key != "definition"]
        likely = [each for each in choices if not each.key and len(set(each.cells)) >= _NEARLY_ALL * len(self._rows)]
        if choices and layout is Layout.PAGE and (len(self._columns) == 2 or choices[0] in likely):
            choices[0].key = "term"
        elif ranked := sorted(choices, key=lambda column: column not in likely):
            self._choose("term", ranked, is_sure=len(ranked) == 1 and ranked[0].share(is_a_name) >= _NEARLY_ALL)

    def _choose_the_definitions(self) -> None:
        possible = [each for each in self._choices() if not each.key]
        possible += [each for each in self._with("summary") if not each.is_mapped and not each.is_ours]
        ranked = sorted(possible, key=_likeness_to_definitions, reverse=True)
        with_prose = [column for column in ranked if column.share(is_prose) > _FEW]
        # A long name is all that a list of abbreviations needs.
        if not ranked or (self._with("term") and self._with("abbreviation") and not with_prose):
            return
        is_plain = with_prose == ranked[:1] and ranked[0].share(is_prose) >= _NEARLY_ALL
        self._choose("definition", ranked, is_sure=is_plain or len(self._columns) == 2)

    def _choose(self, key: str, ranked: Sequence[Column], *, is_sure: bool) -> None:
        ranked[0].key = key
        if not is_sure:
            self._doubts.append(ColumnDoubt(self._rows[0].place, key, [column.name for column in ranked]))


def _likeness_to_definitions(column: Column) -> tuple[float, int]:
    return column.share(is_prose) + column.share(is_a_sentence), sum(map(len, column.cells))

"""Term files as a person would write them. PyYAML's dumper falls back to escaped one-line strings too readily."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from glossgen.terms.files.schema import SCHEMA_FILE
from glossgen.terms.model import Record, Term, stated_values
from glossgen.text.names import one_line
from glossgen.text.paths import case_twin

SCHEMA_COMMENT = f"# yaml-language-server: $schema={SCHEMA_FILE}\n"

_BLOCK_KEYS = ("definition", "summary", "description")
_UNWRITABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufeff\ufffe\uffff]")
_SPECIAL_AT_THE_START = tuple("-?:,[]{}#&*!|>'\"%@`“‘„<=~")
_SPECIAL_IN_BRACKETS = frozenset(",[]{}?:")
# What other YAML parsers would read as a flag, as nothing, or as a number, date or time.
_TYPED_ELSEWHERE = re.compile(r"(?i:null|true|false|yes|no|on|off|y|n|\.inf|\.nan)|[-+.\d][\d.:_xeE+-]*")
# What would hide a file or make it a special one of ours, and what Windows forbids.
_UNFIT_FOR_A_FILE_NAME = re.compile(r"^[._]+|[:~]|\.$")
# Windows takes these for devices, whatever follows a dot.
_WINDOWS_DEVICE = re.compile(r"^(?:con|prn|aux|nul|(?:com|lpt)[\d¹²³])(?=\.|$)", re.I)
_LONGEST_LINE = 100
_LONGEST_STEM = 100


def scalar(text: str, *, in_brackets: bool = False) -> str:
    """The text on one line, in quotes if it needs them."""
    text = one_line(_UNWRITABLE.sub("", text))
    if _needs_quotes(text) or (in_brackets and _SPECIAL_IN_BRACKETS.intersection(text)):
        return "'" + text.replace("'", "''") + "'"
    return text


def _needs_quotes(text: str) -> bool:
    if not text or text.startswith(_SPECIAL_AT_THE_START) or text.endswith(":"):
        return True
    return ": " in text or " #" in text or bool(_TYPED_ELSEWHERE.fullmatch(text))


def in_brackets(items: Sequence[str]) -> str:
    """A list on one line."""
    return "[" + ", ".join(scalar(item, in_brackets=True) for item in items) + "]"


def to_yaml(values: Mapping[str, Any], indent: str = "") -> str:
    """Write a mapping as YAML, leaving out what is empty.

    Its values may be text, flags, lists of text and mappings of these.
    """
    return "".join(f"{line}\n" for line in _lines(values, indent))


def as_comments(texts: Sequence[str]) -> str:
    """Each line of some texts as a YAML comment."""
    lines = [line.rstrip() for text in texts for line in _UNWRITABLE.sub("", text).splitlines()]
    return "".join(f"# {line}\n" for line in lines if line)


def rows_to_yaml(rows: Sequence[Record]) -> str:
    """The text of `_categories.yml` or `_concepts.yml`."""
    return "\n".join("- " + to_yaml(stated_values(row), "  ").lstrip() for row in rows)


def _lines(values: Mapping[str, Any], indent: str) -> Iterator[str]:
    for key, value in values.items():
        label = f"{indent}{scalar(key)}:"
        if isinstance(value, bool):
            yield f"{label} {str(value).lower()}"
        elif not value:
            continue
        elif isinstance(value, Mapping):
            yield label
            yield from _lines(value, indent + "  ")
        elif isinstance(value, str):
            yield from _text_lines(label, value, indent, as_block=key in _BLOCK_KEYS)
        else:
            yield from _list_lines(label, value, indent)


def _text_lines(label: str, text: str, indent: str, *, as_block: bool) -> Iterator[str]:
    lines = _UNWRITABLE.sub("", text).strip().splitlines()
    if not (as_block or len(lines) > 1 or "  " in text):
        yield f"{label} {scalar(text)}"
        return
    yield f"{label} |"
    for line in lines:
        yield f"{indent}  {line}" if line.strip() else ""


def _list_lines(label: str, items: Sequence[str], indent: str) -> Iterator[str]:
    inline = in_brackets(items)
    if len(label) + len(inline) - len("[]") <= _LONGEST_LINE:
        yield f"{label} {inline}"
        return
    yield label
    for item in items:
        yield f"{indent}  - {scalar(item)}"


@dataclass(frozen=True)
class TermFile:
    """A file that is not written yet."""

    path: Path
    text: str


def stem_for(term_id: str) -> str:
    """The file stem for a term: its id, or the nearest name that every file system can hold."""
    stem = _UNFIT_FOR_A_FILE_NAME.sub("-", term_id)
    stem = stem.encode()[:_LONGEST_STEM].decode(errors="ignore")
    return _WINDOWS_DEVICE.sub(r"\g<0>-term", stem)


def term_file(terms_dir: Path, term: Term, stem: str = "") -> TermFile:
    """A file for one term. The id is its name, or else is written out."""
    stem = stem or stem_for(term.id)
    values = stated_values(term)
    if stem == term.id:
        del values["id"]
    text = to_yaml(values)
    if os.path.lexists(terms_dir / SCHEMA_FILE):
        text = SCHEMA_COMMENT + text
    return TermFile(terms_dir / f"{stem}.yml", text)


def new_term_file(terms_dir: Path, term: Term) -> TermFile:
    """A file for one term, under a name that differs from its neighbours' by more than case."""
    file = term_file(terms_dir, term)
    while case_twin(file.path):
        file = term_file(terms_dir, term, f"{file.path.stem}-2")
    return file

"""Term files as a person would write them. PyYAML's dumper falls back to escaped one-line strings too readily."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from glossgen.reading.folder import same_name_key
from glossgen.reading.schema import SCHEMA_FILE

_BLOCK_KEYS = ("definition", "summary", "description")
_UNWRITABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufeff\ufffe\uffff]")
_NEEDS_QUOTES = re.compile(r"""^[-?:,\[\]{}#&*!|>'"%@`“‘„<=~]|: |:$| #|^$""")
_TYPED_ELSEWHERE = re.compile(r"(?i:null|true|false|yes|no|on|off|y|n|\.inf|\.nan)|[-+.\d][\d.:_xeE+-]*")
# Windows takes these for devices, whatever follows a dot.
_WINDOWS_DEVICE = re.compile(r"^(?:con|prn|aux|nul|(?:com|lpt)[\d¹²³])(?=\.|$)", re.I)
_LONGEST_LINE = 100
_LONGEST_STEM = 100


def scalar(text: str, *, in_brackets: bool = False) -> str:
    text = " ".join(_UNWRITABLE.sub("", text).split())
    risky = (
        _NEEDS_QUOTES.search(text)
        or _TYPED_ELSEWHERE.fullmatch(text)
        or (in_brackets and re.search(r"[,\[\]{}?:]", text))
    )
    return "'" + text.replace("'", "''") + "'" if risky else text


def to_yaml(values: Mapping[str, Any], indent: str = "") -> str:
    """Text, flags, lists of text and mappings of these, leaving out what is empty."""
    return "".join(f"{line}\n" for line in _lines(values, indent))


def rows_to_yaml(rows: Sequence[Mapping[str, Any]]) -> str:
    return "\n".join("- " + to_yaml(row, "  ")[2:] for row in rows)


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
            lines = _UNWRITABLE.sub("", value).strip().splitlines()
            if key in _BLOCK_KEYS or len(lines) > 1 or "  " in value:
                yield f"{label} |"
                yield from (f"{indent}  {line}" if line.strip() else "" for line in lines)
            else:
                yield f"{label} {scalar(value)}"
        elif len(inline := ", ".join(scalar(item, in_brackets=True) for item in value)) <= _LONGEST_LINE - len(label):
            yield f"{label} [{inline}]"
        else:
            yield label
            yield from (f"{indent}  - {scalar(item)}" for item in value)


def case_twin(path: Path) -> Path | None:
    """Another file in the folder that would be this one on Windows or macOS."""
    neighbours = path.parent.iterdir() if path.parent.is_dir() else ()
    key = same_name_key(path.name)
    return next((other for other in neighbours if other.name != path.name and same_name_key(other.name) == key), None)


def new_term_file(terms_dir: Path, term_id: str, values: Mapping[str, Any]) -> tuple[Path, str]:
    """As `term_file`, under a name that differs from its neighbours' by more than case."""
    path, text = term_file(terms_dir, term_id, values)
    while case_twin(path):
        path, text = term_file(terms_dir, term_id, values, f"{path.stem}-2")
    return path, text


def term_file(terms_dir: Path, term_id: str, values: Mapping[str, Any], stem: str = "") -> tuple[Path, str]:
    """A new file's path and text. The id is its name, or is written out if no file system could have that name."""
    stem = stem or re.sub(r"^[._]+|[:~]|\.$", "-", term_id).encode()[:_LONGEST_STEM].decode(errors="ignore")
    stem = _WINDOWS_DEVICE.sub(r"\g<0>-term", stem)
    text = to_yaml({"term": values["term"], "id": term_id if stem != term_id else "", **values})
    header = f"# yaml-language-server: $schema={SCHEMA_FILE}\n" if os.path.lexists(terms_dir / SCHEMA_FILE) else ""
    return terms_dir / f"{stem}.yml", header + text

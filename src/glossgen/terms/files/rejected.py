"""`_rejected.yml`: the names that no command offers again."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from glossgen.findings import Finding
from glossgen.terms.files.folder import SUFFIXES
from glossgen.terms.files.shapes import read_terms
from glossgen.terms.files.yaml_tree import Scalar, items_of, parse_yaml
from glossgen.terms.model import Term
from glossgen.text.inflection import singulars
from glossgen.text.names import fold
from glossgen.text.source import Source, read_source

REJECTED_STEM = "_rejected"


class Rejected:
    """Some names, which match in any case and in the singular or the plural."""

    def __init__(self, names: Iterable[str] = ()) -> None:
        self._forms = {form for name in names for form in _forms(name)}

    def __contains__(self, name: str) -> bool:
        return not self._forms.isdisjoint(_forms(name))


def _forms(name: str) -> list[str]:
    start, gap, last = fold(name).rpartition(" ")
    return [start + gap + form for form in (last, *singulars(last))]


def rejected_file(terms_dir: Path) -> Path:
    """The list's file, which may not be there yet."""
    paths = [terms_dir / f"{REJECTED_STEM}{suffix}" for suffix in SUFFIXES]
    return next(filter(Path.is_file, paths), paths[0])


def load_rejected(terms_dir: Path) -> Rejected:
    """Read the list, in a folder whose files have been checked."""
    path = rejected_file(terms_dir)
    return Rejected(names_in(read_source(path, path.name)) if path.is_file() else ())


def names_in(source: Source) -> list[str]:
    """The names that the file lists."""
    items = [item for document in parse_yaml(source) for item in items_of(document)]
    return [item.text for item in items if isinstance(item, Scalar) and item.text]


def read_terms_if_no_list(source: Source, findings: list[Finding]) -> Iterator[Term]:
    """Read the file as any other if it lists no names, since format 1 let a file of this name hold terms."""
    if not names_in(source):
        yield from read_terms(source, findings)
    elif not all(isinstance(item, Scalar) for document in parse_yaml(source) for item in items_of(document)):
        message = "This is a plain list of names. Quote any that has a colon."
        findings.append(source.place(0).finding("bad-value", message))

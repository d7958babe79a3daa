"""A folder of term files as a glossary and its findings."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from glossgen.findings import Finding, Place, Refusal, fails
from glossgen.terms.files.folder import SUFFIXES, TermFolder
from glossgen.terms.files.overrides import last_of_each, with_overrides
from glossgen.terms.files.rejected import REJECTED_STEM, read_terms_if_no_list
from glossgen.terms.files.shapes import read_categories, read_concepts, read_terms
from glossgen.terms.files.validation import validate
from glossgen.terms.lookups import Glossary
from glossgen.terms.model import Category, Concept, Record, Term
from glossgen.text.abbreviations import split_abbreviation
from glossgen.text.names import fold, slug
from glossgen.text.paths import relative_name, stem_of
from glossgen.text.source import Source, decode_source, read_source

# A key that gives a name, with its value. It is for files that YAML cannot read.
_NAME_LINE = re.compile(r"^[ \t-]{0,40}(?:term|id|abbreviation):[ \t]+['\"]?([^\n'\"]{1,300})", re.M | re.I)
_READERS: dict[str, Callable[[Source, list[Finding]], Iterator[Record]]] = {
    "_categories": read_categories,
    "_concepts": read_concepts,
    REJECTED_STEM: read_terms_if_no_list,
}


class Pending(NamedTuple):
    """What a file is about to become."""

    content: bytes
    moved_to: Path | None


FileReader = Callable[[str, str], tuple[list[Record], list[Finding]]]
"""A function from a term file's name and text to what it holds."""


def records_in(name: str, text: str) -> tuple[list[Record], list[Finding]]:
    """The records of one term file, and what is wrong with them."""
    read = _READERS.get(stem_of(name).lower(), read_terms)
    records: list[Record] = []
    findings: list[Finding] = []
    try:
        records += read(Source(name, text), findings)
    except Refusal as refusal:
        findings.append(refusal.finding)
    return records, findings


def load_glossary(
    root: Path, folders: Sequence[str], planned: Mapping[Path, Pending] | None = None, read: FileReader = records_in
) -> tuple[Glossary, list[Finding]]:
    """Read the folders, of which the last is the site's own. What cannot be read is left out, with a finding.

    What is `planned` for a real path is read in its place.
    """
    files: dict[str, Path] = {}
    findings: list[Finding] = []
    *shared, terms_dir = folders
    for folder in folders:
        listing = TermFolder(root, folder)
        files |= _as_planned(listing.files, root, folder, planned) if planned else listing.files
        findings += listing.findings
        if folder in shared and not listing.files:
            message = "This shared folder has no term files. If it is a submodule, run 'git submodule update --init'."
            findings.append(Place(folder).finding("empty-source", message))
    sources = []
    for name, path in files.items():
        try:
            sources.append(_source(path, name, planned))
        except Refusal as refusal:
            findings.append(refusal.finding)
    unreadable = [stem_of(finding.file) for finding in findings if fails([finding])]
    if not sources and not findings:
        message = f"There are no term files here yet. Add one such as {terms_dir}/cache.yml, or set 'terms_dir'."
        findings.append(Place(terms_dir).finding("no-terms", message))
    glossary, problems = read_glossary(sources, unreadable, read)
    return glossary, findings + problems


def _as_planned(
    listed: Mapping[str, Path], root: Path, folder: str, planned: Mapping[Path, Pending]
) -> dict[str, Path]:
    """A folder's term files under the names that they will have, with those that will be made."""
    files = {}
    for name, path in listed.items():
        pending = planned.get(path.resolve())
        files[relative_name(pending.moved_to, root) if pending and pending.moved_to else name] = path
    real_folder = (root / folder).resolve()
    for path in planned:
        if path.is_relative_to(real_folder) and path.suffix.lower() in SUFFIXES and not path.exists():
            files[relative_name(root / folder / path.relative_to(real_folder), root)] = path
    return dict(sorted(files.items()))


def _source(path: Path, name: str, planned: Mapping[Path, Pending] | None) -> Source:
    if planned and (pending := planned.get(path.resolve())):
        return decode_source(pending.content, name)
    return read_source(path, name)


def read_glossary(
    sources: Iterable[Source], unreadable: Iterable[str] = (), read: FileReader = records_in
) -> tuple[Glossary, list[Finding]]:
    """Build and validate the glossary from the texts of term files.

    `unreadable` are the stems of files that gave no text.
    """
    findings: list[Finding] = []
    records: list[Record] = []
    lost = set(unreadable)
    for source in sources:
        found, problems = read(source.name, source.text)
        records += found
        findings += problems
        if fails(problems):
            lost.update([stem_of(source.name)], _names_in(source))
    terms = with_overrides([each for each in records if isinstance(each, Term)], findings)
    glossary = Glossary(
        terms=tuple(sorted(terms, key=lambda term: term.id)),
        categories=last_of_each([each for each in records if isinstance(each, Category)], lambda row: row.category),
        concepts=last_of_each([each for each in records if isinstance(each, Concept)], lambda row: row.concept),
        unreadable=frozenset(map(fold, lost)),
    )
    return glossary, findings + list(validate(glossary))


def _names_in(broken: Source) -> Iterator[str]:
    for line in _NAME_LINE.finditer(broken.text, 0, 2**20):
        name, abbreviation = split_abbreviation(line[1].strip())
        yield from (name, abbreviation, slug(name))

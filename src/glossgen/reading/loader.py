"""A folder of term files as a glossary and its findings."""

import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path, PurePosixPath

from glossgen.collector import collector_paused
from glossgen.findings import Finding, Place, Refusal
from glossgen.glossary import Glossary
from glossgen.model import Category, Concept, Term
from glossgen.names import fold, slug, split_abbreviation
from glossgen.reading.term_file import read_categories, read_concepts, read_terms
from glossgen.reading.validation import validate
from glossgen.source import Source, read_source

SUFFIXES = (".yml", ".yaml")
_NAME_LINE = re.compile(r"^[ \t-]{0,40}(?:term|id|abbreviation):[ \t]+['\"]?([^\n'\"]{1,300})", re.M | re.I)


def visible_files(folder: Path) -> list[Path]:
    """The files below a folder in a fixed order, leaving out hidden ones such as editors' lock files."""
    found = []
    for parent, folders, files in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".")]
        found += [Path(parent, name) for name in files if not name.startswith(".")]
    return sorted(found, key=Path.as_posix)


def relative_name(path: str | Path, root: Path) -> str:
    return os.path.relpath(path, root).replace(os.sep, "/")


def load_glossary(root: Path, terms_dir: str) -> tuple[Glossary, list[Finding]]:
    findings: list[Finding] = []
    sources = []
    unreadable = []
    for path in visible_files(root / terms_dir):
        name = relative_name(path, root)
        if path.suffix.lower() in SUFFIXES:
            try:
                sources.append(read_source(path, name))
            except Refusal as refusal:
                findings.append(refusal.finding)
                unreadable.append(path.stem)
        elif re.search(r"\.(ya?ml\.txt|ym|yam|yl|ymal|yalm)$", name, re.I):
            findings.append(Place(name).finding("ignored-file", "This file is not read. End its name in '.yml'."))
    if not sources and not findings:
        message = f"There are no term files here yet. Add one such as {terms_dir}/cache.yml, or set 'terms_dir'."
        findings.append(Place(terms_dir).finding("no-terms", message))
    glossary, problems = read_glossary(sources, unreadable)
    return glossary, findings + problems


def read_glossary(sources: Iterable[Source], unreadable: Iterable[str] = ()) -> tuple[Glossary, list[Finding]]:
    findings: list[Finding] = []
    terms: list[Term] = []
    categories: list[Category] = []
    concepts: list[Concept] = []
    lost = set(unreadable)
    with collector_paused():
        for source in sources:
            stem = PurePosixPath(source.name).stem
            earlier = len(findings)
            try:
                if stem.lower() == "_categories":
                    categories += read_categories(source, findings)
                elif stem.lower() == "_concepts":
                    concepts += read_concepts(source, findings)
                else:
                    terms += read_terms(source, findings)
            except Refusal as refusal:
                findings.append(refusal.finding)
            if any(finding.severity == "error" for finding in findings[earlier:]):
                lost.update([stem], _names_in(source))
        terms.sort(key=lambda term: term.id)
        glossary = Glossary(tuple(terms), tuple(categories), tuple(concepts), frozenset(map(fold, lost)))
        return glossary, findings + list(validate(glossary))


def _names_in(broken: Source) -> Iterator[str]:
    for line in _NAME_LINE.finditer(broken.text, 0, 2**20):
        name, abbreviation = split_abbreviation(line[1].strip())
        yield from (name, abbreviation, slug(name))

"""A folder of term files as a glossary and its findings."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path, PurePosixPath

from glossgen.collector import collector_paused
from glossgen.findings import Finding, Place, Refusal
from glossgen.glossary import Glossary
from glossgen.model import Category, Concept, Term
from glossgen.names import fold, slug, split_abbreviation
from glossgen.reading.folder import list_term_files
from glossgen.reading.term_file import read_categories, read_concepts, read_terms
from glossgen.reading.validation import validate
from glossgen.source import Source, read_source

_NAME_LINE = re.compile(r"^[ \t-]{0,40}(?:term|id|abbreviation):[ \t]+['\"]?([^\n'\"]{1,300})", re.M | re.I)


def load_glossary(root: Path, terms_dir: str) -> tuple[Glossary, list[Finding]]:
    listing = list_term_files(root, terms_dir)
    findings = listing.findings
    sources = []
    for name, path in listing.files.items():
        try:
            sources.append(read_source(path, name))
        except Refusal as refusal:
            findings.append(refusal.finding)
    unreadable = [PurePosixPath(finding.file).stem for finding in findings if finding.severity == "error"]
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

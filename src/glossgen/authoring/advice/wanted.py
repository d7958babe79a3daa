"""`glossgen missing`: the terms that pages ask for and nobody has written."""

import os
import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from glossgen.authoring.advice.book import Book
from glossgen.authoring.advice.excerpts import excerpts_of
from glossgen.authoring.changes.guard import Intent, check_markdown, guarded_plan
from glossgen.authoring.changes.new_term import new_draft, own_credit
from glossgen.authoring.changes.plan import Plan, changing
from glossgen.authoring.changes.yaml_edits import set_key
from glossgen.findings import GlossgenError, Place
from glossgen.markup.source_map import written_sentence
from glossgen.site.project import Project
from glossgen.terms.drafts import GENERATED, QUOTED
from glossgen.terms.files.loader import read_glossary
from glossgen.terms.model import Status, Term
from glossgen.text.abbreviations import split_abbreviation
from glossgen.text.inflection import singulars
from glossgen.text.names import fold, keeps_case, slug, spelling
from glossgen.text.source import Source, read_source

_PAGE_REFERENCE = re.compile(r"\.(?:md|ipynb)\b|#\w")


@dataclass(frozen=True, eq=False)
class Wanted:
    """A term to write, or to finish. Two may have the same name."""

    name: str
    places: dict[Place, str]
    """Each place, with the sentence there."""
    stub: Term | None = None
    """Its entry, if it has one that is an empty draft."""

    @property
    def id(self) -> str:
        """The id that it has or would get."""
        if self.stub:
            return self.stub.id
        return slug(split_abbreviation(self.name)[0])

    def as_json(self) -> dict[str, Any]:
        """The wanted term as `missing --format json` prints it."""
        places = [
            {"file": place.file, "line": place.line, "column": place.column, "sentence": sentence}
            for place, sentence in self.places.items()
        ]
        return {"term": self.name, "id": self.id, "count": len(places), "places": places}


def wanted_terms(book: Book) -> list[Wanted]:
    """The terms that undefined references ask for, most wanted first.

    Spellings that one entry would satisfy are one item.
    """
    places: dict[str, dict[Place, str]] = defaultdict(dict)
    for link_summary in book.corpus.link_summaries:
        for reference in link_summary.undefined:
            if not _PAGE_REFERENCE.search(reference.target):
                places[reference.target][reference.place] = written_sentence(reference.source, reference.place)
    wanted = []
    for key, spellings in _grouped(places).items():
        best = max(spellings, key=lambda name: (*_fitness(name, key), len(places[name])))
        all_places = sorted(item for name in spellings for item in places[name].items())
        if split_abbreviation(_without_possessive(best))[0] not in book.rejected:
            wanted.append(Wanted(_without_possessive(best), dict(all_places)))
    return sorted(wanted, key=lambda item: (-len(item.places), fold(item.name)))


def _grouped(spellings: Collection[str]) -> dict[str, list[str]]:
    """Group the spellings that one entry would satisfy.

    A plural joins its singular, and an abbreviation the long name that some reference gives it.
    """
    parts = {name: split_abbreviation(_without_possessive(name)) for name in sorted(spellings)}
    group_of = {_key(long): _key(long) for long, _ in parts.values()}
    group_of |= {_key(short): _key(long) for long, short in parts.values() if short}
    groups: dict[str, list[str]] = defaultdict(list)
    for name, (long, _) in parts.items():
        known = [form for form in (*singulars(_key(long)), _key(long)) if form in group_of]
        groups[group_of[known[0]]].append(name)
    return groups


def _fitness(name: str, key: str) -> tuple[bool, bool, bool]:
    """The sort key for choosing among a term's spellings.

    Best is a spelling with its abbreviation, then the singular, then one with spaces for hyphens.
    """
    _, abbreviation = split_abbreviation(_without_possessive(name))
    return bool(abbreviation), _key(name) == key, " " in name


def _without_possessive(name: str) -> str:
    return name[:-2] if name.endswith(("'s", "’s")) else name


def _key(name: str) -> str:
    return spelling(name) if keeps_case(name) else fold(name)


def unwritten_drafts(book: Book) -> Iterator[Wanted]:
    """The site's own drafts that have no text yet, or exactly the one that `discover` takes from the chapters."""
    corpus = book.corpus
    for term in corpus.glossary.terms:
        if term.status is not Status.DRAFT or term.see or book.project.shared_source_of(term):
            continue
        is_quoted = term.source == QUOTED and term.definition == excerpts_of(term, book.references).definition
        if term.definition and not is_quoted:
            continue
        places = {}
        for section in corpus.sections_using(term):
            place = corpus.first_place(section, term)
            places[place] = written_sentence(corpus.pages[section.page].analysis.source_map.span.source, place)
        yield Wanted(term.term, places, stub=term)


def save_draft(project: Project, wanted: Wanted, definition: str) -> Path:
    """Write a new file, or fill in the term's empty draft. A definition that is not valid is an error."""
    term = Term(term=wanted.name, id=wanted.id, definition=definition, source=GENERATED if definition else "")
    file = new_draft(project.terms_dir, term)
    _, findings = read_glossary([Source(file.path.name, file.text)])
    if findings:
        raise GlossgenError(findings[0].message)
    check_markdown(project, definition)
    if not wanted.stub and os.path.lexists(file.path):
        raise GlossgenError(f"{file.path.name} already exists. If it is this term, add '{wanted.name}' to its aliases.")
    with changing(project.root):
        plan = _plan_filling(project, wanted.stub, definition) if wanted.stub else guarded_plan(project, [file])
        plan.apply()
    return project.root / wanted.stub.span().source.name if wanted.stub else file.path


def _plan_filling(project: Project, stub: Term, definition: str) -> Plan:
    name = stub.span().source.name
    # Read again: an earlier draft of this run, or the user, may have changed the file since.
    glossary, _ = read_glossary([read_source(project.root / name, name)])
    term = glossary.by_id.get(stub.id)
    if term is None or term.status is not Status.DRAFT or term.definition != stub.definition:
        raise GlossgenError(f"{name} changed meanwhile.")
    values = {"definition": definition, "source": f"{GENERATED} {own_credit(term)}".strip()}
    changes = [set_key(term.span(), key, value) for key, value in values.items()]
    return guarded_plan(project, changes, Intent(new_values={term.id: values}))

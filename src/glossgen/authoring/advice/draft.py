"""A draft entry, as `discover`, `missing` and `suggest` make one."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from glossgen.authoring.advice.excerpts import Quotation
from glossgen.terms.drafts import GENERATED, QUOTED
from glossgen.terms.files.writer import TermFile, as_comments, new_term_file
from glossgen.terms.model import Status, Term

FOR_THE_REVIEWER = "For the reviewer, from "
"""The start of each comment that quotes a chapter. Accepting the draft removes those."""


@dataclass(frozen=True)
class NewEntry:
    """A draft to add to the glossary."""

    term: Term
    file: TermFile

    @property
    def yaml(self) -> str:
        """The YAML of the whole entry."""
        return self.file.text


def new_draft(terms_dir: Path, term: Term, quotations: Sequence[Quotation] = ()) -> NewEntry:
    """A file for a term as a draft. With no definition, it keeps the chapters' sentences for the reviewer."""
    term = replace(term, status=Status.DRAFT)
    file = new_term_file(terms_dir, term)
    comments = [] if term.definition else [f"{FOR_THE_REVIEWER}{each}" for each in quotations]
    return NewEntry(term, replace(file, text=file.text + as_comments(comments)))


def own_credit(term: Term) -> str:
    """A draft's `source`, without what a command said there."""
    return term.source.replace(QUOTED, "").replace(GENERATED, "").strip()

"""One piece of advice from `glossgen suggest`, and the plan that takes it."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from glossgen.authoring.advice.book import Book
from glossgen.authoring.changes.change import Change, CreateFile
from glossgen.authoring.changes.guard import Intent, guarded_plan, values_by_path
from glossgen.authoring.changes.plan import Plan
from glossgen.authoring.changes.yaml_edits import add_to_list, set_key
from glossgen.findings import Place
from glossgen.terms.files.writer import to_yaml
from glossgen.terms.languages import translation_span
from glossgen.terms.model import Term
from glossgen.text.source import Source

MOST_EVIDENCE = 3


class Topic(StrEnum):
    """What a suggestion is about."""

    EVERYDAY_WORD = "everyday-word"
    CROWDING = "crowding"
    ALIAS = "alias"
    ACRONYM = "acronym"
    CHAPTER = "chapter"


@dataclass(frozen=True)
class Suggestion:
    """What to change, and why: a `value` for the term's `key`, `items` to add to it, or the `draft` of a new term."""

    kind: Topic
    term: Term
    message: str
    evidence: list[str]
    key: str = ""
    items: Sequence[str] = ()
    value: str = ""
    choices: Sequence[str] = ()
    """The items between which only the author can choose, if it is in doubt. `items` has the likeliest."""
    draft: Source | None = None
    is_doubtful: bool = False
    """Whether it may well be wrong, and so is applied only if the author says so."""

    @property
    def place(self) -> Place:
        """Where the term's entry is, or would be."""
        return self.draft.place(0) if self.draft else self.term.span("term").place

    @property
    def yaml(self) -> str:
        """A key to put in the term's entry, in place of any of the same name; or a whole new entry."""
        if self.draft:
            return self.draft.text
        return to_yaml({self.key: self.value or [*getattr(self.term, self.key), *self.items]})

    @property
    def gist(self) -> tuple[str, ...]:
        """What it would add, which stays the same while other advice changes the entry."""
        return (self.term.id, self.draft.text) if self.draft else (self.term.id, self.key, *self.items)

    def as_json(self) -> Mapping[str, Any]:
        """The suggestion as `suggest --format json` prints it."""
        subject = {"kind": self.kind, "id": self.term.id, "file": self.place.file, "line": self.place.line}
        advice = {key: getattr(self, key) for key in ("message", "evidence", "yaml", "choices")}
        return subject | advice | {"doubtful": self.is_doubtful}


def plan_suggestions(book: Book, suggestions: Iterable[Suggestion]) -> Plan:
    """A plan that takes all of the advice, or `ChangeRefused`."""
    written = book.corpus.glossary.original or book.corpus.glossary
    drafts: list[Change] = []
    edits: list[Change] = []
    new_values: dict[str, dict[str, Any]] = defaultdict(dict)
    for each in suggestions:
        if each.draft:
            drafts.append(CreateFile(book.project.root / each.draft.name, each.draft.text, term=each.term))
            continue
        term = written.by_id[each.term.id]
        if each.value:
            edits.append(set_key(term.span(), each.key, each.value))
            new_values[term.id][each.key] = each.value
            continue
        # A name that the chapters use is in the site's language, so it belongs in that translation if there is one.
        mapping = translation_span(term, each.key, book.project.language)
        holder = next((path for path, span in term.spans.items() if span is mapping), "")
        path = f"{holder}.{each.key}".lstrip(".")
        edits.append(add_to_list(term.span(holder), each.key, each.items))
        new_values[term.id][path] = [*values_by_path(term).get(path, ()), *each.items]
    return guarded_plan(book.project, drafts + edits, Intent(new_values), book.corpus.site)

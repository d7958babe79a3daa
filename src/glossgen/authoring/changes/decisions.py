"""What a reviewer may decide of drafts, as a plan: to accept, reject or reword some, or to make one an alias."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Any

from glossgen.authoring.changes.change import Change, ChangeRefused, CreateFile, EditSpan
from glossgen.authoring.changes.comments import comments_in
from glossgen.authoring.changes.entry_edits import without_key
from glossgen.authoring.changes.guard import Intent, guarded_plan
from glossgen.authoring.changes.new_term import HINT, own_credit
from glossgen.authoring.changes.plan import Plan
from glossgen.authoring.changes.removal import quotations_in, removal_of
from glossgen.authoring.changes.yaml_edits import (
    add_to_list,
    append_to,
    set_key,
)
from glossgen.findings import GlossgenError
from glossgen.markup.safe_markdown import SafeMarkdown
from glossgen.site.project import Project
from glossgen.terms.files.rejected import names_in, rejected_file
from glossgen.terms.files.writer import scalar
from glossgen.terms.files.yaml_tree import Items, parse_yaml
from glossgen.terms.lookups import Glossary
from glossgen.terms.model import Status, Term
from glossgen.terms.relations import listed_names
from glossgen.text.paths import relative_name
from glossgen.text.source import Span, read_source
from glossgen.text.spelling import did_you_mean

_HEADER = "# Names that 'glossgen discover', 'missing' and 'suggest' do not offer again.\n"


class Verdict(Enum):
    """What becomes of a draft."""

    ACCEPTED = "accepted"
    REJECTED = "rejected"
    EDITED = "edited"
    """It stays a draft, with another definition."""


@dataclass(frozen=True)
class Decision:
    """A reviewer's answer about one draft."""

    draft: Term
    verdict: Verdict
    definition: str = ""
    """The definition that is to replace the draft's own, if any."""


class Objections(ChangeRefused):
    """The error for decisions that cannot be carried out, with the reason for each by its draft's id."""

    def __init__(self, reasons: Mapping[str, str]) -> None:
        self.reasons = reasons
        super().__init__("\n".join(reasons.values()))


def find_draft(term_id: str, glossary: Glossary) -> Term:
    """The draft that a user means by an id or a name."""
    term = glossary.find(term_id)
    if term is None:
        ids = [each.id for each in glossary.terms if each.status is Status.DRAFT]
        raise GlossgenError(f"No draft has the id '{term_id}'.{did_you_mean(term_id, ids)}")
    if term.status is not Status.DRAFT:
        raise GlossgenError(f"'{term.term}' is no draft.")
    return term


def plan_decisions(project: Project, glossary: Glossary, decisions: Sequence[Decision]) -> Plan:
    """Plan all the decisions at once. A rejected draft is removed, and its name is listed among the rejected."""
    rejected = [each.draft for each in decisions if each.verdict is Verdict.REJECTED]
    kept = [each for each in decisions if each.verdict is not Verdict.REJECTED]
    if reasons := dict([*_unfit_definitions(project, kept), *_still_named(glossary, rejected)]):
        raise Objections(reasons)
    # The list comes first, so that an interruption cannot lose an answer.
    changes = list(_listing(project, [draft.name for draft in rejected]))
    spent: list[Span] = []
    by_file = defaultdict(list)
    for draft in rejected:
        by_file[draft.span().source.name].append(draft)
    for drafts in by_file.values():
        removal, comments = removal_of(project, *drafts)
        changes += removal
        spent += comments
    for decision in sorted(kept, key=lambda each: each.draft.span().source.name):  # so that a file is parsed once
        edits, comments = _edits_for(decision)
        changes += edits
        spent += comments
    new_values = {each.draft.id: _new_values(each) for each in kept}
    intent = Intent(new_values=new_values, removed_ids={draft.id for draft in rejected}, spent_comments=spent)
    return guarded_plan(project, changes, intent)


def _unfit_definitions(project: Project, decisions: Sequence[Decision]) -> Iterator[tuple[str, str]]:
    """The id of each draft that lacks a definition or has one that a build would warn of, with the reason."""
    markdown = SafeMarkdown(project.markdown)
    for decision in decisions:
        draft = decision.draft
        definition = decision.definition or draft.definition
        if not (definition or draft.see or draft.abbreviation):
            yield draft.id, f"'{draft.term}' has no definition yet."
        elif problems := markdown.convert(definition)[1]:
            yield draft.id, f"In the definition of '{draft.term}': {problems[0].message}"


def _still_named(glossary: Glossary, rejected: Sequence[Term]) -> Iterator[tuple[str, str]]:
    """The id of each rejected draft that a key of a remaining term names, with the reason."""
    gone = {draft.id for draft in rejected}
    for term in glossary.terms:
        if term.id in gone:
            continue
        for path, name in [("see", term.see), *listed_names(term)]:
            named = glossary.find(name) if name else None
            if named and named.id in gone:
                yield named.id, f"'{named.term}' cannot go while {term.span(path).place} names it."


def _edits_for(decision: Decision) -> tuple[list[EditSpan], list[Span]]:
    """The edits of a draft that is not rejected, and the comments of ours that go."""
    draft = decision.draft
    edits = [set_key(draft.span(), "definition", decision.definition)] if decision.definition else []
    if decision.verdict is Verdict.EDITED:
        return [*edits, *_crediting(draft)], []
    quotations = quotations_in(draft)
    hints = [comment for comment in comments_in(draft.span().source) if comment.raw == HINT]
    return [*edits, *publishing(draft), *(EditSpan(span, "") for span in quotations)], [*quotations, *hints]


def _new_values(decision: Decision) -> dict[str, Any]:
    values: dict[str, Any] = {"source": own_credit(decision.draft)}
    if decision.definition:
        values["definition"] = decision.definition
    if decision.verdict is Verdict.ACCEPTED:
        values["status"] = Status.PUBLISHED
    return values


def publishing(draft: Term) -> list[EditSpan]:
    """The edits that take out a draft's status, and what a command said in its `source`."""
    return [*without_key(draft.span(), "status", HINT), *_crediting(draft)]


def _crediting(draft: Term) -> list[EditSpan]:
    credit = own_credit(draft)
    if credit == draft.source:
        return []
    return [set_key(draft.span(), "source", credit)] if credit else list(without_key(draft.span(), "source"))


def plan_alias(project: Project, draft: Term, owner: Term) -> Plan:
    """Plan to remove a draft, and to give its names to another term."""
    removal, spent = removal_of(project, draft)
    name = draft.name if draft.keeps_case(draft.name) or not draft.name[1:].islower() else draft.name.lower()
    aliases = [name, *draft.names[1:]]
    new_values = {owner.id: {"aliases": [*owner.aliases, *aliases]}}
    changes = [add_to_list(owner.span(), "aliases", aliases), *removal]
    return guarded_plan(project, changes, Intent(new_values=new_values, removed_ids={draft.id}, spent_comments=spent))


def _listing(project: Project, names: Sequence[str]) -> Iterator[Change]:
    path = rejected_file(project.terms_dir)
    source = read_source(path, relative_name(path, project.root)) if path.exists() else None
    known = set(names_in(source)) if source else set()
    names = [name for name in dict.fromkeys(names) if name not in known]
    if not names:
        return
    items = "\n- ".join(map(scalar, names))
    if source is None:
        yield CreateFile(path, f"{_HEADER}- {items}\n")
        return
    lists = [document for document in parse_yaml(source) if isinstance(document, Items)]
    if not lists:
        end = len(source.text)
        yield EditSpan(Span(source, end, end), ("" if source.text.endswith("\n") else "\n") + f"- {items}\n")
    elif lists[-1].is_in_brackets:
        yield append_to(lists[-1], ", ".join(scalar(name, in_brackets=True) for name in names))
    else:
        yield append_to(lists[-1], items)

"""What a reviewer may decide of a draft, each as a plan: to accept it, to reject it, or to make it an alias."""

from collections.abc import Iterator, Mapping
from typing import Any

from glossgen.advice.draft import FOR_THE_REVIEWER, own_credit
from glossgen.changes.change import AddToList, Change, CreateFile, DeleteFile, EditSpan, RemoveKey, SetKey
from glossgen.changes.comments import comments_in
from glossgen.changes.guard import Intent, guarded_plan
from glossgen.changes.plan import Plan
from glossgen.changes.refusal import ChangeRefused
from glossgen.changes.yaml_edits import append_to, end_of_line, remove_entry
from glossgen.glossary.lookups import Glossary
from glossgen.glossary.model import Status, Term, values_of
from glossgen.markup.safe_markdown import SafeMarkdown
from glossgen.site.project import Project
from glossgen.termfiles.rejected import names_in, rejected_file
from glossgen.termfiles.writer import scalar
from glossgen.termfiles.yaml_tree import Items, parse_yaml
from glossgen.text.paths import relative_name
from glossgen.text.source import Span, read_source

_HEADER = "# Names that 'glossgen discover', 'missing' and 'suggest' do not offer again.\n"


def plan_acceptance(project: Project, glossary: Glossary, draft: Term, edited: Mapping[str, Any]) -> Plan:
    """Plan to publish a draft, with any values that the reviewer changed."""
    old = values_of(draft)
    values = {**edited, "source": own_credit(draft), "status": Status.PUBLISHED}
    values = {key: value for key, value in values.items() if value != old[key]}
    _check_definition(project, old | values)
    entry = draft.span()
    changes: list[Change] = []
    for key, value in values.items():
        is_the_default = value in ("", []) or key == "status"
        changes.append(RemoveKey(entry, key) if is_the_default else SetKey(entry, key, value))
    if "term" in values and "id" not in draft.spans and not _is_alone(draft, glossary):
        changes.append(SetKey(entry, "id", draft.id))  # it would otherwise follow the name
    quotations = list(_quotations(draft)) if _is_alone(draft, glossary) else []
    changes += [EditSpan(span, "") for span in quotations]
    status = draft.span("status")  # a comment after it was about its being a draft
    spent = [*quotations, Span(status.source, status.end, end_of_line(status.source.text, status.end))]
    return guarded_plan(project, changes, Intent(new_values={draft.id: values}, spent_comments=spent))


def _check_definition(project: Project, values: Mapping[str, Any]) -> None:
    if not (values["definition"] or values["see"] or values["abbreviation"]):
        raise ChangeRefused(f"'{values['term']}' has no definition yet.")
    _, problems = SafeMarkdown(project.markdown).convert(values["definition"])
    if problems:
        raise ChangeRefused(problems[0].message)


def _quotations(draft: Term) -> Iterator[Span]:
    """The lines of the comments that were left for the reviewer, each with the line break before it."""
    for comment in comments_in(draft.span().source):
        if comment.raw.startswith(f"# {FOR_THE_REVIEWER}") and comment.source.text[comment.start - 1] == "\n":
            yield Span(comment.source, comment.start - 1, comment.end)


def plan_rejection(project: Project, glossary: Glossary, draft: Term) -> Plan:
    """Plan to remove a draft, and to list its name among the rejected."""
    removal, spent = _removal(project, glossary, draft)
    # The list comes first, so that an interruption cannot lose the answer.
    changes = [*_listing(project, draft.name), removal]
    return guarded_plan(project, changes, Intent(removed_ids={draft.id}, spent_comments=spent))


def plan_alias(project: Project, glossary: Glossary, draft: Term, owner: Term) -> Plan:
    """Plan to remove a draft, and to give its names to another term."""
    removal, spent = _removal(project, glossary, draft)
    name = draft.name if draft.keeps_case(draft.name) or not draft.name[1:].islower() else draft.name.lower()
    aliases = [name, *draft.names[1:]]
    new_values = {owner.id: {"aliases": [*owner.aliases, *aliases]}}
    changes = [AddToList(owner.span(), "aliases", aliases), removal]
    return guarded_plan(project, changes, Intent(new_values=new_values, removed_ids={draft.id}, spent_comments=spent))


def _removal(project: Project, glossary: Glossary, draft: Term) -> tuple[Change, list[Span]]:
    """The change that removes a draft, and the stretch whose comments go with it."""
    if _is_alone(draft, glossary):
        return DeleteFile(project.root / draft.span().source.name), []
    edit = remove_entry(draft.span())
    return edit, [edit.span]


def _is_alone(draft: Term, glossary: Glossary) -> bool:
    file = draft.span().source.name
    return sum(term.span().source.name == file for term in glossary.terms) == 1


def _listing(project: Project, name: str) -> Iterator[Change]:
    path = rejected_file(project.terms_dir)
    if not path.exists():
        yield CreateFile(path, f"{_HEADER}- {scalar(name)}\n")
        return
    source = read_source(path, relative_name(path, project.root))
    lists = [document for document in parse_yaml(source) if isinstance(document, Items)]
    if name in names_in(source):
        return
    if lists:
        yield append_to(lists[-1], scalar(name, in_brackets=lists[-1].is_in_brackets))
    else:
        end = len(source.text)
        yield EditSpan(Span(source, end, end), ("" if source.text.endswith("\n") else "\n") + f"- {scalar(name)}\n")

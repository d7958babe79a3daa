"""What a reviewer may decide of a draft, each as a plan: to accept it, to reject it, or to make it an alias."""

from collections.abc import Iterator

from glossgen.authoring.changes.change import Change, ChangeRefused, CreateFile, EditSpan
from glossgen.authoring.changes.comments import comments_in, comments_within
from glossgen.authoring.changes.guard import Intent, check_markdown, guarded_plan
from glossgen.authoring.changes.new_term import HINT, own_credit
from glossgen.authoring.changes.plan import Plan
from glossgen.authoring.changes.removal import quotations_in, removal_of
from glossgen.authoring.changes.yaml_edits import (
    add_to_list,
    append_to,
    indent_of,
    leaving,
    mapping_at,
    remove_pair,
    set_key,
)
from glossgen.site.project import Project
from glossgen.terms.files.rejected import names_in, rejected_file
from glossgen.terms.files.writer import scalar
from glossgen.terms.files.yaml_tree import Items, pair_of, parse_yaml
from glossgen.terms.model import Status, Term
from glossgen.text.paths import relative_name
from glossgen.text.source import Span, read_source

_HEADER = "# Names that 'glossgen discover', 'missing' and 'suggest' do not offer again.\n"


def plan_acceptance(project: Project, draft: Term) -> Plan:
    """Plan to publish a draft as it is."""
    if not (draft.definition or draft.see or draft.abbreviation):
        raise ChangeRefused(f"'{draft.term}' has no definition yet.")
    check_markdown(project, draft.definition)
    quotations = quotations_in(draft)
    changes = [*publishing(draft), *(EditSpan(span, "") for span in quotations)]
    hints = [comment for comment in comments_in(draft.span().source) if comment.raw == HINT]
    values = {"source": own_credit(draft), "status": Status.PUBLISHED}
    spent = [*quotations, *hints]
    return guarded_plan(project, changes, Intent(new_values={draft.id: values}, spent_comments=spent))


def publishing(draft: Term) -> list[EditSpan]:
    """The edits that take out a draft's status, and what a command said in its `source`."""
    entry = draft.span()
    edits = [_without_key(entry, "status")]
    if (credit := own_credit(draft)) != draft.source:
        edits.append(set_key(entry, "source", credit) if credit else _without_key(entry, "source"))
    return list(filter(None, edits))


def _without_key(entry: Span, key: str) -> EditSpan | None:
    """The edit that removes a key, and leaves what the user noted on its line."""
    mapping = mapping_at(entry)
    pair = pair_of(mapping, key)
    if pair is None:
        return None
    removal = remove_pair(mapping, *pair)
    notes = [comment for comment in comments_within(removal.span) if comment.raw != HINT]
    return leaving(removal, notes, indent_of(mapping))


def plan_rejection(project: Project, draft: Term) -> Plan:
    """Plan to remove a draft, and to list its name among the rejected."""
    removal, spent = removal_of(project, draft)
    # The list comes first, so that an interruption cannot lose the answer.
    changes = [*_listing(project, draft.name), *removal]
    return guarded_plan(project, changes, Intent(removed_ids={draft.id}, spent_comments=spent))


def plan_alias(project: Project, draft: Term, owner: Term) -> Plan:
    """Plan to remove a draft, and to give its names to another term."""
    removal, spent = removal_of(project, draft)
    name = draft.name if draft.keeps_case(draft.name) or not draft.name[1:].islower() else draft.name.lower()
    aliases = [name, *draft.names[1:]]
    new_values = {owner.id: {"aliases": [*owner.aliases, *aliases]}}
    changes = [add_to_list(owner.span(), "aliases", aliases), *removal]
    return guarded_plan(project, changes, Intent(new_values=new_values, removed_ids={draft.id}, spent_comments=spent))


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

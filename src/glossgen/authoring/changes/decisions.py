"""What a reviewer may decide of a draft, each as a plan: to accept it, to reject it, or to make it an alias."""

import re
from collections.abc import Iterator, Sequence

from glossgen.authoring.changes.change import Change, ChangeRefused, CreateFile, DeleteFile, EditSpan, edited
from glossgen.authoring.changes.comments import comments_in, comments_within
from glossgen.authoring.changes.guard import Intent, check_markdown, guarded_plan
from glossgen.authoring.changes.new_term import FOR_THE_REVIEWER, HINT, own_credit
from glossgen.authoring.changes.plan import Plan
from glossgen.authoring.changes.yaml_edits import (
    add_to_list,
    append_to,
    extent_of,
    indent_of,
    leaving,
    mapping_at,
    remove_item,
    remove_pair,
    set_key,
)
from glossgen.site.project import Project
from glossgen.terms.files.loader import records_in
from glossgen.terms.files.rejected import names_in, rejected_file
from glossgen.terms.files.writer import SCHEMA_COMMENT, scalar
from glossgen.terms.files.yaml_tree import Items, pair_of, parse_yaml, value_of
from glossgen.terms.model import Status, Term
from glossgen.text.paths import relative_name
from glossgen.text.source import Span, read_source

_HEADER = "# Names that 'glossgen discover', 'missing' and 'suggest' do not offer again.\n"
# The line that names our schema, and the marks of an empty list or document.
_NOTHING_OF_THE_USERS = re.compile(rf"(?:{re.escape(SCHEMA_COMMENT)})?[\s\[\].-]*")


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


def quotations_in(draft: Term) -> list[Span]:
    """Our comments for the reviewer of a draft that has its own file, each with the line break before it."""
    source = draft.span().source
    records, _ = records_in(source.name, source.text)
    if len(records) > 1:
        return []
    lines = [Span(source, comment.start - 1, comment.end) for comment in comments_in(source)]
    return [line for line in lines if line.raw.startswith(f"\n# {FOR_THE_REVIEWER}")]


def plan_rejection(project: Project, draft: Term) -> Plan:
    """Plan to remove a draft, and to list its name among the rejected."""
    removal, spent = _removal(project, draft)
    # The list comes first, so that an interruption cannot lose the answer.
    changes = [*_listing(project, draft.name), *removal]
    return guarded_plan(project, changes, Intent(removed_ids={draft.id}, spent_comments=spent))


def plan_alias(project: Project, draft: Term, owner: Term) -> Plan:
    """Plan to remove a draft, and to give its names to another term."""
    removal, spent = _removal(project, draft)
    name = draft.name if draft.keeps_case(draft.name) or not draft.name[1:].islower() else draft.name.lower()
    aliases = [name, *draft.names[1:]]
    new_values = {owner.id: {"aliases": [*owner.aliases, *aliases]}}
    changes = [add_to_list(owner.span(), "aliases", aliases), *removal]
    return guarded_plan(project, changes, Intent(new_values=new_values, removed_ids={draft.id}, spent_comments=spent))


def _removal(project: Project, draft: Term) -> tuple[Sequence[Change], list[Span]]:
    """The changes that remove a draft, and the stretches whose comments go with it.

    Its file goes too if nothing that the user wrote would be left there.
    """
    source = draft.span().source
    indent = indent_of(mapping_at(draft.span()))
    edits = []
    for edit in _remove_entry(draft.span()):
        # The user's comments that have a line to themselves stay. They may be about more than the draft.
        notes = [each for each in comments_within(edit.span) if not each.raw.startswith(f"# {FOR_THE_REVIEWER}")]
        alone = [
            each
            for each in notes
            if not source.text[source.text.rfind("\n", 0, each.start) + 1 : each.start].strip(" -")
        ]
        edits.append(leaving(edit, alone, indent))
    own = extent_of(draft.span())
    edits += [EditSpan(span, "") for span in quotations_in(draft) if not own.start <= span.start < own.end]
    if _NOTHING_OF_THE_USERS.fullmatch(edited(source, edits).text):
        return [DeleteFile(project.root / source.name)], [source.whole]
    return edits, [edit.span for edit in edits]


def _remove_entry(entry: Span) -> list[EditSpan]:
    """The edits that remove an entry, with its dash or its comma."""
    for document in parse_yaml(entry.source, keep_aliases=True):
        listed = value_of(document, "terms") or document
        if not isinstance(listed, Items):
            continue
        for item in listed.items:
            if item.span.start == entry.start:
                return remove_item(listed, item)
    return [EditSpan(extent_of(entry), "")]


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

"""Taking an entry out of its file."""

import re
from collections.abc import Sequence

from glossgen.authoring.changes.change import Change, DeleteFile, EditSpan, edited
from glossgen.authoring.changes.comments import comments_in, comments_within
from glossgen.authoring.changes.new_term import FOR_THE_REVIEWER
from glossgen.authoring.changes.yaml_edits import extent_of, indent_of, leaving, mapping_at, remove_item
from glossgen.site.project import Project
from glossgen.terms.files.loader import records_in
from glossgen.terms.files.writer import SCHEMA_COMMENT
from glossgen.terms.files.yaml_tree import Items, parse_yaml, value_of
from glossgen.terms.model import Term
from glossgen.text.source import Span

# The line that names our schema, and the marks of an empty list or document.
_NOTHING_OF_THE_USERS = re.compile(rf"(?:{re.escape(SCHEMA_COMMENT)})?[\s\[\].-]*")


def quotations_in(draft: Term) -> list[Span]:
    """Our comments for the reviewer of a draft that has its own file, each with the line break before it."""
    source = draft.span().source
    records, _ = records_in(source.name, source.text)
    if len(records) > 1:
        return []
    lines = [Span(source, comment.start - 1, comment.end) for comment in comments_in(source)]
    return [line for line in lines if line.raw.startswith(f"\n# {FOR_THE_REVIEWER}")]


def removal_of(project: Project, draft: Term) -> tuple[Sequence[Change], list[Span]]:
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

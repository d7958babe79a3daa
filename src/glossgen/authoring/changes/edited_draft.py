"""A draft as a text for the user to edit, and the plan that puts the result into its file as it was typed."""

from glossgen.authoring.changes.change import ChangeRefused, EditSpan, difference, edited
from glossgen.authoring.changes.decisions import publishing
from glossgen.authoring.changes.guard import Intent, changed_values, check_markdown, guarded_plan
from glossgen.authoring.changes.plan import Plan
from glossgen.authoring.changes.removal import quotations_in, terms_in
from glossgen.authoring.changes.yaml_edits import end_of_line, extent_of, indent_of, mapping_at, set_key
from glossgen.findings import fails
from glossgen.site.project import Project
from glossgen.terms.files.loader import records_in
from glossgen.terms.files.yaml_tree import pair_of
from glossgen.terms.model import Term
from glossgen.text.source import Source, Span

_BLANK_DEFINITION = "\ndefinition: |"


def text_to_edit(draft: Term, definition: str = "") -> str:
    """The entry as accepting it would leave it, with any new definition, or with room for one that it lacks."""
    defining = [set_key(draft.span(), "definition", definition)] if definition else []
    accepted = edited(draft.span().source, [*defining, *publishing(draft)])
    entry = terms_in(accepted)[_position(draft)].span()
    text = extent_of(entry).raw.replace(f"\n{_indent(entry)}", "\n")
    mapping = mapping_at(entry)
    if not (draft.definition or mapping.is_in_brackets or pair_of(mapping, "definition")):
        text += f"{_BLANK_DEFINITION}\n  "
    return f"{text}\n"


def plan_edited_draft(project: Project, draft: Term, typed: str, lines_above: int) -> Plan:
    """Plan to put a text in the place of a draft. In the editor, it had `lines_above` lines before it."""
    source = draft.span().source
    position = _position(draft)
    old_terms = terms_in(source)
    edit = _replace_entry(draft.span(), typed.rstrip().removesuffix(_BLANK_DEFINITION))
    quotations = [span for span in quotations_in(draft) if span.start >= edit.span.end]
    result = edited(source, [edit, *(EditSpan(span, "") for span in quotations)])
    has_lost_its_braces = edit.span.raw.startswith("{") and "{" not in typed
    hint = " In a list in brackets, an entry stays between { and }." if has_lost_its_braces else ""
    _check_reading(result, len(old_terms), lines_above + 1 - edit.span.place.line, hint)
    old, new = old_terms[position], terms_in(result)[position]
    check_markdown(project, new.definition)
    values = changed_values(old, new)
    if "id" in values and "id" not in old.spans and "id" not in new.spans:  # it would follow the new name
        result = edited(result, [set_key(new.span(), "id", old.id)])
        del values["id"]
    intent = Intent(new_values={draft.id: values}, spent_comments=[edit.span, *quotations])
    return guarded_plan(project, [difference(source, result.text)], intent)


def _check_reading(result: Source, count: int, line_shift: int, hint: str) -> None:
    """Refuse a file that has an error, naming the editor's line, or that no longer has `count` entries."""
    records, findings = records_in(result.name, result.text)
    if errors := [finding for finding in findings if fails([finding])]:
        raise ChangeRefused(f"Line {max(errors[0].line + line_shift, 1)}: {errors[0].message}{hint}")
    if len(records) != count:
        raise ChangeRefused("The text must hold one entry.")


def _position(draft: Term) -> int:
    """How many entries of its file come before a draft."""
    return [term.span().start for term in terms_in(draft.span().source)].index(draft.span().start)


def _replace_entry(entry: Span, text: str) -> EditSpan:
    """The edit that puts a text in the place of an entry, at its indent."""
    extent = extent_of(entry)
    indent = _indent(entry)
    first, *others = text.split("\n")
    written = "\n".join([first, *(line and indent + line for line in others)])
    if "#" in text and extent.end < end_of_line(entry.source.text, extent.end):
        written += f"\n{indent}"  # or a last comment would take in the rest of the line
    return EditSpan(extent, written)


def _indent(entry: Span) -> str:
    mapping = mapping_at(entry)
    return " " * (entry.place.column - 1) if mapping.is_in_brackets else indent_of(mapping)

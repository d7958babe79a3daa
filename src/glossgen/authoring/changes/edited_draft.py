"""A draft as a text for the user to edit, and the plan that puts the result into its file as it was typed."""

from dataclasses import replace

from glossgen.authoring.changes.change import Change, ChangeRefused, EditSpan, MoveFile, difference, edited
from glossgen.authoring.changes.decisions import publishing
from glossgen.authoring.changes.entry_edits import indent_of_entry
from glossgen.authoring.changes.guard import Intent, changed_values, check_markdown, guarded_plan
from glossgen.authoring.changes.joining import as_an_alias
from glossgen.authoring.changes.plan import Plan
from glossgen.authoring.changes.removal import quotations_in, terms_in
from glossgen.authoring.changes.rename import id_changes
from glossgen.authoring.changes.retargeting import retarget
from glossgen.authoring.changes.succession import Succession
from glossgen.authoring.changes.yaml_edits import add_to_list, end_of_line, extent_of, mapping_at, set_key
from glossgen.findings import fails
from glossgen.site.project import Project
from glossgen.terms.files.loader import records_in
from glossgen.terms.files.yaml_tree import pair_of
from glossgen.terms.lookups import Glossary
from glossgen.terms.model import Term
from glossgen.text.names import slug
from glossgen.text.source import Source, Span

_BLANK_DEFINITION = "\ndefinition: |"


def text_to_edit(draft: Term, definition: str = "") -> str:
    """The entry as accepting it would leave it, with any new definition, or with room for one that it lacks."""
    defining = [set_key(draft.span(), "definition", definition)] if definition else []
    accepted = edited(draft.span().source, [*defining, *publishing(draft)])
    entry = terms_in(accepted)[_position(draft)].span()
    text = extent_of(entry).raw.replace(f"\n{indent_of_entry(entry)}", "\n")
    mapping = mapping_at(entry)
    if not (draft.definition or mapping.is_in_brackets or pair_of(mapping, "definition")):
        text += f"{_BLANK_DEFINITION}\n  "
    return f"{text}\n"


def plan_edited_draft(
    project: Project, glossary: Glossary, draft: Term, typed: str, *, lines_above: int, is_used: bool
) -> Plan:
    """Plan to put a text in the place of a draft. In the editor, it had `lines_above` lines before it.

    If the chapters use the draft's name, it stays one of the entry's names.
    """
    source = draft.span().source
    old_terms = terms_in(source)
    position = _position(draft)
    edit = _replace_entry(draft.span(), typed.rstrip().removesuffix(_BLANK_DEFINITION))
    quotations = [span for span in quotations_in(draft) if span.start >= edit.span.end]
    result = edited(source, [edit, *(EditSpan(span, "") for span in quotations)])
    has_lost_its_braces = edit.span.raw.startswith("{") and "{" not in typed
    hint = " In a list in brackets, an entry stays between { and }." if has_lost_its_braces else ""
    _check_reading(result, len(old_terms), lines_above + 1 - edit.span.place.line, hint)
    check_markdown(project, terms_in(result)[position].definition)
    if is_used:
        result = _with_the_old_name(draft, result, position)
    result, move = _with_its_id(project, glossary, draft, result, position)
    saved = terms_in(result)[position]
    if move:
        saved = replace(saved, id=move.to.stem)
    changes: list[Change] = [difference(source, result.text), *filter(None, [move])]
    values = changed_values(old_terms[position], saved)
    intent = Intent(new_values={draft.id: values}, spent_comments=[edit.span, *quotations])
    if (saved.id, saved.term, saved.names) != (draft.id, draft.term, draft.names):
        succession = Succession(project, glossary, draft, saved)
        retargeting = retarget(project, succession, settled=[draft])
        changes += [each for each in retargeting.edits if not each.is_within(edit.span)]
        intent = replace(intent, interchangeable=retargeting.interchangeable)
    return guarded_plan(project, changes, intent)


def _with_the_old_name(draft: Term, result: Source, position: int) -> Source:
    saved = terms_in(result)[position]
    if Glossary((saved,)).named(draft.name):
        return result
    return edited(result, [add_to_list(saved.span(), "aliases", [as_an_alias(draft, saved.term)])])


def _with_its_id(
    project: Project, glossary: Glossary, draft: Term, result: Source, position: int
) -> tuple[Source, MoveFile | None]:
    """The file's text, and any new name for the file, with which the saved entry has the id that it should."""
    saved = terms_in(result)[position]
    if "id" in saved.spans:
        return result, None
    wanted = slug(saved.term) if _takes_a_new_id(project, glossary, draft, saved) else draft.id
    changes = list(id_changes(saved, wanted, project.root)) if wanted != saved.id else []
    move = next((each for each in changes if isinstance(each, MoveFile)), None)
    return edited(result, [each for each in changes if isinstance(each, EditSpan)]), move


def _takes_a_new_id(project: Project, glossary: Glossary, draft: Term, saved: Term) -> bool:
    """Whether a draft's id follows its new name, which it can as long as no reader has seen the anchor."""
    is_free = glossary.by_id.get(slug(saved.term), draft) is draft
    return saved.term != draft.term and is_free and not project.options.publish_drafts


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
    indent = indent_of_entry(entry)
    first, *others = text.split("\n")
    written = "\n".join([first, *(line and indent + line for line in others)])
    if "#" in text and extent.end < end_of_line(entry.source.text, extent.end):
        written += f"\n{indent}"  # or a last comment would take in the rest of the line
    return EditSpan(extent, written)

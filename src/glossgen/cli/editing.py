"""A draft's names and definition, in the user's own editor."""

from collections.abc import Sequence
from typing import Any

from glossgen.advice.lessons import Quotation
from glossgen.changes.refusal import ChangeRefused
from glossgen.findings import fails
from glossgen.glossary.model import Term, stated_values, values_of
from glossgen.termfiles.loader import records_in
from glossgen.termfiles.writer import as_comments, to_yaml

_USUAL_KEYS = ("term", "abbreviation", "aliases")
_HELP = "Save and close to accept the draft. Close without saving to go back."


def text_to_edit(draft: Term, quotations: Sequence[Quotation]) -> str:
    """The draft as a small term file. The definition comes last, where it is quickest to type."""
    values = values_of(draft)
    names = to_yaml({key: values[key] for key in _USUAL_KEYS})
    definition = to_yaml({"definition": draft.definition}) or "definition: |\n  \n"
    return as_comments([_HELP, *map(str, quotations)]) + names + definition


def values_in(text: str) -> dict[str, Any]:
    """The values of an edited draft. Raises `ChangeRefused` if the text is not one valid entry."""
    records, findings = records_in("draft.yml", text)
    if errors := [finding for finding in findings if fails([finding])]:
        raise ChangeRefused(f"Line {errors[0].line}: {errors[0].message}")
    if len(records) != 1:
        raise ChangeRefused("The text must hold one entry.")
    [term] = records
    added = {key: value for key, value in stated_values(term).items() if key not in ("id", "status", "source")}
    return {key: values_of(term)[key] for key in (*_USUAL_KEYS, "definition")} | added

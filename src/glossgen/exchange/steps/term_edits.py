"""New values for existing terms, as edits that leave the rest of their files alone."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import PurePosixPath
from typing import Any

from glossgen.authoring.changes.change import Change, CreateFile, EditSpan
from glossgen.authoring.changes.guard import Intent, changed_values, guarded_plan
from glossgen.authoring.changes.yaml_edits import mapping_at, remove_pair, replace_pair, set_key
from glossgen.exchange.extraction import record_from
from glossgen.site.project import Project
from glossgen.terms.files.writer import as_comments, to_yaml
from glossgen.terms.files.yaml_tree import Pairs, Scalar, pair_of, value_of
from glossgen.terms.model import Term, stated_values
from glossgen.text.abbreviations import split_abbreviation
from glossgen.text.source import Span

Values = Mapping[str, Any]


def guarded_edits(project: Project, edited: Mapping[Term, Values], new: Mapping[Term, CreateFile]) -> list[Change]:
    """The changes that give terms these values, or `ChangeRefused` if they would do anything else.

    The values may name the `new` terms.
    """
    if not edited:
        return []
    changes = [change for term, values in edited.items() for change in _term_changes(term, values)]
    new_values = {term.id: changed_values(term, record_from(Term, values)) for term, values in edited.items()}
    files = [CreateFile(file.path, file.text, term=term) for term, file in new.items()]
    guarded_plan(project, [*changes, *files], Intent(new_values=new_values))
    return changes


def comments_above(term: Term, comments: Sequence[str]) -> list[EditSpan]:
    """The edit that puts above a term those comments that its file lacks, if there are any."""
    span = term.span()
    lacking = as_comments([comment for comment in comments if as_comments([comment]) not in span.source.text])
    line_start = span.source.text.rfind("\n", 0, span.start) + 1
    return [EditSpan(Span(span.source, line_start, line_start), lacking)] if lacking else []


def _term_changes(term: Term, values: Values) -> Sequence[Change]:
    old = stated_values(term)
    written = mapping_at(term.span())
    is_named_by_its_file = PurePosixPath(term.span().source.name).stem == term.id
    if values["term"] != term.term and not is_named_by_its_file and not value_of(written, "id"):
        del old["id"]  # it came from the old name, so it must now be written out
    return list(_changes(written, old, values))


def _changes(written: Pairs, old: Values, new: Values) -> Iterator[Change]:
    # `set_key` finds our own keys in any spelling, but not a field's label or a language's code.
    pairs = {key.text: (key, value) for key, value in written.pairs if isinstance(key, Scalar)}
    for key in _changed_keys(written, old, new):
        pair = pairs.get(key) or pair_of(written, key)
        if key not in new:
            if pair:
                yield remove_pair(written, *pair)
        elif pair and isinstance(pair[1], Pairs) and _can_be_edited(pair[1], old.get(key, {}), new[key]):
            yield from _changes(pair[1], old[key], new[key])
        elif pair and not written.is_in_brackets:
            yield replace_pair(written, *pair, to_yaml({key: new[key]}).removesuffix("\n"))
        else:
            yield set_key(written.span, key, new[key])


def _changed_keys(written: Pairs, old: Values, new: Values) -> list[str]:
    changed = {key for key in {*old, *new} if old.get(key) != new.get(key)}
    name = value_of(written, "term")
    both = {"term", "abbreviation"}
    if changed & both and isinstance(name, Scalar) and split_abbreviation(name.text)[1]:
        changed |= both  # `Long name (LN)` gives both
    return [key for key in {**old, **new} if key in changed]


def _can_be_edited(written: Pairs, old: Values, new: Values) -> bool:
    """Whether a mapping can change key by key. One in brackets is written anew, unless it only grows."""
    only_grows = all(new.get(key) == value for key, value in old.items())
    return bool(written.pairs and old) and (only_grows or not written.is_in_brackets)

"""The guard of every command that writes: it reads a plan's result back, and refuses all that was not meant.

A command says its work twice, as `Change`s to the text and as an `Intent` for the values. Only when the two agree does
it get a plan to apply.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, field
from itertools import chain
from typing import Any

from glossgen.authoring.changes.change import Change, ChangeRefused, CreateFile
from glossgen.authoring.changes.comments import lost_comments
from glossgen.authoring.changes.plan import Plan, glossary_after, make_plan
from glossgen.findings import Finding, Place, fails
from glossgen.markup.safe_markdown import SafeMarkdown
from glossgen.site.project import Project
from glossgen.site.sitemap import SiteMap
from glossgen.terms.lookups import Glossary
from glossgen.terms.model import Record, Term, is_none, values_of, with_abbreviation_split
from glossgen.terms.relations import RELATIONS
from glossgen.terms.texts import holds_markdown
from glossgen.text.paths import relative_name
from glossgen.text.source import Source, Span, decode_source

# Loading adds to these: the abbreviation of `Long name (LN)`, and the ids of an overridden term.
_UNORDERED_KEYS = ("aliases", "former_ids")
_PLACE_AT_THE_END = re.compile(r" at [^']*:\d+:\d+$")
_SHARING = "Entries may share the value through a YAML anchor or merge key. Write it out in each, and run this again."


@dataclass(frozen=True)
class Intent:
    """What a command means to do to the terms that are there. All else must stay as it is."""

    new_values: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    """The values to set, by a term's `Glossary.handle` and then by a path such as `translations.de.aliases`."""
    interchangeable: re.Pattern[str] | None = None
    """Matches the ways to name one term that may take each other's place, in Markdown and in keys such as `see`."""
    removed_ids: Set[str] = frozenset()
    spent_comments: Sequence[Span] = ()
    """The stretches of the files whose comments may go."""


def guarded_plan(
    project: Project, changes: Sequence[Change], intent: Intent | None = None, site: SiteMap | None = None
) -> Plan:
    """A plan that does what is meant and no more, or `ChangeRefused`. With a `site`, `chapters` are checked too."""
    intent = intent or Intent()
    plan = make_plan(project.root, changes)
    if not plan.files:
        return plan
    existing = {relative_name(file.path, project.root): file for file in plan.files if file.before is not None}
    for name in existing:
        if any(source.holds(name) for source in project.shared_sources):
            raise ChangeRefused(f"{name} belongs to a shared glossary. Change it from the site that owns it.")
    before, old_findings = glossary_after(Plan(project.root, []), project)
    after, new_findings = glossary_after(plan, project)
    _check_errors([*old_findings, *_unknown_pages(before, site)], [*new_findings, *_unknown_pages(after, site)])
    new_terms = [change.term for change in changes if isinstance(change, CreateFile) and change.term]
    _check_records(before, after, new_terms, intent)
    for name, file in existing.items():
        _check_text(decode_source(file.before or b"", name), decode_source(file.after, name), intent)
    return plan


def check_markdown(project: Project, definition: str) -> None:
    """Refuse a definition that a build would warn of."""
    _, problems = SafeMarkdown(project.markdown).convert(definition)
    if problems:
        raise ChangeRefused(problems[0].message)


def _unknown_pages(glossary: Glossary, site: SiteMap | None) -> Iterator[Finding]:
    for term in glossary.terms:
        for index, chapter in enumerate(term.chapters):
            if site and not site.resolve_one(chapter) and not is_none(term.chapters):
                yield term.span(f"chapters.{index}").place.finding("unknown-page", f"There is no page '{chapter}'.")


def _check_errors(before: Iterable[Finding], after: Iterable[Finding]) -> None:
    known = Counter(map(_gist, before))
    for finding in after:
        known[_gist(finding)] -= 1
        if fails([finding]) and known[_gist(finding)] < 0:
            place = Place(finding.file, finding.line, finding.column)
            raise ChangeRefused(f"The change would cause an error at {place}: {finding.message}")


def _gist(finding: Finding) -> tuple[str, str]:
    """A finding's code and first sentence. An edit may move the place that it names, and change its hint."""
    sentence = f"{finding.message} ".partition(". ")[0]
    return finding.code, _PLACE_AT_THE_END.sub("", sentence)


def _check_records(before: Glossary, after: Glossary, new_terms: Iterable[Term], intent: Intent) -> None:
    planned: dict[str, list[Term]] = defaultdict(list)  # a merge works where entries share an id
    for term in after.terms:
        planned[term.id].append(term)
    for term in before.terms:
        handle = before.handle(term)
        if handle in intent.removed_ids:
            continue
        new_values = intent.new_values.get(handle, {})
        results = planned[new_values.get("id", term.id)]
        if not results:
            raise ChangeRefused(f"The change would take away the id of '{term.term}'.", term.span().place)
        _check_values(term, results.pop(0), new_values, intent)
    for term in new_terms:
        if not planned[term.id]:
            raise ChangeRefused(f"The glossary would not get '{term.term}' with the id '{term.id}'.")
        if path := _misread(with_abbreviation_split(values_by_path(term)), values_by_path(planned[term.id].pop())):
            raise ChangeRefused(f"'{path}' of '{term.term}' would not be read back as it was given.")
    if extra := next(chain.from_iterable(planned.values()), None):
        raise ChangeRefused(f"The change would also add '{extra.term}' to the glossary.", extra.span().place)
    rows_before: list[Record] = [*before.categories, *before.concepts]
    rows_after: list[Record] = [*after.categories, *after.concepts]
    if len(rows_before) != len(rows_after):
        raise ChangeRefused("The change would also add or remove a category or a concept.")
    for row, planned_row in zip(rows_before, rows_after, strict=True):
        _check_values(row, planned_row, {}, intent)


def _check_values(record: Record, result: Record, new_values: Mapping[str, Any], intent: Intent) -> None:
    if result is record and not new_values:
        return
    old = values_by_path(record)
    found = values_by_path(result)
    name = next(iter(old.values()))
    if path := _misread(new_values, found):
        reason = f"'{path}' of '{name}' is written in a way that cannot be edited safely. Change it by hand."
        raise ChangeRefused(reason, record.span().place)
    for path in old | found:
        may_be_respelt = holds_markdown(record, path) or path in RELATIONS
        blur = intent.interchangeable if may_be_respelt else None
        if path not in new_values and _blurred(old.get(path), blur) != _blurred(found.get(path), blur):
            raise ChangeRefused(f"The change would also alter '{path}' of '{name}'. {_SHARING}", record.span().place)


def _misread(meant: Mapping[str, Any], found: Mapping[str, Any]) -> str:
    """The path of the first value that is not found as it was meant, if any."""
    return next((path for path, value in meant.items() if _as_read(path, found.get(path)) != _as_read(path, value)), "")


def values_by_path(record: Record) -> dict[str, Any]:
    """A record's values under the paths that `Intent` uses, with its name first."""
    return dict(_leaves(values_of(record), ""))


def changed_values(old: Record, new: Record) -> dict[str, Any]:
    """The values in which a record differs from its old self, as `Intent` takes them. One that is gone is None."""
    before, after = values_by_path(old), values_by_path(new)
    return {path: after.get(path) for path in before | after if before.get(path) != after.get(path)}


def _leaves(values: Mapping[str, Any], prefix: str) -> Iterator[tuple[str, Any]]:
    for key, value in values.items():
        if isinstance(value, Mapping):
            yield from _leaves(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


def _as_read(path: str, value: Any) -> Any:
    """A new value without what writing and loading tidy away: white space, control characters and repeats."""
    if isinstance(value, str):
        return "".join(character for character in value if character.isprintable() and not character.isspace())
    if not isinstance(value, list | tuple):
        return value
    items = [item for item in dict.fromkeys(_as_read(path, item) for item in value) if item]
    return sorted(items) if path.endswith(_UNORDERED_KEYS) else items


def _blurred(value: Any, interchangeable: re.Pattern[str] | None) -> Any:
    if interchangeable and isinstance(value, str):
        return interchangeable.sub("\0", value)
    if interchangeable and isinstance(value, list | tuple):
        return list(dict.fromkeys(_blurred(item, interchangeable) for item in value))
    return value


def _check_text(before: Source, after: Source, intent: Intent) -> None:
    """Check what loading does not show: the comments, and the text of chapters."""
    if lost := next(lost_comments(before, after, intent.spent_comments), None):
        raise ChangeRefused("The change would lose this comment. Move it, and run this again.", lost.place)
    blur = intent.interchangeable
    if before.name.endswith(".md") and _blurred(before.text, blur) != _blurred(after.text, blur):
        raise ChangeRefused("The change would alter this page in a way that was not meant.", before.place(0))

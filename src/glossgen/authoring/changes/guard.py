"""The guard of every command that writes: it reads a plan's result back, and refuses all that was not meant.

A command says its work twice, as `Change`s to the text and as an `Intent` for the values. Only when the two agree does
it get a plan to apply.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from glossgen.authoring.changes.change import Change, EditSpan, edited
from glossgen.authoring.changes.comments import comments_in, lost_comments
from glossgen.authoring.changes.outcome import glossary_after, settings_after
from glossgen.authoring.changes.plan import Plan, make_plan
from glossgen.authoring.changes.refusal import ChangeRefused
from glossgen.findings import Finding, GlossgenError, Place, fails
from glossgen.markup.safe_markdown import SafeMarkdown
from glossgen.site.configuration import named_items
from glossgen.site.project import Project
from glossgen.site.sitemap import SiteMap
from glossgen.terms.lookups import Glossary
from glossgen.terms.model import Record, Term, values_of, with_abbreviation_split
from glossgen.terms.texts import holds_markdown
from glossgen.text.paths import relative_name
from glossgen.text.source import Source, Span, decode_source

KEYS_THAT_NAME_A_TERM = ("see", "see_also", "contrast", "broader")

# Loading adds to these: the abbreviation of `Long name (LN)`, and the ids of an overridden term.
_UNORDERED_KEYS = ("aliases", "former_ids")
_SHARING = "Entries may share the value through a YAML anchor or merge key. Write it out in each, and run this again."


@dataclass(frozen=True)
class Intent:
    """What a command means to do to the glossary. All else must stay as it is."""

    new_terms: Sequence[Term] = ()
    new_values: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    """The values to set, by a term's present id and then by a path such as `aliases` or `translations.de.aliases`."""
    interchangeable: re.Pattern[str] | None = None
    """Matches the ways to name one term that may take each other's place, in Markdown and in keys such as `see`."""
    removed_ids: Set[str] = frozenset()
    spent_comments: Sequence[Span] = ()
    """The stretches of the files whose comments may go."""


def guarded_plan(project: Project, changes: Iterable[Change], intent: Intent, site: SiteMap | None = None) -> Plan:
    """A plan that does what is meant and no more, or `ChangeRefused`. With a `site`, `chapters` are checked too."""
    plan = make_plan(project.root, changes)
    if not plan.files:
        return plan
    _check_shared_sources(plan, project)
    before, old_findings = glossary_after(Plan(project.root, []), project)
    after, new_findings = glossary_after(plan, project)
    _check_errors([*old_findings, *_unknown_pages(before, site)], [*new_findings, *_unknown_pages(after, site)])
    _check_records(before, after, intent)
    _check_texts(plan, intent)
    return plan


def check_markdown(project: Project, definition: str) -> None:
    """Refuse a definition that a build would warn of."""
    _, problems = SafeMarkdown(project.markdown).convert(definition)
    if problems:
        raise ChangeRefused(problems[0].message)


def problem_with_settings(config_file: Path, edit: EditSpan, meant: dict[str, Any]) -> str:
    """What is wrong with the settings after an edit, as read with inheritance. Nothing, if they are as meant."""
    plan = make_plan(config_file.parent, [edit])
    try:
        found = _comparable(settings_after(plan, config_file))
        _check_texts(plan, Intent())
    except GlossgenError:
        return "This cannot be edited safely."
    wanted = _comparable(meant)
    if wrong := [key for key in wanted | found if wanted.get(key) != found.get(key)]:
        return f"An edit here would change '{wrong[0]}' in a way that was not meant."
    return ""


def _comparable(settings: dict[str, Any]) -> dict[str, Any]:
    """The settings in a form to compare, in which a list and a mapping of the same plugins are equal."""
    return settings | {key: named_items(settings.get(key)) for key in ("plugins", "markdown_extensions")}


def _check_shared_sources(plan: Plan, project: Project) -> None:
    for file in plan.files:
        name = relative_name(file.path, project.root)
        if file.before is not None and any(source.holds(name) for source in project.shared_sources):
            raise ChangeRefused(f"{name} belongs to a shared glossary. Change it from the site that owns it.")


def _unknown_pages(glossary: Glossary, site: SiteMap | None) -> Iterator[Finding]:
    for term in glossary.terms:
        for index, chapter in enumerate(term.chapters):
            if site and not site.resolve_one(chapter):
                yield term.span(f"chapters.{index}").place.finding("unknown-page", f"There is no page '{chapter}'.")


def _check_errors(before: Iterable[Finding], after: Iterable[Finding]) -> None:
    known = Counter(map(_gist, before))
    for finding in after:
        known[_gist(finding)] -= 1
        if fails([finding]) and known[_gist(finding)] < 0:
            place = Place(finding.file, finding.line, finding.column)
            raise ChangeRefused(f"The change would cause an error at {place}: {finding.message}")


def _gist(finding: Finding) -> tuple[str, str]:
    """A finding's code and first sentence. An edit may move its place, and change the hint that follows."""
    return finding.code, f"{finding.message} ".partition(". ")[0]


def _check_records(before: Glossary, after: Glossary, intent: Intent) -> None:
    planned = {term.id: term for term in after.terms}
    for term in before.terms:
        if term.id in intent.removed_ids:
            continue
        new_values = intent.new_values.get(term.id, {})
        result = planned.pop(new_values.get("id", term.id), None)
        if result is None:
            raise ChangeRefused(f"The change would take away the id of '{term.term}'.", term.span().place)
        _check_values(term, result, new_values, intent)
    for term in intent.new_terms:
        _check_new_term(term, planned.pop(term.id, None))
    if extra := next(iter(planned.values()), None):
        raise ChangeRefused(f"The change would also add '{extra.term}' to the glossary.", extra.span().place)
    _check_rows(before, after, intent)


def _check_rows(before: Glossary, after: Glossary, intent: Intent) -> None:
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
    for path, value in new_values.items():
        if _as_read(path, found.get(path)) != _as_read(path, value):
            reason = f"'{path}' of '{name}' is written in a way that cannot be edited safely. Change it by hand."
            raise ChangeRefused(reason, record.span().place)
    for path in old | found:
        may_be_respelt = holds_markdown(record, path) or path in KEYS_THAT_NAME_A_TERM
        blur = intent.interchangeable if may_be_respelt else None
        if path not in new_values and _blurred(old.get(path), blur) != _blurred(found.get(path), blur):
            raise ChangeRefused(f"The change would also alter '{path}' of '{name}'. {_SHARING}", record.span().place)


def _check_new_term(term: Term, result: Term | None) -> None:
    if result is None:
        raise ChangeRefused(f"The glossary would not get '{term.term}' with the id '{term.id}'.")
    found = values_by_path(result)
    for path, value in with_abbreviation_split(values_by_path(term)).items():
        if _as_read(path, found.get(path)) != _as_read(path, value):
            raise ChangeRefused(f"'{path}' of '{term.term}' would not be read back as it was given.")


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


def _check_texts(plan: Plan, intent: Intent) -> None:
    """Check what loading does not show: the comments, and the text of chapters."""
    for file in plan.files:
        if file.before is None:
            continue
        name = relative_name(file.path, plan.root)
        before = decode_source(file.before, name)
        after = decode_source(file.after, name)
        if lost := lost_comments(_without(before, intent.spent_comments), after):
            raise ChangeRefused("The change would lose this comment. Move it, and run this again.", lost[0].place)
        blur = intent.interchangeable
        if file.path.suffix == ".md" and _blurred(before.text, blur) != _blurred(after.text, blur):
            raise ChangeRefused("The change would alter this page in a way that was not meant.", before.place(0))


def _without(source: Source, stretches: Sequence[Span]) -> Source:
    """The file with the comments in these stretches blanked."""
    own = [span for span in stretches if span.source.name == source.name]
    spent = [each for each in comments_in(source) if any(span.start <= each.start < span.end for span in own)]
    return edited(source, [EditSpan(each, " " * len(each.raw)) for each in spent])

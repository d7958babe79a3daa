"""What can be wrong between terms: duplicates, dangling references and circles."""

import re
import shlex
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from glossgen.findings import Finding, Severity
from glossgen.terms.hierarchy import first_circle
from glossgen.terms.lookups import Glossary, listing
from glossgen.terms.model import SUMMARY_COLUMNS, Category, Record, Status, Term, is_none
from glossgen.terms.relations import listed_names, names_under
from glossgen.text.names import fold, spelling
from glossgen.text.source import Span
from glossgen.text.spelling import Speller, did_you_mean

MAX_SENSES = 200
NONE_AMONG_OTHERS = "'none' cannot stand beside other values. Take it out, or take them out."

_MOST_RIVALS_COMPARED = 50
_NEAR_MISS = 85
_OVERRIDING = " To replace a shared entry, add 'overrides: true' to yours."
_MARKUP = re.compile(
    r"""(?x)
      (?<![\w*]) \*{1,2} [^\W_][^*]{0,100} \*{1,2} (?<![\s]\*)  # *E. coli*, but not A* or *args
    | (?<!\w) _ [^\W_][^_]{0,100} _ (?!\w)                     # _E. coli_, but not __init__
    | `[^`]{1,100}` | \$[^\s$][^$]{0,100}\$(?!\w) | \\\(.{1,100}?\\\)  # code and maths
    | <(?P<tag>sub|sup|i|b|em|strong|code)> .{1,100}? </(?P=tag)>
    """
)


def validate(glossary: Glossary) -> Iterator[Finding]:
    """Every finding about the glossary that does not need the site's pages."""
    if crowded := list(_crowded_names(glossary)):
        yield from crowded
        return
    in_file_order = sorted(glossary.terms, key=lambda term: (term.span().source.name, term.span().start))
    yield from _duplicate_ids(glossary, in_file_order)
    yield from _duplicate_names(glossary, in_file_order)
    yield from _duplicate_rows([(row.category, row) for row in glossary.categories])
    yield from _duplicate_rows([(row.concept, row) for row in glossary.concepts])
    yield from _circles(glossary)
    yield from _circle_in("broader", "broader-cycle", glossary)
    yield from _circle_in("needs", "needs-cycle", glossary)
    yield from _misspelt_categories(glossary)
    for row in glossary.categories:
        yield from _unknown_columns(row, glossary)
    for term in glossary.terms:
        yield from _markup_in_name(term)
        yield from _unknown_terms(term, glossary)


def _unknown_terms(term: Term, glossary: Glossary) -> Iterator[Finding]:
    for path, name in listed_names(term):
        if glossary.find(name):
            continue
        if path.startswith("needs.") and is_none([name]):
            yield term.span(path).place.finding("unknown-term", NONE_AMONG_OTHERS)
        else:
            yield from dangling(glossary, name, term.span(path))


def _markup_in_name(term: Term) -> Iterator[Finding]:
    if not term.display and (markup := _MARKUP.search(term.term)):
        message = f"A name is plain text, so '{markup[0]}' shows as typed."
        yield term.span("term").place.finding("markup-in-name", f"{message} Put the formatted name under 'display'.")


def dangling(glossary: Glossary, target: str, span: Span, last_hint: str = "") -> Iterator[Finding]:
    """The finding for a name that means no one term, unless a broken file explains it."""
    if senses := glossary.lookup(target):
        yield span.place.finding("unknown-term", f"'{target}' names several terms. Use one id: {listing(senses)}.")
    elif not glossary.is_unreadable(target):
        hint = " To list several, write [one, another]." if "," in target else glossary.suggest(target)
        yield span.place.finding("unknown-term", f"No term is called '{target}'.{hint or last_hint}")


def _crowded_names(glossary: Glossary) -> Iterator[Finding]:
    """A finding for each name with more than `MAX_SENSES` senses.

    The limit is there because every use of a name weighs all its senses.
    """
    counts: Counter[str] = Counter()
    for term in glossary.terms:
        for key, name in {fold(name): name for name in (*term.names, *term.avoid)}.items():
            counts[key] += 1
            if counts[key] == MAX_SENSES + 1:
                message = f"'{name}' is a name of more than the limit of {MAX_SENSES} entries. Give each a fuller one."
                yield term.span("term").place.finding("limit", message)


def _duplicate_ids(glossary: Glossary, terms: Sequence[Term]) -> Iterator[Finding]:
    owners: dict[str, tuple[Term, Span]] = {}
    for term in terms:
        anchors = {old: term.span(f"former_ids.{index}") for index, old in enumerate(term.former_ids)}
        anchors[term.id] = term.spans.get("id") or term.span("term")
        for anchor, span in anchors.items():
            owner, first = owners.setdefault(anchor, (term, span))
            if owner is not term:
                message = f"The id '{anchor}' already belongs to '{owner.term}' at {first.place}."
                fix = f"{how_to_merge(glossary, term, owner)} If not, give one another 'id'."
                yield span.place.finding("duplicate-id", f"{message} {fix}{_OVERRIDING}")


def how_to_merge(glossary: Glossary, one: Term, other: Term) -> str:
    """The sentence that names the command for two duplicates. Of a draft and a published term, the draft goes."""
    old, kept = (other, one) if other.status is Status.DRAFT else (one, other)
    command = shlex.join(["glossgen", "merge", glossary.handle(old), glossary.handle(kept)])
    return f"If they are one term, run '{command}'."


class _Name(NamedTuple):
    """One of a term's names."""

    term: Term
    text: str

    @property
    def is_main(self) -> bool:
        return self.text == self.term.name

    @property
    def span(self) -> Span:
        if self.is_main:
            return self.term.span("term")
        path = "abbreviation"
        if self.text in self.term.aliases:
            path = f"aliases.{self.term.aliases.index(self.text)}"
        return self.term.spans.get(path) or self.term.span("term")


def _duplicate_names(glossary: Glossary, terms: Sequence[Term]) -> Iterator[Finding]:
    holders: dict[str, list[_Name]] = defaultdict(list)
    for term in terms:
        for text in term.names:
            name = _Name(term, text)
            earlier = holders[fold(text)]
            clashes = [_clash(glossary, name, other) for other in earlier[:_MOST_RIVALS_COMPARED]]
            if found := list(filter(None, clashes)):
                yield max(found, key=lambda finding: Severity(finding.severity).gravity)
            earlier.append(name)
    for term in terms:
        rivals = [name for name in holders.get(fold(term.plural), ()) if name.term is not term and not name.term.see]
        if term.plural and rivals:
            message = f"'{term.plural}' is also a name of '{rivals[0].term.term}', which gets the links on that word."
            yield term.span("plural").place.finding("shared-name", message)


def _are_told_apart(name: _Name, other: _Name) -> bool:
    if other.term is name.term or set(name.term.scope) != set(other.term.scope):
        return True
    case_counts = name.term.keeps_case(name.text) or other.term.keeps_case(other.text)
    return case_counts and spelling(name.text) != spelling(other.text)


def _clash(glossary: Glossary, name: _Name, other: _Name) -> Finding | None:
    if _are_told_apart(name, other):
        return None
    place = name.span.place
    taken = f"'{name.text}' is already a name of '{other.term.term}' at {other.span.place}."
    if fold(name.term.qualifier) != fold(other.term.qualifier):
        if not (name.term.autolink or other.term.autolink):
            return None
        return place.finding(
            "unlinked-sense", f"{taken} It links only where the text favours one sense, until one has a 'scope'."
        )
    if name.is_main and other.is_main:
        apart = f"If not, tell the senses apart with 'scope' or a qualifier, as in '{name.text} (networks)'."
        return place.finding("duplicate-name", f"{taken} {how_to_merge(glossary, name.term, other.term)} {apart}")
    if glossary.destination(name.term) is glossary.destination(other.term):
        return None
    fix = f"{how_to_merge(glossary, name.term, other.term)} If not, remove it from one, or give one a 'scope'."
    return place.finding("shared-name", f"{taken} It links only where the text favours one. {fix}")


def _duplicate_rows(rows: Sequence[tuple[str, Record]]) -> Iterator[Finding]:
    seen: dict[str, Record] = {}
    for name, row in rows:
        first = seen.setdefault(fold(name), row)
        if first is not row:
            message = f"'{name}' is already listed at {first.span().place}. Merge the rows."
            yield row.span().place.finding("duplicate-name", message)


def _circles(glossary: Glossary) -> Iterator[Finding]:
    visited: set[Term] = set()
    for start in glossary.terms:
        trail = []
        term: Term | None = start
        while term and term.see and term not in visited:
            visited.add(term)
            trail.append(term)
            term = glossary.find(term.see)
        if term in trail:
            circle = [*trail[trail.index(term) :], term]
            route = " -> ".join(step.id for step in circle)
            message = f"'see' leads in a circle: {route}. Give one of them a definition instead."
            yield term.span("see").place.finding("see-cycle", message)


def _circle_in(key: str, code: str, glossary: Glossary) -> Iterator[Finding]:
    """A finding for the first circle in a relation, at the name that starts it."""
    stated = {term.id: term for term in glossary.terms if names_under(term, key)}

    def ids_of(names: Sequence[str]) -> list[str]:
        return [other.id for other in glossary.destinations_of(names)]

    if circle := first_circle({term.id: ids_of(names_under(term, key)) for term in stated.values()}):
        term = stated[circle[0]]
        index = [ids_of([name]) for name in names_under(term, key)].index([circle[1]])
        message = f"'{key}' leads in a circle: {' -> '.join(circle)}. Take one of these out."
        yield term.span(f"{key}.{index}").place.finding(code, message)


def _misspelt_categories(glossary: Glossary) -> Iterator[Finding]:
    """A finding for each category that is a near miss of a declared one.

    A category need not be declared, so no other is worth a warning.
    """
    declared = {fold(row.category): row.category for row in glossary.categories}
    speller = Speller(declared.values(), _NEAR_MISS)
    for term in glossary.terms:
        for index, name in enumerate(term.category):
            if fold(name) not in declared and (hint := speller.hint(name)):
                message = f"'{name}' is not in the list of categories.{hint}"
                yield term.span(f"category.{index}").place.finding("unknown-category", message)


def _unknown_columns(row: Category, glossary: Glossary) -> Iterator[Finding]:
    members = glossary.by_category.get(fold(row.category), ())
    labels = sorted({label for term in members for label in term.fields})
    if not labels:
        return
    known = {*map(fold, labels), *SUMMARY_COLUMNS, "term", "abbreviation", "aliases"}
    for index, column in enumerate(row.columns):
        if fold(column) not in known:
            message = f"No term in '{row.category}' has a field '{column}'.{did_you_mean(column, labels)}"
            yield row.span(f"columns.{index}").place.finding("unknown-column", message)

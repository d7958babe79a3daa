"""What can be wrong between terms: duplicates, dangling references and circles."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from glossgen.findings import Finding
from glossgen.glossary import Glossary, listing
from glossgen.model import Category, Concept, Term
from glossgen.names import fold, spelling
from glossgen.source import Span
from glossgen.spelling import Speller, did_you_mean

MAX_SENSES = 200
SUMMARY_COLUMNS = ("description", "definition", "summary", "meaning")


def validate(glossary: Glossary) -> Iterator[Finding]:
    if crowded := list(_crowded_names(glossary)):
        yield from crowded
        return
    yield from _duplicate_ids(glossary)
    yield from _duplicate_names(glossary)
    yield from _duplicate_rows([(row.category, row) for row in glossary.categories])
    yield from _duplicate_rows([(row.concept, row) for row in glossary.concepts])
    yield from _circles(glossary)
    yield from _categories(glossary)
    for term in glossary.terms:
        for key, targets in (("see_also", term.see_also), ("contrast", term.contrast)):
            for index, target in enumerate(targets):
                if not glossary.find(target):
                    yield from dangling(glossary, target, term.span(f"{key}.{index}"))


def dangling(glossary: Glossary, target: str, span: Span, hint: str = "") -> Iterator[Finding]:
    if senses := glossary.lookup(target):
        yield span.place.finding("unknown-term", f"'{target}' names several terms. Use one id: {listing(senses)}.")
    elif not glossary.is_unreadable(target):
        listed = " To list several, write [one, another]." if "," in target else ""
        hint = listed or glossary.suggest(target) or hint
        yield span.place.finding("unknown-term", f"No term is called '{target}'.{hint}")


def _crowded_names(glossary: Glossary) -> Iterator[Finding]:
    """Every use of a name weighs all its senses."""
    counts: Counter[str] = Counter()
    for term in glossary.terms:
        for key, name in {fold(name): name for name in (*term.names, *term.avoid)}.items():
            counts[key] += 1
            if counts[key] == MAX_SENSES + 1:
                message = f"'{name}' is a name of more than the limit of {MAX_SENSES} entries. Give each a fuller one."
                yield term.span("term").place.finding("limit", message)


def _in_file_order(glossary: Glossary) -> list[Term]:
    return sorted(glossary.terms, key=lambda term: (term.span().source.name, term.span().start))


def _duplicate_ids(glossary: Glossary) -> Iterator[Finding]:
    owners: dict[str, tuple[Term, Span]] = {}
    for term in _in_file_order(glossary):
        anchors = {old: term.span(f"former_ids.{index}") for index, old in enumerate(term.former_ids)}
        for anchor, span in (anchors | {term.id: term.spans.get("id") or term.span("term")}).items():
            owner, first = owners.setdefault(anchor, (term, span))
            if owner is not term:
                message = f"The id '{anchor}' already belongs to '{owner.term}' at {first.place}."
                yield span.place.finding("duplicate-id", f"{message} Merge the entries, or give one another 'id'.")


def _duplicate_names(glossary: Glossary) -> Iterator[Finding]:
    holders: dict[str, list[tuple[Term, str]]] = defaultdict(list)
    for term in _in_file_order(glossary):
        for name in term.names:
            earlier = holders[fold(name)]
            clashes = (_clash(glossary, term, name, other, other_name) for other, other_name in earlier[:50])
            if found := list(filter(None, clashes)):
                yield min(found, key=lambda finding: ("error", "warning", "note").index(finding.severity))
            earlier.append((term, name))


def _clash(glossary: Glossary, term: Term, name: str, other: Term, other_name: str) -> Finding | None:
    if other is term or set(term.scope) != set(other.scope):
        return None
    if spelling(name) != spelling(other_name) and (term.keeps_case(name) or other.keeps_case(other_name)):
        return None
    place = _name_span(term, name).place
    taken = f"'{name}' is already a name of '{other.term}' at {_name_span(other, other_name).place}."
    if fold(term.qualifier) != fold(other.qualifier):
        if not (term.autolink or other.autolink):
            return None
        return place.finding("unlinked-sense", f"{taken} It links to neither until one has a 'scope'.")
    if name == term.name and other_name == other.name:
        fix = f"Merge the entries, or tell the senses apart with 'scope' or a qualifier, as in '{name} (networks)'."
        return place.finding("duplicate-name", f"{taken} {fix}")
    if glossary.destination(term) is glossary.destination(other):
        return None
    return place.finding("shared-name", f"{taken} It links to neither. Remove it from one, or give one a 'scope'.")


def _name_span(term: Term, name: str) -> Span:
    path = f"aliases.{term.aliases.index(name)}" if name in term.aliases else "abbreviation"
    return term.span("term") if name == term.name else term.spans.get(path) or term.span("term")


def _duplicate_rows(rows: Sequence[tuple[str, Category | Concept]]) -> Iterator[Finding]:
    seen: dict[str, Category | Concept] = {}
    for name, row in rows:
        if (first := seen.setdefault(fold(name), row)) is not row:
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
            route = " -> ".join(step.id for step in (*trail[trail.index(term) :], term))
            message = f"'see' leads in a circle: {route}. Give one of them a definition instead."
            yield term.span("see").place.finding("see-cycle", message)


def _categories(glossary: Glossary) -> Iterator[Finding]:
    declared = {fold(row.category): row for row in glossary.categories}
    speller = Speller((row.category for row in declared.values()), 85)
    labels: dict[str, set[str]] = defaultdict(set)
    for term in glossary.terms:
        for index, name in enumerate(term.category):
            labels[fold(name)].update(term.fields)
            # A category need not be declared, so only a near miss of a declared one is worth a warning.
            if fold(name) not in declared and (hint := speller.hint(name)):
                message = f"'{name}' is not in the list of categories.{hint}"
                yield term.span(f"category.{index}").place.finding("unknown-category", message)
    for key, row in declared.items():
        known = {*map(fold, labels[key]), *SUMMARY_COLUMNS, "term", "abbreviation", "aliases"}
        for index, column in enumerate(row.columns):
            if key in labels and labels[key] and fold(column) not in known:
                message = (
                    f"No term in '{row.category}' has a field '{column}'.{did_you_mean(column, sorted(labels[key]))}"
                )
                yield row.span(f"columns.{index}").place.finding("unknown-column", message)

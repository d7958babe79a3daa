"""`glossgen diff`: what a change to the term files means for readers, as Markdown."""

import difflib
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial

from glossgen.editing.term_yaml import to_yaml
from glossgen.glossary import Glossary, senses_on
from glossgen.linking.matcher import Matcher
from glossgen.linking.syntax import REFERENCE, split_reference
from glossgen.model import Term, values_of
from glossgen.names import fold
from glossgen.publication import Publication
from glossgen.source import blank_code

_MOST_CHAPTERS = 12


@dataclass(frozen=True)
class Changes:
    added: list[Term]
    removed: list[Term]
    kept: list[tuple[Term, Term]]
    broken_anchors: list[str]
    other: list[str]


def compare(old: Glossary, new: Glossary) -> Changes:
    fresh = [term for term in new.terms if term.id not in old.by_id]
    by_content = {fold(text): term for term in fresh for text in (term.definition, term.term) if text}
    kept, removed = [], []
    for term in old.terms:
        successor = new.by_id.get(term.id) or by_content.get(fold(term.term)) or by_content.get(fold(term.definition))
        if successor:
            kept.append((term, successor))
        else:
            removed.append(term)
    successors = {successor for _, successor in kept}
    added = [term for term in new.terms if term not in successors]
    lists = {
        "The categories": (old.categories, new.categories),
        "The guide's other concepts": (old.concepts, new.concepts),
    }
    other = [name for name, (a, b) in lists.items() if list(map(values_of, a)) != list(map(values_of, b))]
    return Changes(added, removed, kept, sorted(old.by_id.keys() - new.by_id.keys()), other)


def summary(changes: Changes, publication: Publication, most_bytes: int | None = None) -> str:
    respelt = {new: old for old, new in changes.kept if old.names != new.names}
    gone = _chapters_naming([*changes.removed, *respelt.values()], publication)

    def item(term: Term, detail: str = "") -> str:
        used = (use.page for use in publication.references.uses(publication.glossary.destination(term)))
        pages = gone[term] if term in changes.removed else [*used, *gone[respelt.get(term, term)]]
        return f"- **{_text(term.term)}** {detail or _code(term.id)}: {_chapters([*pages, *term.chapters])}"

    def edited(old: Term, new: Term) -> Iterator[str]:
        if difference := _difference(old, new):
            yield item(new) + "\n" + difference

    path = publication.layout.folder
    sections = {
        "Anchors that would break": [
            f"- {_code(f'{path}/#{anchor}')}: to keep it, list it under another entry's `former_ids`."
            for anchor in changes.broken_anchors
        ],
        "Added": [item(term) + "\n" + _difference(None, term) for term in changes.added],
        "Changed": [line for old, new in changes.kept for line in edited(old, new)],
        "Renamed": [item(new, f"{_code(old.id)} → {_code(new.id)}") for old, new in changes.kept if old.id != new.id],
        "Removed": list(map(item, changes.removed)),
        "Also changed": [f"- {name}" for name in changes.other],
    }
    sections = {title: items for title, items in sections.items() if items}
    whole = _document(sections, None)
    if most_bytes is None or len(whole.encode()) <= most_bytes:
        return whole
    return _document(sections, most_bytes // len(sections))


def _document(sections: Mapping[str, list[str]], bytes_each: int | None) -> str:
    parts = []
    for title, items in sections.items():
        shown = items if bytes_each is None else _shortened(items, bytes_each)
        parts.append(f"### {title} ({len(items)})\n\n" + "\n".join(shown))
    return "\n\n".join(["## Glossary changes", *(parts or ["No term changes."])]) + "\n"


def _shortened(items: list[str], most_bytes: int) -> list[str]:
    """Naming every term matters most, so the lines that differ give way first."""
    if len("\n".join(items).encode()) <= most_bytes:
        return items
    shown: list[str] = []
    for item in items:
        first_line = item.partition("\n")[0]
        most_bytes -= len(first_line.encode()) + 1
        if most_bytes < 0:
            shown.append(f"- and {len(items) - len(shown):,} more")
            break
        shown.append(first_line)
    return [*shown, "\nThis list is shortened to fit. Run `glossgen diff` in a clone for all of it."]


def _chapters_naming(terms: list[Term], publication: Publication) -> Mapping[Term, list[str]]:
    """The build no longer knows removed names, so they are looked for in the chapters' Markdown."""
    pages: dict[Term, list[str]] = defaultdict(list)
    glossary = Glossary(tuple(terms))
    matcher = Matcher(glossary)
    for page in publication.references.chapters if terms else ():
        text = blank_code(publication.page_source(page).raw)
        named = {match.term for match in matcher.find(text, partial(senses_on, page)) if match.term.autolink}
        referred = {glossary.find(split_reference(inside)[0]) for inside in REFERENCE.findall(text)}
        for term in filter(None, named | referred):
            pages[term].append(page)
    return pages


def _chapters(targets: Iterable[str]) -> str:
    pages = list(dict.fromkeys(target.partition("#")[0] for target in targets))
    more = f" and {len(pages) - _MOST_CHAPTERS} more" if len(pages) > _MOST_CHAPTERS else ""
    return f"affects {', '.join(map(_code, pages[:_MOST_CHAPTERS]))}{more}" if pages else "affects no chapter"


def _difference(old: Term | None, new: Term) -> str:
    """The lines that differ, in a fence that no text can close. Reformatting a file is no difference."""
    before, after = (_readable(term).splitlines() if term else [] for term in (old, new))
    if " ".join(before).split() == " ".join(after).split():
        return ""
    lines = [line for line in difflib.unified_diff(before, after, n=1, lineterm="") if not line.startswith("@@")][2:]
    fence = "`" * max(3, _longest_backticks("\n".join(lines)) + 1)
    return "\n".join(f"  {line}" for line in (f"{fence}diff", *lines, fence))


def _readable(term: Term) -> str:
    unsaid = {"id": term.id, "former_ids": list(term.former_ids), "autolink": True, "status": "published"}
    return to_yaml({key: value for key, value in values_of(term).items() if unsaid.get(key) != value})


def _longest_backticks(text: str) -> int:
    return max(map(len, re.findall("`+", text)), default=0)


def _code(text: str) -> str:
    ticks = "`" * (_longest_backticks(text) + 1)
    return f"{ticks} {text} {ticks}" if "`" in text else f"`{text}`"


def _text(text: str) -> str:
    """A name as inert text: in a comment on a pull request, `@name` and `#1` would otherwise notify and link."""
    return _code(text) if re.search(r"[\\`*_\[\]<>&~$@#|]|://|www\.", text) else text

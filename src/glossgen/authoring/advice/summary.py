"""A comparison as Markdown for a pull request."""

import difflib
import re
import textwrap
from collections.abc import Iterator, Mapping
from dataclasses import replace

from glossgen.authoring.advice.comparison import Comparison
from glossgen.authoring.advice.link_changes import Effect
from glossgen.terms.files.writer import to_yaml
from glossgen.terms.model import Term, stated_values

_MOST_CHAPTERS = 12
_MOST_EXAMPLES = 3
_LONGEST_SENTENCE = 200
_MOST_WORDS_COMPARED = 1000
_REWORDED = 0.3
_WIDTH = 100
_BACKTICKS = re.compile("`+")
# What Markdown acts on, and what a forge turns into a notification or a link, such as `@name` and `#1`.
_ACTIVE = re.compile(r"[\\`*_\[\]<>&~$@#|]|://|www\.")


def summary(comparison: Comparison, most_bytes: int | None = None) -> str:
    """Format a comparison as Markdown. Past `most_bytes` the lists are shortened."""
    sections = {title: items for title, items in _sections(comparison).items() if items}
    whole = _document(sections, None)
    if most_bytes is None or len(whole.encode()) <= most_bytes:
        return whole
    return _document(sections, most_bytes // len(sections))


def _sections(comparison: Comparison) -> dict[str, list[str]]:
    def item(term: Term, ids: str = "", details: str = "") -> str:
        opening = f"- **{_text(term.term)}** {ids or _code(term.id)}: {_affects(comparison.chapters[term])}"
        return "\n".join(filter(None, (opening, details, *_evidence(comparison.effects.get(term, Effect())))))

    changed = []
    renamed = []
    touched = []
    for old, new in comparison.successors.items():
        if difference := _change(old, new):
            changed.append(item(new, details=difference))
        elif old.id == new.id and new in comparison.effects:
            touched.append(item(new))
        if old.id != new.id:
            renamed.append(item(new, f"{_code(old.id)} → {_code(new.id)}"))
    return {
        "Anchors that would break": list(_broken_anchors(comparison)),
        "Added": [item(term, details=_difference("", _readable(term))) for term in comparison.added],
        "Changed": changed,
        "Renamed": renamed,
        "Removed": list(map(item, comparison.removed)),
        "Unchanged, but linked otherwise": touched,
        "Also changed": [f"- {name}" for name in comparison.other_changes],
    }


def _broken_anchors(comparison: Comparison) -> Iterator[str]:
    folder = comparison.old_folder
    if comparison.has_moved:
        example = next(iter(comparison.successors)).id
        move = f"{_code(f'{folder}/#{example}')} to {_code(f'{comparison.new_folder}/#{example}')}"
        yield f"- The option `path` moves all {len(comparison.successors)} anchors, as from {move}. Add a redirect."
    unpublished = {anchor for new in comparison.successors.values() for anchor in (new.id, *new.former_ids)}
    for anchor in comparison.broken_anchors:
        if anchor in unpublished:
            yield f"- {_code(f'{folder}/#{anchor}')}: a build leaves it out, since it is or leads to a draft now."
        else:
            yield f"- {_code(f'{folder}/#{anchor}')}: to keep it, list it under another entry's `former_ids`."


def _evidence(effect: Effect) -> Iterator[str]:
    for title, examples in (("gained", effect.gained), ("retargeted", effect.retargeted), ("lost", effect.lost)):
        if not examples:
            continue
        doubtful = sum(example.is_doubtful for example in examples)
        yield f"  - Links {title}: {len(examples)}" + (f", of which {doubtful} doubtful" if doubtful else "")
        for example in sorted(examples, key=lambda example: not example.is_doubtful)[:_MOST_EXAMPLES]:
            remarks = " (doubtful)" * example.is_doubtful
            if example.instead_of:
                remarks += f" (was {_text(example.instead_of)})"
            yield f"    - {_code(example.page)}{remarks}: {_code(example.sentence[:_LONGEST_SENTENCE])}"
    if effect.taught_in:
        before, after = (_code(str(target)) if target else "nowhere" for target in effect.taught_in)
        yield f"  - Introduced in: {before} → {after}"


def _change(old: Term, new: Term) -> str:
    """The difference between two versions of a term, as Markdown.

    A definition that is reworded, and not replaced, is compared word by word.
    """
    before, after = old.definition.split(), new.definition.split()
    matcher = difflib.SequenceMatcher(None, before, after, autojunk=False)
    if before == after or max(len(before), len(after)) > _MOST_WORDS_COMPARED or matcher.ratio() < _REWORDED:
        return _difference(_readable(old), _readable(new))
    pieces = []
    for kind, start, end, new_start, new_end in matcher.get_opcodes():
        gone, come = " ".join(before[start:end]), " ".join(after[new_start:new_end])
        pieces.append(gone if kind == "equal" else (gone and f"[-{gone}-]") + (come and f"{{+{come}+}}"))
    others = _difference(_readable(replace(old, definition="")), _readable(replace(new, definition="")))
    return "\n".join(filter(None, (_fenced(textwrap.wrap(" ".join(pieces), _WIDTH), "text"), others)))


def _document(sections: Mapping[str, list[str]], bytes_each: int | None) -> str:
    parts = []
    for title, items in sections.items():
        shown = items if bytes_each is None else _shortened(items, bytes_each)
        parts.append(f"### {title} ({len(items)})\n\n" + "\n".join(shown))
    body = "\n\n".join(parts) or "No term changes."
    return f"## Glossary changes\n\n{body}\n"


def _shortened(items: list[str], most_bytes: int) -> list[str]:
    """Shorten a list to fit `most_bytes`. Naming every term matters most, so the lines that differ go first."""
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


def _affects(pages: list[str]) -> str:
    if not pages:
        return "affects no chapter"
    listed = ", ".join(map(_code, pages[:_MOST_CHAPTERS]))
    if len(pages) > _MOST_CHAPTERS:
        listed += f" and {len(pages) - _MOST_CHAPTERS} more"
    return f"affects {listed}"


def _readable(term: Term) -> str:
    """The entry as we would write it, so that reformatting a file is no difference. Ids have a section of their own."""
    return to_yaml({key: value for key, value in stated_values(term).items() if key not in ("id", "former_ids")})


def _difference(before: str, after: str) -> str:
    """The lines that differ, in a fence that no text can close."""
    if before.split() == after.split():
        return ""
    _, _, *hunks = difflib.unified_diff(before.splitlines(), after.splitlines(), n=1, lineterm="")
    lines = [line for line in hunks if not line.startswith("@@")]
    return _fenced(lines, "diff")


def _fenced(lines: list[str], language: str) -> str:
    fence = "`" * max(3, _longest_backticks("\n".join(lines)) + 1)
    return "\n".join(f"  {line}" for line in (fence + language, *lines, fence))


def _longest_backticks(text: str) -> int:
    return max(map(len, _BACKTICKS.findall(text)), default=0)


def _code(text: str) -> str:
    if "`" not in text:
        return f"`{text}`"
    ticks = "`" * (_longest_backticks(text) + 1)
    return f"{ticks} {text} {ticks}"


def _text(name: str) -> str:
    return _code(name) if _ACTIVE.search(name) else name

"""A comparison as Markdown for a pull request."""

import difflib
import re
from collections.abc import Mapping

from glossgen.advice.comparison import Comparison
from glossgen.glossary.model import Term, stated_values
from glossgen.termfiles.writer import to_yaml

_MOST_CHAPTERS = 12
_BACKTICKS = re.compile("`+")
# What Markdown acts on, and what a forge turns into a notification or a link, such as `@name` and `#1`.
_ACTIVE = re.compile(r"[\\`*_\[\]<>&~$@#|]|://|www\.")


def summary(comparison: Comparison, folder: str, most_bytes: int | None = None) -> str:
    """`folder` is the glossary's in the site. Past `most_bytes` the lists are shortened."""
    sections = {title: items for title, items in _sections(comparison, folder).items() if items}
    whole = _document(sections, None)
    if most_bytes is None or len(whole.encode()) <= most_bytes:
        return whole
    return _document(sections, most_bytes // len(sections))


def _sections(comparison: Comparison, folder: str) -> dict[str, list[str]]:
    def item(term: Term, ids: str = "") -> str:
        return f"- **{_text(term.term)}** {ids or _code(term.id)}: {_affects(comparison.chapters[term])}"

    changed = []
    renamed = []
    for pair in comparison.kept:
        if difference := _difference(_readable(pair.old), _readable(pair.new)):
            changed.append(f"{item(pair.new)}\n{difference}")
        if pair.old.id != pair.new.id:
            renamed.append(item(pair.new, f"{_code(pair.old.id)} → {_code(pair.new.id)}"))
    advice = "to keep it, list it under another entry's `former_ids`."
    return {
        "Anchors that would break": [
            f"- {_code(f'{folder}/#{anchor}')}: {advice}" for anchor in comparison.broken_anchors
        ],
        "Added": [f"{item(term)}\n{_difference('', _readable(term))}" for term in comparison.added],
        "Changed": changed,
        "Renamed": renamed,
        "Removed": list(map(item, comparison.removed)),
        "Also changed": [f"- {name}" for name in comparison.other_changes],
    }


def _document(sections: Mapping[str, list[str]], bytes_each: int | None) -> str:
    parts = []
    for title, items in sections.items():
        shown = items if bytes_each is None else _shortened(items, bytes_each)
        parts.append(f"### {title} ({len(items)})\n\n" + "\n".join(shown))
    body = "\n\n".join(parts) or "No term changes."
    return f"## Glossary changes\n\n{body}\n"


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
    fence = "`" * max(3, _longest_backticks("\n".join(lines)) + 1)
    return "\n".join(f"  {line}" for line in (f"{fence}diff", *lines, fence))


def _longest_backticks(text: str) -> int:
    return max(map(len, _BACKTICKS.findall(text)), default=0)


def _code(text: str) -> str:
    if "`" not in text:
        return f"`{text}`"
    ticks = "`" * (_longest_backticks(text) + 1)
    return f"{ticks} {text} {ticks}"


def _text(name: str) -> str:
    return _code(name) if _ACTIVE.search(name) else name

"""A changed value as plain text, with what went as `[-old-]` and what came as `{+new+}`."""

import difflib
import textwrap
from collections.abc import Iterator

from glossgen.authoring.advice.diff.forge_markdown import clipped
from glossgen.authoring.advice.diff.value_changes import Value, ValueChange

_MANY_WORDS = 1000
_REWORDED = 0.3
_WIDTH = 96


def diff_lines(change: ValueChange, length: int, context: int) -> Iterator[str]:
    """The change as lines of a diff. A text that is reworded, and not replaced, is compared word by word."""
    reworded = _reworded(change, context)
    gone, come = _gone_and_come(change)
    versions = {" ": reworded} if reworded else {"-": gone, "+": come}
    for sign, text in versions.items():
        if text:
            line = f"{_label(change)}: {clipped(text, length)}"
            yield from textwrap.wrap(
                line, _WIDTH, initial_indent=sign, subsequent_indent=f"{sign}  ", break_on_hyphens=False
            )


def diff_phrase(change: ValueChange, length: int, context: int) -> str:
    """The change on one line."""
    texts = _gone_and_come(change)
    replaced = _marked(*(clipped(text, length // 2 if all(texts) else length) for text in texts))
    return f"{_label(change)}: {clipped(_reworded(change, context), length) or replaced}"


def _label(change: ValueChange) -> str:
    return f"{change.key} ({change.language})" if change.language else change.key


def _gone_and_come(change: ValueChange) -> tuple[str, str]:
    """Both versions as text. Of a list they have only the items that differ, unless it is the order that does."""
    old, new = change.old, change.new
    if isinstance(old, tuple) and isinstance(new, tuple) and set(old) != set(new):
        shared = set(old) & set(new)
        old, new = (tuple(item for item in items if item not in shared) for items in (old, new))
    return _text(old), _text(new)


def _text(value: Value) -> str:
    return value if isinstance(value, str) else ", ".join(value)


def _marked(gone: str, come: str) -> str:
    return (gone and f"[-{gone}-]") + (come and f"{{+{come}+}}")


def _reworded(change: ValueChange, context: int) -> str:
    """The words that differ, with `context` words around each. Empty unless both versions are texts, and alike."""
    if not (isinstance(change.old, str) and isinstance(change.new, str)):
        return ""
    before, after = change.old.split(), change.new.split()
    # Passing over the commonest words keeps a long text quick, and makes the result coarser.
    matcher = difflib.SequenceMatcher(None, before, after, autojunk=len(after) > _MANY_WORDS)
    if matcher.ratio() < _REWORDED:
        return ""
    pieces = []
    for kind, start, end, new_start, new_end in matcher.get_opcodes():
        if kind == "equal":
            after_a_change = context if start or new_start else 0
            before_a_change = context if end < len(before) or new_end < len(after) else 0
            pieces += _ends(before[start:end], after_a_change, before_a_change)
        else:
            pieces.append(_marked(" ".join(before[start:end]), " ".join(after[new_start:new_end])))
    return " ".join(pieces) if context else " … ".join(dict.fromkeys(piece for piece in pieces if piece != "…"))


def _ends(words: list[str], first: int, last: int) -> list[str]:
    if len(words) <= first + last:
        return words
    return [*words[:first], "…", *words[len(words) - last :]]

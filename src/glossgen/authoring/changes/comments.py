"""The comments of a YAML or TOML file, which no parser hands over."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import PurePosixPath

import yaml

from glossgen.terms.files.folder import SUFFIXES
from glossgen.terms.files.yaml_tree import LOADER
from glossgen.text.source import Source, Span

_COMMENT = re.compile(r"#.*")
_TOML_STRING_OR_COMMENT = re.compile(
    r"""(?x)
      "{3} (?:\\[\s\S] | [^\\])*? "{3,5} | '{3} [\s\S]*? '{3,5}   # over several lines; it may end in a quote or two
    | " (?:\\. | [^"\\])* "              | ' [^']* '              # on one line
    | (?P<comment> \#.* )
    """
)


@lru_cache(maxsize=1)  # a file's changes come together
def comments_in(source: Source) -> list[Span]:
    """Each comment, in order. The file must parse, and one that is neither YAML nor TOML has none."""
    suffix = PurePosixPath(source.name).suffix.lower()
    if suffix == ".toml":
        found = [each for each in _TOML_STRING_OR_COMMENT.finditer(source.text) if each["comment"]]
    elif suffix in SUFFIXES and "#" in source.text:
        found = [each for gap in _between_yaml_texts(source) for each in _COMMENT.finditer(source.text, *gap)]
    else:
        found = []
    return [Span(source, *each.span()) for each in found]


def lost_comments(before: Source, after: Source, spent: Sequence[Span] = ()) -> Iterator[Span]:
    """The comments of a file that its later text lacks, but for those that start in a `spent` stretch."""
    kept = Counter(comment.raw.rstrip() for comment in comments_in(after))
    stretches = [span for span in spent if span.source.name == before.name]
    for comment in comments_in(before):
        if not any(span.start <= comment.start < span.end for span in stretches):
            kept[comment.raw.rstrip()] -= 1
            if kept[comment.raw.rstrip()] < 0:
                yield comment


def comments_within(span: Span) -> list[Span]:
    """The comments that start in a stretch."""
    return [comment for comment in comments_in(span.source) if span.start <= comment.start < span.end]


def _between_yaml_texts(source: Source) -> Iterator[tuple[int, int]]:
    """The stretches in which a `#` starts a comment."""
    start = 0
    for token in yaml.scan(source.text, LOADER):
        if not isinstance(token, yaml.ScalarToken):
            continue
        text = Span(source, token.start_mark.index, token.end_mark.index)
        # The line of a block's `|` or `>` may end in a comment.
        header = text.raw.partition("\n")[0] if token.style in ("|", ">") else ""
        yield start, text.start + len(header)
        start = text.end
    yield start, len(source.text)

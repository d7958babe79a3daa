"""Markdown as it is written, for the few jobs that cannot wait for its HTML."""

import re

# YAML between `---` lines, or TOML between `+++` lines.
FRONT_MATTER = re.compile(r"\s*(?P<fence>---|\+\+\+)[ \t]*\n(?P<data>.*?)^(?P=fence)[ \t]*$\n?", re.S | re.M)
BLANK = "\0"

_CODE = re.compile(
    r"""(?x)
      ^[ \t>]* (?P<fence>`{3,}|~{3,}) [^`\n]*\n .*? ^[ \t>]*(?P=fence)  # a fenced block, maybe in a list or quotation
    | (?<!`) (?P<ticks>`+) [^`\n]+ (?P=ticks)                           # a span
    """,
    re.M | re.S,
)


def blanked(pattern: re.Pattern[str], text: str) -> str:
    """The same text, offset for offset, with `BLANK` in the place of each match."""
    return pattern.sub(lambda found: BLANK * len(found[0]), text)


def blank_code(markdown: str) -> str:
    """The same text, offset for offset, with fenced code and code spans made blank."""
    return blanked(_CODE, markdown)

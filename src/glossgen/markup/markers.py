"""The syntax of `<!-- glossgen: ... -->`, with which a page asks for key terms, a definition or a table."""

import re

from msgspec import Struct

from glossgen.markup.prose import Prose

ENTRIES_MARKER = "<!-- glossgen: entries -->"
"""The marker for where the generated content goes, on a page that introduces a generated one."""

_MARKER = re.compile(r"<!--\s*glossgen:\s*(?P<kind>[\w-]*)(?P<name>.*)-->", re.S)


class Marker(Struct, frozen=True, gc=False):
    """One marker in a page's HTML."""

    start: int
    end: int
    kind: str
    name: str


def markers_in(prose: Prose) -> list[Marker]:
    """The markers among the comments."""
    found = (_MARKER.match(prose.html, comment.start, comment.end) for comment in prose.comments)
    return [Marker(each.start(), each.end(), each["kind"], each["name"].strip()) for each in found if each]

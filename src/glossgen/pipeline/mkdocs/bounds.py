"""Marks around what we put into a page, by which it is found again after other plugins have had the page."""

import re

# Elements, since a minifier drops comments. It may drop the quotes too, and a formatter adds spaces.
_START = re.compile(r"<template data-glossgen=\W?start\W?>\s*</template>")
_END = re.compile(r"<template data-glossgen=\W?end\W?>\s*</template>")


def bounded(html: str) -> str:
    """The HTML between the two marks."""
    return f'<template data-glossgen="start"></template>{html}<template data-glossgen="end"></template>'


def within_bounds(document: str) -> str | None:
    """What stands between the marks. None if a plugin has hidden it, and so the marks too."""
    stretch = _stretch(document)
    return document[stretch] if stretch else None


def with_bounded(document: str, html: str) -> str:
    """The document with other HTML between its marks, if it has them."""
    stretch = _stretch(document)
    return document[: stretch.start] + html + document[stretch.stop :] if stretch else document


def _stretch(document: str) -> slice | None:
    start = _START.search(document)
    end = start and _END.search(document, start.end())
    return slice(start.end(), end.start()) if start and end else None

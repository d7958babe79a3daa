"""Formats that have no reader. Read as plain text, their markup would become terms."""

import re
from typing import NamedTuple

from glossgen.exchange.origin import Origin

# The root element, after any declaration, comments and document type.
_ROOT = re.compile(r"(?:\s|<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^>\[]*(?:\[.*?\])?\s*>)*+<(?P<name>[\w:.-]+)", re.S | re.I)
_ROOTS_WITH_A_READER = ("html", "dl", "rdf:rdf", "martif", "tbx")


class _Signs(NamedTuple):
    endings: tuple[str, ...]
    opening: re.Pattern[str] | None = None


_SIGNS = {
    "XML": _Signs(
        (".xml", ".tmx", ".xlf", ".xliff", ".dita", ".dbk"),
        re.compile(r"\s*(?:<\?xml|<!DOCTYPE (?!html)|<[\w:.-]+\s[^>]*\bxml(?:ns|:lang))", re.I),
    ),
    "RTF": _Signs((".rtf",), re.compile(r"\{\\rtf")),
    "PDF": _Signs((".pdf",), re.compile("%PDF-")),
    "BibTeX": _Signs((".bib",)),
    "gettext": _Signs((".po", ".pot")),
    "MediaWiki": _Signs((".mediawiki", ".wiki")),
    "Org": _Signs((".org",), re.compile(r"#\+\w+:")),
    "Texinfo": _Signs((".texi", ".texinfo"), re.compile(r"\\input texinfo")),
    "TOML": _Signs((".toml",)),
    "Typst": _Signs((".typ",)),
}


def root_element(text: str) -> str:
    """The name of a text's root element in lower case, if it starts with one."""
    root = _ROOT.match(text)
    return root["name"].lower() if root else ""


def unread_format(origin: Origin) -> str:
    """The name of the source's format, if its ending or first bytes show one that has no reader."""
    text = origin.source.text
    if root_element(text) in _ROOTS_WITH_A_READER:
        return ""
    for name, signs in _SIGNS.items():
        if origin.path.suffix.lower() in signs.endings or (signs.opening and signs.opening.match(text)):
            return name
    return ""

"""How our SKOS and TBX exports say what those formats have no word for. The importers know them by the same marks."""

import re
import zlib

DRAFT_NOTE = "Draft: not yet reviewed."

SKOS_OPENING = "@prefix skos: <http://www.w3.org/2004/02/skos/core#> .\n@prefix owl: <http://www.w3.org/2002/07/owl#> ."
"""The first lines of every SKOS export."""
VOCABULARY = "urn:glossgen:vocabulary#"
"""The namespace of our own properties. In an export that lacks it, the texts are Markdown."""

TBX_SOURCE = "Exported by glossgen"
AVOID_NOTE = "Do not use this name."
NAME_NOTES = {"qualifier": "Qualifier", "plural": "Plural", "link": "Link"}
"""The label of the note that holds each value, on an entry's main name."""
RELATIONS = {"see": "See", "see_also": "See also", "contrast": "Contrast with", "broader": "Broader"}
"""The label that opens a cross-reference of each kind."""

# Narrower than XML's own rule, whose editions differ on letters beyond ASCII.
_UNFIT_FOR_AN_XML_ID = re.compile(r"^[^A-Za-z_]|[^A-Za-z0-9_.-]|_(?=x)")
_ESCAPED_IN_AN_XML_ID = re.compile(r"_x((?:10|[1-9A-F])?[0-9A-F]{4})_")


def checksum(text: str) -> str:
    """A short sign of a plain text, by which its Markdown is known to be still the same text."""
    return f"{zlib.crc32(text.encode(errors='replace')):08x}"


def xml_id(term_id: str) -> str:
    """A term's id as XML allows it: `3d` becomes `_x0033_d`."""
    return _UNFIT_FOR_AN_XML_ID.sub(lambda unfit: f"_x{ord(unfit[0]):04X}_", term_id)


def id_from_xml(written: str) -> str:
    """The id that `xml_id` was given."""
    return _ESCAPED_IN_AN_XML_ID.sub(lambda escape: chr(int(escape[1], 16)), written)

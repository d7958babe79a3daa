"""How SKOS and TBX say what our keys do, for each format's writer and its reader."""

import re
import zlib

from glossgen.exchange.further_keys import further_keys, label_of
from glossgen.terms.model import Reach

DRAFT_NOTE = "Draft: not yet reviewed."
_IN_BOTH_STANDARDS = "term abbreviation aliases avoid definition category fields status translations".split()

VOCABULARY = "urn:glossgen:vocabulary#"
"""The namespace of our own properties."""
SKOS_KEYS = further_keys(Reach.GLOSSARIES, [*_IN_BOTH_STANDARDS, "see_also", "contrast", "broader"])
"""The keys that are properties of our own. `see` is one only if it names a page."""
SKOS_LABELS = {"term": "prefLabel", "abbreviation": "altLabel", "aliases": "altLabel", "avoid": "hiddenLabel"}

TBX_SOURCE = "Exported by glossgen"
TBX_2008 = {
    "tbx": "martif",
    "tbxHeader": "martifHeader",
    "conceptEntry": "termEntry",
    "langSec": "langSet",
    "termSec": "tig",
}
"""What the older edition calls the elements of ISO 30042:2019."""
QUALIFIER_LABEL = "Qualifier"
AVOID_NOTE = "Do not use this name."
TBX_KEYS = further_keys(Reach.GLOSSARIES, [*_IN_BOTH_STANDARDS, "source"])
"""The keys that are labelled notes or cross-references."""
TBX_LABELS = {name: label_of(name) for name in TBX_KEYS} | {"contrast": "Contrast with"}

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

"""A TBX termbase, with the root `martif` or that of ISO 30042:2019."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from glossgen.exchange.extraction import Extraction, Passage
from glossgen.exchange.marks import TBX_2008, TBX_SOURCE
from glossgen.exchange.records.multilingual import Entry, add_drafts, main_language
from glossgen.exchange.records.tbx_facts import FactReader, id_of, text_of
from glossgen.exchange.records.xml_tree import XmlTree
from glossgen.exchange.tally import Tally
from glossgen.findings import GlossgenError
from glossgen.markup.markdown_text import escaped
from glossgen.text.source import Source

_TAGS_OF_2019 = {
    **{old: new for new, old in TBX_2008.items()},
    "ntig": "termSec",
    "TBX": "tbx",  # this and the rest are of TBX-Min
    "header": "tbxHeader",
    "entry": "conceptEntry",
    "langGroup": "langSec",
    "termGroup": "termSec",
}
_UNREAD = {
    "tbxHeader": "Not imported: the texts about the file as a whole",
    "back": "Not imported: the texts about the file as a whole",
    "transacGrp": "Not imported: the records of who changed an entry, and when",
}


def read_tbx(source: Source, language: str) -> Extraction:
    """Read a TBX file.

    The site's language is the main one if most concepts have it, and else the file's own, English or the commonest.
    """
    tree = XmlTree(source)
    root = tree.root
    for element in root.iter():
        element.tag = _TAGS_OF_2019.get(element.tag, element.tag)
    if root.tag != "tbx":
        line = tree.places[root].line
        raise GlossgenError(f"{source.name}:{line}: This is not TBX, whose root is <martif> or <tbx>.")
    is_ours = any(TBX_SOURCE in text_of(each) for each in root.iter("sourceDesc"))
    tally = Tally()
    for element in root.iter():
        if element.tag in _UNREAD:
            if (opening := next(filter(str.strip, element.itertext()), "")) and not is_ours:
                tally.add(tree.places[element], _UNREAD[element.tag], opening)
            element[:] = []

    extraction = Extraction(list(_passages(root, tree)), notes=tally.notes(), exported_as="tbx" if is_ours else "")
    reader = FactReader(root, is_ours=is_ours)
    entries = [Entry(tree.places[each], id_of(each), list(reader.facts(each))) for each in root.iter("conceptEntry")]
    extraction.rewritten += map(escaped, sorted(reader.understood))
    main = main_language(entries, language, root.get("lang", ""), "en")
    add_drafts(extraction, entries, main, keeps_ids=is_ours)  # other tools' ids are serial numbers
    return extraction


def _passages(element: Element, tree: XmlTree) -> Iterator[Passage]:
    """All the text within an element. Elements amid text, which may cut a word, go with that text."""
    if any(text and text.strip() for text in (element.text, *(child.tail for child in element))):
        yield Passage(tree.places[element], text_of(element))
        return
    for child in element:
        yield from _passages(child, tree)

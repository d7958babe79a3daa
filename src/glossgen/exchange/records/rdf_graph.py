"""Turtle or RDF/XML as a graph that knows its lines. Import this only if the extra `skos` is installed."""

import re
from collections.abc import Iterator
from urllib.parse import unquote

import rdflib
from rdflib import Graph, Literal
from rdflib.term import Node

from glossgen.exchange.extraction import Passage
from glossgen.exchange.records.xml_tree import XmlTree
from glossgen.findings import GlossgenError, Place
from glossgen.terms.files.yaml_tree import MAX_DEPTH
from glossgen.text.names import one_line
from glossgen.text.source import Source

_LAST_PART = re.compile(r"[^/#:]+(?=/?$)")
_SUBJECT = re.compile(r"""(?m)^<?([^\s<>]*:[^\s<>]*)|\b(?:about|ID)=["']([^"']*)""")
_TURTLE_TOKEN = re.compile(
    r"""(?sx) (?P<opens>[\[(]) | (?P<closes>[\])])
    | (?P<quote>"{3}|'{3}|"|') (?:\\.|[^\\])*? (?:(?P=quote)|\Z) | <[^\s<>]*> | \#[^\n]* | \\."""
)
_LONGEST_DESCRIPTION = 10_000  # in characters: how far from its subject a literal is looked for

rdflib.NORMALIZE_LITERALS = False  # or a notation of "010" becomes "10"


class PlacedGraph:
    """A source's statements. rdflib keeps no lines, so a subject is placed where the text first opens it."""

    def __init__(self, source: Source) -> None:
        self.graph = _parsed(source)
        self._source = source
        self._starts: dict[str, int] = {}
        for written in _SUBJECT.finditer(source.text):
            self._starts.setdefault(local_name(written[1] or written[2]), written.start())

    def place(self, subject: Node) -> Place:
        """Where the statements about a subject start."""
        return self._source.place(self._starts.get(local_name(subject), 0))

    def passages(self) -> Iterator[Passage]:
        """Every literal, in the order of the text."""
        literals = [(subject, str(value)) for subject, _, value in self.graph if isinstance(value, Literal)]
        for offset, text in sorted((self._offset(subject, text), text) for subject, text in literals):
            yield Passage(self._source.place(offset), text)

    def _offset(self, subject: Node, text: str) -> int:
        owners = [subject, *self.graph.subjects(None, subject)] if isinstance(subject, rdflib.BNode) else [subject]
        start = max(self._starts.get(local_name(owner), 0) for owner in owners)
        return max(start, self._source.text.find(text, start, start + _LONGEST_DESCRIPTION))


def local_name(node: Node | str) -> str:
    """The last part of an address."""
    name = _LAST_PART.search(str(node))
    return unquote(name[0]) if name else ""


def _parsed(source: Source) -> Graph:
    is_xml = source.text.lstrip().startswith(("<?xml", "<rdf:", "<!"))
    if is_xml:
        XmlTree(source, expands_entities=True)  # for its limits; editors of ontologies write namespaces as entities
    else:
        _check_depth(source)
    text = source.text.lstrip() if is_xml else source.text
    try:
        return Graph().parse(data=text, format="xml" if is_xml else "turtle", publicID="urn:source/")
    except Exception as error:  # each of rdflib's parsers raises classes of its own
        raise GlossgenError(f"{source.name} is not Turtle or RDF/XML: {one_line(str(error))[:200]}") from None


def _check_depth(turtle: Source) -> None:
    depth = 0
    for token in _TURTLE_TOKEN.finditer(turtle.text):
        depth += bool(token["opens"]) - bool(token["closes"])
        if depth > MAX_DEPTH:
            place = turtle.place(token.start())
            raise GlossgenError(f"{place}: This is nested deeper than the limit of {MAX_DEPTH} levels.")

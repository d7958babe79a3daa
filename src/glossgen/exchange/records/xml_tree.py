"""XML from strangers as a tree that knows its lines. No other file is read."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from xml.etree.ElementTree import ParseError
from xml.parsers.expat import ErrorString, errors

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from glossgen.exchange.extraction import Passage
from glossgen.findings import GlossgenError, Place
from glossgen.terms.files.yaml_tree import MAX_DEPTH, MAX_VALUES
from glossgen.text.source import Source

_ADVICE = {
    errors.XML_ERROR_INVALID_TOKEN: " In text, write & as &amp; and < as &lt;.",
    errors.XML_ERROR_UNDEFINED_ENTITY: " Write the character itself.",
    errors.XML_ERROR_NO_ELEMENTS: " The file may be cut off.",
    errors.XML_ERROR_UNCLOSED_TOKEN: " The file may be cut off.",
}


@dataclass(eq=False, slots=True)
class Node:
    """An element. Its name and those of its attributes have no namespace."""

    name: str
    attributes: Mapping[str, str]
    place: Place
    content: list["Node | str"] = field(default_factory=list)

    @property
    def children(self) -> list["Node"]:
        """The elements directly within it."""
        return [part for part in self.content if isinstance(part, Node)]

    @property
    def text(self) -> str:
        """All the text within it."""
        return "".join(part if isinstance(part, str) else part.text for part in self.content)

    def passages(self) -> Iterator[Passage]:
        """All the text within it. Plain elements amid text, which may cut a word, go with that text."""
        own = " ".join(part for part in self.content if isinstance(part, str)).strip()
        if own and not any(child.children for child in self.children):
            yield Passage(self.place, self.text)
            return
        if own:
            yield Passage(self.place, own)
        for child in self.children:
            yield from child.passages()

    def find(self, *names: str) -> Iterator["Node"]:
        """The outermost elements within it that have one of the names."""
        for child in self.children:
            if child.name in names:
                yield child
            else:
                yield from child.find(*names)


def parse_xml(source: Source, *, expands_entities: bool = False) -> Node:
    """The root element. Raises `GlossgenError`, with the line, if the XML is broken, unsafe or beyond the limits."""
    return _Builder(source, expands_entities=expands_entities).parse()


def _local(name: str) -> str:
    return name.rpartition("}")[2]


class _Builder:
    def __init__(self, source: Source, *, expands_entities: bool) -> None:
        self._name = source.name
        self._text = source.text.lstrip()  # XML allows nothing before its declaration
        self._lines_skipped = source.text.count("\n", 0, len(source.text) - len(self._text))
        self._parser = DefusedXMLParser(target=self, forbid_entities=not expands_entities)
        self._expat = self._parser.parser
        self._open = [Node("", {}, Place(source.name))]
        self._count = 0

    def parse(self) -> Node:
        try:
            self._parser.feed(self._text)
            self._parser.close()
        except DefusedXmlException:
            message = "This declares an entity, which is not read. Write its text where it is used."
            raise self._error(message) from None
        except ParseError as error:
            cause = ErrorString(error.code)
            line, column = error.position
            advice = self._unseen_character(line, column) or _ADVICE.get(cause, "")
            raise self._error(f"The XML is broken: {cause}.{advice}", line) from None
        return self._open[0].children[0]

    def _unseen_character(self, line: int, column: int) -> str:
        """Advice on the character at a fault, if an editor would not show it."""
        character = self._text.split("\n")[line - 1][column : column + 1]
        if character.isprintable() or character == "\t":
            return ""
        return f" Remove the invisible character U+{ord(character):04X} in column {column + 1}."

    def start(self, name: str, attributes: dict[str, str]) -> None:
        self._count += 1
        if len(self._open) > MAX_DEPTH:
            raise self._error(f"This is nested deeper than the limit of {MAX_DEPTH} levels.")
        if self._count > MAX_VALUES:
            raise self._error(f"The file has more than the limit of {MAX_VALUES:,} elements. Import it in parts.")
        place = Place(self._name, self._lines_skipped + self._expat.CurrentLineNumber)
        node = Node(_local(name), {_local(key): value for key, value in attributes.items()}, place)
        self._open[-1].content.append(node)
        self._open.append(node)

    def data(self, text: str) -> None:
        self._open[-1].content.append(text)

    def end(self, _name: str) -> None:
        self._open.pop()

    def close(self) -> None:
        """The parser needs this of its target."""

    def _error(self, message: str, line: int = 0) -> GlossgenError:
        return GlossgenError(f"{self._name}:{self._lines_skipped + (line or self._expat.CurrentLineNumber)}: {message}")

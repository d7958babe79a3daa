"""XML from strangers as a tree that knows its lines. No other file is read."""

from xml.etree.ElementTree import Element, ParseError, TreeBuilder
from xml.parsers.expat import ErrorString, errors

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from glossgen.findings import GlossgenError, Place
from glossgen.terms.files.yaml_tree import MAX_DEPTH, MAX_VALUES
from glossgen.text.source import Source

_ADVICE = {
    errors.XML_ERROR_INVALID_TOKEN: " In text, write & as &amp; and < as &lt;.",
    errors.XML_ERROR_UNDEFINED_ENTITY: " Write the character itself.",
    errors.XML_ERROR_NO_ELEMENTS: " The file may be cut off.",
    errors.XML_ERROR_UNCLOSED_TOKEN: " The file may be cut off.",
}


class XmlTree(TreeBuilder):
    """A parsed file, whose names have no namespace."""

    def __init__(self, source: Source, *, expands_entities: bool = False) -> None:
        """Raises `GlossgenError`, with the line, if the XML is broken, unsafe or beyond the limits."""
        super().__init__()
        self.places: dict[Element, Place] = {}
        text = source.text.lstrip()  # XML allows nothing before its declaration
        self._first = source.place(len(source.text) - len(text))
        self._depth = 0
        parser = DefusedXMLParser(target=self, forbid_entities=not expands_entities)
        self._expat = parser.parser
        try:
            parser.feed(text)
            self.root: Element = parser.close()
        except DefusedXmlException:
            raise self._error("This declares an entity, which is not read. Write its text where it is used.") from None
        except ParseError as error:
            cause = ErrorString(error.code)
            line, column = error.position
            there = text.split("\n")[line - 1][column:][:20]  # its `repr` shows an invisible character
            raise self._error(f"The XML is broken: {cause}, at {there!r}.{_ADVICE.get(cause, '')}") from None

    def start(self, tag: str, attributes: dict[str, str], /) -> Element:
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise self._error(f"This is nested deeper than the limit of {MAX_DEPTH} levels.")
        if len(self.places) >= MAX_VALUES:
            raise self._error(f"The file has more than the limit of {MAX_VALUES:,} elements. Import it in parts.")
        element = super().start(_local(tag), {_local(name): value for name, value in attributes.items()})
        self.places[element] = Place(self._first.file, self._line())
        return element

    def end(self, tag: str, /) -> Element:
        self._depth -= 1
        return super().end(_local(tag))

    def _line(self) -> int:
        return self._first.line + self._expat.CurrentLineNumber - 1

    def _error(self, message: str) -> GlossgenError:
        return GlossgenError(f"{self._first.file}:{self._line()}: {message}")


def _local(name: str) -> str:
    return name.rpartition("}")[2]

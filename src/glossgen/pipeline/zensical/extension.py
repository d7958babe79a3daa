"""The Markdown extension of a staged build. It marks references, and the bounds of each page's content."""

import json
import re
from functools import cache
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.postprocessors import Postprocessor
from markdown.preprocessors import Preprocessor
from markdown.treeprocessors import Treeprocessor
from zensical.extensions.context import ContextPreprocessor

from glossgen.markup.markdown_text import inert
from glossgen.markup.notebooks import notebook_element
from glossgen.markup.prose import Heading
from glossgen.markup.references import REFERENCE, ReferenceExtension

_START = re.compile(r"<!--glossgen-start ([0-9a-f]*)-->")
"""The comment that opens a page's content.

It carries the page's settings, as JSON in hexadecimal so that nothing in them can end the comment.
"""
_END = "<!--glossgen-end-->"
_HIDDEN_SUFFIX = "\ufdd0md"
_BLOCK_START = re.compile(r"\s*(?:<(?:h[1-6]|p|div|[uod]l|table|pre|!--)|$)")
_GIVEN_ID = re.compile(r"glossgen-id-([0-9a-f]+) ")


def with_hidden_page_references(markdown: str) -> str:
    """The Markdown with `.md` disguised in its references.

    Zensical's link check would take `[[page.md]]` for a wiki link of its own, from the wrong folder.
    """
    return REFERENCE.sub(lambda reference: reference[0].replace(".md", _HIDDEN_SUFFIX), markdown)


def with_notebook_bounds(document: str) -> str:
    """A built file with bounds around its notebook, if it has one that never passed through this extension."""
    notebook = None if has_content(document) else notebook_element(document)
    if notebook is None:
        return document
    start, end = notebook.start, notebook.element_end
    content = document[start:end].replace(_HIDDEN_SUFFIX, ".md")
    return document[:start] + _bounded(content, {}) + document[end:]


def _bounded(content: str, settings: dict[str, Any]) -> str:
    return f"<!--glossgen-start {json.dumps(settings, default=str).encode().hex()}-->{content}{_END}"


def has_content(document: str) -> bool:
    """Whether a built file is a page that came from Markdown."""
    return bool(_START.search(document))


def content_of(document: str) -> str:
    """A themed page's own content, without the bounds of any text that is nested in it."""
    inside = _START.split(document, maxsplit=1)[-1].rpartition(_END)[0]
    return _START.sub("", inside).replace(_END, "")


def with_content(document: str, content: str) -> str:
    """The themed page with other content, and without the bounds."""
    return _START.split(document, maxsplit=1)[0] + content + document.rpartition(_END)[2]


def page_settings(document: str) -> dict[str, Any]:
    """What we need of the page's front matter, with whatever it inherits from a `.meta.yml`."""
    start = _START.search(document)
    return dict(json.loads(bytes.fromhex(start[1]))) if start else {}


def heading_with_id(heading: Heading) -> str:
    """Markdown for a heading with a fixed id. `attr_list` could do it, but would change the author's pages."""
    return f"{'#' * heading.level} glossgen-id-{heading.id.encode().hex()} {inert(heading.title)}"


class StagingExtension(ReferenceExtension):
    """The Markdown extension that marks references and content bounds, and sets fixed heading ids.

    Zensical makes one for each page, from settings that must be plain text.
    """

    def __init__(self, names_file: str) -> None:
        super().__init__(_names(names_file))

    def extendMarkdown(self, md: Markdown) -> None:
        super().extendMarkdown(md)
        md.preprocessors.register(_PageReferences(md), "glossgen-pages", 31.5)  # after snippets (32), before code
        md.treeprocessors.register(_GivenIds(md), "glossgen-ids", 7)  # before the contents (5)
        md.postprocessors.register(_Bounds(md), "glossgen-bounds", 0)


@cache
def _names(file: str) -> dict[str, str]:
    return dict(json.loads(Path(file).read_text("utf-8")))


class _PageReferences(Preprocessor):
    def run(self, lines: list[str]) -> list[str]:
        return [line.replace(_HIDDEN_SUFFIX, ".md") for line in lines]


class _GivenIds(Treeprocessor):
    def run(self, root: Element) -> None:
        for element in root:
            if element.tag in ("h2", "h3") and (given := _GIVEN_ID.match(element.text or "")):
                element.set("id", bytes.fromhex(given[1]).decode())
                element.text = given.string[given.end() :]


class _Bounds(Postprocessor):
    def run(self, text: str) -> str:
        # The contents run every postprocessor over single titles, which are not blocks.
        if "\n" not in text and not _BLOCK_START.match(text):
            return text
        context = ContextPreprocessor.from_markdown(self.md)
        front_matter = context.page.meta if context else {}
        settings = {key: front_matter[key] for key in ("glossgen", "title") if key in front_matter}
        return _bounded(text, settings)


def makeExtension(**config: str) -> StagingExtension:
    """How Python-Markdown finds the extension in this module."""
    return StagingExtension(**config)

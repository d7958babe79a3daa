"""The Markdown extension of a staged build. It marks things for later and needs to know nothing of the page."""

import json
import re
from functools import cache
from html import escape
from pathlib import Path
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.postprocessors import Postprocessor
from markdown.preprocessors import Preprocessor
from markdown.treeprocessors import Treeprocessor

from glossgen.linking.syntax import REFERENCE, ReferenceExtension
from glossgen.markdown_text import inert
from glossgen.sitemap import Heading

START = "<!--glossgen-start-->"
END = "<!--glossgen-end-->"
_HIDDEN_SUFFIX = "\ufdd0md"
_GIVEN_ID = re.compile(r"glossgen-id-([0-9a-f]+) ")


def with_hidden_page_references(markdown: str) -> str:
    """Zensical's link check would take `[[page.md]]` for a wiki link of its own, from the wrong folder."""
    return REFERENCE.sub(lambda reference: reference[0].replace(".md", _HIDDEN_SUFFIX), markdown)


def heading_markdown(heading: Heading, *, in_contents: bool) -> str:
    """A heading with a fixed id. `attr_list` could do it, but turning that on would change the author's pages."""
    if in_contents:
        return f"{'#' * heading.level} glossgen-id-{heading.id.encode().hex()} {inert(heading.title)}"
    return f'<h{heading.level} id="{escape(heading.id)}">{inert(heading.title)}</h{heading.level}>'


class StagingExtension(ReferenceExtension):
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
        return (
            f"{START}{text}{END}"
            if re.match(r"\s*<(?:h[1-6]|p|div|[uod]l|table|pre|!--)|\s*$", text) or "\n" in text
            else text
        )


def makeExtension(**config: str) -> StagingExtension:
    return StagingExtension(**config)

"""What a page needs if mkdocs-jupyter made it from a notebook."""

from collections.abc import Iterable, Mapping
from html import escape
from pathlib import Path

from mkdocs.structure.pages import Page
from mkdocs.structure.toc import AnchorLink

from glossgen.markup.html_tokens import plain_text
from glossgen.markup.notebooks import changed_headings, with_marked_references


def mark_notebook(html: str, page: Page, names: Mapping[str, str]) -> str:
    """Mark the references in a notebook's HTML, and take their brackets out of its title and contents."""
    marked = with_marked_references(html, Path(page.file.abs_src_path or ""), names)
    if "[[" in f"{page.title}{page.toc}":
        titles = changed_headings(html, marked)
        page.title = _retitled(str(page.title), titles)
        _retitle_contents(page.toc, titles)
    return marked


def _retitle_contents(links: Iterable[AnchorLink], titles: Mapping[str, str]) -> None:
    for link in links:
        link.title = _retitled(link.title, titles)
        _retitle_contents(link.children, titles)


def _retitled(html: str, titles: Mapping[str, str]) -> str:
    title = titles.get(plain_text(html))
    return html if title is None else escape(title)

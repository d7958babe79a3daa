"""A real book: a `glossary.md`, and chapters that link to it by hand as `(.../glossary/#anchor)`."""

import posixpath
import re
import subprocess
import sys
from pathlib import Path

import yaml

EXTENSIONS = ["tables", "pymdownx.superfences", "attr_list"]
# A Markdown link, whose label may hold one level of brackets, to an anchor on a page with "glossary" in its address.
AUTHORS_LINK = re.compile(r"\[((?:[^\[\]]|\[[^\[\]]*\])*)\]\([^()\s]*glossary[^()\s]*#([^()\s]+)\)")


def chapters_of(book: Path) -> dict[str, str]:
    """The text of each, by its path."""
    paths = sorted(set(book.rglob("*.md")) - {_glossary_of(book)})
    return {path.relative_to(book).as_posix(): path.read_text("utf-8") for path in paths}


def write_site(book: Path, root: Path, tool: str) -> None:
    """`tool` is hand, which keeps the authors' links and glossary, or glossgen, which strips those and imports this."""
    by_hand = tool == "hand"
    pages = {"glossary/index.md": _glossary_of(book).read_text("utf-8")} if by_hand else {}
    for page, text in chapters_of(book).items():
        address = posixpath.relpath("glossary/index.md", posixpath.dirname(page) or ".")
        pages[page] = AUTHORS_LINK.sub(rf"[\1]({address}#\2)" if by_hand else r"\1", text)
    for page, text in pages.items():
        (root / "docs" / page).parent.mkdir(parents=True, exist_ok=True)
        (root / "docs" / page).write_text(text, "utf-8")
    config = {
        "site_name": "Book",
        "theme": {"name": "material", "font": False},
        "plugins": ["search"] if by_hand else ["search", "glossgen"],
        "markdown_extensions": EXTENSIONS,
        "use_directory_urls": False,
    }
    (root / "mkdocs.yml").write_text(yaml.safe_dump(config))
    if not by_hand:
        command = [sys.executable, "-m", "glossgen", "import", str(_glossary_of(book))]
        subprocess.run(command, cwd=root, check=True, capture_output=True)


def _glossary_of(book: Path) -> Path:
    return next(book.rglob("glossary.md"))

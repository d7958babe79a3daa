"""A real textbook, as a folder with `docs/` and `terms/`: a copy linked by hand, and a contributor's three edits."""

import random
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import yaml

_TERMS_HELD_BACK = 20
_HEADING = re.compile(r"(^#.*\n)", re.M)
_MARKDOWN_LINK = r"\[[^\]]*\]\([^)]*\)"


def write_site(book: Path, root: Path, tool: str) -> None:
    """`tool` is glossgen, or hand for a glossary page and a link to each term's first use in a section."""
    terms = _terms_of(book)
    by_hand = tool == "hand"
    link = _linker(terms)
    for file in (book / "docs").rglob("*.md"):
        page = file.relative_to(book / "docs")
        text = file.read_text("utf-8")
        _write(root / "docs" / page, link(text, "../" * len(page.parent.parts) + "glossary.md") if by_hand else text)
    if by_hand:
        entries = (f"## {term['term']} {{#{term['id']}}}\n\n{link(term['definition'], '')}\n" for term in terms)
        _write(root / "docs/glossary.md", "# Glossary\n\n" + "\n".join(entries))
    else:
        _write(root / "terms/all.yml", yaml.safe_dump(terms))
    config = {
        "site_name": "Textbook",
        "theme": {"name": "material", "font": False},
        "plugins": ["search"] if by_hand else ["search", "glossgen"],
        "markdown_extensions": ["attr_list"],
    }
    _write(root / "mkdocs.yml", yaml.safe_dump(config))


class Edits:
    """Edits to the copy that uses glossgen. Each call makes another."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._random = random.Random(1)
        self._terms = _terms_of(root)
        self._random.shuffle(self._terms)
        self._held_back = [self._terms.pop() for _ in range(_TERMS_HELD_BACK)]
        self._write_terms()

    def chapter(self) -> None:
        """Add a sentence that uses a term."""
        file = self._random.choice(sorted((self._root / "docs").rglob("*.md")))
        _write(file, f"{file.read_text('utf-8')}\nThink of {self._random.choice(self._terms)['term']} again.\n")

    def definition(self) -> None:
        """Add some words to a definition."""
        self._random.choice(self._terms)["definition"] += ", as a rule"
        self._write_terms()

    def new_term(self) -> None:
        """Add one of the book's own terms, which the glossary lacked."""
        self._terms.append(self._held_back.pop())
        self._write_terms()

    def _write_terms(self) -> None:
        _write(self._root / "terms/all.yml", yaml.safe_dump(self._terms))


EDITS: dict[str, Callable[[Edits], None]] = {
    "a chapter": Edits.chapter,
    "a definition": Edits.definition,
    "a new term": Edits.new_term,
}


def _terms_of(book: Path) -> list[dict[str, Any]]:
    return [term for file in sorted(book.glob("terms/*.yml")) for term in yaml.safe_load(file.read_text("utf-8"))]


def _linker(terms: list[dict[str, Any]]) -> Callable[[str, str], str]:
    ids = {term["term"].partition(" (")[0].lower(): term["id"] for term in terms}
    names = "|".join(map(re.escape, sorted(ids, key=len, reverse=True)))
    pattern = re.compile(rf"{_MARKDOWN_LINK}|\b(?P<name>{names})s?\b", re.I)

    def section(text: str, address: str) -> str:
        linked = {""}

        def first_use(found: re.Match[str]) -> str:
            name = (found["name"] or "").lower()
            if name in linked:
                return found[0]
            linked.add(name)
            return f"[{found[0]}]({address}#{ids[name]})"

        return pattern.sub(first_use, text)

    def pieces(text: str, address: str) -> Iterator[str]:
        for piece in _HEADING.split(text):
            yield piece if piece.startswith("#") else section(piece, address)

    return lambda text, address: "".join(pieces(text, address))


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")

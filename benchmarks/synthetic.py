"""A seeded book, written out for glossgen or with every link made by hand."""

import random
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from textwrap import indent

import yaml

SECTIONS = 5
Text = list["str | Term"]


@dataclass(eq=False)
class Term:
    name: str
    definition: Text

    @property
    def id(self) -> str:
        return self.name.lower().replace(" ", "-")


@dataclass
class Book:
    terms: list[Term]
    chapters: list[Text]


def make_book(
    terms: int, pages: int, *, words: int = 1500, mentions: int = 30, everywhere: bool = False, markup: bool = False
) -> Book:
    """Terms have 1 to 3 words, and 40-word definitions with 2 references. `everywhere` puts one on every page."""
    rng = random.Random(1)

    def word(ending: str) -> str:
        return (
            "".join(rng.choice("bcdfghjklmnprstvwz") + rng.choice("aeiou") for _ in range(rng.randint(2, 4))) + ending
        )

    # Only the words of names end in n, so that the mentions placed are the only ones.
    filler = [word("") for _ in range(3000)]
    vocabulary = [word("n") for _ in range(terms * 2)]
    names: dict[str, None] = {}
    while len(names) < terms:
        names[" ".join(rng.sample(vocabulary, rng.randint(1, 3))).capitalize()] = None
    entries = [Term(name, []) for name in sorted(names)]

    def text(length: int, references: int) -> Text:
        pieces: Text = [*rng.choices(filler, k=length)]
        for slot in rng.sample(range(1, length, 2), references):
            pieces[slot] = rng.choice(entries)
        return pieces

    for entry in entries:
        entry.definition = _with_markup(text(40, 2)) if markup else text(40, 2)
    return Book(entries, [text(words, mentions) + entries[:everywhere] for _ in range(pages)])


def _with_markup(text: Text) -> Text:
    """Bold, code, a link and a list of two items. The words in even places are never terms."""
    forms = {2: "**{0}**", 8: "`{0}`", 14: "[{0}](https://example.org/{0})", 24: "{0}.\n\n-", 32: "{0}\n-"}
    return [forms[place].format(piece) if place in forms else piece for place, piece in enumerate(text)]


def _written(text: Text, link: str) -> str:
    return " ".join(
        piece if isinstance(piece, str) else link.format(name=piece.name, id=piece.id, letter=piece.id[0])
        for piece in text
    )


def _chapter(number: int, text: Text, link: str) -> str:
    lines = [f"# Chapter {number}"]
    for index, start in enumerate(range(0, len(text), 100)):
        if index % (15 // SECTIONS) == 0:
            lines.append(f"## Section {index}")
        lines.append(_written(text[start : start + 100], link) + ".")
    return "\n\n".join(lines) + "\n"


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")


def write_site(book: Book, root: Path, tool: str, *, file_per_letter: bool = False) -> None:
    """`tool` is glossgen or hand."""
    plugins = ["search"] + ([] if tool == "hand" else [tool])
    config = {
        "site_name": "Benchmark",
        "theme": {"name": "material", "font": False},
        "plugins": plugins,
        "markdown_extensions": [
            "admonition",
            "attr_list",
            "def_list",
            "pymdownx.superfences",
            {"toc": {"permalink": True}},
        ],
    }
    _write(root / "mkdocs.yml", yaml.safe_dump(config))
    _write(root / "docs/index.md", "# Benchmark\n")
    link = {"glossgen": "{name}", "hand": "[{name}](glossary/{letter}.md#{id})"}[tool]
    for number, chapter in enumerate(book.chapters):
        _write(root / f"docs/chapter-{number:03}.md", _chapter(number, chapter, link))
    for letter, terms in groupby(book.terms, key=lambda term: term.id[0]):
        if tool != "glossgen":
            entries = (_markdown_entry(term, link.replace("glossary/", "")) for term in terms)
            _write(root / f"docs/glossary/{letter}.md", f"# {letter.upper()}\n\n" + "\n".join(entries))
        elif file_per_letter:
            _write(root / f"terms/{letter}.yml", "".join("- " + indent(_yaml_entry(term), "  ")[2:] for term in terms))
        else:
            for term in terms:
                _write(root / f"terms/{term.id}.yml", _yaml_entry(term))


def _yaml_entry(term: Term) -> str:
    return f"term: {term.name}\ndefinition: |\n{indent(_written(term.definition, '[[{name}]]'), '  ')}.\n"


def _markdown_entry(term: Term, link: str) -> str:
    return f"## {term.name}\n\n{_written(term.definition, link)}.\n"

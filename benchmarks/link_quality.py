"""Strips a real book's own glossary links, and counts how many come back.

BOOK is a folder with a Markdown glossary and chapters that link to it as `(.../glossary/#anchor)`.
"""

import argparse
import hashlib
import json
import random
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import yaml
from bs4 import BeautifulSoup, Tag
from markdown import markdown

AUTHORS_LINK = re.compile(r"\[((?:[^\[\]]|\[[^\[\]]*\])*)\]\([^()\s]*glossary[^()\s]*#[^()\s]+\)")
EXTENSIONS = ["tables", "pymdownx.superfences", "attr_list"]
LABELS = Path(__file__).with_name("link_labels.json")
SAMPLE = 200


def run(root: Path, *command: str) -> str:
    return subprocess.run([sys.executable, "-m", *command], cwd=root, check=True, capture_output=True, text=True).stdout


def prepare(book: Path, glossary: Path, root: Path) -> set[tuple[str, str]]:
    """Write the stripped book, and return the (page, anchor) pairs of the authors' links outside code and headings."""
    config = {"site_name": "Book", "theme": {"name": "material", "font": False}, "plugins": ["glossgen"]}
    (root / "mkdocs.yml").write_text(
        yaml.safe_dump(config | {"markdown_extensions": EXTENSIONS, "use_directory_urls": False})
    )
    pairs = set()
    for path in sorted(set(book.rglob("*.md")) - {glossary}):
        page, text = path.relative_to(book).as_posix(), path.read_text("utf-8")
        for link in BeautifulSoup(markdown(text, extensions=EXTENSIONS), "html.parser").select(
            "a[href*=glossary][href*='#']"
        ):
            prose = "".join(part for part in link.find_all(string=True) if not part.find_parent("code"))
            if prose.strip() and not link.find_parent(re.compile("^h[1-6]$")):
                pairs.add((page, str(link["href"]).partition("#")[2]))
        (root / "docs" / page).parent.mkdir(parents=True, exist_ok=True)
        (root / "docs" / page).write_text(AUTHORS_LINK.sub(r"\1", text), "utf-8")
    run(root, "glossgen", "import", str(glossary))
    return pairs


def in_context(link: Tag) -> str:
    block = link.find_parent(["p", "li", "tr"]) or link
    first = link.find(string=True)
    text = "".join("\0" * (part is first) + part for part in block.find_all(string=True))
    before, _, after = " ".join(text.split()).partition("\0")
    return f"{before[-70:]}«{after[: len(link.text)]}»{after[len(link.text) :][:45]}"


def report(title: str, root: Path, authors: set[tuple[str, str]], verbose: bool) -> None:
    run(root, "mkdocs", "build", "-q")
    terms = {
        term["id"]: term for term in json.loads((root / "site/glossary/glossary.json").read_text("utf-8"))["terms"]
    }
    wanted = {(page, terms[anchor]["see"] or anchor) for page, anchor in authors if anchor in terms}
    links = []
    for source in sorted((root / "docs").rglob("*.md")):
        page = source.relative_to(root / "docs").as_posix()
        html = (root / "site" / re.sub(r"(README)?\.md$", lambda m: "index.html" if m[1] else ".html", page)).read_text(
            "utf-8"
        )
        article = html[html.index("<article") : html.index("</article>")]
        links += [
            (page, str(a["data-term"]), a) for a in BeautifulSoup(article, "html.parser").select("a.glossgen-term")
        ]
    missed = wanted - {(page, term) for page, term, _ in links}
    print(f"{title}: {len(links)} links; recall {1 - len(missed) / len(wanted):.1%} of {len(wanted)} pairs")
    stored = json.loads(LABELS.read_text())
    labels = {key: verdict == "right" for verdict in ("right", "wrong") for key in stored[verdict].split()}
    verdicts = []
    for page, term, link in random.Random(1).sample(links, min(SAMPLE, len(links))):
        context = in_context(link)
        key = hashlib.sha256(f"{page} {term} {context}".encode()).hexdigest()[:6]
        verdicts.append(labels.get(key))
        if key not in labels:
            print(f"  {key} {term}: {context}")
    print(f"  precision: {verdicts.count(True)} right, {verdicts.count(False)} wrong, {verdicts.count(None)} to label")
    for page, term in sorted(missed) if verbose else ():
        print(f"  missed {terms[term]['term']} in {page}")


def take_advice(root: Path) -> None:
    """Paste each suggestion about everyday words and aliases into its file."""
    for suggestion in json.loads(run(root, "glossgen", "suggest", "--format", "json")):
        if suggestion["kind"] in ("everyday-word", "alias"):
            path = root / suggestion["file"]
            path.write_text(
                yaml.safe_dump(yaml.safe_load(path.read_text("utf-8")) | yaml.safe_load(suggestion["yaml"]))
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("book", type=Path)
    parser.add_argument("--keep", type=Path, help="work in this empty folder")
    parser.add_argument("--missed", action="store_true", help="list the pairs that did not come back")
    args = parser.parse_args()
    book = args.book.resolve()
    with tempfile.TemporaryDirectory() as folder:
        root = args.keep or Path(folder)
        authors = prepare(book, next(book.rglob("glossary.md")), root)
        report("As imported", root, authors, args.missed)
        take_advice(root)
        report("After the advice", root, authors, args.missed)


if __name__ == "__main__":
    main()

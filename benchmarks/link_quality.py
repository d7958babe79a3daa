"""How many automatic links are right, and how many of the first release's right links are kept.

BOOK is a folder with `docs/` and `terms/`. Or it has a `glossary.md` and chapters that link to it as
`(.../glossary/#anchor)`; those links are stripped, and the benchmark also counts how many come back.
"""

import argparse
import hashlib
import json
import os
import re
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import yaml
from bs4 import BeautifulSoup, Tag
from guides import EXTENSIONS, chapters_of, write_site
from markdown import markdown
from teaching import REPOSITORY, copy_files

LABELS = Path(__file__).with_name("link_labels.json")
FIRST_RELEASE = "656b1db"
SEED = "2"
SAMPLE = 600

Pairs = set[tuple[str, str]]
"""Each a page and an anchor of the glossary."""


@dataclass(frozen=True)
class Link:
    page: str
    term: str
    context: str

    @cached_property
    def key(self) -> str:
        return hashlib.sha256(f"{SEED} {self.page} {self.term} {self.context}".encode()).hexdigest()[:8]

    def is_sampled(self, share: float) -> bool:
        """By its hash, so that two builds' samples differ only where their links do."""
        return int(self.key, 16) < share * 16**8


def run(root: Path, *command: str, package: Path | None = None) -> None:
    environment = os.environ | ({"PYTHONPATH": str(package)} if package else {})
    subprocess.run([sys.executable, "-m", *command], cwd=root, check=True, capture_output=True, env=environment)


def prepare(book: Path, root: Path) -> Pairs:
    """Write the site, and return the authors' own links."""
    if not (book / "terms").is_dir():
        write_site(book, root, "glossgen")
        return {(page, anchor) for page, text in chapters_of(book).items() for anchor in anchors_linked_in_prose(text)}
    config = {"site_name": "Book", "theme": {"name": "material", "font": False}, "plugins": ["glossgen"]}
    config |= {"markdown_extensions": EXTENSIONS, "use_directory_urls": False}
    (root / "mkdocs.yml").write_text(yaml.safe_dump(config))
    for name in ("docs", "terms"):
        copy_files(book / name, root / name)
    return set()


def anchors_linked_in_prose(text: str) -> list[str]:
    soup = BeautifulSoup(markdown(text, extensions=EXTENSIONS), "html.parser")
    anchors = []
    for link in soup.select("a[href*=glossary][href*='#']"):
        prose = "".join(part for part in link.find_all(string=True) if not part.find_parent("code"))
        if prose.strip() and not link.find_parent(re.compile("^h[1-6]$")):
            anchors.append(str(link["href"]).partition("#")[2])
    return anchors


def in_context(link: Tag) -> str:
    block = link.find_parent(["p", "li", "tr"]) or link
    first = link.find(string=True)
    text = "".join("\0" * (part is first) + part for part in block.find_all(string=True))
    before, _, after = " ".join(text.split()).partition("\0")
    return f"{before[-90:]}«{after[: len(link.text)]}»{after[len(link.text) :][:60]}"


def built_links(root: Path, package: Path | None = None) -> set[Link]:
    run(root, "mkdocs", "build", "-q", package=package)
    links = set()
    for source in (root / "docs").rglob("*.md"):
        page = source.relative_to(root / "docs")
        built = page.with_name("index.html") if page.name == "README.md" else page.with_suffix(".html")
        html = (root / "site" / built).read_text("utf-8")
        article = BeautifulSoup(html[html.index("<article") : html.index("</article>")], "html.parser")
        links |= {Link(page.as_posix(), str(a["data-term"]), in_context(a)) for a in article.select("a.glossgen-term")}
    return links


def first_release(folder: Path) -> Path:
    packages = [f"git+{REPOSITORY.as_uri()}@{FIRST_RELEASE}", "latex2mathml"]  # which only that release needs
    run(folder, "pip", "install", "--no-deps", "--target", "old", *packages)
    return folder / "old"


def report(stages: dict[str, set[Link]], authors: Pairs, terms: dict[str, dict], show_wrong: bool) -> None:
    stored = json.loads(LABELS.read_text())
    labels = {key: verdict == "right" for verdict in ("right", "wrong") for key in stored[verdict].split()}
    share = SAMPLE / len(stages[FIRST_RELEASE])
    samples = {title: {link for link in links if link.is_sampled(share)} for title, links in stages.items()}
    were_right = {link for link in samples[FIRST_RELEASE] if labels.get(link.key)}
    wanted = {(page, terms[anchor]["see"] or anchor) for page, anchor in authors if anchor in terms}
    for title, sample in samples.items():
        right = sum(labels.get(link.key, False) for link in sample)
        kept = len(were_right & sample) / max(len(were_right), 1)
        print(f"{title}: {len(stages[title])} links; {right / len(sample):.1%} of {len(sample)} right; {kept:.1%} kept")
        if wanted:
            found = wanted & {(link.page, link.term) for link in stages[title]}
            print(f"  recall {len(found) / len(wanted):.1%} of {len(wanted)} pairs")
        for link in sorted(sample, key=lambda link: link.term):
            if show_wrong and labels.get(link.key) is False:
                print(f"  wrong {link.term}: {link.context}")
    print_unlabelled({link for sample in samples.values() for link in sample if link.key not in labels}, terms)


def print_unlabelled(links: set[Link], terms: dict[str, dict]) -> None:
    """Without their stages, so that whoever labels them cannot favour one."""
    for term in sorted({link.term for link in links}):
        print(f"## {terms[term]['term']} = {' '.join((terms[term]['definition'] or '').split())[:230]}")
        for link in sorted((link for link in links if link.term == term), key=lambda link: link.key):
            print(link.key, link.context)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("book", type=Path)
    parser.add_argument("--wrong", action="store_true", help="list the sampled links that are wrong")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)
        authors = prepare(args.book.resolve(), root)
        stages = {FIRST_RELEASE: built_links(root, first_release(root)), "As imported": built_links(root)}
        run(root, "glossgen", "suggest", "--apply")
        stages["After the advice"] = built_links(root)
        terms = json.loads((root / "site/glossary/glossary.json").read_text("utf-8"))["terms"]
        report(stages, authors, {term["id"]: term for term in terms}, args.wrong)


if __name__ == "__main__":
    main()

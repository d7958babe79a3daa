"""What the walk needs to know of any built site. It reads that from `glossary.json` and the sitemap."""

import json
import re
from collections import defaultdict
from dataclasses import dataclass
from urllib.parse import unquote


@dataclass(frozen=True)
class Entry:
    name: str
    page: str
    anchor: str
    chapter: str
    """A pattern for the end of the address of the page that introduces it, if one does."""


class PublishedGlossary:
    def __init__(self, site_folder):
        file = min(site_folder.rglob("glossary.json"), key=lambda path: len(path.parts))
        self._folder = file.parent
        self._terms = [term for term in json.loads(file.read_text("utf-8"))["terms"] if not term["see"]]
        self.path = file.parent.relative_to(site_folder).as_posix()
        self.site_url = _site_url(site_folder, self.path)
        self.home = "" if (site_folder / "index.html").exists() else f"{self.path}/"
        self.has_term_pages = (self._folder / "terms").is_dir()
        self.has_form = any(self._folder.glob("propose*"))
        self.has_categories = any(term["category"] for term in self._terms)

    @property
    def richest_entry(self):
        """One that leads to a chapter and to other terms, if any does."""
        return _entry(max(self._terms, key=_richness))

    @property
    def entries_of_the_longest_page(self):
        pages = defaultdict(list)
        for entry in map(_entry, self._terms):
            pages[entry.page].append(entry)
        return max(pages.values(), key=len)


def _site_url(site_folder, glossary_path):
    """What stands before the glossary's own address in the sitemap, which is empty for a site with no `site_url`."""
    sitemap = unquote((site_folder / "sitemap.xml").read_text("utf-8"))
    found = re.findall(rf"<loc>([^<]*/){re.escape(glossary_path)}/(?:index\.html)?</loc>", sitemap)
    return min(found, key=len, default="http://localhost/")


def _richness(term):
    return bool(term["introduced"]), bool(term["see_also"]), len(term["used_in"])


def _entry(term):
    page, _, anchor = unquote(term["url"]).partition("#")
    chapter = _address_pattern(term["introduced"]["page"]) if term["introduced"] else ""
    return Entry(term["term"], page, anchor, chapter)


def _address_pattern(source):
    stem = re.sub(r"(^|/)(index|README)$", "", source.removesuffix(".md"))
    return re.escape(stem) + r"(/|\.html|/index\.html)(#|$)"

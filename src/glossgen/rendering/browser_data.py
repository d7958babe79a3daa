"""What the script loads on demand: popovers and the search index. `records.d.ts` describes the same records.

They are classic scripts, because `fetch` and modules fail on `file://`.
"""

import hashlib
import json
import re
from collections.abc import Iterable, Mapping
from functools import cached_property
from html import escape, unescape
from pathlib import Path
from typing import NotRequired, TypedDict

from glossgen.glossary.model import Status, Term
from glossgen.markup.html_tokens import plain_text
from glossgen.markup.pictures import without_outside_pictures
from glossgen.markup.theme_safety import anchor_for
from glossgen.rendering import views
from glossgen.rendering.pages import Pages
from glossgen.site.sitemap import ROOT, path_to_root

_TERMS_PER_SHARD = 100
_SCRIPT_LABELS = ("glossary", "count", "no_match", "more", "filter_failed")
# These match only what `Addresses` and the sanitiser write.
_LINKED_TERM = re.compile(r'<a [^>]*?data-term="([^"]+)"')
_TERM_LINK_MARKS = re.compile(r' class="glossgen-term" data-term="[^"]*"')
_LINK_TAG = re.compile(r"</?a\b[^>]*>")
_HEAD_END = re.compile("</head>", re.I)


class _Settings(TypedDict):
    root: str
    search: str
    popovers: list[str]
    labels: dict[str, str]


class _SearchRecord(TypedDict):
    anchor: str
    title: str
    names: list[str]
    page: int
    summary: str
    categories: NotRequired[list[int]]
    rest: NotRequired[str]


class BrowserData:
    """Writes each data file when the first page needs it."""

    def __init__(self, pages: Pages, site_dir: Path) -> None:
        self._pages = pages
        self._contents = pages.contents
        self._layout = pages.contents.layout
        self._entries = pages.contents.entries
        self._glossary = pages.contents.corpus.glossary
        self._folder = site_dir / self._layout.path("assets/data")
        self._popovers: dict[str, str] = {}

    def announce(self, document: str, *, is_chapter: bool) -> str:
        """Tell the script, in the page's head, which files are for this page."""
        settings = self._shared_settings.copy()
        if is_chapter:
            linked = set(map(unescape, _LINKED_TERM.findall(document))) & self._glossary.by_id.keys()
            settings["popovers"] = [self._popover_file(sorted(linked))] if linked else []
        meta = f'<meta name="glossgen" content="{escape(_dumps(settings))}">'
        return _HEAD_END.sub(lambda end: meta + end[0], document, count=1)

    def render_popovers(self) -> None:
        """Ahead of need, so that a mistake in a site's template is found before the findings are reported."""
        for term in self._layout.terms:
            self._popover(term.id)

    @cached_property
    def _shared_settings(self) -> _Settings:
        """Generated pages link to nearly every term, so they share one set of files, chosen by a hash of the id."""
        shards: list[list[str]] = [[] for _ in range(len(self._layout.terms) // _TERMS_PER_SHARD + 1)]
        for term in self._layout.terms:
            shards[_bucket(term.id) % len(shards)].append(term.id)
        return _Settings(
            root=path_to_root(self._layout.path("assets/")),
            search=self._search_file(),
            popovers=list(map(self._popover_file, shards)),
            labels={name: self._entries.labels[name] for name in _SCRIPT_LABELS},
        )

    def _store(self, payload: str) -> str:
        """Files are named by their content, so a browser never keeps a stale one."""
        name = hashlib.sha256(payload.encode()).hexdigest()[:12]
        self._folder.mkdir(parents=True, exist_ok=True)
        (self._folder / f"{name}.js").write_bytes(f'glossgenLoaded("{name}",{payload})\n'.encode())
        return name

    def _popover_file(self, ids: Iterable[str]) -> str:
        """A list, because in an object literal the id `__proto__` would set the prototype."""
        return self._store("[" + ",".join(map(self._popover, ids)) + "]")

    def _popover(self, term_id: str) -> str:
        if term_id not in self._popovers:
            term = self._glossary.destination(self._glossary.by_id[term_id])
            introduced = self._contents.places.first(term)
            html = self._pages.templates.render("popover.html", views.Popover(self._entries.entry(term), introduced))
            html = _TERM_LINK_MARKS.sub("", self._pages.with_titles(html))
            self._popovers[term_id] = _dumps({"id": term_id, "html": _portable(html)})
        return self._popovers[term_id]

    def _search_file(self) -> str:
        numbers = {page: number for number, page in enumerate(dict.fromkeys(self._layout.homes.values()))}
        urls = _dumps([self._contents.corpus.site.urls[page] for page in numbers])
        records = ",".join(_dumps(self._search_record(term, numbers)) for term in self._layout.terms)
        return self._store(f'{{"pages":{urls},"terms":[{records}]}}')

    def _search_record(self, term: Term, page_numbers: Mapping[str, int]) -> _SearchRecord:
        destination = self._glossary.destination(term)
        texts = self._entries.definitions.texts[destination]
        summary = self._pages.with_titles(texts.summary or str(self._entries.see(destination)))
        record = _SearchRecord(
            anchor=anchor_for(term.id),
            title=self._search_title(term, destination),
            names=list(dict.fromkeys((*term.names, term.term, term.title))),
            page=page_numbers[self._layout.homes[term.id]],
            summary=_portable(_LINK_TAG.sub("", summary)),
        )
        if homes := self._layout.homes_of_categories(destination):
            record["categories"] = [home.group.number for home in homes]
        others = [html for html in (texts.definition, *texts.fields.values()) if html and html != texts.summary]
        if others:
            rest = plain_text(self._pages.with_titles(" ".join(others)))
            record["rest"] = rest.removeprefix(plain_text(summary))
        return record

    def _search_title(self, term: Term, destination: Term) -> str:
        labels = self._entries.labels
        title = term.title
        if destination is not term:
            title += f" › {destination.term}"
        if term.status is not Status.PUBLISHED:
            title += f" · {labels[term.status]}"
        if "definition" in destination.fallback:
            title += f" · {labels['untranslated']}"
        return title


def _portable(html: str) -> str:
    """HTML that the script can show on any page. It turns `~/` into the site's address."""
    return without_outside_pictures(html).replace(f'="{ROOT}', '="~/').strip()


def _bucket(term_id: str) -> int:
    """The same hash as `bucket` in `popover.js`."""
    total = 0
    for character in term_id:
        total = (total * 31 + ord(character)) % 65521
    return total


_dumps = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode

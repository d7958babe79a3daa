"""What the script loads on demand: popovers and the search index.

They are classic scripts, because `fetch` and modules fail on `file://`.
"""

import hashlib
import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property
from html import escape, unescape
from typing import Any

from glossgen.linking.coverage import CrossReferences
from glossgen.linking.linker import Linker
from glossgen.linking.prose import plain_text
from glossgen.model import Term
from glossgen.names import fold
from glossgen.rendering.entries import Entries, locations
from glossgen.rendering.layout import Layout
from glossgen.rendering.pictures import without_outside_pictures
from glossgen.rendering.templates import Templates
from glossgen.sitemap import ROOT, path_to_root
from glossgen.theme_safety import anchor_for

_TERMS_PER_SHARD = 100
_SCRIPT_LABELS = ("glossary", "count", "no_match", "more", "filter_failed")
_LINKED_TERM = re.compile(r'<a [^>]*?data-term="([^"]+)"')
_LINK_TAG = re.compile(r"</?a\b[^>]*>")
_AS_PLAIN_LINK = re.compile(r' class="glossgen-term" data-term="[^"]*"')
_HEAD_END = re.compile(r"</head>", re.I)


class BrowserData:
    def __init__(
        self,
        linker: Linker,
        layout: Layout,
        entries: Entries,
        references: CrossReferences,
        templates: Templates,
        labels: Mapping[str, str],
        save: Callable[[str, str], None],
    ) -> None:
        """`save` writes one file, given its path in the site and its text."""
        self._linker = linker
        self._layout = layout
        self._entries = entries
        self._references = references
        self._templates = templates
        self._labels = labels
        self._save = save
        self._popovers: dict[str, str] = {}

    def announce(self, document: str, *, is_chapter: bool) -> str:
        """Tell the script, in the page's head, which files are for this page."""
        settings = dict(self._shared_settings)
        known = self._linker.glossary.by_id
        if is_chapter:
            linked = sorted(filter(known.__contains__, set(map(unescape, _LINKED_TERM.findall(document)))))
            settings["popovers"] = [self._popover_file(linked)] if linked else []
        meta = f'<meta name="glossgen" content="{escape(_dumps(settings))}">'
        return _HEAD_END.sub(lambda end: meta + end[0], document, count=1)

    @cached_property
    def _shared_settings(self) -> dict[str, Any]:
        """Generated pages link to nearly every term, so they share one set of files, chosen by a hash of the id."""
        shards: list[list[str]] = [[] for _ in range(len(self._layout.terms) // _TERMS_PER_SHARD + 1)]
        for term in self._layout.terms:
            shards[_bucket(term.id) % len(shards)].append(term.id)
        return {
            "root": path_to_root(self._layout.path("assets/")),
            "search": self._store(_dumps(self._search_index())),
            "popovers": list(map(self._popover_file, shards)),
            "labels": {name: self._labels[name] for name in _SCRIPT_LABELS},
        }

    def _store(self, payload: str) -> str:
        """Files are named by their content, so a browser never keeps a stale one."""
        name = hashlib.sha256(payload.encode()).hexdigest()[:12]
        self._save(self._layout.path(f"assets/data/{name}.js"), f'glossgenLoaded("{name}",{payload})\n')
        return name

    def render_popovers(self) -> None:
        """Ahead of need, so that a mistake in a site's template is found before the findings are reported."""
        for term in self._layout.terms:
            self._popover(term.id)

    def _popover_file(self, ids: Iterable[str]) -> str:
        """Pairs, because in an object literal the id `__proto__` would set the prototype."""
        return self._store("[" + ",".join(map(self._popover, ids)) + "]")

    def _popover(self, term_id: str) -> str:
        if term_id not in self._popovers:
            term = self._linker.glossary.destination(self._linker.glossary.by_id[term_id])
            first = self._references.coverage(term).introduced
            introduced = locations(self._linker.site, [first] if first else [])
            html = self._templates.render("popover.html", entry=self._entries.entry(term), introduced=introduced)
            self._popovers[term_id] = _dumps([term_id, self._portable(_AS_PLAIN_LINK.sub("", html))])
        return self._popovers[term_id]

    def _portable(self, html: str) -> str:
        html = without_outside_pictures(self._linker.with_titles(html))
        return html.replace(f'="{ROOT}', '="~/').strip()

    def _search_index(self) -> dict[str, Any]:
        pages = {page: number for number, page in enumerate(dict.fromkeys(self._layout.homes.values()))}
        return {
            "pages": [self._linker.site.urls[page] for page in pages],
            "terms": [list(self._search_record(term, pages)) for term in self._layout.terms],
        }

    def _search_record(self, term: Term, pages: Mapping[str, int]) -> Iterator[object]:
        """In the order that `3-finder.js` unpacks."""
        destination = self._linker.glossary.destination(term)
        texts = self._entries.definitions.texts(destination)
        title = term.title if destination is term else f"{term.title} › {destination.term}"
        summary = texts.summary or (self._entries.entry(destination).see if destination.see else "")
        rest = " ".join((texts.definition if texts.definition != texts.summary else "", *texts.fields.values()))
        homes = (self._layout.category_homes.get(fold(name)) for name in destination.category)
        yield anchor_for(term.id)
        marks = [term.status] * (term.status != "published") + ["untranslated"] * ("definition" in destination.fallback)
        yield " · ".join((title, *(self._labels[mark] for mark in marks)))
        yield list(dict.fromkeys((*term.names, term.term, term.title)))
        yield pages[self._layout.homes[term.id]]
        yield [group.number for _, group in filter(None, homes)]
        yield self._portable(_LINK_TAG.sub("", self._linker.with_titles(str(summary))))
        yield plain_text(rest).removeprefix(plain_text(summary)) if rest else ""


def _bucket(term_id: str) -> int:
    """The same hash as `bucket` in `1-data.js`."""
    total = 0
    for character in term_id:
        total = (total * 31 + ord(character)) % 65521
    return total


def _dumps(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))

"""What the script loads on demand: popovers, the search index, the reading paths, and the code for those two.

`records.d.ts` describes the records. The files are classic scripts, because `fetch` and modules fail on `file://`.
"""

import hashlib
import re
from collections.abc import Sequence
from functools import cached_property
from html import escape, unescape
from typing import Any

from msgspec import json

from glossgen.rendering.assets import module_as_expression
from glossgen.rendering.contents import Contents
from glossgen.rendering.kinds.path import STYLE as PATH_STYLE
from glossgen.rendering.path_data import path_data
from glossgen.rendering.search_data import empty_index, portable, search_index
from glossgen.site.sitemap import ROOT, path_to_root
from glossgen.text.spool import Spool

DATA_NAME = re.compile(r"\b[0-9a-f]{12}\b")
"""What the name of a data file looks like in a page."""

_TERMS_PER_SHARD = 100
_SCRIPT_LABELS = (
    "glossary",
    "count",
    "count_pages",
    "no_match",
    "no_match_in_category",
    "more",
    "filter_failed",
    "loading",
    "full_entry",
    "close",
    "keys",
    "also_called",
    "propose",
    "avoid",
    "hide_terms",
    "switch_below",
    "show_terms",
)
# These match only what `Addresses` and the sanitiser write.
_LINKED_TERM = ' data-term="'
_TERM_LINK_MARKS = re.compile(r' class="glossgen-term" data-term="[^"]*"')
_HEAD_END = re.compile("</head>", re.I)


class BrowserData:
    """Writes each data file when the first page needs it."""

    def __init__(self, site: Contents) -> None:
        self._site = site
        self._layout = site.layout
        self._entries = site.entries
        self._glossary = site.corpus.glossary
        self._folder = site.project.site_dir / self._layout.path("assets/data")
        self._popovers = Spool()
        self._terms_by_file: dict[str, Sequence[str]] = {}

    def announce(self, document: str, path: str) -> str:
        """Tell the script, in the page's head, which files are for this page."""
        settings = self._shared_settings.copy()
        if path == self._layout.path_page:
            view = self._store(module_as_expression("path_view").encode())
            style = self._site.project.language_folder + self._layout.path(PATH_STYLE)
            settings["paths"] = {"data": self._paths_file, "view": view, "style": style}
        elif path not in self._layout.plans:
            ids = {unescape(rest[: rest.find('"')]) for rest in document.split(_LINKED_TERM)[1:]}
            linked = list(filter(self._glossary.by_id.__contains__, ids))
            settings["popovers"] = [self._popover_file(sorted(linked))] if linked else []
        meta = f'<meta name="glossgen" content="{escape(json.encode(settings).decode())}">'
        return _HEAD_END.sub(lambda end: meta + end[0], document, count=1)

    def replace_with(self, other: "BrowserData | None") -> dict[str, str]:
        """Replace the files that were written by those of other data, or by empty ones. Gives each one's new name."""
        search = self._shared_settings["search"]
        names = {search: other._shared_settings["search"] if other else self._store(empty_index(self._site))}
        names[self._paths_file] = other._paths_file if other else self._store(b"null")
        for name, ids in self._terms_by_file.items():
            names[name] = other._popover_file(ids) if other else self._store(b"[]")
        for name in names.keys() - names.values():
            (self._folder / f"{name}.js").unlink(missing_ok=True)
        return names

    def render_popovers(self) -> None:
        """Render and cache every term's popover.

        This is done early, so that a mistake in a site's template is found before the findings are reported.
        """
        for term in self._layout.terms:
            self._popover(term.id)

    @cached_property
    def _shared_settings(self) -> dict[str, Any]:
        """The script's settings for generated pages. The first use writes the data files that they name.

        Generated pages link to nearly every term, so they share one set of popover files, chosen by a hash of the id.
        """
        self._folder.mkdir(parents=True, exist_ok=True)
        shards: list[list[str]] = [[] for _ in range(len(self._layout.terms) // _TERMS_PER_SHARD + 1)]
        for term in self._layout.terms:
            shards[_bucket(term.id) % len(shards)].append(term.id)
        settings = {
            "root": path_to_root(self._layout.path("assets/")),
            "search": self._store(*search_index(self._site)),
            "ranker": self._store(module_as_expression("ranker").encode()),
            "popovers": list(map(self._popover_file, shards)),
            "form": self._entries.addresses.form_url.removeprefix(ROOT),
            "labels": {name: self._entries.labels[name] for name in _SCRIPT_LABELS},
        }
        self._site.places.forget()
        return settings

    @cached_property
    def _paths_file(self) -> str:
        return self._store(path_data(self._site))

    def _store(self, *pieces: bytes) -> str:
        """Write a data file and return its name, which is a hash of its content so that no cached copy is stale."""
        digest = hashlib.sha256()
        for piece in pieces:
            digest.update(piece)
        name = digest.hexdigest()[:12]
        with (self._folder / f"{name}.js").open("wb") as file:
            file.writelines((b'glossgenLoaded("%b",' % name.encode(), *pieces, b")\n"))
        return name

    def _popover_file(self, ids: Sequence[str]) -> str:
        """Write these terms' popovers to a data file, and return its name.

        The file holds a list, because in an object literal the id `__proto__` would set the prototype.
        """
        name = self._store(b"[%b]" % b",".join(map(self._popover, ids)))
        self._terms_by_file[name] = ids
        return name

    def _popover(self, term_id: str) -> bytes:
        if kept := self._popovers.get(term_id):
            return kept
        term = self._glossary.destination(self._glossary.by_id[term_id])
        entry = self._site.entry(term)
        html = self._site.templates.render("popover.html", entry=entry, introduced=self._site.places.first(term))
        html = _TERM_LINK_MARKS.sub("", self._site.with_titles(html))
        record = json.encode({"id": term_id, "html": portable(html)})
        self._popovers.put(term_id, record)
        return record


def _bucket(term_id: str) -> int:
    """The hash that assigns a term to a popover file. It must match `bucket` in `popover.js`."""
    total = 0
    for character in term_id:
        total = (total * 31 + ord(character)) % 65521
    return total

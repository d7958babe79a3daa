"""What Zensical's own search has of each page. Its built pages no longer show what an author kept out of it."""

import json
from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from urllib.parse import unquote

from glossgen.markup.withheld import withheld
from glossgen.teaching.page import Page


class SearchIndex:
    """The index of a built site."""

    def __init__(self, site_dir: Path) -> None:
        self._texts: dict[str, list[str]] = defaultdict(list)
        for item in json.loads((site_dir / "search.json").read_text("utf-8"))["items"]:
            self._texts[unquote(item["location"].partition("#")[0])] += (item["title"], item["text"])

    def with_unquotable_text(self, page: Page, url: str) -> Page:
        """The page, with whatever the index lacks of it as text that is not to be repeated."""
        prose = page.analysis.prose
        lacking = withheld(prose, prose.html, "\n".join(self._texts[unquote(url)]))
        return replace(page, unquotable=[*page.unquotable, *lacking.changed])

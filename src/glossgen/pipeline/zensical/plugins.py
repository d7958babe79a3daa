"""The options that make Zensical's plugins treat the staged copy as they would the docs folder."""

import glob
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from glossgen.site.configuration import named_items, resolved
from glossgen.text.paths import files_below, relative_name

_PATTERNS_OF_NOTEBOOKS = ("include", "ignore", "execute_ignore")
_READING_HISTORY = ("git-authors", "git-revision-date-localized")


@dataclass(frozen=True)
class StagedPlugins:
    """Changes a `plugins` section for the copy of `docs` that is `staged`."""

    docs: Path
    staged: Path

    def section(self, plugins: Any, our_files: Sequence[str]) -> list[dict[str, Any]]:
        """The section for a stage to which we have added some files."""
        return [{name: self._options(name, options, our_files)} for name, options in named_items(plugins)]

    def _options(self, plugin: str, options: Any, our_files: Sequence[str]) -> Any:
        if not isinstance(options, dict):
            return options
        if plugin == "minify":  # it would remove the comments that bound each page's content
            return options | {"minify_html": False}
        if plugin in _READING_HISTORY:
            return options | {"exclude": [*resolved(options.get("exclude") or []), *map(glob.escape, our_files)]}
        if plugin == "mkdocs-jupyter":
            patterns = {key: resolved(options[key]) for key in _PATTERNS_OF_NOTEBOOKS if key in options}
            return options | {key: [*each, *self._no_longer_matched(each)] for key, each in patterns.items()}
        return options

    def _no_longer_matched(self, patterns: Iterable[str]) -> Iterator[str]:
        """A pattern for the copy of each file that these match by the docs folder's name, which the copy has not."""
        for file in files_below(self.docs):
            copy = self.staged / file.relative_to(self.docs)
            if any(file.match(pattern) and not copy.match(pattern) for pattern in patterns):
                yield glob.escape(relative_name(copy, self.staged.parent))

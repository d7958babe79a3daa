"""Edits to a site's configuration that follow on from one another.

Each step first says what the settings should be, with inheritance. The site's own file is then edited to that end, and
the result is read back. A file that the site inherits is never edited, since other sites may share it.
"""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from rapidfuzz.distance import Prefix

from glossgen.authoring.changes.change import ChangeRefused, EditSpan, difference
from glossgen.authoring.changes.comments import lost_comments
from glossgen.authoring.changes.toml_settings import with_toml_changed
from glossgen.authoring.changes.yaml_settings import with_yaml_changed
from glossgen.findings import GlossgenError, Place
from glossgen.site.configuration import (
    Tagged,
    inherited_settings,
    is_group,
    is_toml,
    listed_plugins,
    named_items,
    own_settings,
    read_settings,
    without_plugin,
)
from glossgen.text.source import Source, read_source

_SNIPPETS = "pymdownx.snippets"


class SettingsEditor:
    """Edits a site's configuration step by step.

    Each step sees the text as the steps before it left it, and raises `ChangeRefused` if it cannot be proved.
    """

    def __init__(self, config_file: Path) -> None:
        self.notes: list[str] = []
        """What the user should know of the edits."""
        self._config_file = config_file
        self._settings = read_settings(config_file)
        self._inherited = inherited_settings(config_file)
        self._original = read_source(config_file, config_file.name)
        self._current = self._original

    @property
    def edits(self) -> list[EditSpan]:
        """The edit to the site's own file, if it has changed."""
        if self._current.text == self._original.text:
            return []
        return [difference(self._original, self._current.text)]

    def enable(self) -> None:
        """Add glossgen to the plugins."""
        by_hand = "Add glossgen to its 'plugins' yourself"
        plugins = self._settings.get("plugins")
        if isinstance(plugins, list):
            plugins = [*plugins, "glossgen"]
        elif isinstance(plugins, dict):
            plugins = plugins | {"glossgen": {}}
        elif plugins is not None:
            raise self._refusal("'plugins' is not written as a list or a mapping.", by_hand)
        elif is_toml(self._config_file):
            plugins = {"glossgen": {}}
        else:
            plugins = ["search", "glossgen"]  # listing any plugin turns off the implicit `search`
        self._set("plugins", plugins, by_hand)

    def set_path(self, path: str) -> None:
        """Give glossgen's entry the option `path`."""
        by_hand = f"Set glossgen's option 'path' to '{path or '.'}' yourself"
        plugins = self._settings.get("plugins")
        options = listed_plugins(plugins).get("glossgen")
        if not isinstance(options, dict) or isinstance(options.get("path"), Tagged):
            raise self._refusal("glossgen's 'path' comes from the environment, which may differ elsewhere.", by_hand)
        self._set("plugins", _with_options(plugins, "glossgen", options | {"path": path}), by_hand)

    def remove_plugin(self, plugin: str) -> bool:
        """Take a plugin out. Returns whether it was there."""
        plugins = self._settings.get("plugins")
        if plugin not in listed_plugins(plugins):
            return False
        inherited = self._inherited.get("plugins")
        if isinstance(plugins, dict) and isinstance(inherited, dict) and plugin in inherited:
            # A mapping can only add to the one that it inherits, but a list replaces it.
            plugins = [{name: options} if options else name for name, options in plugins.items()]
        self._set("plugins", without_plugin(plugins, plugin), f"Take {plugin} out of its 'plugins' yourself")
        return True

    def stop_appending(self, is_the_file: Callable[[str], bool]) -> bool:
        """Take a file out of the snippets extension's `auto_append`. Returns whether it was there."""
        extensions = self._settings.get("markdown_extensions")
        named = listed_plugins(extensions)  # extensions are listed as plugins are
        options = named.get(_SNIPPETS) or listed_plugins(named.get("pymdownx")).get("snippets")
        options = options if isinstance(options, dict) else {}
        appended = options.get("auto_append", [])
        files = appended if isinstance(appended, list) else [appended]
        others = [file for file in files if not (isinstance(file, str) and is_the_file(file))]
        if others == files:
            return False
        options = options | {"auto_append": others}
        if _SNIPPETS in named:
            extensions = _with_options(extensions, _SNIPPETS, options)
        else:  # TOML may write the name as a table within a table
            extensions = _with_options(extensions, "pymdownx", _with_options(named["pymdownx"], "snippets", options))
        self._set("markdown_extensions", extensions, "Take the file out of its 'auto_append' yourself")
        return True

    def _set(self, key: str, value: Any, by_hand: str) -> None:
        meant = self._settings | {key: value}
        own = own_settings(self._config_file, self._current.text.encode())
        needed = own | {key: _own_part(value, self._inherited.get(key), own.get(key))}
        with_changed = with_toml_changed if is_toml(self._config_file) else with_yaml_changed
        try:
            edited = Source(self._current.name, with_changed(self._current, own, needed))
            own_settings(self._config_file, edited.text.encode())  # only a file that parses has comments to find
        except GlossgenError:
            raise self._refusal(f"'{key}' is written in a way that cannot be edited safely.", by_hand) from None
        edited = _with_comments_kept(self._current, edited)
        if problem := self._problem_with(edited, meant):
            raise self._refusal(problem, by_hand, difference(self._original, edited.text).span.place)
        if isinstance(value, list) and key in self._inherited and not isinstance(own.get(key), list):
            self.notes.append(f"{self._current.name} now has its own copy of '{key}', in place of the inherited one.")
        self._settings = meant
        self._current = edited

    def _problem_with(self, edited: Source, meant: dict[str, Any]) -> str:
        """What is wrong with a text of the file, as read with inheritance. Nothing, if it says what is meant."""
        try:
            found = _comparable(read_settings(self._config_file, {self._config_file.resolve(): edited.text.encode()}))
        except GlossgenError:
            found = {}
        if not found or any(lost_comments(self._original, edited)):
            return "This cannot be edited safely."
        wanted = _comparable(meant)
        wrong = [key for key in wanted | found if wanted.get(key) != found.get(key)]
        return f"An edit here would change '{wrong[0]}' in a way that was not meant." if wrong else ""

    def _refusal(self, problem: str, by_hand: str, place: Place | None = None) -> ChangeRefused:
        return ChangeRefused(f"{problem} {by_hand}, and run this again.", place or Place(self._original.name))


def _comparable(settings: dict[str, Any]) -> dict[str, Any]:
    """The settings in a form to compare, in which a list and a mapping of the same plugins are equal."""
    return settings | {key: named_items(settings.get(key)) for key in ("plugins", "markdown_extensions")}


def _own_part(meant: Any, inherited: Any, own: Any) -> Any:
    """What the site's file must say for a value to be as meant. Mappings are merged, and all else is replaced."""
    if not (isinstance(meant, dict) and isinstance(inherited, dict)):
        return meant
    own = own if isinstance(own, dict) else {}
    needed = [key for key in meant if key in own or key not in inherited or meant[key] != inherited[key]]
    return {key: _own_part(meant[key], inherited.get(key), own.get(key)) for key in needed}


def _with_comments_kept(before: Source, after: Source) -> Source:
    """Put the comments that an edit took with it on lines of their own, where it was made."""
    line_start = before.text.rfind("\n", 0, Prefix.similarity(before.text, after.text)) + 1
    rest = before.text[line_start:]
    indent = rest[: len(rest) - len(rest.lstrip(" "))]
    comments = "".join(f"{indent}{comment.raw}\n" for comment in lost_comments(before, after))
    return Source(after.name, after.text[:line_start] + comments + after.text[line_start:])


def _with_options(section: Any, name: str, options: dict[str, Any]) -> Any:
    """A list or a mapping of plugins or extensions, in which one has other options, even within a group."""
    if isinstance(section, list):
        return [_with_options(item, name, options) for item in section]
    if isinstance(section, dict) and name in section:
        return section | {name: options}
    if isinstance(section, dict):
        return section | {
            key: group | {"plugins": _with_options(group["plugins"], name, options)}
            for key, group in section.items()
            if is_group(key, group)
        }
    return {name: options} if section == name else section

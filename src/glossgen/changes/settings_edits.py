"""Edits to a site's configuration that follow on from one another."""

from collections.abc import Callable, Iterator
from pathlib import Path

import tomlkit

from glossgen.changes.change import EditSpan, RemoveKey, SetKey
from glossgen.changes.enabling import difference, enabling_edit, plugins_source
from glossgen.changes.yaml_edits import remove_item, remove_key, set_key, set_value
from glossgen.site.configuration import is_toml
from glossgen.termfiles.writer import scalar
from glossgen.termfiles.yaml_tree import Items, Node, Pairs, Scalar, items_of, parse_yaml, value_of
from glossgen.text.source import Source, read_source
from glossgen.text.splicing import Splice, spliced


class SettingsEditor:
    """Each step sees the text as the steps before it left it."""

    def __init__(self, config_file: Path) -> None:
        self._config_file = config_file
        self._own = read_source(config_file, config_file.name)
        self._with_plugins = self._own if is_toml(config_file) else plugins_source(config_file)
        self._originals = {source.name: source for source in (self._with_plugins, self._own)}
        self._current = dict(self._originals)

    @property
    def edits(self) -> list[EditSpan]:
        """One for each file that has changed."""
        changed = [name for name, source in self._current.items() if source.text != self._originals[name].text]
        return [difference(self._originals[name], self._current[name].text) for name in changed]

    def enable(self) -> None:
        """Add glossgen to the plugins. This must be the first step."""
        self._apply(enabling_edit(self._config_file))

    def set_path(self, path: str) -> None:
        """Give glossgen's entry the option `path`."""
        if is_toml(self._config_file):
            self._set_path_in_toml(path)
            return
        written = scalar(path, in_brackets=True) if path else '""'
        for entry, name, options in _entries(self._section("plugins", self._with_plugins)):
            if name != "glossgen":
                continue
            if isinstance(options, Pairs) and options.pairs:
                self._apply(set_key(SetKey(options.span, "path", path or ".")))
            elif options:
                self._apply(set_value(options.span, f"{{path: {written}}}"))
            else:
                self._apply(EditSpan(entry.span, f"glossgen: {{path: {written}}}"))

    def _set_path_in_toml(self, path: str) -> None:
        document = tomlkit.parse(self._current[self._own.name].text)
        plugins = document.get("project", document)["plugins"]
        if isinstance(plugins, list) and "glossgen" in plugins:
            plugins[plugins.index("glossgen")] = {"glossgen": {"path": path}}
        else:
            holders = plugins if isinstance(plugins, list) else [plugins]
            next(each for each in holders if "glossgen" in each)["glossgen"]["path"] = path
        self._current[self._own.name] = Source(self._own.name, tomlkit.dumps(document))

    def remove_plugin(self, plugin: str) -> bool:
        """Returns whether it was there."""
        plugins = self._section("plugins", self._with_plugins)
        for entry, name, _ in _entries(plugins):
            if plugins and name == plugin:
                self._apply(
                    remove_item(plugins, entry)
                    if isinstance(plugins, Items)
                    else remove_key(RemoveKey(plugins.span, name))
                )
                return True
        return False

    def stop_appending(self, is_the_file: Callable[[str], bool]) -> bool:
        """Take a file out of the snippets extension's `auto_append`. Returns whether it was there."""
        for _, name, options in _entries(self._section("markdown_extensions", self._own)):
            appended = value_of(options, "auto_append") if options and name == "pymdownx.snippets" else None
            for item in items_of(appended) if appended else ():
                if not (options and isinstance(item, Scalar) and is_the_file(item.text)):
                    continue
                has_others = isinstance(appended, Items) and len(appended.items) > 1
                if isinstance(appended, Items) and has_others:
                    self._apply(remove_item(appended, item))
                else:
                    self._apply(remove_key(RemoveKey(options.span, "auto_append")))
                return True
        return False

    def _section(self, key: str, file: Source) -> Node | None:
        if is_toml(self._config_file):
            return None
        return value_of(parse_yaml(self._current[file.name])[0], key)

    def _apply(self, edit: EditSpan | None) -> None:
        if edit:
            source = edit.span.source
            text = spliced(source.text, [Splice(edit.span.start, edit.span.end, edit.text)])
            self._current[source.name] = Source(source.name, text)


def _entries(section: Node | None) -> Iterator[tuple[Node, str, Node | None]]:
    """Each plugin or extension, with its name and its options."""
    for entry in items_of(section) if section else ():
        if isinstance(entry, Scalar):
            yield entry, entry.text, None
        for name, options in entry.pairs if isinstance(entry, Pairs) else ():
            if isinstance(name, Scalar):
                yield entry, name.text, options

"""Making a TOML configuration say something else, with its layout kept."""

from typing import Any

import tomlkit
from tomlkit.items import AoT, InlineTable

from glossgen.text.source import Source


def with_toml_changed(source: Source, old: dict[str, Any], new: dict[str, Any]) -> str:
    """The text that says `new` in the place of `old`. The two differ in one value, item or key."""
    document = tomlkit.parse(source.text)
    settings = document.get("project", document)
    plugins = settings.get("plugins")
    is_enabling = new.get("plugins") == {**_table(old.get("plugins")), "glossgen": {}}
    if is_enabling and "glossgen" not in (plugins or ()) and not isinstance(plugins, InlineTable):
        # tomlkit would put the table amid others, under a comment that is about the next one.
        table = "project.plugins.glossgen" if "project" in document else "plugins.glossgen"
        return source.text.removesuffix("\n") + f"\n\n[{table}]\n"
    _change_table(settings, old, new)
    return tomlkit.dumps(document)


def _table(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _change_table(table: Any, old: dict[str, Any], new: dict[str, Any]) -> None:
    for key in old.keys() - new.keys():
        del table[key]
    for key, value in new.items():
        _change_member(table, key, old.get(key), value)


def _change_array(array: Any, old: list[Any], new: list[Any]) -> None:
    if len(new) > len(old):
        # An array of tables cannot hold a bare name.
        array.append({new[-1]: {}} if isinstance(array, AoT) else new[-1])
    elif len(new) < len(old):
        for index in reversed(range(len(old))):
            if old[index] not in new:
                del array[index]
    else:
        for index, value in enumerate(new):
            _change_member(array, index, old[index], value)


def _change_member(holder: Any, key: str | int, old: Any, new: Any) -> None:
    if old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict):
        _change_table(holder[key], old, new)
    elif isinstance(old, list) and isinstance(new, list):
        _change_array(holder[key], old, new)
    else:
        holder[key] = new

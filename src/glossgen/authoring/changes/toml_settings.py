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
    old_plugins = old["plugins"] if isinstance(old.get("plugins"), dict) else {}
    is_enabling = new.get("plugins") == old_plugins | {"glossgen": {}}
    if is_enabling and "glossgen" not in (plugins or ()) and not isinstance(plugins, InlineTable):
        # tomlkit would put the table amid others, under a comment that is about the next one.
        table = "project.plugins.glossgen" if "project" in document else "plugins.glossgen"
        return source.text.removesuffix("\n") + f"\n\n[{table}]\n"
    _change(settings, old, new)
    return tomlkit.dumps(document)


def _change(holder: Any, old: Any, new: Any) -> None:
    """Change a table or an array in place, touching only the members that differ."""
    if isinstance(old, dict):
        for key in old.keys() - new.keys():
            del holder[key]
        for key, value in new.items():
            _change_member(holder, key, old.get(key), value)
    elif len(new) > len(old):
        # An array of tables cannot hold a bare name.
        holder.append({new[-1]: {}} if isinstance(holder, AoT) else new[-1])
    elif len(new) < len(old):
        for index in reversed(range(len(old))):
            if old[index] not in new:
                del holder[index]
    else:
        for index, value in enumerate(new):
            _change_member(holder, index, old[index], value)


def _change_member(holder: Any, key: str | int, old: Any, new: Any) -> None:
    if isinstance(old, dict | list) and type(old) is type(new):
        _change(holder[key], old, new)
    elif old != new:
        holder[key] = new

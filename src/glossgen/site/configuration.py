"""A site's configuration file as it is written, read without loading an engine, a theme or a plugin."""

import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml
from msgspec import Struct
from yaml_env_tag import construct_env_tag  # type: ignore[import-untyped]

from glossgen.findings import GlossgenError

GROUP_PLUGIN = ("group", "material/group")
"""The names of Material's `group` plugin."""

_MKDOCS_NAMES = ("mkdocs.yml", "mkdocs.yaml")
_PROPERDOCS_NAMES = ("properdocs.yml", "properdocs.yaml")
_NAMES_BY_ENGINE = {
    "mkdocs": (*_MKDOCS_NAMES, *_PROPERDOCS_NAMES),
    "properdocs": (*_PROPERDOCS_NAMES, *_MKDOCS_NAMES),
    "zensical": ("zensical.toml", *_MKDOCS_NAMES, *_PROPERDOCS_NAMES),
}
_MAX_INHERITANCE = 10


@dataclass(frozen=True)
class Tagged:
    """A value such as `!ENV NAME` or `!!python/name:…`, kept for the engine to resolve."""

    node: yaml.Node = field(compare=False)
    content: object
    """What two such values share if they are equal, wherever and in whatever style they are written."""


def _content(node: yaml.Node) -> object:
    if isinstance(node, yaml.MappingNode):
        return node.tag, tuple((_content(key), _content(value)) for key, value in node.value)
    if isinstance(node, yaml.SequenceNode):
        return node.tag, tuple(map(_content, node.value))
    return node.tag, node.value


class _Loader(yaml.SafeLoader):
    pass


class SettingsDumper(yaml.Dumper):
    """Writes settings with their tags."""


_Loader.add_multi_constructor("", lambda _loader, _tag, node: Tagged(node, _content(node)))
SettingsDumper.add_representer(Tagged, lambda _dumper, tagged: tagged.node)


def is_toml(config_file: Path) -> bool:
    """Whether the configuration file is TOML, which only Zensical reads."""
    return config_file.suffix.lower() == ".toml"


def is_for_properdocs(config_file: Path) -> bool:
    """Whether the configuration file has a name that only ProperDocs looks for."""
    return config_file.name in _PROPERDOCS_NAMES


def default_config(engine: str | None = None) -> Path:
    """The configuration in the current folder. Of several, it is the engine's first choice that names glossgen."""
    every_name = _NAMES_BY_ENGINE["zensical"]
    usable = _present(_NAMES_BY_ENGINE.get(engine or "", every_name)) or _present(every_name)
    ours = list(filter(_names_glossgen, usable))
    return next(iter(ours or usable), Path("mkdocs.yml"))


def _present(names: tuple[str, ...]) -> list[Path]:
    return [Path(name) for name in names if Path(name).is_file()]


def _names_glossgen(config_file: Path) -> bool:
    if b"glossgen" in config_file.read_bytes():
        return True
    try:
        return plugin_entry(inherited_settings(config_file)) is not None
    except GlossgenError:
        return False


def read_settings(config_file: Path, planned: Mapping[Path, bytes] | None = None, depth: int = 0) -> dict[str, Any]:
    """The settings, with those that the file inherits. What is `planned` for a real path is read in its place."""
    if depth > _MAX_INHERITANCE:
        raise GlossgenError(f"{config_file} inherits in a circle, or through more than {_MAX_INHERITANCE} files.")
    settings = own_settings(config_file, _bytes_of(config_file, planned or {}))
    parent = _parent_of(config_file, settings)
    settings.pop("INHERIT", None)
    return _merged(read_settings(parent, planned, depth + 1), settings) if parent else settings


def inherited_settings(config_file: Path) -> dict[str, Any]:
    """The settings that the file starts from."""
    parent = _parent_of(config_file, own_settings(config_file, _bytes_of(config_file, {})))
    return read_settings(parent) if parent else {}


def own_settings(config_file: Path, content: bytes) -> dict[str, Any]:
    """What the file says itself, if it has this content."""
    if is_toml(config_file):
        return _read_toml(config_file, content)
    try:
        settings = yaml.load(content, _Loader)
    except yaml.YAMLError as error:
        raise GlossgenError(f"{config_file} is not valid YAML: {error}") from None
    if not isinstance(settings, dict):
        raise GlossgenError(f"{config_file} is not an MkDocs configuration: it needs at least 'site_name: <name>'.")
    return settings


def _parent_of(config_file: Path, own: dict[str, Any]) -> Path | None:
    parent = resolved(own.get("INHERIT"))
    return config_file.parent / str(parent) if parent and not is_toml(config_file) else None


def _bytes_of(config_file: Path, planned: Mapping[Path, bytes]) -> bytes:
    if config_file.resolve() in planned:
        return planned[config_file.resolve()]
    if not config_file.is_file():
        raise GlossgenError(f"There is no {config_file}. Run this beside the site's configuration, or name it with -f.")
    return config_file.read_bytes()


def _read_toml(config_file: Path, content: bytes) -> dict[str, Any]:
    try:
        document = tomllib.loads(content.decode("utf-8-sig"))
    except ValueError as error:
        raise GlossgenError(f"{config_file} is not valid TOML: {error}") from None
    settings = document.get("project", document)
    if not isinstance(settings, dict):
        raise GlossgenError(f"{config_file} is not a Zensical configuration: 'project' must be a table.")
    return settings


def _merged(base: dict[str, Any], own: dict[str, Any]) -> dict[str, Any]:
    nested = {key for key in own if isinstance(own[key], dict) and isinstance(base.get(key), dict)}
    return base | own | {key: _merged(base[key], own[key]) for key in nested}


def dump_settings(settings: dict[str, Any]) -> str:
    """The settings as YAML, with their tags as they were written."""
    return yaml.dump(settings, Dumper=SettingsDumper, allow_unicode=True, sort_keys=False)


def resolved(value: Any) -> Any:
    """The value with each `!ENV` tag in it looked up."""
    if isinstance(value, Tagged) and value.node.tag == "!ENV":
        return resolved(construct_env_tag(_Loader(""), value.node))
    if isinstance(value, dict):
        return {key: resolved(item) for key, item in value.items()}
    if isinstance(value, list):
        return [resolved(item) for item in value]
    return value


def named_items(section: Any) -> list[tuple[str, Any]]:
    """Plugins or extensions with their options, whether they are written as a list or as a mapping."""
    pairs: list[tuple[str, Any]] = []
    for item in section if isinstance(section, list) else [section]:
        if isinstance(item, dict):
            pairs += [(name, options or {}) for name, options in item.items()]
        elif item:
            pairs.append((item, {}))
    return pairs


def is_group(plugin: Any, options: Any) -> bool:
    """Whether an entry is Material's `group` plugin with plugins of its own, which it turns on and off together."""
    return plugin in GROUP_PLUGIN and isinstance(options, dict) and isinstance(options.get("plugins"), list | dict)


def listed_plugins(section: Any) -> dict[str, Any]:
    """The options of each plugin in a `plugins` section, whether or not it is in a group."""
    return {name: options for name, options, _ in _with_groups(section) if isinstance(name, str)}


def _with_groups(section: Any, is_off: bool = False) -> Iterator[tuple[str, Any, bool]]:
    """Each plugin with its options, and whether a group around it is off. Unlike other plugins, one is by default."""
    for name, options in named_items(section):
        if is_group(name, options):
            yield from _with_groups(options["plugins"], is_off or not options.get("enabled"))
        else:
            yield name, options, is_off


def without_plugin(section: Any, plugin: str) -> Any:
    """A `plugins` section that lists the plugin neither itself nor in a group."""
    if isinstance(section, list):
        others = [item for item in section if [name for name, _ in named_items(item)] != [plugin]]
        return [without_plugin(item, plugin) for item in others]
    if not isinstance(section, dict):
        return section
    kept = {name: options for name, options in section.items() if name != plugin}
    for name, options in kept.items():
        if is_group(name, options):
            kept[name] = options | {"plugins": without_plugin(options["plugins"], plugin)}
    return kept


class PluginEntry(Struct, frozen=True):
    """What the configuration says under `plugins: glossgen`."""

    options: dict[str, Any]
    enabled: bool
    is_group_off: bool = False
    """Whether it is in a group that is not enabled."""


def plugin_entry(settings: dict[str, Any]) -> PluginEntry | None:
    """Our entry among the plugins, if there is one. Of several, it is the first that is enabled."""
    entries = []
    for name, options, is_group_off in _with_groups(resolved(settings.get("plugins"))):
        if name != "glossgen":
            continue
        if not isinstance(options, dict):
            raise GlossgenError("glossgen's options must be a mapping of 'name: value' lines.")
        is_off = options.pop("enabled", True) is False
        entries.append(PluginEntry(options, not (is_off or is_group_off), is_group_off))
    enabled = [entry for entry in entries if entry.enabled]
    return next(iter(enabled or entries), None)


def required_entry(config_file: Path) -> PluginEntry:
    """Our entry, for a command that can do nothing without one."""
    if entry := plugin_entry(read_settings(config_file)):
        return entry
    raise GlossgenError(f"{config_file} does not list glossgen under 'plugins'. Run 'glossgen init' to add it.")

"""A site's configuration file as it is written, read without loading an engine, a theme or a plugin."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml
from yaml_env_tag import construct_env_tag  # type: ignore[import-untyped]

from glossgen.findings import GlossgenError

_NAMES = ("zensical.toml", "mkdocs.yml", "mkdocs.yaml")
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


def default_config(*, toml: bool = True) -> Path:
    """The configuration in the current folder. Of several, it is the one that names glossgen."""
    present = [Path(name) for name in _NAMES if Path(name).is_file()]
    usable = [path for path in present if toml or not is_toml(path)] or present
    ours = [path for path in usable if b"glossgen" in path.read_bytes()]
    return next(iter(ours or usable), Path("mkdocs.yml"))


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


@dataclass(frozen=True)
class PluginEntry:
    """What the configuration says under `plugins: glossgen`."""

    options: dict[str, Any]
    enabled: bool


def plugin_entry(settings: dict[str, Any]) -> PluginEntry | None:
    """Our entry among the plugins, if there is one."""
    for name, options in named_items(resolved(settings.get("plugins"))):
        if name == "glossgen":
            if not isinstance(options, dict):
                raise GlossgenError("glossgen's options must be a mapping of 'name: value' lines.")
            enabled = options.pop("enabled", True)
            return PluginEntry(options, enabled is not False)
    return None


def required_entry(config_file: Path) -> PluginEntry:
    """Our entry, for a command that can do nothing without one."""
    if entry := plugin_entry(read_settings(config_file)):
        return entry
    raise GlossgenError(f"{config_file} does not list glossgen under 'plugins'. Run 'glossgen init' to add it.")

"""`mkdocs.yml` as data that can be changed and written again, tags such as `!ENV` included."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from glossgen.findings import GlossgenError

_MAX_INHERITANCE = 10


@dataclass(frozen=True)
class _Tagged:
    node: yaml.Node


class _Loader(yaml.SafeLoader):
    pass


class _Dumper(yaml.SafeDumper):
    pass


_Loader.add_multi_constructor("", lambda _loader, _tag, node: _Tagged(node))
_Dumper.add_representer(_Tagged, lambda _dumper, tagged: tagged.node)


def read_settings(config_file: Path, depth: int = 0) -> dict[str, Any]:
    try:
        settings = yaml.load(config_file.read_bytes(), _Loader)
    except yaml.YAMLError as error:
        raise GlossgenError(f"{config_file} is not valid YAML: {error}") from None
    if not isinstance(settings, dict) or depth > _MAX_INHERITANCE:
        raise GlossgenError(f"{config_file} is not an MkDocs configuration.")
    parent = settings.pop("INHERIT", None)
    return _merged(read_settings(config_file.parent / parent, depth + 1), settings) if parent else settings


def _merged(base: dict[str, Any], own: dict[str, Any]) -> dict[str, Any]:
    nested = {key for key in own if isinstance(own[key], dict) and isinstance(base.get(key), dict)}
    return base | own | {key: _merged(base[key], own[key]) for key in nested}


def dump_settings(settings: dict[str, Any]) -> str:
    return yaml.dump(settings, Dumper=_Dumper, allow_unicode=True, sort_keys=False)


def named_items(section: Any) -> dict[str, Any]:
    """Plugins or extensions by name, whether they are written as a list or as a mapping."""
    items = section if isinstance(section, list) else [section or {}]
    return {name: value for item in items for name, value in (item if isinstance(item, dict) else {item: {}}).items()}


def navigation(nav: Any, title: str = "") -> Iterator[tuple[str, str]]:
    """Each page of a `nav` setting in order, with the title given there."""
    if isinstance(nav, str):
        yield nav, title
    elif isinstance(nav, dict):
        for label, item in nav.items():
            yield from navigation(item, str(label))
    elif isinstance(nav, list):
        for item in nav:
            yield from navigation(item)

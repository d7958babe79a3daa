"""Making a YAML configuration say something else, by the smallest edit of its text."""

import sys
from typing import Any

import yaml

from glossgen.authoring.changes.change import EditSpan, difference, edited
from glossgen.authoring.changes.yaml_edits import append_to, remove_item, remove_pair, replace_pair
from glossgen.site.configuration import SettingsDumper
from glossgen.terms.files.yaml_tree import Items, Node, Pairs, Scalar, parse_yaml
from glossgen.text.source import Source

_LONGEST_LINE = 80


class _IndentingDumper(SettingsDumper):
    """A YAML dumper that indents a list under its key, as MkDocs' own examples do."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)


def with_yaml_changed(source: Source, old: dict[str, Any], new: dict[str, Any]) -> str:
    """The text that says `new` in the place of `old`. The two differ in one value, item or key."""
    [document] = parse_yaml(source, keep_aliases=True)
    edit = _edit_within(document, old, new)
    return edited(source, [edit]).text if edit else source.text


def _edit_within(node: Node, old: Any, new: Any) -> EditSpan | None:
    """The edit within a node that turns `old` into `new`.

    None if the node must be written anew, as an alias must: its anchor may serve other settings.
    """
    if isinstance(node, Pairs) and isinstance(old, dict) and isinstance(new, dict):
        return _edit_in_mapping(node, old, new)
    if isinstance(node, Items) and isinstance(old, list) and isinstance(new, list):
        return _edit_in_list(node, old, new)
    return None


def _edit_in_mapping(mapping: Pairs, old: dict[str, Any], new: dict[str, Any]) -> EditSpan | None:
    name = next((key for key in old | new if key not in old or key not in new or old[key] != new[key]), None)
    if name is None:
        return None
    written = [(key, value) for key, value in mapping.pairs if isinstance(key, Scalar) and key.text == name]
    if name not in new:
        is_merged = any(isinstance(key, Scalar) and key.text == "<<" for key, _ in mapping.pairs)
        return remove_pair(mapping, *written[0]) if new and len(written) == 1 and not is_merged else None
    if not written:  # it is new, or comes through a merge key, which a key of the mapping's own overrules
        return append_to(mapping, _pair(name, new[name], inline=mapping.is_in_brackets))
    key, value = written[-1]  # of a repeated key, the engines read the last
    if edit := _edit_within(value, old[name], new[name]):
        return edit
    is_short = len(_inline(new[name])) < _LONGEST_LINE
    return replace_pair(mapping, key, value, _pair(name, new[name], inline=mapping.is_in_brackets or is_short))


def _edit_in_list(items: Items, old: list[Any], new: list[Any]) -> EditSpan | None:
    if new and new[:-1] == old:
        return append_to(items, _item(new[-1], items))
    for index, item in enumerate(items.items):
        others = old[:index] + old[index + 1 :]
        if new and new == others:
            source = items.span.source
            return difference(source, edited(source, remove_item(items, item)).text)
        if len(new) == len(old) and new[:index] + new[index + 1 :] == others:
            if isinstance(item, Scalar):
                return EditSpan(item.span, _item(new[index], items))
            return _edit_within(item, old[index], new[index])
    return None


def _item(value: Any, items: Items) -> str:
    if isinstance(value, dict) and len(value) == 1 and not items.is_in_brackets:
        [(name, options)] = value.items()
        return _pair(name, options, inline=True)
    return _inline(value)


def _pair(name: str, value: Any, *, inline: bool) -> str:
    if inline:
        return f"{_inline(name)}: {_inline(value)}"
    return _dumped({name: value}, inline=False)


def _inline(value: Any) -> str:
    # Within a list, a lone text gets the quotes that brackets call for, and no end-of-document marker.
    return _dumped([value], inline=True).removeprefix("[").removesuffix("]")


def _dumped(value: Any, *, inline: bool) -> str:
    text = yaml.dump(
        value,
        Dumper=_IndentingDumper,
        default_flow_style=inline,
        allow_unicode=True,
        sort_keys=False,
        width=sys.maxsize,
    )
    return text.removesuffix("\n")

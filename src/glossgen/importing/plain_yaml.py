"""Someone else's YAML as lists, dicts and text, under our own limits and with nothing typed."""

from typing import Any

from glossgen.reading.yaml_tree import Items, Node, Scalar


def plain(node: Node) -> Any:
    if isinstance(node, Scalar):
        return node.text
    if isinstance(node, Items):
        return list(map(plain, node.items))
    return {key.text: plain(value) for key, value in node.pairs if isinstance(key, Scalar)}

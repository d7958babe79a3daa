"""A Markdown file's front matter, in YAML, TOML or JSON, as one tree."""

import json
import tomllib
from contextlib import suppress

from glossgen.exchange.records.tree import TOO_DEEP, load_json, load_yaml
from glossgen.findings import Place, Refusal
from glossgen.markup.markdown_source import FRONT_MATTER
from glossgen.terms.files.yaml_tree import Node
from glossgen.text.source import Source


def front_matter(source: Source) -> tuple[Node, int]:
    """A file's front matter, and the offset of the text after it. Raises `Refusal` if it is broken."""
    try:
        return _front_matter(source)
    except tomllib.TOMLDecodeError as error:
        raise Refusal(Place(source.name), "bad-value", f"The front matter is not TOML: {error}.") from None
    except RecursionError:
        raise Refusal(Place(source.name), "limit", TOO_DEEP) from None


def _front_matter(source: Source) -> tuple[Node, int]:
    if source.text.startswith("{"):
        with suppress(json.JSONDecodeError):  # a template's tag
            _, end = json.JSONDecoder(parse_int=str).raw_decode(source.text)
            return load_json(Source(source.name, source.text[:end])), end
    front = FRONT_MATTER.match(source.text)
    if not front:
        return load_yaml(Source(source.name, "")), 0
    if front["fence"] == "+++":
        as_json = json.dumps(tomllib.loads(front["data"], parse_float=str), default=str, ensure_ascii=False)
        return load_json(Source(source.name, as_json)), front.end()
    lines_above = "\n" * source.text.count("\n", 0, front.start("data"))
    return load_yaml(Source(source.name, lines_above + front["data"])), front.end()

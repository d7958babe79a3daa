"""Jinja, set up to render thousands of small templates quickly."""

import re
from collections.abc import Iterable, MutableMapping
from pathlib import Path
from typing import Any

import jinja2
from jinja2.bccache import Bucket, BytecodeCache
from markupsafe import Markup, escape

from glossgen.rendering import assets
from glossgen.site.cache_folder import cache_file
from glossgen.site.project import Project
from glossgen.text.cache import version_of_the_code
from glossgen.text.result_store import ResultStore

_PRINTABLE = (str, int, jinja2.Undefined)
_needs_escaping = re.compile("[&<>\"']").search


def environment_for(project: Project, own_folder: Path | None) -> jinja2.Environment:
    """The environment for the packaged templates, and for a site's own if it has a folder of them."""
    environment = _Environment(
        loader=jinja2.FileSystemLoader(list(filter(None, (own_folder, assets.PACKAGED))), encoding="utf-8-sig"),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        undefined=jinja2.StrictUndefined,
        optimized=False,  # it only folds constants, which takes longer than it saves
    )
    if own_folder:  # they may print what they like, and use all of Jinja
        return environment
    environment.template_class = _PackagedTemplate
    environment.filters["join"] = _joined
    # Compiled templates are code, so they are kept only in the user's own cache folder.
    if project.options.cache_dir is None and (file := cache_file(project, "templates")):
        environment.bytecode_cache = CompiledTemplates(file)
    return environment


class CompiledTemplates(BytecodeCache):
    """The packaged templates, kept compiled from one build for the next.

    Jinja checks that a template's source is the same. Its own cache would let a damaged file stop a build.
    """

    def __init__(self, file: Path) -> None:
        self.store = ResultStore(file)

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(self.store.get(version_of_the_code() + bucket.key.encode()) or b"")

    def dump_bytecode(self, bucket: Bucket) -> None:
        self.store.put(version_of_the_code() + bucket.key.encode(), bucket.bytecode_to_string())


class _Environment(jinja2.Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """A plain copy. Jinja's own chain of mappings takes a third of a small template's time."""
        return {**self.globals, **(d or {})}


class _PackagedTemplate(jinja2.Template):
    @classmethod
    def from_code(cls, *arguments: Any, **named: Any) -> jinja2.Template:
        """Have the template print with `_as_html`. Jinja's own `escape` copies each value, which is slow."""
        template = super().from_code(*arguments, **named)
        template.root_render_func.__globals__["escape"] = _as_html
        return template


def _as_html(value: Any) -> str:
    """Escape a value. One that would print as Python's description of it, such as `None` or a list, is an error."""
    if type(value) is str:
        return escape(value) if _needs_escaping(value) else value
    if type(value) is Markup:
        return value
    if isinstance(value, _PRINTABLE):
        return escape(value)
    if not hasattr(value, "__html__"):
        raise TypeError(f"A template prints {value!r}, which is no text.")
    html: str = value.__html__()
    return html


def _joined(values: Iterable[Any], separator: str) -> Markup:
    """As much of the filter `join` as the packaged templates use, in a quarter of its time."""
    return Markup(separator.join(map(_as_html, values)))

"""The Jinja templates: the site's own where it has them, else the packaged ones."""

import traceback
from collections.abc import Mapping, MutableMapping
from functools import cache
from pathlib import Path
from typing import Any

import jinja2
from jinja2.bccache import Bucket
from msgspec.structs import asdict

from glossgen.findings import Finding, Place
from glossgen.rendering.assets import PACKAGED
from glossgen.rendering.views import Variables
from glossgen.site.project import Project
from glossgen.terms.languages import direction
from glossgen.text.paths import relative_name

_PRINTABLE = (str, int, jinja2.Undefined)


class _Labels(dict[str, str]):
    """The labels, each also as an attribute. So `labels.copy` is the label, and not the method."""

    def __init__(self, labels: Mapping[str, str]) -> None:
        super().__init__(labels)
        vars(self).update(labels)


class _Environment(jinja2.Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """A plain copy. Jinja's own chain of mappings takes a third of a small template's time."""
        return {**self.globals, **(d or {})}


class _CompiledTemplates(jinja2.BytecodeCache):
    """Keeps templates compiled from one build to the next under `serve`. Jinja checks that the source is the same."""

    def __init__(self) -> None:
        self._kept: dict[str, bytes] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(self._kept.get(bucket.key, b""))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._kept[bucket.key] = bucket.bytecode_to_string()


_compiled_templates = cache(lambda finalize: _CompiledTemplates())  # the code differs with `finalize`


def _printable(value: object) -> object:
    """Fail on a value that would print as Python's own description of it, such as `None`, a list or a method."""
    if isinstance(value, _PRINTABLE) or hasattr(value, "__html__"):
        return value
    raise TypeError(f"A template prints {value!r}, which is no text.")


class Templates:
    """Loads and renders templates. A mistake in a site's template is a finding, and that template gives nothing."""

    def __init__(self, project: Project, labels: Mapping[str, str]) -> None:
        self.findings: set[Finding] = set()
        self._root = project.root
        self._own_folder: Path | None = None
        if name := project.options.templates_dir:
            self._own_folder = project.root / name
            if not self._own_folder.is_dir():
                self.findings.add(Place(name).finding("template", "'templates_dir' is not a folder."))
        finalize = None if self._own_folder else _printable  # a site's own templates may print what they like
        self._jinja = _Environment(
            loader=jinja2.FileSystemLoader(list(filter(None, (self._own_folder, PACKAGED))), encoding="utf-8-sig"),
            autoescape=True,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            undefined=jinja2.StrictUndefined,
            finalize=finalize,
            bytecode_cache=_compiled_templates(finalize),
            optimized=False,  # it only folds constants, which takes longer than it saves
        )
        self._jinja.globals.update(labels=_Labels(labels), direction=direction(project.language))

    def render(self, name: str, *views: Variables) -> str:
        """Render a template, with the fields of the views as its variables."""
        variables = {key: value for view in views for key, value in asdict(view).items()}
        try:
            return self._jinja.get_template(name).render(variables)
        except Exception as error:
            if self._own_folder is None:
                raise
            reason = str(error).partition("\n")[0]
            self.findings.add(
                self._place(error, self._own_folder).finding("template", f"The template failed: {reason}")
            )
            return ""

    def _place(self, error: Exception, own_folder: Path) -> Place:
        """Where an error arose in the site's own templates, or else their folder.

        With no frame of the site's own, a packaged template missed something in one, such as a macro.
        """
        for frame in reversed(traceback.extract_tb(error.__traceback__)):
            if Path(frame.filename).is_relative_to(own_folder):
                return Place(relative_name(frame.filename, self._root), frame.lineno or 1)
        return Place(relative_name(own_folder, self._root))

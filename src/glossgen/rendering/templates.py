"""The Jinja templates: the site's own where it has them, else the packaged ones."""

import traceback
from collections.abc import Iterable, Mapping, MutableMapping
from pathlib import Path
from typing import Any

import jinja2
from jinja2.bccache import Bucket, BytecodeCache
from markupsafe import Markup, escape

from glossgen.findings import Finding, Place
from glossgen.rendering.assets import PACKAGED
from glossgen.site.cache_folder import cache_file
from glossgen.site.project import Project
from glossgen.terms.languages import direction
from glossgen.text.cache import version_of_the_code
from glossgen.text.paths import relative_name
from glossgen.text.result_store import ResultStore

_PRINTABLE = (str, int, jinja2.Undefined)


class _Labels(dict[str, str]):
    """The labels, each also as an attribute. So `labels.copy` is the label, and not the method."""

    def __init__(self, labels: Mapping[str, str]) -> None:
        super().__init__(labels)
        vars(self).update(labels)


class _CompiledTemplates(BytecodeCache):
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


def _joined(values: Iterable[Any], separator: str) -> Markup:
    """As much of the filter `join` as the packaged templates use, in a quarter of its time."""
    return Markup(separator.join([each.__html__() if hasattr(each, "__html__") else escape(each) for each in values]))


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
        # Compiled templates are code, so they are kept only in the user's own cache folder.
        may_keep_compiled = not self._own_folder and project.options.cache_dir is None
        file = cache_file(project, "templates") if may_keep_compiled else None
        self._compiled = _CompiledTemplates(file) if file else None
        self._jinja = _Environment(
            loader=jinja2.FileSystemLoader(list(filter(None, (self._own_folder, PACKAGED))), encoding="utf-8-sig"),
            autoescape=True,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            undefined=jinja2.StrictUndefined,
            finalize=finalize,
            bytecode_cache=self._compiled,
            optimized=False,  # it only folds constants, which takes longer than it saves
        )
        if not self._own_folder:
            self._jinja.filters["join"] = _joined
        self._jinja.globals.update(labels=_Labels(labels), direction=direction(project.language))

    def keep_compiled(self) -> None:
        """Save the compiled templates for the next build."""
        if self._compiled:
            self._compiled.store.save()

    def render(self, name: str, /, **variables: object) -> str:
        """Render a template with these variables."""
        try:
            return self._jinja.get_template(name).render(variables)
        except Exception as error:
            if self._own_folder is None:
                raise
            reason = str(error).partition("\n")[0]
            place = self._place(error, self._own_folder)
            self.findings.add(place.finding("template", f"The template failed: {reason}"))
            return ""

    def _place(self, error: Exception, own_folder: Path) -> Place:
        """Where an error arose in the site's own templates, or else their folder.

        With no frame of the site's own, a packaged template missed something in one, such as a macro.
        """
        for frame in reversed(traceback.extract_tb(error.__traceback__)):
            if Path(frame.filename).is_relative_to(own_folder):
                return Place(relative_name(frame.filename, self._root), frame.lineno or 1)
        return Place(relative_name(own_folder, self._root))

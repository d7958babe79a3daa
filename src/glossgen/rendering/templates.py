"""The Jinja templates: the site's own where it has them, else the packaged ones."""

import traceback
from collections.abc import Mapping
from pathlib import Path

from glossgen.findings import Finding, Place
from glossgen.rendering.environment import CompiledTemplates, environment_for
from glossgen.site.project import Project
from glossgen.terms.languages import direction
from glossgen.text.paths import relative_name


class _Labels(dict[str, str]):
    """The labels, each also as an attribute. So `labels.copy` is the label, and not the method."""

    def __init__(self, labels: Mapping[str, str]) -> None:
        super().__init__(labels)
        vars(self).update(labels)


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
        self._jinja = environment_for(project, self._own_folder)
        self._jinja.globals.update(labels=_Labels(labels), direction=direction(project.language))

    def keep_compiled(self) -> None:
        """Save the compiled templates for the next build."""
        if isinstance(self._jinja.bytecode_cache, CompiledTemplates):
            self._jinja.bytecode_cache.store.save()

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

"""The Jinja templates: the site's own where it has them, else the packaged ones."""

import traceback
from pathlib import Path
from typing import Any

import jinja2

from glossgen.findings import Finding, Place
from glossgen.paths import relative_name

_PACKAGE = Path(__file__).parents[1]
# A wheel carries the folder inside the package; a checkout has it at the top.
PACKAGED = next(folder for folder in (_PACKAGE / "templates", _PACKAGE.parents[1] / "templates") if folder.is_dir())


class Templates:
    def __init__(self, root: Path, own_folder: str | None, shared: dict[str, Any]) -> None:
        self._root = root
        self._folders = [root / own_folder, PACKAGED] if own_folder else [PACKAGED]
        self.findings: list[Finding] = []
        if own_folder and not self._folders[0].is_dir():
            self.findings.append(Place(own_folder).finding("template", "'templates_dir' is not a folder."))
        self._jinja = jinja2.Environment(
            loader=jinja2.FileSystemLoader(self._folders, encoding="utf-8-sig"),
            autoescape=True,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            undefined=jinja2.StrictUndefined,
        )
        self._jinja.globals.update(shared)

    def render(self, name: str, **values: Any) -> str:
        try:
            return self._jinja.get_template(name).render(values)
        except Exception as error:
            frames = traceback.extract_tb(error.__traceback__)
            own = [frame for frame in frames if Path(frame.filename).is_relative_to(self._folders[0])]
            if len(self._folders) == 1:
                raise
            # With no frame of the site's own, a packaged template missed something in one, such as a macro.
            place = Place(relative_name(self._folders[0], self._root))
            if own:
                place = Place(relative_name(own[-1].filename, self._root), own[-1].lineno or 1)
            reason = str(error).partition("\n")[0]
            self.findings.append(place.finding("template", f"The template failed: {reason}"))
            return ""

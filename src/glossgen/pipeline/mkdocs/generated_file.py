"""The file of a generated page, for plugins that expect every page to have a source."""

from functools import cached_property
from pathlib import Path

from mkdocs.structure.files import File
from mkdocs.structure.pages import Page

from glossgen.text.writing import write_file

# Inside the project, since git fails when a plugin asks for the history of a file outside its repository.
_STAND_INS = ".cache/plugin/glossgen-pages"


class GeneratedFile(File):
    """A page of ours. Its Markdown is in memory, and goes to a file only if a plugin asks for the path."""

    _project_root: Path | None = None

    def fill(self, markdown: str, project_root: Path) -> None:
        """Give the page its Markdown."""
        self.generated_by = "glossgen"
        self.edit_uri = None
        self.content_string = markdown
        self._project_root = project_root.resolve()
        del self.abs_src_path  # which MkDocs has just set to None

    @cached_property
    def abs_src_path(self) -> str | None:
        """The path of a file with the page's Markdown, or None if the project cannot hold one."""
        if self._project_root is None:
            return None
        folder = self._project_root / _STAND_INS
        path = (folder / self.dest_uri).with_suffix(".md")  # unlike `src_uri`, it differs between languages
        try:
            if path.parent.resolve() != path.parent:
                return None  # a checkout could bring a link that leads to any folder
            _keep_written(folder / ".gitignore", "*\n")
            _keep_written(path, self.content_string)
        except OSError:
            return None
        return str(path)


def is_generated(page: Page) -> bool:
    """Whether a page is all ours, with no introduction by an author."""
    return page.file.generated_by == "glossgen"


def _keep_written(path: Path, text: str) -> None:
    """Write a file unless it has the text already, since a change could set off another rebuild."""
    if path.is_symlink():  # a pull request could bring one that leads to any file
        path.unlink()
    if not path.is_file() or path.read_bytes() != text.encode():
        write_file(path, text)

"""A site's options and glossary as they were at a git revision."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from glossgen.findings import GlossgenError
from glossgen.site.configuration import plugin_entry, read_settings
from glossgen.site.options import Options, parse_options
from glossgen.site.project import Project
from glossgen.site.sources import TermSource, other_repository
from glossgen.terms.files.git import file_at, object_at, sources_at
from glossgen.terms.files.loader import read_glossary
from glossgen.terms.lookups import Glossary
from glossgen.text.paths import relative_name
from glossgen.text.source import Source


def options_at(project: Project, revision: str) -> Options:
    """The plugin's options at a revision.

    They are today's if the configuration had none of ours then, or kept them in a file that it inherits.
    """
    with TemporaryDirectory() as folder:
        config_file = Path(folder, project.config_file.name)
        config_file.write_bytes(file_at(project.root, project.config_file.name, revision))
        try:
            entry = plugin_entry(read_settings(config_file))
            return parse_options(entry.options) if entry else project.options
        except GlossgenError:
            return project.options


def glossary_at(root: Path, options: Options, revision: str) -> Glossary:
    """The glossary at a revision. What could not be read then published nothing, so its findings do not matter."""
    return read_glossary(file for source in options.terms_dir for file in _files_at(root, source, revision))[0]


def _files_at(root: Path, source: TermSource, revision: str) -> Iterator[Source]:
    repository = other_repository(root, source)
    if repository is None:
        yield from sources_at(root, source.path, revision)
        return
    # The site's revision says which commit of a submodule it had. Of any other clone, only today's is known.
    prefix = relative_name(repository.folder, root.resolve())
    commit = object_at(root, prefix, revision) or "HEAD"
    for file in sources_at(repository.folder, relative_name((root / source.path).resolve(), repository.folder), commit):
        yield Source(f"{prefix}/{file.name}", file.text)

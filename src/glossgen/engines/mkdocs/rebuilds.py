"""What `--dirty` needs: MkDocs skips unchanged chapters, but their uses must still count."""

from collections.abc import Mapping
from pathlib import Path

from mkdocs.structure.files import File

from glossgen.publication import Publication
from glossgen.sitemap import Reading


class Memory:
    def __init__(self) -> None:
        self._builds: dict[str, tuple[int, dict[str, Reading]]] = {}

    def restore(self, publication: Publication, pages: Mapping[str, File]) -> None:
        """Reuse what was read from each unchanged chapter, and make MkDocs build every other page."""
        glossary = publication.glossary
        texts = {
            record.span().source.name: record.span().source.text for record in (*glossary.terms, *glossary.categories)
        }
        fingerprint = hash((tuple(texts.items()), tuple(pages), repr(publication.project.options)))
        before, readings = self._builds.get(publication.project.language, (None, {}))
        for path, file in pages.items():
            if before == fingerprint and path in readings and path not in publication.plans:
                publication.site.readings[path] = readings[path]
            else:
                Path(file.abs_dest_path).unlink(missing_ok=True)
        self._builds[publication.project.language] = (fingerprint, publication.site.readings)

"""What `--dirty` needs: MkDocs skips unchanged chapters, but their uses must still count."""

from collections.abc import Mapping
from pathlib import Path

from mkdocs.structure.files import File

from glossgen.pipeline.chapters import Build
from glossgen.teaching.page import Page


class SkippedPages:
    """The records of the last build in each language, with a fingerprint of what else they depend on."""

    def __init__(self) -> None:
        self._by_language: dict[str, tuple[int, dict[str, Page]]] = {}

    def records_for(self, build: Build, published: Mapping[str, File]) -> dict[str, Page]:
        """The records that still hold, to which the caller adds. MkDocs is made to build every other page."""
        project = build.edition.project
        texts = tuple((name, source.text) for name, source in build.edition.glossary.sources().items())
        fingerprint = hash((texts, frozenset(build.site.pages), repr(project.options)))
        earlier_fingerprint, earlier = self._by_language.get(project.language, (None, {}))
        records = {}
        if earlier_fingerprint == fingerprint:
            # A generated page, and a chapter's key terms, may change with any other chapter.
            chapters = (record for path, record in earlier.items() if path not in build.layout.plans)
            records = {record.path: build.relinked(record) for record in chapters if record.key_terms_at is None}
        for path in build.site.pages:
            if path not in records:
                Path(published[path].abs_dest_path).unlink(missing_ok=True)
        self._by_language[project.language] = fingerprint, records
        return records

"""A preview on Zensical. Every change gets a new build of every page, so none can be stale."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from glossgen.findings import GlossgenError
from glossgen.pipeline.mkdocs.preview import preview
from glossgen.pipeline.zensical.build import build
from glossgen.pipeline.zensical.settings import load_settings
from glossgen.site.configuration import resolved


def serve(config_file: Path, address: str | None) -> None:
    """Serve until stopped."""
    with TemporaryDirectory() as folder:
        settings = load_settings(config_file, Path(folder))
        project = settings.project
        host, _, port = str(address or resolved(settings.written.get("dev_addr")) or "127.0.0.1:8000").rpartition(":")
        if not host or not port.isdigit():
            raise GlossgenError("Give the address as HOST:PORT, such as 127.0.0.1:8000.")

        def rebuild() -> None:
            try:
                build(config_file, Path(folder), strict=False, serving=True)
            except GlossgenError as error:
                print(f"Error: {error}", file=sys.stderr)

        others = [project.options.templates_dir, settings.understood["theme"]["custom_dir"]]
        others += settings.understood["watch"]
        watched = [
            config_file,
            project.docs_dir,
            *(project.root / path for path in (*project.term_folders, *others) if path),
        ]
        rebuild()
        preview(Path(folder), (host, int(port)), project.site_url, watched, rebuild)

"""A preview on Zensical. Every change gets a whole new build, so no page can be stale."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from glossgen.engines.mkdocs.preview import preview
from glossgen.engines.zensical.build import build, load
from glossgen.findings import GlossgenError


def serve(config_file: Path, address: str | None) -> None:
    with TemporaryDirectory() as folder:
        project, settings = load(config_file, Path(folder))
        host, _, port = str(address or settings.get("dev_addr") or "127.0.0.1:8000").rpartition(":")
        if not host or not port.isdigit():
            raise GlossgenError("Give the address as HOST:PORT, such as 127.0.0.1:8000.")

        def rebuild() -> None:
            try:
                build(config_file, Path(folder), strict=False, serving=True)
            except GlossgenError as error:
                print(f"Error: {error}", file=sys.stderr)

        theme = settings.get("theme")
        custom = theme.get("custom_dir") if isinstance(theme, dict) else None
        others = (project.options.templates_dir, custom, *(settings.get("watch") or ()))
        watched = [
            config_file,
            project.docs_dir,
            project.terms_dir,
            *(project.root / p for p in others if isinstance(p, str)),
        ]
        rebuild()
        preview(Path(folder), (host, int(port)), project.site_url, watched, rebuild)

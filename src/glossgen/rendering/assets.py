"""The style sheet and script that every page loads."""

from glossgen.rendering.templates import PACKAGED

STYLES = ("glossgen.css",)
SCRIPTS = ("glossgen.js",)


def asset_path(folder: str, name: str) -> str:
    return f"{folder}/assets/{name}".lstrip("/")


def asset_text(name: str) -> str:
    """An asset is kept as a folder of parts, one job each, and served as one file."""
    kind = name.rpartition(".")[2]
    text = "\n".join(part.read_text("utf-8") for part in sorted((PACKAGED / "assets" / kind).iterdir()))
    return f'(() => {{\n"use strict";\n{text}}})();\n' if kind == "js" else text

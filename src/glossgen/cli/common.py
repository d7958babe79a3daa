"""Options that several commands share."""

from pathlib import Path

import click


def _default_config() -> Path:
    names = ("mkdocs.yml", "mkdocs.yaml")
    return Path(next((name for name in names if Path(name).exists()), names[0]))


config_option = click.option(
    "-f",
    "--config-file",
    type=click.Path(dir_okay=False, path_type=Path),
    default=_default_config,
    help="The site's configuration. [default: mkdocs.yml]",
)

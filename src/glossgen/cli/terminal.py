"""Printing text that came from a user's files."""

import json
from pathlib import Path

import click

from glossgen.findings import printable
from glossgen.text.paths import relative_name


def echo_line(text: str, *, err: bool = False) -> None:
    """Print one line, whatever it holds."""
    click.echo(printable(text), err=err)


def echo_lines(text: str, *, err: bool = False) -> None:
    """Print a text whose line breaks are meant."""
    for line in text.removesuffix("\n").split("\n"):
        echo_line(line, err=err)


def echo_json(value: object) -> None:
    """Print a value for a program. It reads back the same, and a CI runner finds no command in it."""
    click.echo(json.dumps(value, indent=2).replace("##[", r"##\u005b"))


def shown(path: Path) -> str:
    """A path as the user would type it from here."""
    return relative_name(path, Path.cwd())

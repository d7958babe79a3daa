"""Printing text that came from a user's files."""

import json
import re
from pathlib import Path

import click

from glossgen.text.paths import relative_name

_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f]")


def printable(text: str) -> str:
    """The text with nothing left in it that a terminal would obey."""
    return _CONTROL.sub("\ufffd", text.replace("\t", " "))


def echo_line(text: str, *, err: bool = False) -> None:
    """Print one line, whatever it holds."""
    click.echo(printable(text), err=err)


def echo_json(value: object) -> None:
    """Print a value for a program."""
    click.echo(json.dumps(value, indent=2))


def shown(path: Path) -> str:
    """A path as the user would type it from here."""
    return relative_name(path, Path.cwd())

"""Printing text that came from a user's files."""

import json
import re
from pathlib import Path

import click

from glossgen.changes.plan import Plan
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


def describe_plan(plan: Plan, *, dry_run: bool) -> None:
    """Name each file, and for a dry run show its changes."""
    created, changed, moved = (
        ("Would create", "Would change", "Would move") if dry_run else ("Created", "Changed", "Moved")
    )
    for file in plan.files:
        if file.is_rewritten:
            echo_line(f"{created if file.before is None else changed} {shown(file.path)}")
        if dry_run:
            for line in file.diff():
                echo_line(f"  {line}")
    for file in plan.files:
        if file.moved_to:
            echo_line(f"{moved} {shown(file.path)} to {shown(file.moved_to)}")

"""Printing text that came from a user's files."""

import json
from pathlib import Path

import click

from glossgen.authoring.changes.plan import Plan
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

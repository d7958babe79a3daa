"""`glossgen diff`."""

import os
import sys
from pathlib import Path

import click

from glossgen.authoring.advice.book import Book
from glossgen.authoring.advice.diff.comparison import Comparison
from glossgen.authoring.advice.diff.summary import first_screen, summary
from glossgen.cli.common import config_option, read_survey
from glossgen.cli.terminal import echo_lines

# GitHub drops a step's whole summary past 1 MiB. This leaves room for the headings.
_GITHUB_SUMMARY_BYTES = 1_000_000


@click.command()
@click.argument("ref")
@config_option
@click.option("--strict", is_flag=True, help="Fail if a published anchor would break.")
def diff(ref: str, config_file: Path, strict: bool) -> int:
    """Summarise in Markdown how the glossary differs from git revision REF."""
    comparison = Comparison(Book(read_survey(config_file)), ref)
    if sys.stdout.isatty():
        echo_lines(first_screen(comparison))
    else:
        echo_lines(summary(comparison, _GITHUB_SUMMARY_BYTES if os.environ.get("GITHUB_STEP_SUMMARY") else None))
    return 1 if strict and comparison.breaks_anchors else 0

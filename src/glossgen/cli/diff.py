"""`glossgen diff`."""

import os
from pathlib import Path

import click

from glossgen.advice.comparison import compare
from glossgen.advice.summary import summary
from glossgen.cli.common import config_option, read_site
from glossgen.termfiles.git import sources_at
from glossgen.termfiles.loader import read_glossary

# GitHub drops a step's whole summary past 1 MiB. This leaves room for the headings.
_GITHUB_SUMMARY_BYTES = 1_000_000


@click.command()
@click.argument("ref")
@config_option
@click.option("--strict", is_flag=True, help="Fail if a published anchor would break.")
def diff(ref: str, config_file: Path, strict: bool) -> int:
    """Summarise in Markdown how the glossary differs from git revision REF."""
    project, corpus = read_site(config_file)
    old, _ = read_glossary(sources_at(project.root, project.options.terms_dir, ref))
    comparison = compare(old, corpus)
    most_bytes = _GITHUB_SUMMARY_BYTES if os.environ.get("GITHUB_STEP_SUMMARY") else None
    click.echo(summary(comparison, project.options.path, most_bytes), nl=False)
    return 1 if strict and comparison.broken_anchors else 0

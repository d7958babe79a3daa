"""`glossgen check`."""

import json
from dataclasses import asdict
from pathlib import Path

import click

import glossgen
from glossgen.cli.common import config_option
from glossgen.findings import fails


@click.command()
@config_option
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option("--format", "style", type=click.Choice(["text", "json"]), default="text", show_default=True)
def check(config_file: Path, strict: bool, style: str) -> int:
    """Report every problem that a build would, without writing a site."""
    findings = glossgen.check(config_file)
    if style == "json":
        click.echo(json.dumps([asdict(finding) for finding in findings], indent=2))
    else:
        click.echo("\n".join(map(str, findings)) or "No problems found.")
    return int(fails(findings, strict=strict))

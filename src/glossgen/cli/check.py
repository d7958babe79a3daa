"""`glossgen check`."""

import os
from dataclasses import asdict
from pathlib import Path

import click

from glossgen.cli.common import config_option, format_option
from glossgen.cli.report import NOTES_OF_A_KIND, as_annotations, as_text
from glossgen.cli.terminal import echo_json
from glossgen.findings import fails
from glossgen.pipeline.engines import load_project, site_findings
from glossgen.terms.files.loader import load_glossary
from glossgen.terms.languages import untranslated


@click.command()
@config_option
@format_option("text", "json", "github")
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option("--all-notes", is_flag=True, help=f"List more than {NOTES_OF_A_KIND} notes of a kind.")
@click.option(
    "--untranslated", "languages", metavar="LANGUAGE", multiple=True, help="Also list what lacks this translation."
)
def check(config_file: Path, style: str, strict: bool, all_notes: bool, languages: tuple[str, ...]) -> int:
    """Report every problem that a build would, without writing a site."""
    findings = site_findings(config_file)
    if languages:
        project = load_project(config_file)
        glossary, _ = load_glossary(project.root, project.term_folders)
        findings += [finding for language in languages for finding in untranslated(glossary, language)]
        all_notes = True
    if style == "json":
        echo_json(list(map(asdict, findings)))
    elif style == "github":
        for line in as_annotations(findings, config_file.parent):
            click.echo(line)
    else:
        for line in as_text(findings, config_file.parent, all_notes=all_notes):
            click.echo(click.unstyle(line) if os.environ.get("NO_COLOR") else line)
    return int(fails(findings, strict=strict))

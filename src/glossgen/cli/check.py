"""`glossgen check`."""

import os
from dataclasses import asdict
from pathlib import Path

import click

import glossgen
from glossgen.cli.common import config_option, echo_json, format_option
from glossgen.cli.report import NOTES_OF_A_KIND, as_annotations, as_text
from glossgen.findings import fails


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
    findings = glossgen.check(config_file)
    if languages:
        from glossgen.engines.sites import load_project
        from glossgen.languages import untranslated
        from glossgen.reading.loader import load_glossary

        project = load_project(config_file)
        glossary, _ = load_glossary(project.root, project.options.terms_dir)
        findings += [finding for language in languages for finding in untranslated(glossary, language)]
        all_notes = True
    if style == "json":
        echo_json([asdict(finding) for finding in findings])
    else:
        root = config_file.parent
        for line in (
            as_annotations(findings, root) if style == "github" else as_text(findings, root, all_notes=all_notes)
        ):
            click.echo(line, color=False if os.environ.get("NO_COLOR") else None)
    return int(fails(findings, strict=strict))

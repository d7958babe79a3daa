"""`glossgen export`."""

from pathlib import Path

import click

from glossgen.cli.common import config_option, read_project
from glossgen.cli.terminal import echo_line
from glossgen.exchange.exporters import vale
from glossgen.exchange.exporters.export import export_in
from glossgen.exchange.formats import FORMATS, WRITERS, format_to_write
from glossgen.findings import GlossgenError
from glossgen.text.english import counted
from glossgen.text.writing import write_file


@click.command()
@config_option
@click.option("--format", "style", type=click.Choice(list(WRITERS)), help="[default: from the file's name, else json]")
@click.option("-o", "--output", type=click.Path(dir_okay=False, path_type=Path), help="[default: standard output]")
@click.option("--language", help="Export this translation.")
@click.option("--force", is_flag=True, help="Replace the output file.")
def export(config_file: Path, style: str | None, output: Path | None, language: str | None, force: bool) -> None:
    """Write the glossary as JSON, CSV, SKOS, TBX, Anki cards, Markdown or words for a spelling checker."""
    if output and vale.is_a_vocabulary(output):
        raise GlossgenError(f"{vale.ADVICE} Export to that file, and delete any earlier export from {output}.")
    if output and output.exists() and not force:
        raise GlossgenError(f"{output} already exists. --force replaces it.")
    if output and not style:
        style = format_to_write(output)
    project, glossary = read_project(config_file)
    style = style or "json"
    prepared = export_in(language, project, glossary)
    text = WRITERS[style](prepared)
    if output:
        write_file(output, text)
        written = prepared.terms if FORMATS[style].marks_drafts else prepared.reviewed
        echo_line(f"Wrote {counted(len(written), 'term')} to {output}", err=True)
    else:
        click.echo(text.encode(), nl=False)
        if style == "vale":  # we cannot see where the shell sends it
            echo_line(vale.ADVICE, err=True)

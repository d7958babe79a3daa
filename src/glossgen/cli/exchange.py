"""`glossgen import` and `export`."""

import sys
from pathlib import Path

import click

from glossgen.changes.plan import changing, make_plan
from glossgen.cli.common import config_option, read_project
from glossgen.cli.terminal import echo_line, shown
from glossgen.exchange.exporters.export import export_in
from glossgen.exchange.formats import READERS, WRITERS, format_to_write, read_any
from glossgen.exchange.importers.conversion import convert
from glossgen.exchange.importers.placing import Placing
from glossgen.findings import GlossgenError
from glossgen.site.project import Project
from glossgen.text.writing import write_file

_ENTRIES_WORTH_A_PROGRESS_BAR = 200


@click.command("import")
@click.argument("source", type=click.Path(exists=True, path_type=Path))
@config_option
@click.option("--from", "source_format", type=click.Choice(list(READERS)), help="The format. [default: detected]")
@click.option("--encoding", help="The source's encoding, if it is not Unicode or Windows-1252.")
@click.option("--dry-run", is_flag=True, help="Report, and write nothing.")
@click.option("--force", is_flag=True, help="Replace term files of the same name.")
def import_(
    source: Path, config_file: Path, source_format: str | None, encoding: str | None, dry_run: bool, force: bool
) -> int:
    """Write term files from a glossary that you already have."""
    with changing(config_file.parent):
        project, existing = read_project(config_file, optional=True)
        harvest, name = read_any(source, source_format, encoding)
        count = len(harvest.drafts)
        placing = Placing(harvest, project, existing, force=force)
        is_quick = count < _ENTRIES_WORTH_A_PROGRESS_BAR
        with click.progressbar(
            length=count, label=f"Converting {count} entries", file=sys.stderr, hidden=is_quick
        ) as bar:
            convert(harvest, placing, from_folder=source.is_dir(), progress=lambda: bar.update(1))
        if not dry_run:
            make_plan(project.root, placing.changes).apply()
    notes = sorted(set(harvest.notes))
    for note in notes:
        echo_line(f"{note.place.file}:{note.place.line}: {note.message}")
    if not count:
        echo_line(f"Found no entries in {source}, read as {name}. If it has another format, name it with --from.")
        return 1
    to_look_at = f"{len(notes)} to look at, above" if notes else "0 to look at"
    echo_line(f"Read {count} entries as {name}. {_outcome(placing, dry_run=dry_run)}. {to_look_at}.")
    if _is_at_the_glossarys_address(source, project):
        echo_line(f"{source} now introduces the generated glossary: delete its entries and keep the rest.")
    return 1 if placing.refused else 0


def _outcome(placing: Placing, *, dry_run: bool) -> str:
    verb = "Would write" if dry_run else "Wrote"
    outcome = f"{verb} {placing.terms} terms to {shown(placing.project.terms_dir)}"
    if placing.unchanged or placing.refused:
        outcome += f" ({placing.unchanged} files unchanged, {placing.refused} refused)"
    return outcome


def _is_at_the_glossarys_address(page: Path, project: Project) -> bool:
    folder = project.options.path
    return page.absolute() in (project.docs_dir / f"{folder}.md", project.docs_dir / folder / "index.md")


@click.command()
@config_option
@click.option(
    "--format", "--to", "style", type=click.Choice(list(WRITERS)), help="[default: from the file's name, else json]"
)
@click.option("-o", "--output", type=click.Path(dir_okay=False, path_type=Path), help="[default: standard output]")
@click.option("--language", help="Export this translation.")
@click.option("--force", is_flag=True, help="Replace the output file.")
def export(config_file: Path, style: str | None, output: Path | None, language: str | None, force: bool) -> None:
    """Write the glossary as JSON, CSV, SKOS Turtle, Anki cards or Markdown."""
    if output and output.exists() and not force:
        raise GlossgenError(f"{output} already exists. --force replaces it.")
    if output and not style:
        style = format_to_write(output)
    project, glossary = read_project(config_file)
    text = WRITERS[style or "json"](export_in(language, project, glossary))
    if output:
        write_file(output, text)
        echo_line(f"Wrote {len(glossary.terms)} terms to {output}", err=True)
    else:
        click.echo(text.encode(), nl=False)

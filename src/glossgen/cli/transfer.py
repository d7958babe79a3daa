"""`glossgen import` and `export`."""

import sys
from pathlib import Path

import click

from glossgen.cli.common import config_option, printable, read_project, shown
from glossgen.findings import GlossgenError

_SOURCES = (
    "markdown",
    "headings",
    "deflist",
    "lines",
    "tables",
    "abbr",
    "ezglossary",
    "folder",
    "sphinx",
    "glosario",
    "csv",
    "tsv",
    "xlsx",
    "json",
)
_EXPORTS = {".json": "json", ".csv": "csv", ".ttl": "skos", ".txt": "anki", ".md": "markdown"}
_LONG_WORK = 200


@click.command("import")
@click.argument("source", type=click.Path(exists=True, path_type=Path))
@config_option
@click.option("--from", "source_format", type=click.Choice(_SOURCES), help="The format. [default: detected]")
@click.option("--encoding", help="The source's encoding, if it is not Unicode or Windows-1252.")
@click.option("--dry-run", is_flag=True, help="Report, and write nothing.")
@click.option("--force", is_flag=True, help="Replace term files of the same name.")
def import_(
    source: Path, config_file: Path, source_format: str | None, encoding: str | None, dry_run: bool, force: bool
) -> int:
    """Write term files from a glossary that you already have."""
    from glossgen.importing.conversion import Converter
    from glossgen.importing.formats import read_any
    from glossgen.writing import write_file

    project, existing = read_project(config_file, optional=True)
    harvest, name = read_any(source, source_format, encoding)
    count = len(harvest.entries)
    converter = Converter(harvest, project, existing, force=force)
    with click.progressbar(
        length=count, label=f"Converting {count} entries", file=sys.stderr, hidden=count < _LONG_WORK
    ) as bar:
        result = converter.convert(from_folder=name == "folder", progress=lambda: bar.update(1))
    for path, text in {} if dry_run else result.files.items():
        write_file(path, text)
    notes = sorted(set(harvest.notes))
    for place, message in notes:
        click.echo(printable(f"{place.file}:{place.line}: {message}"))
    if not count:
        click.echo(f"Found no entries in {source}, read as {name}. If it has another format, name it with --from.")
        return 1
    wrote = f"{'Would write' if dry_run else 'Wrote'} {result.terms} terms to {shown(project.terms_dir)}"
    others = f" ({result.unchanged} files unchanged, {result.refused} refused)" * bool(
        result.unchanged or result.refused
    )
    click.echo(f"Read {count} entries as {name}. {wrote}{others}. {len(notes)} to look at{', above' * bool(notes)}.")
    if source.absolute() in (project.docs_dir / f"{project.options.path}{end}" for end in (".md", "/index.md")):
        click.echo(f"{source} now introduces the generated glossary: delete its entries and keep the rest.")
    return int(result.refused > 0)


@click.command()
@config_option
@click.option(
    "--format",
    "--to",
    "style",
    type=click.Choice(list(_EXPORTS.values())),
    help="[default: from the file's name, else json]",
)
@click.option("-o", "--output", type=click.Path(dir_okay=False, path_type=Path), help="[default: standard output]")
@click.option("--language", help="Export this translation.")
@click.option("--force", is_flag=True, help="Replace the output file.")
def export(config_file: Path, style: str | None, output: Path | None, language: str | None, force: bool) -> None:
    """Write the glossary as JSON, CSV, SKOS Turtle, Anki cards or Markdown."""
    from glossgen.exporting import FORMATS, Exporter
    from glossgen.languages import localised, source_language, translation
    from glossgen.writing import write_file

    if output and output.exists() and not force:
        raise GlossgenError(f"{output} already exists. --force replaces it.")
    if output and not style and output.suffix.lower() not in _EXPORTS:
        raise GlossgenError(f"Give --format, or end the file's name in one of {', '.join(_EXPORTS)}.")
    project, glossary = read_project(config_file)
    source = source_language(glossary, project.language, project.source_language)
    if language not in (None, source) and not any(translation(term, language or "") for term in glossary.terms):
        raise GlossgenError(f"No term has a '{language}' translation.")
    exporter = Exporter(project, localised(glossary, language, source) if language else glossary, language or source)
    text = FORMATS[style or _EXPORTS.get(output.suffix.lower() if output else "", "json")](exporter)
    if output:
        write_file(output, text)
        click.echo(f"Wrote {len(glossary.terms)} terms to {output}", err=True)
    else:
        click.echo(text.encode(), nl=False)

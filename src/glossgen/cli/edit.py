"""`glossgen init`, `new`, `rename` and `diff`."""

import os
from pathlib import Path

import click

from glossgen.cli.common import config_option, printable, read_project, read_site, shown
from glossgen.findings import GlossgenError

# GitHub drops a step's whole summary past 1 MiB. This leaves room for the headings.
_GITHUB_SUMMARY_BYTES = 1_000_000


@click.command()
@config_option
@click.option(
    "--workflow", is_flag=True, help="Add a GitHub workflow that checks pull requests and publishes the site."
)
def init(config_file: Path, workflow: bool) -> None:
    """Add glossgen to an MkDocs or Zensical site, or start a new site."""
    from glossgen.editing.scaffold import initialise
    from glossgen.engines.configuration import is_toml

    for line in initialise(config_file, workflow=workflow):
        click.echo(line)
    click.echo("Next: add a term with 'glossgen new \"Name\"', and see the site with 'glossgen serve'.")
    if is_toml(config_file):
        click.echo("Publish with 'glossgen build': a plain 'zensical build' leaves the glossary out.")


@click.command()
@click.argument("name")
@config_option
@click.option("-d", "--definition", default="", help="The definition. Without one, the entry is a draft.")
@click.option("--category", multiple=True, help="A category; may be repeated.")
@click.option("--id", "term_id", default="", help="The id. [default: from the name]")
def new(name: str, config_file: Path, definition: str, category: tuple[str, ...], term_id: str) -> int:
    """Write a term file for NAME."""
    from glossgen.advice.similarity import resembling
    from glossgen.editing.term_yaml import new_term_file
    from glossgen.names import is_id, slug, split_abbreviation
    from glossgen.paths import relative_name
    from glossgen.reading.loader import read_glossary
    from glossgen.source import Source
    from glossgen.writing import create_file

    if not name.strip() or (term_id and not is_id(term_id)):
        raise GlossgenError("A term needs a name, and an id holds only letters, digits and - _ . : + ~.")
    project, glossary = read_project(config_file)
    name, abbreviation = split_abbreviation(" ".join(name.split()))
    values = {"term": name, "abbreviation": abbreviation, "definition": definition, "category": category}
    path, text = new_term_file(project.terms_dir, term_id or slug(name), values)
    if not definition.strip():
        text += "definition: |\n\nstatus: draft  # Write the definition above, indented, then delete this line.\n"
    source = Source(relative_name(path, project.root), text)
    sources = {term.span().source.name: term.span().source for term in glossary.terms}
    problems = [] if path.exists() else read_glossary([*sources.values(), source])[1]
    refusals = [f.message for f in problems if f.severity == "error" and f.code != "unknown-term"]
    if refusals or not create_file(path, text):
        reason = refusals[0] if refusals else f"{shown(path)} already exists. For another term, give --id."
        click.echo(printable(f"Not written: {reason}"), err=True)
        return 1
    for other in dict.fromkeys(t for each in (name, abbreviation) if each for t in resembling(each, glossary.terms)):
        click.echo(printable(f"Warning: '{other.title}' at {other.span('term').place} is a near-duplicate."), err=True)
    click.echo(f"Created {shown(path)}")
    return 0


@click.command()
@click.argument("old")
@click.argument("new_id", metavar="NEW")
@config_option
@click.option("--dry-run", is_flag=True, help="Show the changes and write nothing.")
def rename(old: str, new_id: str, config_file: Path, dry_run: bool) -> None:
    """Change a term's id everywhere, and keep the old anchor working."""
    from difflib import unified_diff

    from glossgen.editing.rename import plan_rename
    from glossgen.source import decode_source

    renaming = plan_rename(*read_project(config_file), old, new_id)
    if not dry_run:
        renaming.apply()
    for path, content in renaming.contents.items():
        click.echo(f"{'Would change' if dry_run else 'Changed'} {shown(path)}")
        if dry_run:
            before, after = (decode_source(data, "").text.split("\n") for data in (path.read_bytes(), content))
            for line in list(unified_diff(before, after, n=0, lineterm=""))[2:]:
                click.echo(f"  {printable(line)}")
    if renaming.move:
        click.echo(f"{'Would move' if dry_run else 'Moved'} {shown(renaming.move[0])} to {shown(renaming.move[1])}")


@click.command()
@click.argument("ref")
@config_option
@click.option("--strict", is_flag=True, help="Fail if a published anchor would break.")
def diff(ref: str, config_file: Path, strict: bool) -> int:
    """Summarise in Markdown how the glossary differs from git revision REF."""
    from glossgen.editing.changes import compare, summary
    from glossgen.editing.git import sources_at
    from glossgen.reading.loader import read_glossary

    publication = read_site(config_file)
    project = publication.project
    old, _ = read_glossary(sources_at(project.root, project.options.terms_dir, ref))
    changes = compare(old, publication.glossary)
    most_bytes = _GITHUB_SUMMARY_BYTES if os.environ.get("GITHUB_STEP_SUMMARY") else None
    click.echo(summary(changes, publication, most_bytes), nl=False)
    return int(strict and bool(changes.broken_anchors))

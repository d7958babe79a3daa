"""`glossgen suggest`."""

from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

import click

from glossgen.cli.common import config_option, echo_json, format_option, printable, read_site

if TYPE_CHECKING:
    from glossgen.advice.suggestion import Suggestion

_MOST_OF_A_KIND = 15


@click.command()
@config_option
@format_option("text", "json")
@click.option("--all", "everything", is_flag=True, help=f"List more than {_MOST_OF_A_KIND} of a kind.")
def suggest(config_file: Path, style: str, everything: bool) -> None:
    """Advise on everyday words, aliases, undefined acronyms and chapters."""
    from glossgen.advice.everyday import EverydayWords
    from glossgen.advice.vocabulary import Vocabulary

    publication = read_site(config_file)
    everyday, vocabulary = EverydayWords(publication), Vocabulary(publication)
    sources = (
        everyday.suggestions(),
        everyday.short_abbreviations(),
        vocabulary.aliases(),
        vocabulary.acronyms(),
        vocabulary.chapters(),
    )
    kinds = [found for found in map(list, sources) if found]
    if style == "json":
        echo_json([asdict(suggestion) for kind in kinds for suggestion in kind])
        return
    for kind in kinds:
        listed = kind if everything else kind[:_MOST_OF_A_KIND]
        for suggestion in listed:
            click.echo("\n".join(map(printable, _lines(suggestion))) + "\n")
        if len(kind) > len(listed):
            click.echo(f"{len(kind) - len(listed)} more of [{kind[0].kind}]; --all lists them.\n")
    click.echo(f"{sum(map(len, kinds))} suggestions. Paste the YAML of those you agree with into the file named.")


def _lines(suggestion: "Suggestion") -> Iterator[str]:
    yield f"# {suggestion.file}:{suggestion.line}: [{suggestion.kind}] {suggestion.message}"
    yield from (f"#   {line[:200]}" for line in suggestion.evidence)
    yield from suggestion.yaml.splitlines()

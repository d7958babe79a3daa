"""`glossgen suggest`."""

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

import click

from glossgen.advice.everyday import EverydayWords
from glossgen.advice.suggestion import Suggestion
from glossgen.advice.vocabulary import Vocabulary
from glossgen.cli.common import config_option, format_option, read_site
from glossgen.cli.terminal import echo_json, echo_line

_MOST_OF_A_KIND = 15
_LONGEST_EVIDENCE = 200


@click.command()
@config_option
@format_option("text", "json")
@click.option("--all", "everything", is_flag=True, help=f"List more than {_MOST_OF_A_KIND} of a kind.")
def suggest(config_file: Path, style: str, everything: bool) -> None:
    """Advise on everyday words, aliases, undefined acronyms and chapters."""
    project, corpus = read_site(config_file)
    everyday = EverydayWords(corpus, project.language)
    vocabulary = Vocabulary(corpus, project)
    kinds = [
        list(everyday.suggestions()),
        list(everyday.short_abbreviations()),
        list(vocabulary.aliases()),
        list(vocabulary.acronyms()),
        list(vocabulary.chapters()),
    ]
    if style == "json":
        echo_json([asdict(suggestion) for kind in kinds for suggestion in kind])
        return
    for kind in kinds:
        _list(kind, len(kind) if everything else _MOST_OF_A_KIND)
    click.echo(f"{sum(map(len, kinds))} suggestions. Paste the YAML of those you agree with into the file named.")


def _list(suggestions: Sequence[Suggestion], most: int) -> None:
    for suggestion in suggestions[:most]:
        echo_line(f"# {suggestion.file}:{suggestion.line}: [{suggestion.kind}] {suggestion.message}")
        for evidence in suggestion.evidence:
            echo_line(f"#   {evidence[:_LONGEST_EVIDENCE]}")
        for line in suggestion.yaml.splitlines():
            echo_line(line)
        click.echo()
    if rest := suggestions[most:]:
        click.echo(f"{len(rest)} more of [{rest[0].kind}]; --all lists them.\n")

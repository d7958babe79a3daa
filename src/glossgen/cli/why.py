"""`glossgen why`."""

import re
from pathlib import Path

import click

from glossgen.advice.explanation import explain
from glossgen.cli.common import config_option, read_site
from glossgen.cli.terminal import echo_line
from glossgen.corpus.corpus import Corpus
from glossgen.corpus.page import Page
from glossgen.findings import GlossgenError
from glossgen.site.project import Project

_PLACE = re.compile(r"(?P<path>.*?)(?::(?P<line>\d+)(?::\d+)?)?", re.S)
_LONGEST_SENTENCE = 200


@click.command()
@config_option
@click.argument("word")
@click.argument("place", metavar="PAGE[:LINE]")
def why(config_file: Path, word: str, place: str) -> None:
    """Say why WORD is or is not linked on a page."""
    if not word.strip():
        raise click.BadParameter("it is empty.", param_hint="WORD")
    where = _PLACE.fullmatch(place)
    assert where, "the pattern takes any text"
    project, corpus = read_site(config_file)
    explanations = explain(word.strip(), _page(where["path"], project, corpus), corpus)
    if where["line"]:
        explanations = [each for each in explanations if each.place.line == int(where["line"])]
    for explanation in explanations:
        echo_line(f"{explanation.place}: '{explanation.words}': {explanation.verdict}")
        echo_line(f"  {explanation.sentence[:_LONGEST_SENTENCE]}")
    if not explanations:
        echo_line(f"{place} does not show '{word}'.")
        raise click.exceptions.Exit(1)


def _page(written: str, project: Project, corpus: Corpus) -> Page:
    """Find a page by its path from the current folder, or as term files name it."""
    file = Path(written).resolve()
    docs = project.docs_dir.resolve()
    if file.is_file() and file.is_relative_to(docs):
        written = file.relative_to(docs).as_posix()
    target = corpus.site.resolve_one(written)
    if target is None or target.page not in corpus.pages:
        raise GlossgenError(f"No page is called '{written}'.{corpus.site.suggest_page(written)}")
    return corpus.pages[target.page]

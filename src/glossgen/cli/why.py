"""`glossgen why`."""

import re
import textwrap
from pathlib import Path

import click

from glossgen.authoring.advice.evidence import address_of, ground_in_words, quotation, signs_in_words
from glossgen.authoring.advice.explanation import explain
from glossgen.cli.common import config_option, read_site
from glossgen.cli.terminal import echo_line
from glossgen.findings import GlossgenError
from glossgen.site.project import Project
from glossgen.teaching.corpus import Corpus
from glossgen.teaching.coverage import CrossReferences
from glossgen.teaching.page import Page
from glossgen.teaching.prerequisites import Prerequisites
from glossgen.terms.model import Term, is_none
from glossgen.terms.relations import names_under
from glossgen.text.spelling import did_you_mean

_PLACE = re.compile(r"(?P<path>.*?)(?::(?P<line>\d+)(?::\d+)?)?", re.S)
_LONGEST_SENTENCE = 200
_LONGEST_QUOTATION = 300


@click.command()
@config_option
@click.argument("word")
@click.argument("place", metavar="[PAGE[:LINE]]", required=False)
def why(config_file: Path, word: str, place: str | None) -> None:
    """Say why WORD is or is not linked on a page or, with no page, where that term is taught and what it needs."""
    if not word.strip():
        raise click.BadParameter("it is empty.", param_hint="WORD")
    project, corpus = read_site(config_file)
    if place is None:
        _show_term(word.strip(), corpus)
    else:
        _show_links(word.strip(), place, project, corpus)


def _show_term(name: str, corpus: Corpus) -> None:
    terms = corpus.glossary.lookup(name)
    if not terms:
        names = [term.name for term in corpus.glossary.terms]
        raise GlossgenError(f"No term is called '{name}'.{did_you_mean(name, names)}")
    references = CrossReferences(corpus)
    prerequisites = Prerequisites(references)
    for term in dict.fromkeys(map(corpus.glossary.destination, terms)):
        _show_places(term, references)
        _show_needs(term, prerequisites, corpus)


def _show_needs(term: Term, prerequisites: Prerequisites, corpus: Corpus) -> None:
    needs = prerequisites.needs(term)
    if needs:
        echo_line("Read first:")
    elif is_none(term.needs):
        echo_line("There is nothing to read first, as its 'needs' says.")
    for need in needs:
        place = prerequisites.place(need.term)
        taught = corpus.as_shown(place) if place else "taught on no page"
        echo_line(f"- {need.term.term} ({taught}), since {need.reason.value}.")
    for name in names_under(term, "needs"):
        if not corpus.glossary.find(name):
            echo_line(f"Its 'needs' has '{name}', which names no one published term. See 'glossgen check'.")
    if not term.needs and (left_out := prerequisites.left_out(term)):
        echo_line("Left out, unless you list them under 'needs':")
        for other, objection in left_out:
            echo_line(f"- {other.term}, since {objection.value}.")


def _show_places(term: Term, references: CrossReferences) -> None:
    corpus = references.corpus
    echo_line(_verdict(term, references))
    for number, choice in enumerate(references.teaching(term).choices, 1):
        echo_line(f"{number}. {address_of(choice, corpus)} (chance {choice.chance:.0%})")
        echo_line(f"   {ground_in_words(choice)}")
        echo_line(f"   {signs_in_words(term, choice, corpus)}")
        for quoted in quotation(choice):
            echo_line(f"   {textwrap.shorten(quoted, _LONGEST_QUOTATION, placeholder=' …')}")


def _verdict(term: Term, references: CrossReferences) -> str:
    coverage = references.coverage(term)
    if coverage.first is None:
        return f"No page uses '{term.term}'."
    place = references.corpus.as_shown(coverage.first)
    if coverage.introduced:
        reason = "" if coverage.is_inferred else ", as its 'chapters' says"
        return f"'{term.term}' is introduced in {place}{reason}."
    if references.is_said_to_be_untaught(term):
        return f"No page teaches '{term.term}', as its 'chapters' says. It is first mentioned in {place}."
    shown = "explained" if coverage.explained else "first mentioned"
    return f"No page clearly introduces '{term.term}'. Its entry says that it is {shown} in {place}."


def _show_links(word: str, place: str, project: Project, corpus: Corpus) -> None:
    where = _PLACE.fullmatch(place)
    assert where, "the pattern takes any text"
    explanations = explain(word, _page(where["path"], project, corpus), corpus)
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

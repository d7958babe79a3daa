"""`glossgen missing`: the terms that pages ask for and nobody has written."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Any

from glossgen.corpus.corpus import Corpus
from glossgen.corpus.coverage import CrossReferences
from glossgen.corpus.page import Page
from glossgen.findings import Place
from glossgen.glossary.model import Status, Term
from glossgen.markup.html_tokens import plain_text
from glossgen.markup.source_map import written_sentence
from glossgen.text.abbreviations import split_abbreviation
from glossgen.text.inflection import singulars
from glossgen.text.names import fold, keeps_case, slug, spelling

QUOTED = "Quoted from its chapter and not yet reviewed."
"""The `source` of a draft that `discover` wrote."""

_PROMPT = """\
Write a glossary definition of "{name}" in one or two sentences, in the sense and the language of the book quoted below.
Do not open by repeating the name. Answer with the definition alone.

Sentences that use it:
{sentences}
Its section:
{section}
"""
_MOST_SENTENCES = 5
_LONGEST_SECTION = 6000
_PAGE_REFERENCE = re.compile(r"\.md\b|#\w")


@dataclass(frozen=True)
class Wanted:
    """A term to write, or to finish."""

    name: str
    places: dict[Place, str]
    """Each place, with the sentence there."""
    section: str
    """The text of the section that teaches it, or else of the first that asks for it."""
    stub: Term | None = None
    """Its entry, if it has one that is an empty draft."""

    @property
    def id(self) -> str:
        """The id that it has or would get."""
        if self.stub:
            return self.stub.id
        return slug(split_abbreviation(self.name)[0])

    def as_json(self) -> dict[str, Any]:
        """The wanted term as `missing --format json` prints it."""
        places = [
            {"file": place.file, "line": place.line, "column": place.column, "sentence": sentence}
            for place, sentence in self.places.items()
        ]
        return {"term": self.name, "id": self.id, "count": len(places), "places": places}

    def as_request(self) -> dict[str, Any]:
        """The JSON object that a drafting command gets: a prompt, the term, its places and its section."""
        sentences = "".join(f"- {sentence}\n" for sentence in list(self.places.values())[:_MOST_SENTENCES])
        prompt = _PROMPT.format(name=self.name, sentences=sentences, section=self.section)
        return {"prompt": prompt, **self.as_json(), "section": self.section}


def wanted_terms(corpus: Corpus) -> list[Wanted]:
    """The terms that undefined references ask for, most wanted first.

    Spellings that one entry would satisfy are one item.
    """
    places: dict[str, dict[Place, str]] = defaultdict(dict)
    for link_summary in corpus.link_summaries:
        for reference in link_summary.undefined:
            if not _PAGE_REFERENCE.search(reference.target):
                places[reference.target][reference.place] = written_sentence(reference.source, reference.place)
    wanted = []
    sections = _sections_by_place(corpus)
    for key, spellings in _grouped(places).items():
        best = max(spellings, key=lambda name: (*_fitness(name, key), len(places[name])))
        all_places = sorted(item for name in spellings for item in places[name].items())
        section = next((sections[place] for place, _ in all_places if place in sections), "")
        wanted.append(Wanted(_without_possessive(best), dict(all_places), section))
    return sorted(wanted, key=lambda item: (-len(item.places), fold(item.name)))


def _grouped(spellings: Collection[str]) -> dict[str, list[str]]:
    """Group the spellings that one entry would satisfy.

    A plural joins its singular, and an abbreviation the long name that some reference gives it.
    """
    parts = {name: split_abbreviation(_without_possessive(name)) for name in sorted(spellings)}
    group_of = {_key(long): _key(long) for long, _ in parts.values()}
    group_of |= {_key(short): _key(long) for long, short in parts.values() if short}
    groups: dict[str, list[str]] = defaultdict(list)
    for name, (long, _) in parts.items():
        known = [form for form in (*singulars(_key(long)), _key(long)) if form in group_of]
        groups[group_of[known[0]]].append(name)
    return groups


def _fitness(name: str, key: str) -> tuple[bool, bool, bool]:
    """The sort key for choosing among a term's spellings.

    Best is a spelling with its abbreviation, then the singular, then one with spaces for hyphens.
    """
    _, abbreviation = split_abbreviation(_without_possessive(name))
    return bool(abbreviation), _key(name) == key, " " in name


def _without_possessive(name: str) -> str:
    return name[:-2] if name.endswith(("'s", "’s")) else name


def _key(name: str) -> str:
    return spelling(name) if keeps_case(name) else fold(name)


def unwritten_drafts(corpus: Corpus) -> Iterator[Wanted]:
    """The entries that are drafts with no text yet, or with only the sentence that `discover` quoted."""
    references = CrossReferences(corpus)
    for term in corpus.glossary.terms:
        if term.status is not Status.DRAFT or term.see or (term.definition and term.source != QUOTED):
            continue
        places = {}
        for section in corpus.sections_using(term):
            place = corpus.first_place(section, term)
            places[place] = written_sentence(corpus.pages[section.page].analysis.source_map.span.source, place)
        first = references.coverage(term).first
        page = corpus.pages.get(first.page) if first else None
        text = _section_text(page, page.section_starts.get(first.section, 0)) if page and first else ""
        yield Wanted(term.term, places, text, stub=term)


def _section_text(page: Page, offset: int) -> str:
    prose = page.analysis.prose
    return plain_text(prose.html[slice(*prose.section_around(offset))]).replace("¶", "")[:_LONGEST_SECTION]


def _sections_by_place(corpus: Corpus) -> dict[Place, str]:
    """The text of the section around each undefined reference."""
    return {
        page.analysis.place_of(mention): _section_text(page, mention.start)
        for page in corpus.pages.values()
        for mention in page.analysis.mentions
        if mention.reference and not mention.candidates and not mention.pages
    }

"""What a drafting command is told of each term."""

from collections.abc import Iterator, Sequence
from typing import Any

from glossgen.authoring.advice.book import Book
from glossgen.authoring.advice.excerpts import Excerpts, excerpts_of
from glossgen.authoring.advice.wanted import Wanted
from glossgen.markup.html_tokens import plain_text
from glossgen.site.sitemap import Target
from glossgen.teaching.corpus import Corpus
from glossgen.terms.model import Status

_PROMPT = """\
Write a glossary definition of "{name}" in one or two sentences, in the sense and the language of the book quoted below.
Do not open by repeating the name. Answer with the definition alone.

The section that teaches it:
{section}

Sentences that say most of it:
{sentences}{examples}
Now write the definition of "{name}".
"""
_MOST_SENTENCES = 5
_EXAMPLES = 2
_LONGEST_SECTION = 6000
_WORDS_OF_A_GOOD_EXAMPLE = 25


def requests_for(wanted: Sequence[Wanted], book: Book) -> Iterator[dict[str, Any]]:
    """The JSON object for each term, in order: a prompt, and the parts that it was made of."""
    examples = _examples(book.corpus)
    listed = "".join(f"{each['term']}: {each['definition']}\n" for each in examples)
    for item, excerpts in zip(wanted, _excerpts(wanted, book), strict=True):
        quoted = [each.sentence for each in excerpts.quotations]
        sentences = list(dict.fromkeys([*quoted, *item.places.values()]))[:_MOST_SENTENCES]
        section = _section_text(excerpts.place, book.corpus)
        prompt = _PROMPT.format(
            name=item.name,
            section=section,
            sentences="".join(f"- {sentence}\n" for sentence in sentences),
            examples=f"\nOther entries of the glossary, to show its style:\n{listed}" if listed else "",
        )
        yield {"prompt": prompt, **item.as_json(), "section": section, "sentences": sentences, "examples": examples}


def _excerpts(wanted: Sequence[Wanted], book: Book) -> list[Excerpts]:
    """Each term's excerpts, in order. The chapters are linked again only if some name has no entry."""
    of_names: dict[str, Excerpts] = {}
    if names := [item.name for item in wanted if not item.stub]:
        terms, references = book.with_names(names)
        of_names |= {name: excerpts_of(term, references) for name, term in zip(names, terms, strict=True)}
    return [excerpts_of(item.stub, book.references) if item.stub else of_names[item.name] for item in wanted]


def _section_text(place: Target | None, corpus: Corpus) -> str:
    if place is None or place.page not in corpus.pages:
        return ""
    page = corpus.pages[place.page]
    start, end = page.analysis.prose.section_around(page.section_starts.get(place.section, 0))
    return plain_text(page.analysis.prose.html[start:end]).replace("¶", "")[:_LONGEST_SECTION]


def _examples(corpus: Corpus) -> list[dict[str, str]]:
    """Published entries of an ordinary length."""
    texts = corpus.definitions.texts
    published = [term for term in corpus.glossary.terms if term.status is Status.PUBLISHED and term.definition]
    entries = [{"term": term.term, "definition": plain_text(texts[term].summary)} for term in published]
    entries.sort(key=lambda entry: abs(len(entry["definition"].split()) - _WORDS_OF_A_GOOD_EXAMPLE))
    return entries[:_EXAMPLES]

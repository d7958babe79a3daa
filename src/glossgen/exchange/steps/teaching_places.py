"""Where a source says that its terms are taught: a closing "See Lesson 3", a column of chapters, or a guide."""

import re
from collections.abc import Iterable
from dataclasses import replace

from glossgen.exchange.extraction import Draft, GuideRow
from glossgen.exchange.steps.chapters import NUMBERED
from glossgen.exchange.steps.links import Links
from glossgen.findings import Place
from glossgen.markup.markdown_source import BLANK, blank_code
from glossgen.terms.model import Concept, Term, is_none
from glossgen.text.names import slug

_LINK = r"\[[^\[\]]*\]\([^()]*\)"
_PLACE = re.compile(rf"{_LINK}|\[?@[\w:-]*\w\]?|{NUMBERED}", re.I)
_CLOSING = re.compile(
    r"""(?xi)
    (?: (?<=[.!?)\]*_])\s+ | \n\s* | \s+(?=\() )   # after a sentence, on a line of its own, or in a bracket
    [(*_]* (?: see(?:\ also)? | (?:covered|explained|introduced|discussed)\ in | (?:read|learn)\ more(?:\ in)? | →)
    [:*_]*\s+ (?P<places> (?: (?![.!?]\s+[A-Z]) [^\n] ){1,300}? ) [.*_)]*? \s*\Z
    """
)
_WORDS_FOR_A_PLACE = "the this that here chapter section page lesson for more details on in about of"
_BETWEEN_PLACES = re.compile(r"(?i)(?:[\s,;&.)*_]|and|for (?:more )?(?:details|information)|for more|the|chapter)*")
# A comma, a semicolon or a line break that is not inside a link.
_BETWEEN_CELL_ITEMS = re.compile(r"(?:[,;]|<br ?/?>)(?![^\[\]]*\]|[^()]*\))")


def lift_closing_chapters(draft: Draft, links: Links) -> None:
    """Add the places of a closing "See Lesson 3" to `chapters`. The sentence goes if every one is found."""
    definition = draft.entry.definition
    closing = _CLOSING.search(definition, max(len(definition) - 400, 0))
    if not closing or is_none(draft.entry.chapters) or blank_code(definition)[closing.start("places")] == BLANK:
        return
    said = definition[closing.start("places") :]
    places = [found[0].strip("[]") if "@" in found[0][:2] else found[0] for found in _PLACE.finditer(said)]
    places = [each for each in places if not links.leads_elsewhere(each, draft.place)]
    places = [each for each in places if _only_names_its_place(each, draft, links)]
    chapters = found_chapters(places, draft.place, links)
    if not chapters:
        return
    if len(chapters) == len(_PLACE.findall(said)) and _BETWEEN_PLACES.fullmatch(_PLACE.sub("", said)):
        links.extraction.rewritten.append(closing[0].strip())
        definition = definition[: closing.start()].rstrip()
        if definition[-1].isalnum() and said.rstrip().endswith(")."):  # the bracket had the sentence's full stop
            definition += "."
    draft.entry = replace(draft.entry, definition=definition, chapters=(*draft.entry.chapters, *chapters))


def _only_names_its_place(written: str, draft: Draft, links: Links) -> bool:
    """Whether a link's label only names the place that it leads to.

    A link to "the safety rules" has words of its own, and need not lead to where the term is taught.
    """
    if not written.startswith("["):
        return True
    if not (target := links.chapters.find(written)):  # the link is reported as one that leads nowhere
        return False
    label = re.sub(NUMBERED, "", written.partition("](")[0], flags=re.I)
    known = " ".join((_WORDS_FOR_A_PLACE, str(target), links.chapters.title(target), *draft.entry.names))
    return set(slug(label).split("-")) <= {"term", *slug(known).split("-")}


def found_chapters(written: Iterable[str], place: Place, links: Links) -> list[str]:
    """The written places that this site has, as `chapters` names them. Each of the others is reported."""
    chapters = []
    for text in written:
        if target := links.chapters.find(text):
            chapters.append(str(target))
        else:
            links.extraction.note(
                place, f"'{text}' was left out of 'chapters': this site has no such page, or several."
            )
    return chapters


def settle_chapters(draft: Draft, links: Links) -> None:
    """Resolve a draft's `chapters` to the site's pages. What a column said is kept as a field if it names none."""
    entry = draft.entry
    if is_none(entry.chapters):
        links.extraction.rewritten += entry.chapters
        return
    if links.extraction.is_verbatim:
        lacking = [each for each in entry.chapters if not links.site.resolve_one(each)]
        found_chapters(lacking, draft.place, links)
        draft.entry = replace(entry, chapters=tuple(each for each in entry.chapters if each not in lacking))
        return
    chapters = found_chapters(entry.chapters, draft.place, links)
    links.extraction.rewritten += entry.chapters
    if len(chapters) < len(entry.chapters):
        entry = replace(entry, fields={**entry.fields, "Chapter": ", ".join(entry.chapters)})
    draft.entry = replace(entry, chapters=tuple(dict.fromkeys(chapters)))


def follow_guide(links: Links) -> dict[Term, list[str]]:
    """Give the guide's places to its terms, and make concepts of its other rows. Returns those for existing terms."""
    extraction = links.extraction
    drafts = {draft.entry.id: draft for draft in extraction.drafts}
    for_existing: dict[Term, list[str]] = {}
    concepts: dict[str, list[str]] = {}
    for row in extraction.guide:
        chapters = _chapters_of(row, links)
        term = links.term(row.concept)
        if term and chapters and is_none(term.chapters):
            extraction.note(row.place, f"'{term.term}' has 'chapters: none', so this row was not imported.")
            extraction.taken -= extraction.guide_lines
        elif term and (draft := drafts.get(term.id)):
            draft.entry = replace(draft.entry, chapters=tuple(dict.fromkeys((*draft.entry.chapters, *chapters))))
        elif term:
            for_existing.setdefault(term, []).extend(each for each in chapters if each not in term.chapters)
        elif chapters and row.concept:
            concepts.setdefault(row.concept, []).extend(chapters)
    extraction.concepts += [
        Concept(concept=name, chapters=tuple(dict.fromkeys(each))) for name, each in concepts.items()
    ]
    return {term: list(dict.fromkeys(chapters)) for term, chapters in for_existing.items() if chapters}


def _chapters_of(row: GuideRow, links: Links) -> list[str]:
    """The chapters that a guide's row names. A title may have a comma of its own, so a cell is first tried whole."""
    written: list[str] = []
    for cell in row.places:
        items = [item.strip() for item in _BETWEEN_CELL_ITEMS.split(cell) if item.strip()]
        is_one_title = "](" not in cell and not any(map(str.isdigit, cell)) and links.chapters.find(cell)
        written += [cell] if is_one_title else [f"Chapter {each}" if each.isdigit() else each for each in items]
    chapters = found_chapters(written, row.place, links)
    if len(chapters) < len(written):  # the table has more to say, so it must stay on its page
        links.extraction.taken -= links.extraction.guide_lines
    return chapters

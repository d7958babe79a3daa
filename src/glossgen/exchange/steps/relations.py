"""`see`, `see_also`, `contrast`, `broader` and `link`: lifted out of the text, and cleared of what leads nowhere."""

import re
from collections.abc import Sequence
from dataclasses import replace

from glossgen.exchange.extraction import Draft, Extraction
from glossgen.exchange.steps.destinations import is_outside
from glossgen.exchange.steps.links import Links
from glossgen.markup.references import REFERENCE, split_reference
from glossgen.terms.hierarchy import first_circle

_SEE = re.compile(
    r"""(?ix)
    [*_]* (?: see | → | same\ as | (?:an?\ )?(?:synonym|alias)\ (?:for|of) | another\ (?:name|word|term)\ for )
    [*_:]* \s+ (?!also) [*_]*
    (?: (?:(?:an?|the)\ )? \[\[ (?P<target>[^\]|]+) (?:\|[^\]]*)? \]\] | (?P<words>[^\n\[\]]+?) )
    [*_]* \.? [*_]*
    """
)
_ARTICLE = re.compile(r"^(?:an?|the) ", re.I)
# A last line of "See also" and nothing but references.
_SEE_ALSO = re.compile(r"\n\s*[*_]*See also[*_:]*\s+(?P<references>(?:\[\[[^\]]+\]\](?:,| and|;|\.|\s)*)+)\Z", re.I)
_CONTRAST = re.compile(
    r"""(?x)
    (?: ^ | (?<=[.!?])\ + | \n+ )
    [*_]* (?: Contrast(?:\ (?:it|this))?(?:\ with)? | Not\ to\ be\ confused\ with ) [*_:]*\ +
    (?P<names> (?: \[\[[^\]]+\]\] (?:,\ (?=\[\[))? | [^\n.,;:(\[] ){1,120}+ ) (?P<end>\.(?=\s|$)|$|[,;:(])
    """
)
_BETWEEN_NAMES = re.compile(r"(?:, | and | or )(?![^\[\]]*\]\])")
_MOST_WORDS_IN_A_POINTER = 5


def settle_relations(draft: Draft, links: Links) -> None:
    """Lift a draft's relations out of its text, and drop those that lead nowhere.

    The draft's links must be references already.
    """
    if not links.extraction.is_verbatim:
        _lift_see(draft, links)
        _lift_see_also(draft, links)
        _lift_contrast(draft, links)
    entry = draft.entry
    draft.entry = replace(
        entry,
        see_also=_related(draft, "see_also", entry.see_also, links),
        contrast=_related(draft, "contrast", entry.contrast, links),
        broader=_related(draft, "broader", entry.broader, links),
    )
    if entry.see and not links.site.resolve(entry.see) and not _related(draft, "see", [entry.see], links):
        draft.entry = replace(draft.entry, see="", definition=f"{entry.definition}\n\nSee {entry.see}.".strip())


def _lift_see(draft: Draft, links: Links) -> None:
    see = _SEE.fullmatch(draft.entry.definition)
    if not see:
        return
    name = see["target"] or see["words"]
    target = links.term(name) or links.term(_ARTICLE.sub("", name))
    if target and target.id != draft.entry.id:
        links.extraction.rewritten.append(see[0])
        draft.entry = replace(draft.entry, see=target.id, definition="")
    elif see["words"] and len(see["words"].split()) <= _MOST_WORDS_IN_A_POINTER:
        links.extraction.note(draft.place, f"'{see['words']}' is no entry, so 'see' stayed text.")


def _lift_see_also(draft: Draft, links: Links) -> None:
    entry = draft.entry
    line = _SEE_ALSO.search(entry.definition)
    if not line:
        return
    names = [split_reference(inside)[0] for inside in REFERENCE.findall(line["references"])]
    if all(map(links.glossary.find, names)):
        links.extraction.rewritten.append(line[0].strip())
        draft.entry = replace(
            entry, see_also=(*entry.see_also, *names), definition=entry.definition[: line.start()].strip()
        )


def _lift_contrast(draft: Draft, links: Links) -> None:
    """Add the terms of a "Contrast with" sentence to `contrast`. A sentence that says nothing more goes."""
    for sentence in reversed(list(_CONTRAST.finditer(draft.entry.definition))):
        entry = draft.entry
        names = [split_reference(name.strip("[]*_ "))[0] for name in _BETWEEN_NAMES.split(sentence["names"])]
        terms = [term for name in names if (term := links.term(name)) and term.id != entry.id]
        definition = entry.definition
        if len(terms) == len(names) and sentence["end"] in (".", ""):
            links.extraction.rewritten.append(sentence[0].strip())
            definition = (definition[: sentence.start()] + definition[sentence.end() :]).strip() or definition
        draft.entry = replace(entry, definition=definition, contrast=(*(term.id for term in terms), *entry.contrast))


def _related(draft: Draft, key: str, names: Sequence[str], links: Links) -> tuple[str, ...]:
    kept = []
    for name in names:
        term = links.term(name)
        if term and term.id != draft.entry.id:
            kept.append(name if links.extraction.is_verbatim else term.id)
        else:
            reason = "the entry itself" if term else "no entry"
            links.extraction.note(draft.place, f"'{name}' was left out of '{key}': it is {reason}.")
    return tuple(dict.fromkeys(kept))


def settle_link(draft: Draft, links: Links) -> None:
    """Move each `link` that leads nowhere to a comment, in every language, and note it."""

    def is_kept(link: str) -> bool:
        if not link or is_outside(link) or links.site.resolve_one(link):
            return True
        draft.comments.append(f"link: {link}")
        links.extraction.note(draft.place, f"'{link}' was left out of 'link': it is no page of this site.")
        return False

    entry = draft.entry
    link = entry.link if is_kept(entry.link) else ""
    translations = {
        code: {key: value for key, value in values.items() if key != "link" or is_kept(value)}
        for code, values in entry.translations.items()
    }
    draft.entry = replace(entry, link=link, translations=translations)


def break_circles(extraction: Extraction) -> None:
    """Break the circles of `see` and of `broader`.

    The first pointer of each circle keeps its `see` as text, and one `broader` of each circle goes.
    """
    drafts = {draft.entry.id: draft for draft in extraction.drafts}
    while circle := first_circle({term_id: draft.entry.broader for term_id, draft in drafts.items()}):
        draft = drafts[circle[0]]
        draft.entry = replace(draft.entry, broader=tuple(each for each in draft.entry.broader if each != circle[1]))
        extraction.note(draft.place, f"'{circle[1]}' was left out of 'broader': it leads in a circle.")
    while circle := first_circle({term_id: [draft.entry.see] for term_id, draft in drafts.items()}):
        draft = drafts[circle[0]]
        draft.entry = replace(draft.entry, see="", definition=f"See [[{draft.entry.see}]].")
        extraction.note(draft.place, "'see' led in a circle, so this one stayed text.")

"""The relations and `link`: lifted out of the text, and cleared of what leads nowhere."""

import re
from collections.abc import Sequence
from dataclasses import replace

from glossgen.exchange.extraction import Draft
from glossgen.exchange.prose.cleaning import plain_name
from glossgen.exchange.records.columns import key_of
from glossgen.exchange.steps.destinations import is_outside
from glossgen.exchange.steps.links import Links
from glossgen.markup.markdown_source import BLANK, blank_code
from glossgen.markup.references import REFERENCE, split_reference
from glossgen.terms.model import NONE, Term, is_none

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
# A line such as "**Prerequisites:** Clay, Kiln", perhaps as a bullet.
_LABELLED_LINE = re.compile(r"(?m)\n{0,2}^(?:[-*+] )?[*_]*(?P<label>[A-Za-z -]{1,20})[*_]*:[*_]* (?P<names>.{1,300})$")
# What parts the names in one cell: "and", "&", a comma, a semicolon, "/", "|", "+" or `<br>`, outside a [[reference]].
_WITHIN_AN_ITEM = re.compile(r"(?:[,;]? (?:and|&) |^and |[,;] | [/|+] |<br ?/?>)(?![^\[\]]*\]\])")
_NOT_APPLICABLE = ("n/a", "n.a", "na")
_AROUND_A_WORD = "*_(). "
_MOST_WORDS_IN_A_POINTER = 5


def settle_relations(draft: Draft, links: Links) -> None:
    """Lift a draft's relations out of its text, and drop those that lead nowhere.

    The draft's links must be references already.
    """
    if not links.extraction.is_verbatim:
        _lift_see(draft, links)
        _lift_see_also(draft, links)
        _lift_contrast(draft, links)
        _lift_needs(draft, links)
    _settle_needs(draft, links)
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


def _lift_needs(draft: Draft, links: Links) -> None:
    """Make `needs` of a labelled line that has nothing but other entries' names, or `none`."""
    entry = draft.entry
    line = next((each for each in _LABELLED_LINE.finditer(entry.definition) if key_of(each["label"]) == "needs"), None)
    if entry.needs or not line or "](" in line[0] or BLANK in blank_code(entry.definition)[line.start() : line.end()]:
        return
    names = line["names"].removesuffix(".")
    terms = _terms_in(names, links)
    if is_none([names]) or (terms and all(term.id != entry.id for term in terms)):
        links.extraction.rewritten.append(line[0].strip())
        definition = entry.definition[: line.start()] + entry.definition[line.end() :]
        draft.entry = replace(entry, needs=(names,), definition=definition.strip())


def _settle_needs(draft: Draft, links: Links) -> None:
    """Resolve a draft's `needs`. What a column said stays as a field if it says more than the key can."""
    entry, extraction = draft.entry, links.extraction
    earlier = len(extraction.notes)
    if is_none([name.strip(_AROUND_A_WORD) for name in entry.needs]):
        needs = entry.needs if extraction.is_verbatim else (NONE,)
    else:
        needs = _related(draft, "needs", entry.needs, links)
    fields = dict(entry.fields)
    is_whole = len(extraction.notes) == earlier
    for label in extraction.fields_of_needs.intersection(fields):
        if entry.needs and is_whole and "](" not in fields[label]:  # a link that is left leads to no entry
            extraction.rewritten.append(fields.pop(label))
    draft.entry = replace(entry, needs=needs, fields=fields)


def _related(draft: Draft, key: str, names: Sequence[str], links: Links) -> tuple[str, ...]:
    extraction = links.extraction
    kept = []
    for name in names:
        terms = _terms_in(name, links, is_one_name=key == "see" or extraction.is_verbatim)
        others = [term.id for term in terms if term.id != draft.entry.id]
        if not terms and name.strip(_AROUND_A_WORD).lower() in _NOT_APPLICABLE:
            extraction.rewritten.append(name)
        elif not others:
            reason = "the entry itself" if terms else "no entry"
            extraction.note(draft.place, f"'{name}' was left out of '{key}': it is {reason}.")
        else:
            kept += [name] if extraction.is_verbatim else others
    return tuple(dict.fromkeys(kept))


def _terms_in(text: str, links: Links, *, is_one_name: bool = False) -> list[Term]:
    """The entry that a text names, or all those of "Clay and Kiln". Nothing if any part is no entry."""
    if whole := links.term(text):
        return [whole]
    if is_one_name:
        return []
    parts = [plain_name(REFERENCE.sub(_target_of, part)) for part in _WITHIN_AN_ITEM.split(text) if part]
    terms = [term for part in parts if (term := links.term(part))]
    return terms if len(terms) == len(parts) else []


def _target_of(reference: re.Match[str]) -> str:
    return split_reference(reference[1])[0]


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

"""What a Markdown page writes into its names beside the names: anchors, links, numbers and ezglossary's sections."""

import re
from collections.abc import Sequence
from dataclasses import replace
from hashlib import md5
from itertools import pairwise

from glossgen.exchange.extraction import Draft
from glossgen.exchange.prose.cleaning import ICON, linked_addresses, plain_name, split_badges, written_anchors
from glossgen.markup.markdown_text import escaped
from glossgen.text.names import slug

_EZGLOSSARY_NAME = re.compile(r"(?P<section>[\w-]+):(?![:/ ])(?P<name>.+)")
_EZGLOSSARY_DEFAULT_SECTION = "_"
_NUMBERED = re.compile(r"(?P<number>\d+(?:\.\d+)*)[.):]? +(?P<name>.+)")
_FOOTNOTE_MARK = re.compile(r"\[\^[^\]]+\]")
_PICTURE = re.compile(r"!\[[^\]]*\]\([^()]*\)(?:\{[^{}]*\})?|<img\b[^>]*>")
_LINE_BREAK = re.compile(r"<br ?/?>")
_SHARE_NUMBERED = 0.8


def take_markup_from_name(draft: Draft, anchors_above: Sequence[str]) -> None:
    """Take the markup out of an entry's names.

    Their anchors become ids, and their links, pictures and footnotes join the entry's text.
    """
    term, badges = split_badges(draft.entry.term)
    entry = replace(draft.entry, term=term)
    written = " ".join((entry.term, entry.abbreviation, *entry.aliases))
    anchors = [*filter(None, [draft.anchor]), *written_anchors(written), *anchors_above]
    draft.anchor, *former_ids = list(dict.fromkeys(anchors)) or [""]
    name, *aliases = (_plain(part) for each in (entry.term, *entry.aliases) for part in _LINE_BREAK.split(each))
    own = {f"#{anchor}" for anchor in ("", slug(name), *anchors)}
    links = [_link(address, name) for address in linked_addresses(written) if address not in own]
    definition = "\n\n".join([entry.definition, *_PICTURE.findall(written)])
    fields = {"Link": ", ".join(links), "Marked": " ".join([*ICON.findall(written), *badges])}
    draft.entry = replace(
        entry,
        term=name or next(filter(None, aliases), plain_name(entry.term)),
        abbreviation=_plain(entry.abbreviation),
        aliases=tuple(filter(None, aliases)),
        definition=_with_marks(definition, _FOOTNOTE_MARK.findall(written)).strip(),
        former_ids=(*former_ids, *entry.former_ids),
        fields={**entry.fields, **{label: text for label, text in fields.items() if text}},
    )


def _plain(name: str) -> str:
    return plain_name(_FOOTNOTE_MARK.sub("", _PICTURE.sub("", ICON.sub("", name)))).rstrip(": ")


def _link(address: str, name: str) -> str:
    return f"<{address}>" if address.startswith(("http://", "https://")) else f"[{escaped(name)}]({address})"


def _with_marks(definition: str, marks: Sequence[str]) -> str:
    first, gap, rest = definition.strip().partition("\n\n")
    return first + "".join(marks) + gap + rest if marks else definition


def take_numbers_from_names(drafts: Sequence[Draft]) -> None:
    """Take the numbering out of the names, if nearly all have a number and they count up.

    Other texts may cite a number, so it is kept as a field.
    """
    numbered = {draft: found for draft in drafts if (found := _NUMBERED.fullmatch(draft.entry.term))}
    numbers = [tuple(map(int, found["number"].split("."))) for found in numbered.values()]
    count_up = sum(later[-1] in (earlier[-1] + 1, 1) for earlier, later in pairwise(numbers))
    if len(drafts) < 2 or count_up < _SHARE_NUMBERED * (len(drafts) - 1):
        return
    for draft, found in numbered.items():
        entry = replace(draft.entry, term=found["name"], fields={"Number": found["number"], **draft.entry.fields})
        if draft.anchor[:1].isdigit():  # it was made from the number, which is no good in an id
            entry = replace(entry, former_ids=(draft.anchor, *entry.former_ids))
            draft.anchor = ""
        draft.entry = entry


def split_ezglossary_names(drafts: Sequence[Draft]) -> set[Draft]:
    """If at least half the names are written `section:term`, make the sections categories.

    Returns the entries of the default section, which links can find only while they have no category.
    """
    prefixed = {draft: found for draft in drafts if (found := _EZGLOSSARY_NAME.fullmatch(draft.entry.term))}
    if 2 * len(prefixed) < len(drafts):
        return set()
    for draft, found in prefixed.items():
        category = () if found["section"] == _EZGLOSSARY_DEFAULT_SECTION else (found["section"],)
        draft.entry = replace(draft.entry, term=found["name"], category=category)
        draft.plugins_anchor = md5(found[0].lower().encode(), usedforsecurity=False).hexdigest()
    return {draft for draft in prefixed if not draft.entry.category}

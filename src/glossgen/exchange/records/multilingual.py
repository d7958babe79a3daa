"""The one step from the entries of a source with several languages to terms.

A reader only lists each entry's facts, under our keys.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import Any, NamedTuple

from glossgen.exchange.extraction import Draft, Extraction, record_from
from glossgen.exchange.further_keys import add_text
from glossgen.exchange.tally import Tally
from glossgen.findings import Place
from glossgen.terms.languages import base_language, language_tag
from glossgen.terms.model import LANGUAGE_CODE, Term, keys_of
from glossgen.text.abbreviations import split_abbreviation
from glossgen.text.names import slug

_FOR_A_SECOND_VALUE = {"term": "aliases", "abbreviation": "aliases", "plural": "aliases", "see": "see_also"}
_LONGEST_ANCHOR = 70


class Fact(NamedTuple):
    """One value for a key of a term file. A relation's text is the other entry's id."""

    key: str
    text: str
    language: str = ""
    """With none, it is in the entry's main language."""
    label: str = ""
    """The label of a field."""


@dataclass(eq=False)
class Entry:
    """One concept of the source."""

    place: Place
    id: str
    facts: list[Fact]
    comments: list[str] = field(default_factory=list)

    def texts(self, key: str) -> dict[str, str]:
        """The key's first text in each language."""
        texts: dict[str, str] = {}
        for fact in self.facts:
            if fact.key == key and fact.text:
                texts.setdefault(fact.language, fact.text)
        return texts


def main_language(entries: Sequence[Entry], *wanted: str) -> str:
    """The first wanted language in which, or in whose regions, most entries have a name, and else the commonest."""
    languages = [entry.texts("term") for entry in entries]
    if not any(map(any, languages)):  # names without a language are in that of the definitions
        languages = [entry.texts("definition") for entry in entries]
    counts = Counter(sorted(code for codes in languages for code in codes))
    commonest_first = [code for code, _ in counts.most_common()]
    for language in filter(None, wanted):
        if 2 * sum(bool(_nearest(codes, language)) for codes in languages) > len(entries):
            return _nearest(commonest_first, language)
    return next(iter(commonest_first), "")


def add_drafts(extraction: Extraction, entries: Sequence[Entry], main: str, *, keeps_ids: bool = True) -> None:
    """Make a draft of each entry that has a name. Its other languages become translations."""
    tally = Tally()
    anchors = _anchors(entries, main, keeps_ids=keeps_ids)
    anchors_by_id = {entry.id: anchor for entry, anchor in anchors.items()}
    for entry in entries:
        language, name = _main_name(entry, main)
        if not name:
            tally.add(entry.place, "Not imported, for want of a name", entry.id or f"line {entry.place.line}")
            continue
        if base_language(language) != base_language(main):
            tally.add(entry.place, f"These have no '{main}' name, so another is the main one", name)
        languages = _by_language(entry, language, anchors_by_id)
        if not extraction.exported_as:
            _join_regions(languages)
        own = languages.pop(language)
        translations = {code: values for code, values in languages.items() if values and LANGUAGE_CODE.fullmatch(code)}
        term = record_from(Term, own | {"translations": translations})
        is_made_up = not (keeps_ids and entry.id)
        draft = Draft(entry.place, term, anchors[entry], comments=entry.comments, is_anchor_made_up=is_made_up)
        extraction.drafts.append(draft)
    extraction.notes += tally.notes()


def _nearest(codes: Iterable[str], wanted: str) -> str:
    """The code of the wanted language, or else the first that differs only in its region, or else nothing."""
    alike = [code for code in codes if base_language(code) == base_language(wanted)]
    return min(alike, key=lambda code: language_tag(code) != language_tag(wanted), default="")


def _main_name(entry: Entry, main: str) -> tuple[str, str]:
    """The language and the name that head an entry: the main language, or the nearest in which it has a name."""
    names = {code or main: name for code, name in entry.texts("term").items()}
    language = _nearest(names, main) or next(iter(names), main)
    return language, names.get(language, "")


def _anchors(entries: Sequence[Entry], main: str, *, keeps_ids: bool) -> dict[Entry, str]:
    """Each named entry's id, or else a free anchor that is made from its name."""
    anchors = {}
    taken: set[str] = set()
    for entry in entries:
        if name := _main_name(entry, main)[1]:
            wanted = slug(split_abbreviation(name)[0])[:_LONGEST_ANCHOR]
            numbered = (f"{wanted}-{number}" if number > 1 else wanted for number in count(1))
            free = next(each for each in numbered if each not in taken)
            anchors[entry] = entry.id if keeps_ids and entry.id else free
            taken.add(anchors[entry])
    return anchors


def _by_language(entry: Entry, own: str, anchors_by_id: dict[str, str]) -> dict[str, dict[str, Any]]:
    """The entry's values by language. Its own language is first, and has the keys that are not translated."""
    languages: dict[str, dict[str, Any]] = defaultdict(dict, {own: {}})
    for fact in dict.fromkeys(entry.facts):
        key = keys_of(Term)[fact.key]
        language = fact.language or own
        if not fact.text or (fact.key == "status" and language != own):
            continue
        text = anchors_by_id.get(fact.text, fact.text) if key.names_terms else fact.text
        _add(languages[language if key.translated else own], fact.key, text, fact.label)
    return languages


def _add(values: dict[str, Any], name: str, text: str, label: str) -> None:
    if name in values:
        name = _FOR_A_SECOND_VALUE.get(name, name)
    if name == "fields":
        fields = values.setdefault(name, {})
        fields[label] = _in_a_row(fields.get(label, ""), text)
    elif name == "source":
        values[name] = _in_a_row(values.get(name, ""), text)
    elif name == "definition":
        values[name] = f"{values[name]}\n\n{text}" if name in values else text
    elif name not in ("abbreviation", "aliases", "avoid") or text != values.get("term"):
        add_text(values, name, text)


def _in_a_row(earlier: str, text: str) -> str:
    separator = " " if earlier.endswith((".", "!", "?")) else "; "
    return earlier + separator + text if earlier else text


def _join_regions(languages: dict[str, dict[str, Any]]) -> None:
    """Move the values of a language without a name to a region of it that has a name and lacks them.

    A name in `en-GB` and a definition in `en` are one entry.
    """
    named = [code for code, values in languages.items() if "term" in values]
    for code, values in languages.items():
        if code not in named and (nearest := _nearest(named, code)):
            for key in [key for key in values if key not in languages[nearest]]:
                languages[nearest][key] = values.pop(key)

"""Entries that only spell out an acronym which a full entry has too, as those of a closing list do."""

from dataclasses import replace

from glossgen.exchange.extraction import Draft, Extraction
from glossgen.exchange.steps.written_names import with_other_names
from glossgen.markup.markdown_text import escaped
from glossgen.terms.model import Term
from glossgen.text.abbreviations import abbreviates
from glossgen.text.names import fold


def join_stubs(extraction: Extraction) -> None:
    """Give such an entry's names to the full one. One with a text of its own may be another sense."""
    stubs = {draft: names for draft in extraction.drafts if (names := _short_and_long(draft.entry))}
    full = {fold(name): draft for draft in extraction.drafts if draft not in stubs for name in draft.entry.names}
    joined: set[Draft] = set()
    for stub, (short, long) in stubs.items():
        host = full.get(fold(long)) or full.get(fold(short))
        if host and (not stub.entry.definition or _says(host.entry, long)):
            former_ids = (*host.entry.former_ids, *filter(None, [stub.anchor]), *stub.entry.former_ids)
            categories = tuple(dict.fromkeys((*host.entry.category, *stub.entry.category)))
            named = with_other_names(host.entry, [name for name in (short, long) if fold(name) not in full])
            host.entry = replace(named, former_ids=former_ids, category=categories)
            host.comments += stub.comments
            extraction.rewritten.append(escaped(f"{short} {long}"))
            joined.add(stub)
    extraction.drafts = [draft for draft in extraction.drafts if draft not in joined]


def _says(term: Term, long: str) -> bool:
    return fold(long) in fold(" ".join([*term.names, term.definition]))


def _short_and_long(term: Term) -> tuple[str, str] | None:
    if term.fields or term.aliases or term.translations or term.see or term.see_also:
        return None
    if term.abbreviation:
        return None if term.definition else (term.abbreviation, term.name)
    long = term.definition.strip(". \n")
    is_only_words = long.replace(" ", "").replace("-", "").isalnum()
    return (term.name, long) if is_only_words and abbreviates(term.name, long) else None

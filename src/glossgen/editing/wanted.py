"""`glossgen missing`: the terms that pages ask for and nobody has written."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from glossgen.findings import Place
from glossgen.inflection import singulars
from glossgen.linking.places import place_of_use, sentence_at
from glossgen.model import Term
from glossgen.names import fold, keeps_case, slug, spelling, split_abbreviation
from glossgen.publication import Publication
from glossgen.source import Source


@dataclass
class Wanted:
    name: str
    places: dict[Place, str] = field(default_factory=dict)
    """Each place, with the sentence there."""
    stub: Term | None = None

    @property
    def id(self) -> str:
        return self.stub.id if self.stub else slug(split_abbreviation(self.name)[0])

    def as_json(self) -> dict[str, Any]:
        places = [{"file": p.file, "line": p.line, "column": p.column, "sentence": s} for p, s in self.places.items()]
        return {"term": self.name, "id": self.id, "count": len(places), "places": places}


def wanted_terms(publication: Publication) -> list[Wanted]:
    """Most wanted first. Spellings that one entry would satisfy are one item."""
    spellings: dict[str, dict[Place, str]] = defaultdict(dict)
    for source, names in _undefined(publication):
        for name, places in names.items():
            if not re.search(r"\.md\b|#\w", name):
                spellings[name] |= {place: sentence_at(source, place) for place in places}
    parts = {name: split_abbreviation(re.sub("['’]s$", "", name)) for name in sorted(spellings)}
    keys = {_key(long): _key(long) for long, _ in parts.values()}
    keys |= {_key(short): _key(long) for long, short in parts.values() if short}
    groups: dict[str, list[str]] = defaultdict(list)
    for name, (long, _) in parts.items():
        groups[keys[next((form for form in singulars(_key(long)) if form in keys), _key(long))]].append(name)
    wanted = []
    for key, group in groups.items():
        best = max(group, key=lambda n: (bool(parts[n][1]), _key(n) == key, " " in n, len(spellings[n])))
        found = dict(sorted(item for name in group for item in spellings[name].items()))
        wanted.append(Wanted(re.sub("['’]s$", "", best), found))
    return sorted(wanted, key=lambda item: (-len(item.places), fold(item.name)))


def _key(name: str) -> str:
    return spelling(name) if keeps_case(name) else fold(name)


def empty_drafts(publication: Publication) -> Iterator[Wanted]:
    for term in publication.glossary.terms:
        if term.status == "draft" and not (term.definition or term.see):
            item = Wanted(term.term, stub=term)
            for use in publication.references.uses(term):
                page = publication.page_source(use.page)
                place = place_of_use(page, publication.site.readings[use.page], term.id, use.section)
                item.places[place] = sentence_at(page.source, place)
            yield item


def _undefined(publication: Publication) -> Iterator[tuple[Source, dict[str, list[Place]]]]:
    for page, reading in publication.site.readings.items():
        if reading.undefined:
            yield publication.page_source(page).source, reading.undefined
    for span, reading in publication.definitions.render_all():
        yield span.source, reading.undefined

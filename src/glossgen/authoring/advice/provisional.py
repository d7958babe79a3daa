"""The chapters read as if the glossary had some names, so that these get the evidence that a term gets."""

import json
from collections.abc import Callable, Sequence

from glossgen.teaching.corpus import Corpus
from glossgen.teaching.coverage import CrossReferences
from glossgen.terms.files.loader import read_glossary
from glossgen.terms.lookups import Glossary
from glossgen.terms.model import Term
from glossgen.text.source import Source

Relinking = Callable[[Glossary], Corpus]
"""A function that links the site's chapters with another glossary."""


def with_names(names: Sequence[str], relink: Relinking) -> tuple[list[Term], CrossReferences]:
    """A term for each name, in order, and the cross-references that the site would have with only those."""
    entries = [{"term": name, "id": f"name-{index}", "status": "draft"} for index, name in enumerate(names)]
    sources = [Source(f"{entry['id']}.yml", json.dumps(entry, ensure_ascii=False)) for entry in entries]
    corpus = relink(read_glossary(sources)[0])
    return [corpus.glossary.by_id[entry["id"]] for entry in entries], CrossReferences(corpus)

"""A site with its chapters read, which is what all advice works from."""

import json
from collections.abc import Sequence
from functools import cached_property

from glossgen.pipeline.survey import Survey
from glossgen.teaching.coverage import CrossReferences
from glossgen.terms.files.loader import read_glossary
from glossgen.terms.files.rejected import Rejected, load_rejected
from glossgen.terms.model import Term
from glossgen.text.source import Source


class Book:
    """A site's project and chapters, with what advice asks of them."""

    def __init__(self, survey: Survey) -> None:
        assert survey.corpus, "a refused file stops a command"
        self.project = survey.edition.project
        self.corpus = survey.corpus
        self.under = survey.under
        """Links the same chapters with another glossary."""

    @cached_property
    def references(self) -> CrossReferences:
        """Where each term is taught."""
        return CrossReferences(self.corpus)

    @cached_property
    def rejected(self) -> Rejected:
        """The names that are not offered again."""
        return load_rejected(self.project.terms_dir)

    def with_names(self, names: Sequence[str]) -> tuple[list[Term], CrossReferences]:
        """A term for each name, in order, and the cross-references that the site would have with only those."""
        entries = [{"term": name, "id": f"name-{index}", "status": "draft"} for index, name in enumerate(names)]
        sources = [Source(f"{entry['id']}.yml", json.dumps(entry, ensure_ascii=False)) for entry in entries]
        corpus = self.under(read_glossary(sources)[0])
        return [corpus.glossary.by_id[entry["id"]] for entry in entries], CrossReferences(corpus)

"""A record's values as `glossary.json` has them: without the author's comments, and with no reference to a draft."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

from glossgen.linking.plain_references import with_plain_references
from glossgen.markup.comments import may_have_comments
from glossgen.markup.extensions import MarkdownSetup
from glossgen.markup.safe_markdown import SafeMarkdown
from glossgen.terms.lookups import Glossary
from glossgen.terms.model import Record, values_of
from glossgen.terms.texts import markdown_texts, with_markdown_changed


class PublicValues:
    """Gives the values of one glossary's records."""

    def __init__(self, glossary: Glossary, setup: MarkdownSetup) -> None:
        self._glossary = glossary
        self._setup = setup

    def of(self, record: Record) -> dict[str, Any]:
        """The record's values by key."""
        if self._glossary.with_drafts or any(map(may_have_comments, markdown_texts(record))):
            record = with_markdown_changed(record, self._public)
        values = self._with_public_name(values_of(record))
        if record.translations:
            values["translations"] = {code: self._with_public_name(each) for code, each in record.translations.items()}
        return values

    def _with_public_name(self, values: Mapping[str, Any]) -> dict[str, Any]:
        return {**values, "display": self._public(values["display"])} if values.get("display") else dict(values)

    def _public(self, text: str) -> str:
        if may_have_comments(text):
            text = self._markdown.without_comments(text)
        if self._glossary.with_drafts:
            text = with_plain_references(text, self._glossary.shown_as_names, stays=self._is_no_draft)
        return text

    def _is_no_draft(self, target: str) -> bool:
        return _has(self._glossary, target) or not _has(self._glossary.with_drafts or self._glossary, target)

    @cached_property
    def _markdown(self) -> SafeMarkdown:
        return SafeMarkdown(self._setup)


def _has(glossary: Glossary, target: str) -> bool:
    return target in glossary.by_id or bool(glossary.lookup(target))

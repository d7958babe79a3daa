"""Taking entries out of their file."""

import re
from collections.abc import Iterator, Sequence, Set
from functools import lru_cache

from msgspec.structs import replace

from glossgen.authoring.changes.change import Change, DeleteFile, EditSpan, edited
from glossgen.authoring.changes.comments import comments_in, comments_within
from glossgen.authoring.changes.new_term import FOR_THE_REVIEWER
from glossgen.authoring.changes.yaml_edits import extent_of, indent_of, leaving, mapping_at, remove_item, set_key
from glossgen.site.project import Project
from glossgen.terms.files.loader import records_in
from glossgen.terms.files.writer import SCHEMA_COMMENT
from glossgen.terms.files.yaml_tree import Items, parse_yaml, value_of
from glossgen.terms.model import Term
from glossgen.text.source import Source, Span

# The line that names our schema, and the marks of an empty list or document.
_NOTHING_OF_THE_USERS = re.compile(rf"(?:{re.escape(SCHEMA_COMMENT)})?(?:[\s\[\].-]|terms:)*")


def quotations_in(draft: Term) -> list[Span]:
    """Our comments for the reviewer of a draft that has its own file, each with the line break before it."""
    return _quotations(draft.span().source)


@lru_cache(maxsize=1)  # a file's changes come together
def _quotations(source: Source) -> list[Span]:
    if len(terms_in(source)) > 1:
        return []
    lines = [Span(source, comment.start - 1, comment.end) for comment in comments_in(source)]
    return [line for line in lines if line.raw.startswith(f"\n# {FOR_THE_REVIEWER}")]


def removal_of(project: Project, *terms: Term) -> tuple[Sequence[Change], list[Span]]:
    """The changes that remove some entries of one file, and the stretches whose comments go with them.

    The file goes too if nothing that the user wrote would be left there.
    """
    source = terms[0].span().source
    starts = {term.span().start for term in terms}
    edits = []
    for entry, edit in _remove_entries(source, starts):
        # The user's comments that have a line to themselves stay. They may be about more than the entry.
        notes = [each for each in comments_within(edit.span) if not each.raw.startswith(f"# {FOR_THE_REVIEWER}")]
        alone = [each for each in notes if _is_alone_on_its_line(each)]
        edits.append(leaving(edit, alone, indent_of(mapping_at(entry))))
    own = extent_of(terms[0].span())
    edits += [EditSpan(span, "") for span in _quotations(source) if not own.start <= span.start < own.end]
    result = edited(source, edits)
    if _NOTHING_OF_THE_USERS.fullmatch(result.text):
        return [DeleteFile(project.root / source.name)], [source.whole]
    return [*edits, *_keeping_ids(source, starts, result)], [edit.span for edit in edits]


def _keeping_ids(source: Source, removed: Set[int], result: Source) -> Iterator[EditSpan]:
    """The edit that writes out the id of a document that is left alone, which would take its file's name."""
    staying = [term for term in terms_in(source) if term.span().start not in removed]
    if len(staying) == 1 and any(term.id != staying[0].id for term in terms_in(result)):
        yield set_key(staying[0].span(), "id", staying[0].id)


@lru_cache(maxsize=2)  # a file as it is, and as a change leaves it
def terms_in(source: Source) -> Sequence[Term]:
    """The entries of one file, in order."""
    records, _ = records_in(source.name, source.text)
    return [record for record in records if isinstance(record, Term)]


def _is_alone_on_its_line(comment: Span) -> bool:
    text = comment.source.text
    return not text[text.rfind("\n", 0, comment.start) + 1 : comment.start].strip(" -")


def _remove_entries(source: Source, starts: Set[int]) -> Iterator[tuple[Span, EditSpan]]:
    """The edits that remove the entries at some offsets, each after its entry."""
    for document in parse_yaml(source, keep_aliases=True):
        listed = value_of(document, "terms") or document
        if isinstance(listed, Items):
            yield from _remove_items(listed, starts)
        elif document.span.start in starts:
            yield document.span, EditSpan(extent_of(document.span), "")


def _remove_items(listed: Items, starts: Set[int]) -> Iterator[tuple[Span, EditSpan]]:
    """The edits that remove some items with their dashes or commas. No two overlap."""
    kept = []
    done = 0
    for item in listed.items:
        if item.span.start not in starts:
            kept.append(item)
            continue
        # In brackets, the last item takes the comma of the last that stays.
        for edit in remove_item(replace(listed, items=[*kept[-1:], item]), item):
            # An item at the top of the file takes the line break after it, and so must those that follow it.
            shift = 1 if edit.span.start == done - 1 and not listed.is_in_brackets else 0
            done = edit.span.end + shift
            yield item.span, EditSpan(Span(item.span.source, edit.span.start + shift, done), "")

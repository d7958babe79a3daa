"""The drafts as a list with one line each, and the decisions that a reviewer makes by editing it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from glossgen.authoring.advice.review_queue import DraftUsage
from glossgen.authoring.changes.decisions import Decision, Verdict
from glossgen.findings import GlossgenError, printable
from glossgen.terms.lookups import Glossary
from glossgen.terms.model import Status, Term
from glossgen.text.english import counted
from glossgen.text.names import fold, one_line, slug
from glossgen.text.spelling import did_you_mean

_HELP = (
    "# Change a ? to a (accept), r (reject) or s (skip), then save and close.",
    "# Quickest: mark those to accept, and put r on the last line to reject the rest.",
    "# After the | is the definition, which you can edit. A > marks a sentence from",
    "# a chapter, which is no definition until you delete the > or reword it.",
    "# A draft whose line you delete stays as it is.",
)
_LAST_LINE = "? * | every draft in this list that still has its ?"
_THE_REST = "*"
_OFFER = ">"
_LINE_BREAK = "↵"
_WIDEST_LABEL = 28
_VERBS = {"": "", "a": "accept", "accept": "accept", "r": "reject", "reject": "reject", "s": "skip", "skip": "skip"}
_LINE = re.compile(
    r"""(?xi)
    (?P<mark> [^\s|]+ (?:\s+\?)? ) \s+   # a verb may be typed over the question mark, or beside it
    (?P<id> [^\s|]+ )
    (?P<remark> [^|]*? ) (?: \d+ \s+ uses? \s* )?
    (?: \| (?P<text> .* ) )?
    """
)
_ANOTHER_LINE = re.compile(r"\d uses? \|")


class Answer(NamedTuple):
    """What the list says of one draft, or of the rest."""

    line: int
    verb: str = ""
    text: str | None = None
    """What stands in the place of the line's own text, if that was changed."""


@dataclass
class Reading:
    """What a saved list asks for."""

    answers: dict[str, Answer] = field(default_factory=dict)
    """By a draft's id."""
    decisions: list[Decision] = field(default_factory=list)
    mistakes: list[tuple[int, str]] = field(default_factory=list)
    """Each after the number of its line."""


class DraftList:
    """The list for some drafts."""

    def __init__(self, queue: Sequence[DraftUsage], glossary: Glossary) -> None:
        self._queue = queue
        self._drafts = {each.id: glossary.by_id[each.id] for each in queue}
        self._ids = {term_id.casefold(): term_id for term_id in self._drafts}
        self._texts = {each.id: printable(_text_of(self._drafts[each.id], each)) for each in queue}
        self.seen = {term_id: draft.definition for term_id, draft in self._drafts.items()}
        """The definition that the reviewer knows each draft to have."""

    def lines(self) -> Iterator[str]:
        """The list, with nothing decided."""
        yield from _HELP
        if any(_LINE_BREAK in text for text in self._texts.values()):
            yield f"# {_LINE_BREAK} stands for a line break."
        yield ""
        labels = {term_id: f"{term_id} {_remark(draft)}".strip() for term_id, draft in self._drafts.items()}
        width = min(max(map(len, labels.values())), _WIDEST_LABEL)
        count_width = len(counted(self._queue[0].uses, "use"))
        for each in self._queue:
            yield f"? {labels[each.id]:{width}} {counted(each.uses, 'use'):>{count_width}} | {self._texts[each.id]}"
        yield from ("", _LAST_LINE)

    def read(self, text: str, glossary: Glossary) -> Reading:
        """Read the saved list, for the drafts as the glossary has them now."""
        reading = Reading()
        for number, line in enumerate(map(str.strip, text.split("\n")), 1):
            if not line or line.startswith("#"):
                continue
            try:
                term_id, answer = self._answer(line, number)
                reading.answers[term_id] = _joined(reading.answers.get(term_id, answer), answer)
            except GlossgenError as mistake:
                reading.mistakes.append((number, str(mistake)))
        rest = reading.answers.pop(_THE_REST, Answer(0))
        for term_id, answer in reading.answers.items():
            try:
                if verdict := _verdict(answer, rest.verb):
                    reading.decisions.append(self._decision(term_id, verdict, answer.text, glossary))
            except GlossgenError as mistake:
                reading.mistakes.append((answer.line, str(mistake)))
        return reading

    def _answer(self, line: str, number: int) -> tuple[str, Answer]:
        """The id on a line, and what the line says."""
        parts = _LINE.fullmatch(line)
        verb = _VERBS.get(parts["mark"].strip("? \t").lower()) if parts else None
        if parts is None or verb is None:
            raise GlossgenError(f"A line starts with a, r, s or ?, a space and an id, and not '{line.split()[0]}'.")
        if parts["id"] == _THE_REST:
            return _THE_REST, Answer(number, verb)
        term_id = parts["id"] if parts["id"] in self._drafts else self._ids.get(parts["id"].casefold())
        if term_id is None:
            raise GlossgenError(f"No draft has the id '{parts['id']}'.{did_you_mean(parts['id'], self._drafts)}")
        if fold(parts["remark"]) not in ("", fold(_remark(self._drafts[term_id]))):
            raise GlossgenError(f"'{one_line(parts['remark'])}' would not be saved. A definition goes after the |.")
        text = parts["text"]
        if text is None or one_line(text) == one_line(self._texts[term_id]):
            return term_id, Answer(number, verb)
        if _ANOTHER_LINE.search(text):
            raise GlossgenError("Two lines have become one. Give each draft its own.")
        if self._has_an_offer(term_id):
            text = text.strip().removeprefix(_OFFER)
        return term_id, Answer(number, verb, text.replace(_LINE_BREAK, "\n").strip())

    def _has_an_offer(self, term_id: str) -> bool:
        return bool(self._texts[term_id]) and not self._drafts[term_id].definition

    def _decision(self, term_id: str, verdict: Verdict, text: str | None, glossary: Glossary) -> Decision:
        draft = glossary.by_id.get(term_id)
        if draft is None or draft.status is not Status.DRAFT:
            raise GlossgenError(f"'{term_id}' is a draft no longer. Delete its line.")
        if self.seen.get(term_id) != draft.definition:
            self.seen[term_id] = draft.definition
            raise GlossgenError(f"{draft.span().source.name} changed meanwhile. Save again if your answer stands.")
        if verdict is Verdict.ACCEPTED and text == "" and draft.definition:
            raise GlossgenError(f"The definition of '{draft.term}' is gone from its line. Type one after the |.")
        if verdict is Verdict.ACCEPTED and text is None and self._has_an_offer(term_id) and not draft.definition:
            raise GlossgenError(
                f"'{draft.term}' has no definition yet. Type one, or delete the > to take the sentence."
            )
        return Decision(draft, verdict, text or "")


def _text_of(draft: Term, usage: DraftUsage) -> str:
    if draft.definition:
        return draft.definition.strip().replace("\n", _LINE_BREAK)
    if usage.quotations and not draft.see:
        return f"{_OFFER} {usage.quotations[0].markdown}"
    return ""


def _remark(draft: Term) -> str:
    """What the id does not tell of a draft's name."""
    name = draft.abbreviation if slug(draft.term) == draft.id else draft.title
    return f"({printable(name).replace('|', '/')})" if name else ""


def _joined(first: Answer, second: Answer) -> Answer:
    """What two lines for one draft say together."""
    verbs = {first.verb, second.verb} - {""}
    texts = {first.text, second.text} - {None}
    if len(verbs) > 1 or len(texts) > 1:
        raise GlossgenError(f"Line {first.line} says otherwise. Delete one of the two.")
    return Answer(first.line if first.verb else second.line, next(iter(verbs), ""), next(iter(texts), None))


def _verdict(answer: Answer, for_the_rest: str) -> Verdict | None:
    verb = answer.verb or for_the_rest
    if verb == "accept":
        return Verdict.ACCEPTED
    # Whoever typed a definition did not mean it to go with the rest.
    if answer.text and answer.verb != "reject":
        return Verdict.EDITED
    return Verdict.REJECTED if verb == "reject" else None

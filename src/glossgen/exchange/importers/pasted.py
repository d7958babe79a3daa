"""Text pasted from a web page: each name on a line of its own, with its definition below or after a dash."""

import re
from collections.abc import Sequence

from glossgen.exchange.importers.account import account_of
from glossgen.exchange.importers.harvest import Draft, Harvest
from glossgen.exchange.importers.judging import filed, looks_like_a_name
from glossgen.exchange.importers.markdown_page import Line, is_decoration
from glossgen.findings import Place
from glossgen.glossary.model import Term
from glossgen.markup.markdown_text import escaped
from glossgen.text.source import Source

# What a page shows beside a heading: a permalink's sign, or a wiki's edit link.
_FURNITURE = re.compile(r"\s*(?:¶|🔗|(?<=\w) #|\[ ?edit(?: source)? ?\])\s*$")
_LETTER_LINE = re.compile(r"[^\W\da-z_]|#|0[-–]9|[A-Z] ?[-–] ?[A-Z]")
_TITLE = re.compile(r"(?i).*\b(?:glossary|terminology|contents|list of terms)\b.*")
_NAME_AND_TEXT = re.compile(r"(?P<name>\S.{0,80}?)(?: *— *| +(?:–|--?) +|: +|\t+)(?P<text>\S.*)")
_ENDS_A_SENTENCE = re.compile(r"[.!?。][\"”’)\]]*(?:\[\d+\])*$")
_MOST_WORDS_IN_A_NAME = 8
_WIDEST_WRAP = 130
_SHARE_OF_A_FULL_LINE = 0.7


def read_names_above(source: Source) -> Harvest:
    """Each name is on a line of its own."""
    return _Reader(source).read(is_name_alone=True)


def read_names_before(source: Source) -> Harvest:
    """Each name opens its definition's first line."""
    return _Reader(source).read(is_name_alone=False)


class _Reader:
    def __init__(self, source: Source) -> None:
        texts = [_FURNITURE.sub("", text).strip() for text in source.text.split("\n")]
        self._lines = [Line(Place(source.name, number), text) for number, text in enumerate(texts, 1)]
        self._indents = [len(text) - len(text.lstrip()) for text in source.text.split("\n")]
        widest = max(map(len, texts))
        self._full_line = _SHARE_OF_A_FULL_LINE * widest if widest <= _WIDEST_WRAP else None
        self._harvest = Harvest(is_unmarked=True)

    def read(self, *, is_name_alone: bool) -> Harvest:
        entries: list[tuple[Line, str, list[Line]]] = []
        loose = []
        for at, line in enumerate(self._lines):
            awaits_text = bool(entries) and all(each.is_blank for each in entries[-1][2])
            if self._is_furniture(at) and not (awaits_text and line.is_blank):
                self._harvest.take(line.place, line.place.line)
                line = Line(line.place, "")
            last_name = entries[-1][1] if entries else ""
            is_further_in = bool(entries) and self._indents[at] > self._indents[entries[-1][0].place.line - 1]
            goes_on = awaits_text or is_further_in
            name, text = ("", "") if goes_on else self._opening(at, last_name, is_name_alone=is_name_alone)
            if name and not line.is_blank:
                entries.append((line, name, [Line(line.place, text)]))
            elif entries:
                entries[-1][2].append(line)
            elif not line.is_blank:
                loose.append(line)
        if loose:
            self._harvest.leave_out(loose[0].place, loose[-1].place.line, loose[0].text)
        for line, name, body in entries:
            term = Term(term=name, definition=self._definition(body))
            self._harvest.add(Draft(line.place, term, last_line=body[-1].place.line))
        self._harvest.account = account_of(self._lines, self._harvest)
        return self._harvest

    def _is_furniture(self, at: int) -> bool:
        """A lone capital is a letter of the index if the next name starts with it, and else a term."""
        text = self._lines[at].text
        if not _LETTER_LINE.fullmatch(text):
            return is_decoration(text)
        following = self._next_text(at)
        return not text.isalpha() or len(following) <= 1 or filed(following).startswith(filed(text))

    def _next_text(self, at: int) -> str:
        following = (self._lines[later] for later in range(at + 1, len(self._lines)))
        return next((line.text for line in following if not line.is_blank), "")

    def _opening(self, at: int, last_name: str, *, is_name_alone: bool) -> tuple[str, str]:
        """The name that opens an entry at this line, and what follows it there."""
        name, text = self._lines[at].text.removesuffix(":"), ""
        if not is_name_alone:
            parts = _NAME_AND_TEXT.fullmatch(self._lines[at].text)
            name, text = parts.groups() if parts else ("", "")
        elif not self._next_text(at) or self._is_full(name) or name.endswith((",", ";")) or _is_a_sentence(name):
            return "", ""
        if len(name.split()) > _MOST_WORDS_IN_A_NAME or not looks_like_a_name(name):
            return "", ""
        if not last_name and _TITLE.fullmatch(name):
            return "", ""
        comes_next = filed(last_name) < filed(name) and filed(last_name)[:1] == filed(name)[:1]
        return (name, text) if self._follows_an_end(at) or comes_next else ("", "")

    def _follows_an_end(self, at: int) -> bool:
        before = self._lines[at - 1].text if at else ""
        return not self._is_full(before) or bool(_ENDS_A_SENTENCE.search(before))

    def _is_full(self, text: str) -> bool:
        """Whether hard wrapping may have broken the line here. One that stops within a bracket was broken."""
        if self._full_line is None:
            return False
        return text.count("(") > text.count(")") or (len(text) >= self._full_line and len(text.split()) > 4)

    def _definition(self, lines: Sequence[Line]) -> str:
        joint = "\n\n" if self._full_line is None else " "
        paragraphs = "\n".join(line.text for line in lines).strip().split("\n\n")
        return "\n\n".join(escaped(each.strip().replace("\n", joint)) for each in paragraphs if each.strip())


def _is_a_sentence(text: str) -> bool:
    """As opposed to a name that ends in an abbreviation, such as "et al." or "Ph.D."."""
    last_word = text.rpartition(" ")[2]
    return bool(_ENDS_A_SENTENCE.search(text)) and len(last_word) > 3 and last_word.count(".") <= 1

"""A glossary kept in one Markdown file: a heading per term, or entries under letter or category headings."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from functools import cached_property
from html import unescape

from markdown.extensions.toc import slugify, unique

from glossgen.findings import Place
from glossgen.importing.harvest import Entry, Harvest
from glossgen.importing.markdown_lines import Body, Line, read_body
from glossgen.markdown_text import inert, substitute
from glossgen.names import strip_accents
from glossgen.source import FRONT_MATTER, Source

_HEADING = re.compile(r"(#{1,6}) +(.+?)(?: +#+)? *$")
_FENCE = re.compile(r" *(`{3,}(?!.*`)|~{3,})")
_ANCHOR = re.compile(
    r"""\{:? *#([^\s}]+)[^}]*\}|<(?:a|span) [^>]*?(?:id|name)=["']([^"']+)["'][^>]*>(?:</(?:a|span)>)?"""
)
_LETTER = re.compile(r"(?i)[^\W_]|\W|\w(?: *[-–/,] *\w)+|(\w)\1|symbols|numbers|digits")
_DECORATION = re.compile(r"\s*(?:[-*_] *){3,}|(?i:\W*(?:back to top|top(?=\]))\W*(?:\(#[^)]*\)\W*)?)|\s*")
_COMMENT = re.compile(r"<!--.*?-->", re.S)
_FRAME = re.compile(
    r"(?i)introduction|overview|about|(table of )?contents|licen[cs]e|references|see also|contributing|terms"
)
_LINK_DEFINITION = re.compile(r"^ {0,3}\[([^\]^][^\]]*)\]: +<?([^\s>]+)>?(?: +[\"'(].*)?$", re.M)
_FOOTNOTE = re.compile(r"^\[\^[^\]]+\]:.*(?:\n {4}.*)*", re.M)
_SECTION_PREFIX = re.compile(r"([\w-]+):(?![:/ ])(.+)")


@dataclass
class _Section:
    level: int
    heading: Line
    anchor: str = ""
    lines: list[Line] = field(default_factory=list)

    @property
    def title(self) -> str:
        return plain_name(self.heading.text)[0]

    @cached_property
    def body(self) -> Body:
        return read_body(self.lines)

    @property
    def has_text(self) -> bool:
        return any(not _DECORATION.fullmatch(line.text) for line in self.lines)

    @property
    def is_letter(self) -> bool:
        """`## R` over a definition is a term; over entries that start with R, or over nothing, it is a letter."""
        if not _LETTER.fullmatch(self.title):
            return False
        names = [plain_name(entry.values["term"])[0] for entry in self.body.harvest.entries]
        if len(self.title) == 1 and self.title.isalpha():
            return not self.has_text or any(
                strip_accents(name).upper().startswith(self.title.upper()) for name in names
            )
        return not self.has_text or self.opens_with_an_entry

    @property
    def opens_with_an_entry(self) -> bool:
        first = next((line for line in self.lines if not _DECORATION.fullmatch(line.text)), None)
        return bool(self.body.harvest.entries) and first not in self.body.other


def plain_name(markdown: str) -> tuple[str, str]:
    """A name without its formatting, and the anchor written with it."""
    text = re.sub(r"`([^`]+)`", lambda code: inert(code[1]), markdown)
    anchor = _ANCHOR.search(text)
    text = re.sub(r"\[\[(.*?)\]\]|\[([^\]]*)\]\([^)]*\)", lambda link: link[1] or link[2], _ANCHOR.sub("", text))
    text = re.sub(r"(?<![\w\\])(\*{1,2}|_{1,2})(?=\S)(.+?)(?::|(?<=\w\w)\.)?(?<!\\)\1(?!\w)", r"\2", text)
    text = unescape(re.sub(r"\\([^\w\s]|_)", r"\1", re.sub(r"</?(?:a|b|span|strong|em|code|dfn)>|¶", "", text)))
    return " ".join(text.split()), (anchor[1] or anchor[2]) if anchor else ""


def without_comments(text: str) -> str:
    """Readers of the source never saw them. Keeps line numbers."""
    return substitute(_COMMENT, lambda comment: "\n" * comment[0].count("\n"), text)


def with_inline_links(text: str) -> tuple[str, list[str]]:
    """The text with its link targets inline, and its footnotes apart: each entry must carry its own."""
    text = without_comments(text)
    targets: dict[str, str] = {}
    footnotes: list[str] = []

    def taken(match: re.Match[str]) -> str:
        if match.re is _FOOTNOTE:
            footnotes.append(match[0])
        else:
            targets[match[1].lower()] = match[2]
        return "\n" * match[0].count("\n")

    def inlined(match: re.Match[str]) -> str:
        target = targets.get(" ".join((match[2] or match[1]).lower().split()))
        return f"[{match[1]}]({target})" if target else match[0]

    text = substitute(_FOOTNOTE, taken, substitute(_LINK_DEFINITION, taken, text))
    return substitute(re.compile(r"(?<![\[*])\[([^\[\]]+)\](?:\[([^\[\]]*)\])?(?![(\]])"), inlined, text), footnotes


def read_markdown(source: Source, harvest: Harvest, style: str = "") -> None:
    """`style` is "headings", "lines", or empty to choose."""
    front = FRONT_MATTER.match(source.text)
    text, footnotes = with_inline_links(
        "\n" * front[0].count("\n") + source.text[front.end() :] if front else source.text
    )
    sections = _sections(source.name, text)
    if not any(s.body.harvest.entries for s in sections) and not _term_level(sections):
        sections = _sections(source.name, re.sub(r"(?m)^([^\s#][^:\n]{0,40}): +(?=\S)", r"\1 — ", text))  # `Term: text`
    level = _term_level(sections, outermost=style == "headings")
    earlier = len(harvest.entries)
    if style == "headings" or (not style and level and not _holds_lines(sections, level)):
        _read_headings(sections, level, harvest)
    else:
        _read_lines(sections, harvest)
    for note in footnotes:
        if note.partition(":")[0] not in text:
            harvest.note(
                Place(source.name, source.text.count("\n", 0, source.text.find(note)) + 1),
                f"Not imported, as nothing refers to it: {note[:60]}",
            )
    for entry in harvest.entries[earlier:]:
        lines = entry.values.get("definition", "").split("\n")
        while lines and (_DECORATION.fullmatch(lines[-1]) or _ANCHOR.fullmatch(lines[-1].strip())):
            lines.pop()
        definition = "\n".join(lines).strip()
        entry.values["definition"] = "\n\n".join(
            [definition, *(n for n in footnotes if n.partition(":")[0] in definition)]
        )


def _sections(name: str, text: str) -> list[_Section]:
    sections = [_Section(0, Line(Place(name), ""))]
    anchors: set[str] = set()
    fence = ""
    for number, line in enumerate(text.split("\n"), 1):
        lines = sections[-1].lines
        marks = found[1] if (found := _FENCE.match(line)) else ""
        is_code = bool(fence or marks)
        fence = ("" if marks.startswith(fence) else fence) if fence else marks
        if not is_code and (heading := _HEADING.match(line)):
            section = _Section(len(heading[1]), Line(Place(name, number), heading[2]))
        elif (
            not is_code
            and re.fullmatch("={3,}|-{3,}", line)
            and lines
            and lines[-1].text.strip()
            and not (len(lines) > 1 and lines[-2].text.strip())
        ):
            section = _Section(1 if line[0] == "=" else 2, lines.pop())
        else:
            lines.append(Line(Place(name, number), line, is_code))
            continue
        above = next((line.text.strip() for line in reversed(lines) if line.text.strip()), "")
        written = plain_name(section.heading.text)[1] or (plain_name(above)[1] if _ANCHOR.fullmatch(above) else "")
        implied = slugify(section.title, "-")
        section.anchor = written or (implied and unique(implied, anchors))
        sections.append(section)
    return sections


def _term_level(sections: list[_Section], *, outermost: bool = False) -> int:
    """The heading level with the most different titles over text. A repeated "Example" is part of a definition."""
    titles = defaultdict(set)
    for section, following in zip(sections, [*sections[1:], None], strict=True):
        opens_parts = (
            following
            and following.level > section.level
            and sum(s.title == following.title for s in sections[:200]) > 1
        )
        if section.level and (section.has_text or opens_parts) and not section.is_letter:
            titles[section.level].add(section.title)
    if len(titles.get(1, ())) == 1:
        del titles[1]
    if outermost and (levels := [level for level, found in titles.items() if not all(map(_FRAME.fullmatch, found))]):
        return min(levels)
    return max(titles, key=lambda level: (len(titles[level]), level), default=0)


def _holds_lines(sections: list[_Section], level: int) -> bool:
    names = Counter(entry.values["term"] for section in sections for entry in section.body.harvest.entries)

    def entries_in(section: _Section) -> int:
        return sum(names[entry.values["term"]] == 1 for entry in section.body.harvest.entries)

    def holds_entries(section: _Section) -> bool:
        # One dash in a sentence is no entry, but one row of a table or one bold name is.
        first = next(line.text for line in section.lines if line.text.strip())
        marked = section.opens_with_an_entry and (first.lstrip("-+* ") != first or "|" in first or section.body.columns)
        return entries_in(section) >= (
            1 if marked or any(line.text.startswith(("|", ": ")) for line in section.lines) else 2
        )

    candidates = [
        s for s in sections if s.level == level and s.has_text and not s.is_letter and not _FRAME.fullmatch(s.title)
    ]
    loose = sum(entries_in(s) for s in sections if s.is_letter or s.level < level or _FRAME.fullmatch(s.title))
    return loose >= max(len(candidates), 1) or sum(map(holds_entries, candidates)) >= 0.6 * len(candidates) > 0


def _read_headings(sections: list[_Section], level: int, harvest: Harvest) -> None:
    groups: list[tuple[_Section, list[Entry]]] = [(sections[0], [])]
    entry = None
    for section in sections:
        text = "\n".join(line.text for line in section.lines)
        if section.level == level and not section.is_letter:
            entry = Entry(section.heading.place, {"term": section.title, "definition": text}, section.anchor)
            groups[-1][1].append(entry)
        elif section.level > level and entry:
            entry.values["definition"] += f"\n{'#' * section.level} {section.heading.text}\n{text}"
        else:
            entry = None
            groups.append((section, []))
    _file_under_headings([(section, entries, section.lines, []) for section, entries in groups[1:]], harvest)


def _read_lines(sections: list[_Section], harvest: Harvest) -> None:
    entries = [entry for section in sections for entry in section.body.harvest.entries]
    prefixed = 2 * sum(bool(_SECTION_PREFIX.fullmatch(entry.values["term"])) for entry in entries) >= len(entries)
    for entry in entries:
        if prefixed and (match := _SECTION_PREFIX.fullmatch(entry.values["term"])):  # ezglossary's `section:term`
            entry.values |= {"term": match[2], "category": [] if match[1] == "_" else [match[1]]}
        entry.values["term"], anchor = plain_name(entry.values["term"])
        entry.values["aliases"] = [plain_name(alias)[0] for alias in entry.values.get("aliases", ())]
        entry.anchor = entry.anchor or anchor
    harvest.notes += [note for section in sections for note in section.body.harvest.notes]
    _file_under_headings([(s, s.body.harvest.entries, s.body.other, s.body.columns) for s in sections], harvest)


def _file_under_headings(groups: list[tuple[_Section, list[Entry], list[Line], list[str]]], harvest: Harvest) -> None:
    """A heading over entries is their category, unless it is a letter, the page's title or the only one."""
    headed = [section for section, entries, _, _ in groups if entries and section.level and not section.is_letter]
    for section, entries, other, columns in groups:
        harvest.entries += entries
        text = [line for line in other if not _DECORATION.fullmatch(line.text)]
        alone = (
            len(headed) == 1
            and not columns
            and (section.level == 1 or re.search(r"(?i)terms|glossary|definitions", section.title))
        )
        if any(section is each for each in headed) and not alone:
            name = re.sub(r"^\d+[.)]? +", "", section.title)
            description = "\n".join(line.text for line in other if line in text or not line.text.strip()).strip()
            if description:
                harvest.note(
                    section.heading.place, f"'{name}' was read as a category. If it is a term, give --from headings."
                )
            harvest.categories.append({"category": name, "description": description, "columns": columns})
            for entry in entries:
                entry.values.setdefault("category", [name])
        elif text:
            place, last = text[0].place, text[-1].place.line
            harvest.note(place, f"Not imported, as it is in no entry (to line {last}): {text[0].text.strip()[:60]}")

"""LaTeX's `glossaries` package. Import this only if the extra `latex` is installed."""

import re
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby, permutations

from glossgen.exchange.extraction import Draft, Extraction, Markup, Passage
from glossgen.exchange.records.latex_parser import (
    MOST_ARGUMENTS,
    Node,
    as_typed,
    of_kind,
    parse_latex,
    take_arguments,
    unreadable,
)
from glossgen.exchange.records.latex_text import Entry, Printer, anchor_of
from glossgen.exchange.tally import Tally
from glossgen.findings import Place
from glossgen.markup.latex import FormulaError, mathml
from glossgen.terms.model import Term
from glossgen.text.abbreviations import split_abbreviation
from glossgen.text.inflection import regular_plurals
from glossgen.text.names import fold, one_line, slug
from glossgen.text.source import Source

# The macros that define an entry, with the number of their arguments.
_DEFINING = dict.fromkeys(("newglossaryentry", "provideglossaryentry"), 2)
_DEFINING |= dict.fromkeys(("longnewglossaryentry", "longprovideglossaryentry", "newacronym", "newabbreviation"), 3)
_LOADING = ("input", "include", "loadglsentries")
_SETTING_UP = re.compile(r"(?i)gls|set|print|newglossary(?:style)?$|usepackage|documentclass|excludecomment|label")
# The forms in which the package prints a name. Those of the first use often hold both the long and the short name.
_FORM_KEYS = ("name", "text", "first", "plural", "longplural", "shortplural", "firstplural")
_NAME_KEYS = (*_FORM_KEYS, "long", "short")
_SETTINGS = ("parent", "see", "seealso", "type", "category", "sort", "nonumberlist")
_STANDARD_GROUPS = ("", "main", "general", "acronym", "acronyms", "abbreviation", "abbreviations")
_CROSS_REFERENCE_TAG = re.compile(r"^\[[^\]]*\]")
_FORMULA = re.compile(r"(?<!\\)\$(.+?)\$")
_BRACKET = re.compile(r"[()]")

_Pairs = list[tuple[str, Sequence[Node]]]


def read_latex(source: Source) -> Extraction:
    """Read a LaTeX glossary. An entry's label is its id, and `\\gls` becomes a reference."""
    tally = Tally()
    extraction = Extraction([], rewritten=[*_SETTINGS])  # some have no value, and so look like text
    defined = list(_definitions(parse_latex(source, tally), extraction, tally))
    entries = {label: dict(pairs) for _, label, pairs in defined}
    for place, label, pairs in defined:
        plain = Printer(entries, partial(tally.add, place))
        markdown = replace(plain, is_markdown=True)
        term = _with_forms(_term(label, dict(pairs), plain, markdown), dict(pairs), plain, extraction)
        if not all(map(_can_be_drawn, _FORMULA.findall(term.display))):
            tally.add(place, "Formulas that cannot be shown were left out of names", term.display)
            term = replace(term, display="")
        extraction.drafts.append(Draft(place, term, anchor_of(label)))
        for key, nodes in pairs:
            if key not in _SETTINGS and nodes:
                printer, markup = (plain, Markup.NONE) if key in _NAME_KEYS else (markdown, Markup.MARKDOWN)
                extraction.shown.append(Passage(nodes[0].place, printer.paragraphs(nodes), markup))
    _point_acronyms_to_their_entries(extraction)
    extraction.notes += tally.notes()
    return extraction


def _definitions(nodes: Sequence[Node], extraction: Extraction, tally: Tally) -> Iterator[tuple[Place, str, _Pairs]]:
    """Each entry's place, label and values. The text around the entries is left to the proof."""
    rest = deque(nodes)
    while rest:
        node = rest.popleft()
        arguments = take_arguments(rest, _DEFINING.get(node.macro, MOST_ARGUMENTS)) if node.macro.isalpha() else []
        groups = of_kind("group", arguments)
        if node.macro in _DEFINING:
            yield node.place, *_label_and_pairs(node, arguments)
        elif node.macro in _LOADING:
            tally.add(node.place, "Other files were not read; import each", as_typed([node, *arguments]))
        elif _SETTING_UP.match(node.macro):
            continue
        elif len(groups) > 1:
            tally.add(node.place, "Not imported: whatever these commands define", f"\\{node.macro}")
        elif node.macro or node.parts:
            yield from _definitions([*node.parts, *groups], extraction, tally)
        elif node.kind not in ("comment", "condition", "switch", "begin", "end"):
            extraction.shown.append(Passage(node.place, node.text))


def _label_and_pairs(macro: Node, arguments: Sequence[Node]) -> tuple[str, _Pairs]:
    options = [pair for option in of_kind("option", arguments) for pair in _pairs(option)]
    match of_kind("group", arguments):
        case [label, keys, *descriptions] if macro.text.endswith("entry"):
            return one_line(label.text), [*_pairs(keys), *(("description", each.parts) for each in descriptions)]
        case [label, short, long]:
            return one_line(label.text), [*options, ("short", short.parts), ("long", long.parts)]
    raise unreadable(macro.place, f"\\{macro.text} lacks an argument")


def _pairs(group: Node) -> Iterator[tuple[str, Sequence[Node]]]:
    """Parse `key=value, key={value}`. Only a comma outside braces parts the pairs, and what it cuts off has no key."""
    for _, item in groupby(group.parts, lambda node: node.typed == ","):
        nodes = [node for node in item if node.kind != "comment"]
        signs = [node.typed for node in nodes]
        at = signs.index("=") if "=" in signs else -1
        yield as_typed(nodes[:at]).strip() if at > 0 else "", nodes[at + 1 :]


def _term(label: str, entry: Entry, plain: Printer, markdown: Printer) -> Term:
    name = plain.value(entry, "long", "name") or label
    written = markdown.value(entry, "long", "name")
    related = [_CROSS_REFERENCE_TAG.sub("", plain.value(entry, key)) for key in ("see", "seealso")]
    # A macro there, such as \acronymtype, stands for one of the package's own groups.
    groups = [plain.value(entry, key) for key in ("type", "category") if "\\" not in as_typed(entry.get(key, ()))]
    sort_key = plain.value(entry, "sort")
    others = [key for key in entry if key not in (*_NAME_KEYS, *_SETTINGS, "description", "")]
    return Term(
        term=name,
        display=written if "$" in written else "",
        abbreviation=plain.value(entry, "short"),
        definition=markdown.paragraphs(entry.get("description", ())),
        broader=tuple(filter(None, [plain.value(entry, "parent")])),
        see_also=tuple(filter(None, map(str.strip, ",".join(related).split(",")))),
        category=tuple(group for group in dict.fromkeys(groups) if group not in _STANDARD_GROUPS),
        sort_as="" if slug(sort_key) == slug(name) else sort_key,
        fields={key.capitalize(): markdown.paragraphs(entry[key]) for key in others},
    )


def _can_be_drawn(formula: str) -> bool:
    try:
        mathml(formula, displayed=False)
    except FormulaError:
        return False
    return True


def _with_forms(term: Term, entry: Entry, printer: Printer, extraction: Extraction) -> Term:
    """The term with its irregular plural, and an alias for each other form that would not link otherwise."""
    # `plural` is that of the form in running text, which is an acronym's short form, or the key `text`.
    runs_as_its_name = "long" not in entry and fold(printer.value(entry, "text")) in ("", fold(term.name))
    plural = printer.value(entry, "plural" if runs_as_its_name else "longplural")
    if fold(plural) not in map(fold, regular_plurals(term.name)) and not split_abbreviation(term.term)[1]:
        term = replace(term, plural=plural)
    for key in _FORM_KEYS:
        form = printer.value(entry, key)
        for part in _parts(form) if "first" in key else [form]:
            names = [*term.names, term.plural, term.term, *_parts(term.term)]
            if fold(part) in {fold(each) for name in names for each in (name, *regular_plurals(name))}:
                extraction.rewritten.append(part)
            elif part:
                term = replace(term, aliases=(*term.aliases, part))
    return term


def _parts(form: str) -> list[str]:
    """The long and the short name of "long (short)"."""
    return [part.strip() for part in _BRACKET.split(form)]


def _point_acronyms_to_their_entries(extraction: Extraction) -> None:
    """Make an acronym with no description a pointer to the entry that has one.

    The package's manual pairs an acronym with an entry of its long or short name, which has the description.
    """
    described = {fold(draft.entry.term): draft for draft in extraction.drafts if draft.entry.definition}
    for draft in extraction.drafts:
        term = draft.entry
        if term.definition or not term.abbreviation:
            continue
        for shared, own in permutations((term.term, term.abbreviation)):
            if full := described.get(fold(shared)):
                related = tuple(label for label in term.see_also if slug(label) != slug(full.anchor))
                draft.entry = replace(term, term=own, abbreviation="", see=full.anchor, see_also=related)
                break

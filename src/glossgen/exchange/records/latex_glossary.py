"""LaTeX's `glossaries` package. Import this only if the extra `latex` is installed."""

import re
from collections.abc import Mapping
from dataclasses import replace
from itertools import permutations
from typing import Any

from glossgen.exchange.extraction import Draft, Extraction, Passage
from glossgen.exchange.records.latex_conditions import without_skipped_text
from glossgen.exchange.records.latex_entries import Entry, entry_from
from glossgen.exchange.records.latex_parser import DEFINING, arguments_of, is_unknown, name_of, parse_latex, verbatim
from glossgen.exchange.records.latex_text import MarkdownText, PlainText, TextWithFormulas
from glossgen.exchange.tally import Tally
from glossgen.findings import Place
from glossgen.markup.latex import FormulaError, mathml
from glossgen.markup.markdown_text import escaped
from glossgen.terms.model import Term
from glossgen.text.abbreviations import split_abbreviation
from glossgen.text.inflection import regular_plurals
from glossgen.text.names import fold, slug
from glossgen.text.source import Source

# The forms in which the package prints a name. Those of the first use often hold both the long and the short name.
_FORM_KEYS = ("name", "text", "first", "plural", "longplural", "shortplural", "firstplural")
_SETTINGS = ("parent", "see", "seealso", "type", "category", "sort", "nonumberlist")
_KEYS = (*_FORM_KEYS, *_SETTINGS, "long", "short", "description")
_LOADING = ("input", "include", "loadglsentries")
_OF_THE_PACKAGE = ("gls", "Gls", "set", "newglossarystyle", "print")
_STANDARD_GROUPS = ("", "main", "general", "acronym", "acronyms", "abbreviation", "abbreviations")
_CROSS_REFERENCE_TAG = re.compile(r"^\[[^\]]*\]")
_FORMULA = re.compile(r"(?<!\\)\$(.+?)\$")
_BRACKET = re.compile(r"[()]")


def read_latex(source: Source) -> Extraction:
    """Read a LaTeX glossary. An entry's label is its id, and `\\gls` becomes a reference."""
    tally = Tally()
    nodes = parse_latex(without_skipped_text(source, tally))
    entries = [entry_from(node, place) for place, node in nodes if name_of(node) in DEFINING]
    by_label = {entry.label: entry for entry in entries}
    extraction = Extraction([Passage(place, _shown(node, place, by_label, tally)) for place, node in nodes])
    extraction.rewritten += _KEYS
    for entry in entries:
        writer = PlainText(by_label, entry.place, tally)
        term = _term(entry, writer, MarkdownText(by_label, entry.place, tally))
        term = _with_forms(term, entry, writer, extraction)
        extraction.rewritten += map(escaped, _not_kept_as_written(entry, by_label))
        if not all(map(_can_be_drawn, _FORMULA.findall(term.display))):
            tally.add(entry.place, "Formulas that cannot be shown were left out of names", term.display)
            term = replace(term, display="")
        extraction.drafts.append(Draft(entry.place, term, entry.anchor))
    _point_acronyms_to_their_entries(extraction)
    extraction.notes += tally.notes()
    return extraction


def _shown(node: Any, place: Place, by_label: Mapping[str, Entry], tally: Tally) -> str:
    """What a node outside any macro prints. `tally` is told of the commands that may define further entries."""
    printer = TextWithFormulas(by_label, place, Tally())
    name = name_of(node)
    if name in _LOADING:
        tally.add(place, "Other files were not read; import each", verbatim([node]))
    elif not name or printer.knows(node):
        return printer.text([node])
    elif name in DEFINING:
        return " ".join(map(printer.text, arguments_of(node)))
    elif is_unknown(node) and not name.startswith(_OF_THE_PACKAGE):
        if len(arguments := arguments_of(node)) < 2:
            return "".join(map(printer.text, arguments))
        tally.add(place, "Not imported: whatever these commands define", f"\\{name}")
    return ""


def _not_kept_as_written(entry: Entry, by_label: Mapping[str, Entry]) -> list[str]:
    """An entry's label, its settings, and the names whose formulas become characters."""
    printer = TextWithFormulas(by_label, entry.place, Tally())
    settings = [printer.value(entry, key) for key in _SETTINGS]
    names = [printer.value(entry, key) for key in (*_FORM_KEYS, "long", "short")]
    return [entry.label, *settings, *filter(_FORMULA.search, names)]


def _term(entry: Entry, writer: PlainText, markdown: MarkdownText) -> Term:
    name_key = "long" if "long" in entry.values else "name"
    name = writer.value(entry, name_key) or entry.label
    written = markdown.paragraphs(entry.values.get(name_key, ()))
    related = [_CROSS_REFERENCE_TAG.sub("", writer.value(entry, key)) for key in ("see", "seealso")]
    sort_key = writer.value(entry, "sort")
    others = {key: nodes for key, nodes in entry.values.items() if key not in _KEYS}
    return Term(
        term=name,
        display=written if "$" in written else "",
        abbreviation=writer.value(entry, "short"),
        definition=markdown.paragraphs(entry.values.get("description", ())),
        broader=tuple(filter(None, [writer.value(entry, "parent")])),
        see_also=tuple(filter(None, map(str.strip, ",".join(related).split(",")))),
        category=_groups(entry, writer),
        sort_as="" if slug(sort_key) == slug(name) else sort_key,
        fields={key.capitalize(): markdown.paragraphs(nodes) for key, nodes in others.items()},
    )


def _can_be_drawn(formula: str) -> bool:
    try:
        mathml(formula, displayed=False)
    except FormulaError:
        return False
    return True


def _groups(entry: Entry, writer: PlainText) -> tuple[str, ...]:
    """An entry's categories, from its `type` and `category`, without the package's own.

    A macro there, such as `\\acronymtype`, stands for one of the package's own.
    """
    keys = [key for key in ("type", "category") if not any(map(name_of, entry.values.get(key, ())))]
    groups = dict.fromkeys(writer.value(entry, key) for key in keys)
    return tuple(group for group in groups if group not in _STANDARD_GROUPS)


def _with_forms(term: Term, entry: Entry, writer: PlainText, extraction: Extraction) -> Term:
    """The term with its irregular plural, and an alias for each other form that would not link otherwise."""
    names = [*term.names, *split_abbreviation(term.term), *_parts(term.term)]
    if plural := _irregular_plural(term, entry, writer):
        names.append(plural)
        term = replace(term, plural=plural)
    for key in _FORM_KEYS:
        form = writer.value(entry, key)
        for part in [form] if "first" not in key else _parts(form):
            if _is_a_regular_form(part, names) or part == term.term:
                extraction.rewritten.append(part)
            else:
                names.append(part)
                term = replace(term, aliases=(*term.aliases, part))
    return term


def _irregular_plural(term: Term, entry: Entry, writer: PlainText) -> str:
    """The plural of the term's name, unless it is regular.

    The key `plural` is that of the form in running text, which is an acronym's short form, or the key `text`.
    """
    if "long" in entry.values:
        plural = writer.value(entry, "longplural")
    elif fold(writer.value(entry, "text")) in ("", fold(term.name)):
        plural = writer.value(entry, "plural")
    else:
        return ""
    regular = map(fold, regular_plurals(term.name))
    return "" if fold(plural) in regular or split_abbreviation(term.term)[1] else plural


def _parts(form: str) -> list[str]:
    """The long and the short name of "long (short)"."""
    return [part.strip() for part in _BRACKET.split(form)]


def _is_a_regular_form(form: str, names: list[str]) -> bool:
    known = {fold(each) for name in names for each in (name, *regular_plurals(name))}
    return not form or fold(form) in known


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
                extraction.rewritten.append(shared)
                break

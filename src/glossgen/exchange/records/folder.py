"""A folder with one Markdown file per term, as Hugo, Jekyll and Docusaurus keep it."""

import re
from dataclasses import replace
from pathlib import Path
from typing import Any

from glossgen.exchange.extraction import Draft, Extraction, Markup, Passage, record_from
from glossgen.exchange.origin import Origin
from glossgen.exchange.prose.cleaning import plain_name, with_inline_links
from glossgen.exchange.records.cells import ITEM_END, values_in
from glossgen.exchange.records.columns import Layout, Row, columns_of
from glossgen.exchange.records.front_matter import front_matter
from glossgen.exchange.records.obsidian import without_obsidian_markup
from glossgen.exchange.records.tree import cell_of, is_null, keep_what_yaml_drops, members, passages
from glossgen.exchange.tally import Tally
from glossgen.findings import Place, Refusal
from glossgen.markup.markdown_source import blank_code
from glossgen.markup.markdown_text import substitute
from glossgen.terms.files.yaml_tree import Items, Node, Pairs, Scalar, items_of
from glossgen.terms.model import Term, stated_values, translated_keys_of
from glossgen.text.names import fold
from glossgen.text.paths import files_below
from glossgen.text.source import Source

_SUFFIXES = (".md", ".mdx", ".markdown")
_SUMMARIES = ("summary", "description", "hovertext", "short_description", "excerpt")
_SITE_KEYS = ("layout", "weight", "date", "lastmod", "sidebar_position", "sidebar_label", "permalink", "password")
_PUBLISHED_WORDS = ("completed", "done")
_ABOUT_THE_FOLDER = re.compile(r"_.*|(?:README|LICENSE|index)(?:\.[\w-]+)?")
_TRANSLATION_STEM = re.compile(r"(?P<original>.+)\.(?P<language>[a-z]{2}(?:[-_][A-Za-z]{2,4})?)")
# As opposed to a name such as "CI/CD".
_ADDRESS = re.compile(r"(?:\.{0,2}/|https?://)\S*|\S+(?:/|\.html)|[a-z\d-]{3,}(?:/[a-z\d-]{3,})+")
_TITLE = re.compile(r"\s*# +(.+)\n?")
# Hugo's {{< ref "page" >}} and Jekyll's {% link page %}.
_PAGE_SHORTCODE = re.compile(r"""\{\{[<%] *(?:rel)?ref +["']([^"']+)["'] *[>%]\}\}|\{% *link +(\S+) *%\}""")
_BASE_URL = re.compile(r"\{\{ *site\.(?:baseurl|url) *\}\}")
_LEFT_OUT = {
    re.compile(r"%%.*?%%", re.S): "Comments were left out",
    re.compile(r"^\{\{[<%].*[>%]\}\} *$", re.M): "Left out, as only Hugo can show it",
}
# Any other template tag, an MDX import, or a Docusaurus admonition.
_OTHER_TEMPLATING = re.compile(r"\{[{%].*?[%}]\}|^import .* from .*|^:::\w+", re.M)
# What the old site does not show: a template tag, and Obsidian's comments, block ids and targets of links.
_UNSEEN = re.compile(r"(?ms)\{[{%].*?[%}]\}|%%.*?%%| \^[\w-]+$|(?<=\[\[)[^\[\]|]*[|/]|#[^\[\]|]*(?=\]\])")


def markdown_files(folder: Path) -> list[Path]:
    """The Markdown files below a folder, in the order of their names."""
    return sorted(path for path in files_below(folder) if path.suffix.lower() in _SUFFIXES)


def read_folder(origin: Origin) -> Extraction:
    """Read a folder with one Markdown file per term. Hugo's `pod.fr.md` beside `pod.md` is a translation."""
    return _Folder(origin).read()


class _Folder:
    def __init__(self, origin: Origin) -> None:
        self._origin = origin
        self._extraction = Extraction([])
        self._tally = Tally()

    def read(self) -> Extraction:
        extraction = self._extraction
        drafts = {path: draft for path in markdown_files(self._origin.path) if (draft := self._read_file(path))}
        for path, draft in drafts.items():
            translated = _TRANSLATION_STEM.fullmatch(path.stem)
            if translated and (original := drafts.get(path.with_stem(translated["original"]))):
                values = stated_values(draft.entry)
                texts = {key: values[key] for key in translated_keys_of(Term) if key in values}
                translations = {**original.entry.translations, translated["language"]: texts}
                original.entry = replace(original.entry, translations=translations)
                extraction.rewritten.append(draft.entry.definition)  # the proof renders no translation
            else:
                extraction.drafts.append(draft)
        extraction.notes += self._tally.notes()
        return extraction

    def _read_file(self, path: Path) -> Draft | None:
        is_a_bundle = path.name.lower().startswith("index.") and path.parent != self._origin.path
        stem = path.parent.name if is_a_bundle else path.stem
        try:
            if not _ABOUT_THE_FOLDER.fullmatch(stem) and (
                draft := self._read_term(self._origin.within(path).source, stem)
            ):
                return draft
            self._extraction.note(Place(str(path)), "Not imported: this file is not a term.")
        except Refusal as refusal:
            self._extraction.note(Place(str(path), refusal.finding.line), f"Not imported: {refusal.finding.message}")
        return None

    def _read_term(self, source: Source, stem: str) -> Draft | None:
        place = Place(source.name)
        front, start = front_matter(source)
        about_the_term = self._about_the_term(front)
        values = self._values(about_the_term, place)
        body = source.text[start:]
        if title := _TITLE.match(body):
            name = plain_name(title[1])
            if values.setdefault("term", name) == name:
                body = body[title.end() :]
        parts = [values.get("definition", ""), *_definition_parts(body, place, self._tally)]
        values["definition"] = "\n\n".join(filter(None, parts)) or values.pop("summary", "")
        if not (values["definition"] or values.get("see")):
            return None
        values.setdefault("term", stem.replace("-", " ").replace("_", " ").capitalize())
        anchor = _last_segment(values.pop("id", stem))
        values["former_ids"] = [old for old in (*map(_last_segment, values["former_ids"]), stem) if old != anchor]
        draft = Draft(place, record_from(Term, values), anchor)
        keep_what_yaml_drops(front, [draft], self._extraction)
        shown = substitute(_UNSEEN, lambda unseen: "\n" * unseen[0].count("\n"), source.text[start:])
        self._extraction.shown += [*passages(about_the_term), Passage(source.place(start), shown, Markup.MARKDOWN)]
        return draft

    def _about_the_term(self, front: Node) -> Pairs:
        """The front matter less the settings of the old site, which are named."""
        kept = Pairs(front.span, [])
        for key, value in members(front) if isinstance(front, Pairs) else ():
            if is_null(value, key.text):
                continue
            is_nested = not all(isinstance(item, Scalar) for item in items_of(value))
            if fold(key.text) in self._origin.columns or not (is_nested or key.text.lower() in _SITE_KEYS):
                kept.pairs.append((key, value))
            elif cell_of(value):
                self._tally.add(key.span.place, "Not imported from the front matter", key.text.lower())
        return kept

    def _values(self, front: Pairs, place: Place) -> dict[str, Any]:
        # One value is a list of one, so that its commas part nothing.
        record = {key.text.lower(): cell_of(Items(value.span, items_of(value))) for key, value in members(front)}
        self._extraction.headers.update(map(fold, record))
        record = {name: cell for name, cell in record.items() if cell.strip(ITEM_END)}  # an empty one takes no key
        row = Row(place, list(record.values()))
        columns = columns_of(list(record), [row], {**_own_keys(record), **self._origin.columns}, Layout.RECORDS)
        values = values_in(zip(columns, row.cells, strict=True), place, self._extraction)
        # Aliases are old addresses to Hugo and Jekyll, and other names to Obsidian.
        addresses = list(filter(_ADDRESS.fullmatch, record.get("aliases", "").split(ITEM_END)))
        values["aliases"] = [name for name in values.get("aliases", ()) if name not in addresses]
        values["former_ids"] = [*addresses, *values.get("former_ids", ())]
        self._extraction.rewritten += [*values["former_ids"], values.get("id", "")]
        if values["fields"].get("Status", "").lower() in _PUBLISHED_WORDS:
            self._extraction.rewritten.append(values["fields"].pop("Status"))
        return values


def _own_keys(record: dict[str, str]) -> dict[str, str]:
    """The keys that mean something else in front matter than in a table."""
    summaries = [name for name in _SUMMARIES if name in record]
    keys = {name: "field" if at else "summary" for at, name in enumerate(summaries)}
    return {fold(name): key for name, key in (keys | {"aliases": "aliases", "redirect_from": "former_ids"}).items()}


def _last_segment(address: str) -> str:
    return address.removesuffix(".html").removesuffix("/index").strip("/").rpartition("/")[2]


def _definition_parts(body: str, place: Place, tally: Tally) -> list[str]:
    """The body without the old site's own syntax, and its footnotes."""
    body = _PAGE_SHORTCODE.sub(lambda shortcode: shortcode[1] or shortcode[2], _BASE_URL.sub("", body))
    for pattern, message in _LEFT_OUT.items():
        for found in pattern.findall(blank_code(body)):
            tally.add(place, message, found)
        body = substitute(pattern, lambda _: "", body)
    for found in _OTHER_TEMPLATING.findall(blank_code(body)):
        tally.add(place, "This is the old site's own syntax, and shows as typed", found)
    body, footnotes = with_inline_links(without_obsidian_markup(body))
    return [body.strip(), *footnotes]

"""A folder with one Markdown file per term, as Hugo, Jekyll and Docusaurus keep it."""

import json
import re
import tomllib
from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import yaml

from glossgen.exchange.extraction import Draft, Extraction, record_from
from glossgen.exchange.origin import Origin
from glossgen.exchange.pages.cleaning import plain_name, with_inline_links
from glossgen.exchange.records.columns import key_of
from glossgen.exchange.records.obsidian import comments_in, without_obsidian_markup
from glossgen.exchange.records.value_kinds import suit
from glossgen.exchange.tally import Tally
from glossgen.findings import Place, Refusal
from glossgen.markup.markdown_source import FRONT_MATTER, blank_code
from glossgen.markup.markdown_text import substitute
from glossgen.terms.files.yaml_tree import parse_yaml, plain
from glossgen.terms.model import Kind, Status, Term, keys_of, stated_values, translated_keys_of
from glossgen.text.paths import files_below
from glossgen.text.source import Source

_SUFFIXES = (".md", ".mdx", ".markdown")
_SUMMARY_KEYS = ("description", "hovertext", "short_description", "excerpt")
_STATUS_KEYS = ("status", "draft", "published", "publish")
_YES = ("true", "yes", "on", "1")
_NO = ("false", "no", "off", "0")
_SITE_KEYS = ("layout", "weight", "date", "lastmod", "sidebar_position", "sidebar_label", "permalink", "password")
_PUBLISHED_WORDS = ("", "completed", "published", "done")
_TRANSLATION_STEM = re.compile(r"(?P<original>.+)\.(?P<language>[a-z]{2}(?:[-_][A-Za-z]{2,4})?)")
# As opposed to a name such as "CI/CD".
_ADDRESS = re.compile(r"(?:\.{0,2}/|https?://)\S*|\S+(?:/|\.html)|[a-z\d-]{3,}(?:/[a-z\d-]{3,})+")
_TITLE = re.compile(r"\s*# +(.+)\n?")
# Hugo's {{< ref "page" >}} and Jekyll's {% link page %}.
_PAGE_SHORTCODE = re.compile(r"""\{\{[<%] *(?:rel)?ref +["']([^"']+)["'] *[>%]\}\}|\{% *link +(\S+) *%\}""")
_BASE_URL = re.compile(r"\{\{ *site\.(?:baseurl|url) *\}\}")
_LONE_SHORTCODE = re.compile(r"^\{\{[<%].*[>%]\}\} *$", re.M)
# Any other template tag, an MDX import, or a Docusaurus admonition.
_OTHER_TEMPLATING = re.compile(r"\{[{%].*?[%}]\}|^import .* from .*|^:::\w+", re.M)


def markdown_files(folder: Path) -> list[Path]:
    """The Markdown files below a folder, in the order of their names."""
    return sorted(path for path in files_below(folder) if path.suffix.lower() in _SUFFIXES)


def read_folder(origin: Origin) -> Extraction:
    """Read a folder with one Markdown file per term. Hugo's `pod.fr.md` beside `pod.md` is a translation."""
    extraction = Extraction([])
    tally = Tally()
    translations: dict[Path, dict[str, Any]] = defaultdict(dict)
    for path in markdown_files(origin.path):
        try:
            _read_file(origin.within(path).source, origin.path, extraction, tally, translations)
        except Refusal as refusal:
            extraction.note(Place(str(path), refusal.finding.line), f"Not imported: {refusal.finding.message}")
    for draft in extraction.drafts:
        draft.entry = replace(draft.entry, translations=translations.pop(Path(draft.place.file).with_suffix(""), {}))
    for original in translations:
        tally.add(Place(str(origin.path)), "Not imported: the translations of a file that is no term", original.name)
    extraction.notes += tally.notes()
    return extraction


def _read_file(
    source: Source, folder: Path, extraction: Extraction, tally: Tally, translations: dict[Path, dict[str, Any]]
) -> None:
    path = Path(source.name)
    stem = path.stem
    if stem.lower() == "index" and path.parent != folder:
        stem = path.parent.name
    translated = _TRANSLATION_STEM.fullmatch(path.stem)
    if translated and path.with_stem(translated["original"]).exists():
        if draft := _read_term(source, stem, tally):
            values = stated_values(draft.entry)
            texts = {key: values[key] for key in translated_keys_of(Term) if key in values}
            translations[path.with_name(translated["original"])][translated["language"]] = texts
        else:
            extraction.note(Place(str(path)), "Not imported: this translation has no definition.")
        return
    is_about_the_folder = (
        stem.startswith("_") or stem in ("README", "LICENSE") or path.with_suffix("") == folder / "index"
    )
    if not is_about_the_folder and (draft := _read_term(source, stem, tally)):
        extraction.drafts.append(draft)
    else:
        extraction.note(Place(str(path)), "Not imported: this file is not a term.")


def _read_term(source: Source, stem: str, tally: Tally) -> Draft | None:
    place = Place(source.name)
    front, body = _front_matter(source)
    values = _values(front, source, tally)
    if title := _TITLE.match(body):
        name = plain_name(title[1])
        if values.setdefault("term", name) == name:
            body = body[title.end() :]
    parts = [values.get("definition", ""), *_definition_parts(body, place, tally)]
    values["definition"] = "\n\n".join(filter(None, parts)) or values.pop("summary", "")
    if not (values["definition"] or values.get("see")):
        return None
    _add_status(front, values)
    values.setdefault("term", stem.replace("-", " ").replace("_", " ").capitalize())
    anchor = values.pop("id", stem)
    values["former_ids"] = [old for old in (*values.get("former_ids", ()), stem) if old != anchor]
    return Draft(place, record_from(Term, values), anchor)


def _front_matter(source: Source) -> tuple[dict[str, Any], str]:
    """Split a file into its front matter, with values as text and keys in lower case, and the rest."""
    if source.text.startswith("{") and not source.text.startswith(("{{", "{%")):
        with suppress(ValueError, RecursionError):
            values, end = json.JSONDecoder().raw_decode(source.text)
            return _as_text(source, json.dumps(values, ensure_ascii=False)), source.text[end:]
    front = FRONT_MATTER.match(source.text)
    if not front:
        return {}, source.text
    as_yaml = "\n" + front["data"]
    if front["fence"] == "+++":
        try:
            as_yaml = yaml.safe_dump(tomllib.loads(front["data"]))
        except (tomllib.TOMLDecodeError, yaml.YAMLError) as error:
            raise Refusal(Place(source.name), "bad-value", f"The front matter is not TOML: {error}.") from None
    return _as_text(source, as_yaml), source.text[front.end() :]


def _as_text(source: Source, as_yaml: str) -> dict[str, Any]:
    data = next(map(plain, parse_yaml(Source(source.name, as_yaml))), None)
    return {key.lower(): value for key, value in data.items()} if isinstance(data, dict) else {}


def _values(front: dict[str, Any], source: Source, tally: Tally) -> dict[str, Any]:
    values: dict[str, Any] = {"fields": {}}
    for name, value in front.items():
        if name in _STATUS_KEYS or not value:
            continue
        listed = value if isinstance(value, list) else [value]
        items = [item for item in listed if item and isinstance(item, str)]
        if name in _SITE_KEYS or len(items) < sum(map(bool, listed)):
            tally.add(_place_of_key(name, source), "Not imported from the front matter", name)
        if name in _SITE_KEYS or not items:
            continue
        text = ", ".join(items)
        key = _key_for(name, items)
        if name in ("aliases", "redirect_from"):  # old addresses to Hugo and Jekyll, and other names to Obsidian
            addresses = [item for item in items if name != "aliases" or _ADDRESS.fullmatch(item)]
            values["former_ids"] = [*values.get("former_ids", ()), *map(_last_segment, addresses)]
            values["aliases"] = [*values.get("aliases", ()), *(item for item in items if item not in addresses)]
        elif key in keys_of(Term) and keys_of(Term)[key].kind is Kind.LINES:
            values[key] = [*values.get(key, ()), *items]
        elif key in keys_of(Term) and key not in values and keys_of(Term)[key].kind is not Kind.FLAG:
            values[key] = _last_segment(text) if key == "id" else text
        else:
            values["fields"][name.replace("_", " ").capitalize()] = text
    return values


def _key_for(name: str, items: list[str]) -> str:
    key = "summary" if name in _SUMMARY_KEYS else key_of(name)
    return key if suit(key, items) else ""


def _place_of_key(name: str, source: Source) -> Place:
    written = re.search(rf"(?im)^\W*?{re.escape(name)}\b", source.text)
    return source.place(written.end()) if written else Place(source.name)


def _last_segment(address: str) -> str:
    return address.removesuffix(".html").removesuffix("/index").strip("/").rpartition("/")[2]


def _definition_parts(body: str, place: Place, tally: Tally) -> list[str]:
    """The body without the old site's own syntax, and its footnotes."""
    body = _PAGE_SHORTCODE.sub(lambda shortcode: shortcode[1] or shortcode[2], _BASE_URL.sub("", body))
    for comment in comments_in(body):
        tally.add(place, "Comments were left out", comment)
    body, footnotes = with_inline_links(without_obsidian_markup(body))
    for shortcode in _LONE_SHORTCODE.findall(body):
        tally.add(place, "Left out, as only Hugo can show it", shortcode)
    for left in _OTHER_TEMPLATING.findall(blank_code(_LONE_SHORTCODE.sub("", body))):
        tally.add(place, "This is the old site's own syntax, and shows as typed", left)
    return [substitute(_LONE_SHORTCODE, lambda _: "", body).strip(), *footnotes]


def _says(front: dict[str, Any], key: str, answers: tuple[str, ...]) -> bool:
    return str(front.get(key, "")).lower() in answers


def _add_status(front: dict[str, Any], values: dict[str, Any]) -> None:
    written = str(front.get("status", ""))
    if written.lower() in (Status.DEPRECATED, Status.DRAFT):
        values["status"] = written.lower()
    elif _says(front, "draft", _YES) or _says(front, "published", _NO) or _says(front, "publish", _NO):
        values["status"] = Status.DRAFT
    elif written.lower() not in _PUBLISHED_WORDS:
        values["fields"]["Status"] = written

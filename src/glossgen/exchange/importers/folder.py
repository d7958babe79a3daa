"""A folder with one Markdown file per term, as Hugo, Jekyll and Docusaurus keep it."""

import re
import tomllib
from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from typing import Any

import yaml

from glossgen.exchange.importers.columns import key_of
from glossgen.exchange.importers.harvest import Draft, Harvest, record_from
from glossgen.exchange.importers.markdown_cleaning import plain_name, with_inline_links
from glossgen.exchange.importers.origin import Origin
from glossgen.findings import Place, Refusal
from glossgen.glossary.model import Kind, Status, Term, keys_of, stated_values, translated_keys_of
from glossgen.markup.markdown_source import FRONT_MATTER, blank_code
from glossgen.markup.markdown_text import substitute
from glossgen.termfiles.yaml_tree import parse_yaml, plain
from glossgen.text.paths import files_below
from glossgen.text.source import Source, read_source

_SUFFIXES = (".md", ".mdx", ".markdown")
_SUMMARY_KEYS = ("description", "hovertext", "short_description", "excerpt")
_STATUS_KEYS = ("status", "draft", "published")
_SITE_KEYS = ("layout", "weight", "date", "lastmod", "sidebar_position", "sidebar_label", "permalink")
_PUBLISHED_WORDS = ("", "completed", "published", "done")
_TRANSLATION_STEM = re.compile(r"(?P<original>.+)\.(?P<language>[a-z]{2})")
_TITLE = re.compile(r"\s*# +(.+)\n?")
# Hugo's {{< ref "page" >}} and Jekyll's {% link page %}.
_PAGE_SHORTCODE = re.compile(r"""\{\{[<%] *(?:rel)?ref +["']([^"']+)["'] *[>%]\}\}|\{% *link +(\S+) *%\}""")
_BASE_URL = re.compile(r"\{\{ *site\.(?:baseurl|url) *\}\}")
_LONE_SHORTCODE = re.compile(r"^\{\{[<%].*[>%]\}\} *$", re.M)
# Any other template tag, an MDX import, or a Docusaurus admonition.
_OTHER_TEMPLATING = re.compile(r"\{[{%].*?[%}]\}|^import .* from .*|^:::\w+", re.M)


def read_folder(origin: Origin, harvest: Harvest) -> None:
    """Hugo's `pod.fr.md` beside `pod.md` is a translation."""
    translations: dict[str, dict[str, Any]] = defaultdict(dict)
    for path in files_below(origin.path):
        if path.suffix.lower() not in _SUFFIXES:
            continue
        try:
            _read_file(path, origin.path, harvest, translations)
        except Refusal as refusal:
            harvest.note(Place(str(path), refusal.finding.line), f"Not imported: {refusal.finding.message}")
    for draft in harvest.drafts:
        draft.entry = replace(draft.entry, translations=translations[Path(draft.place.file).stem])


def _read_file(path: Path, folder: Path, harvest: Harvest, translations: dict[str, dict[str, Any]]) -> None:
    source = read_source(path, str(path))
    stem = path.stem
    if stem.lower() == "index" and path.parent != folder:
        stem = path.parent.name
    translated = _TRANSLATION_STEM.fullmatch(stem)
    if translated and path.with_stem(translated["original"]).exists():
        if draft := _read_term(source, stem, harvest):
            values = stated_values(draft.entry)
            texts = {key: values[key] for key in translated_keys_of(Term) if key in values}
            translations[translated["original"]][translated["language"]] = texts
        return
    is_about_the_folder = (
        stem.startswith("_") or stem in ("README", "LICENSE") or path.with_suffix("") == folder / "index"
    )
    if not is_about_the_folder and (draft := _read_term(source, stem, harvest)):
        harvest.drafts.append(draft)
    else:
        harvest.note(Place(str(path)), "Not imported: this file is not a term.")


def _read_term(source: Source, stem: str, harvest: Harvest) -> Draft | None:
    place = Place(source.name)
    front, body = _front_matter(source)
    values = _values(front, place, harvest)
    if title := _TITLE.match(body):
        name = plain_name(title[1])
        if values.setdefault("term", name) == name:
            body = body[title.end() :]
    parts = [values.get("definition", ""), *_definition_parts(body, place, harvest)]
    values["definition"] = "\n\n".join(filter(None, parts)) or values.pop("summary", "")
    if not (values["definition"] or values.get("see")):
        return None
    _add_status(front, values)
    values.setdefault("term", stem.replace("-", " ").replace("_", " ").capitalize())
    anchor = values.pop("id", stem)
    values["former_ids"] = [old for old in (*values.get("former_ids", ()), stem) if old != anchor]
    return Draft(place, record_from(Term, values), anchor)


def _front_matter(source: Source) -> tuple[dict[str, Any], str]:
    """Its values as text, by keys in lower case, and the rest of the file."""
    front = FRONT_MATTER.match(source.text)
    if not front:
        return {}, source.text
    as_yaml = "\n" + front["data"]
    if front["fence"] == "+++":
        try:
            as_yaml = yaml.safe_dump(tomllib.loads(front["data"]))
        except (tomllib.TOMLDecodeError, yaml.YAMLError) as error:
            raise Refusal(Place(source.name), "bad-value", f"The front matter is not TOML: {error}.") from None
    data = next(map(plain, parse_yaml(Source(source.name, as_yaml))), None)
    if not isinstance(data, dict):
        data = {}
    return {key.lower(): value for key, value in data.items()}, source.text[front.end() :]


def _values(front: dict[str, Any], place: Place, harvest: Harvest) -> dict[str, Any]:
    values: dict[str, Any] = {"fields": {}}
    for name, value in front.items():
        if name in (*_STATUS_KEYS, *_SITE_KEYS) or not value:
            continue
        listed = value if isinstance(value, list) else [value]
        items = [item for item in listed if item and isinstance(item, str)]
        text = ", ".join(items)
        key = "summary" if name in _SUMMARY_KEYS else key_of(name)
        if name in ("aliases", "redirect_from") and "/" in text:  # old addresses, to Hugo and Jekyll
            values["former_ids"] = list(map(_last_segment, items))
        elif key in keys_of(Term) and keys_of(Term)[key].kind is Kind.LINES:
            values[key] = [*values.get(key, ()), *items]
        elif key in keys_of(Term) and key not in values:
            values[key] = _last_segment(text) if key == "id" else text
        elif text:
            values["fields"][name.replace("_", " ").capitalize()] = text
        else:
            harvest.note(place, f"The front matter's '{name}' was not imported.")
    return values


def _last_segment(address: str) -> str:
    return address.strip("/").rpartition("/")[2]


def _definition_parts(body: str, place: Place, harvest: Harvest) -> list[str]:
    """The body without the old site's own syntax, and its footnotes."""
    body = _PAGE_SHORTCODE.sub(lambda shortcode: shortcode[1] or shortcode[2], _BASE_URL.sub("", body))
    body, footnotes = with_inline_links(body)
    for shortcode in _LONE_SHORTCODE.findall(body):
        harvest.note(place, f"Left out, as only Hugo can show it: {shortcode.strip()}")
    for left in _OTHER_TEMPLATING.findall(blank_code(_LONE_SHORTCODE.sub("", body))):
        harvest.note(place, f"This is the old site's own syntax, and shows as typed: {left[:60]}")
    return [substitute(_LONE_SHORTCODE, lambda _: "", body).strip(), *footnotes]


def _add_status(front: dict[str, Any], values: dict[str, Any]) -> None:
    written = str(front.get("status", ""))
    if written.lower() in (Status.DEPRECATED, Status.DRAFT):
        values["status"] = written.lower()
    elif front.get("draft") == "true" or front.get("published") == "false":
        values["status"] = Status.DRAFT
    elif written.lower() not in _PUBLISHED_WORDS:
        values["fields"]["Status"] = written

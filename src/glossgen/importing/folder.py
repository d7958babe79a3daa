"""A folder with one Markdown file per term, as Hugo, Jekyll and Docusaurus keep it."""

import re
import tomllib
from collections import defaultdict
from pathlib import Path
from typing import Any

import yaml

from glossgen.findings import Place, Refusal
from glossgen.importing.columns import key_of
from glossgen.importing.harvest import Entry, Harvest
from glossgen.importing.markdown_file import plain_name, with_inline_links
from glossgen.importing.plain_yaml import plain
from glossgen.markdown_text import substitute
from glossgen.model import Kind, Term, keys_of, translated_keys_of
from glossgen.paths import visible_files
from glossgen.reading.yaml_tree import parse_yaml
from glossgen.source import FRONT_MATTER, Source, blank_code, read_source

_SUMMARY_KEYS = ("description", "hovertext", "short_description", "excerpt")
_SITE_KEYS = ("layout", "weight", "date", "lastmod", "sidebar_position", "sidebar_label", "permalink")
_REF_SHORTCODE = re.compile(r"""\{\{[<%] *(?:rel)?ref +["']([^"']+)["'] *[>%]\}\}|\{% *link +(\S+) *%\}""")
_BASE_URL = re.compile(r"\{\{ *site\.(?:baseurl|url) *\}\}")
_OTHER_TEMPLATING = re.compile(r"\{[{%].*?[%}]\}|^import .* from .*|^:::\w+", re.M)
_LONE_SHORTCODE = re.compile(r"^\{\{[<%].*[>%]\}\} *$", re.M)


def read_folder(folder: Path, harvest: Harvest) -> None:
    translations: dict[str, dict[str, Any]] = defaultdict(dict)
    for path in visible_files(folder):
        if path.suffix.lower() not in (".md", ".mdx", ".markdown"):
            continue
        stem = path.parent.name if path.stem.lower() == "index" and path.parent != folder else path.stem
        try:
            source = read_source(path, str(path))
            is_page = stem.startswith("_") or stem in ("README", "LICENSE") or path.with_suffix("") == folder / "index"
            if re.fullmatch(r".+\.[a-z]{2}", stem) and path.with_stem(stem[:-3]).exists():
                _read_translation(source, stem, translations, harvest)
                continue
            if is_page or not _read_term(source, stem, harvest):
                harvest.note(Place(str(path)), "Not imported: this file is not a term.")
        except Refusal as refusal:
            harvest.note(Place(str(path), refusal.finding.line), f"Not imported: {refusal.finding.message}")
    for entry in harvest.entries:
        entry.values["translations"] = translations[Path(entry.place.file).stem]


def _read_translation(source: Source, stem: str, translations: dict[str, dict[str, Any]], harvest: Harvest) -> None:
    """Hugo keeps `pod.fr.md` beside `pod.md`."""
    if _read_term(source, stem, harvest):
        values = harvest.entries.pop().values
        translations[stem[:-3]][stem[-2:]] = {key: values[key] for key in translated_keys_of(Term) if key in values}


def _front_matter(source: Source) -> tuple[dict[str, Any], str]:
    front = FRONT_MATTER.match(source.text)
    if not front:
        return {}, source.text
    if front[1] == "+++":
        try:
            as_yaml = yaml.safe_dump(tomllib.loads(front[2]))
        except (tomllib.TOMLDecodeError, yaml.YAMLError) as error:
            raise Refusal(Place(source.name).finding("bad-value", f"The front matter is not TOML: {error}.")) from None
    else:
        as_yaml = "\n" + front[2]
    data: Any = next(map(plain, parse_yaml(Source(source.name, as_yaml))), {})
    return {key.lower(): value for key, value in data.items()} if isinstance(data, dict) else {}, source.text[
        front.end() :
    ]


def _read_term(source: Source, stem: str, harvest: Harvest) -> bool:
    front, body = _front_matter(source)
    place = Place(source.name)
    values: dict[str, Any] = {"fields": {}}
    for name, value in front.items():
        items = [item for item in (value if isinstance(value, list) else [value]) if item and isinstance(item, str)]
        key, text = "summary" if name in _SUMMARY_KEYS else key_of(name), ", ".join(items)
        if name in ("status", "draft", "published", *_SITE_KEYS) or not value:
            continue
        if name in ("aliases", "redirect_from") and "/" in text:  # old addresses, to Hugo and Jekyll
            values["former_ids"] = [item.strip("/").rpartition("/")[2] for item in items]
        elif keys_of(Term).get(key) is Kind.LINES:
            values[key] = [*values.get(key, ()), *items]
        elif key in keys_of(Term) and key not in values:
            values[key] = text.strip("/").rpartition("/")[2] if key == "id" else text
        elif text:
            values["fields"][name.replace("_", " ").capitalize()] = text
        else:
            harvest.note(place, f"The front matter's '{name}' was not imported.")
    title = re.match(r"\s*# +(.+)\n?", body)
    if title and plain_name(title[1])[0] == values.setdefault("term", plain_name(title[1])[0]):
        body = body[title.end() :]
    body = _BASE_URL.sub("", body)
    body, footnotes = with_inline_links(_REF_SHORTCODE.sub(lambda match: match[1] or match[2], body))
    for shortcode in _LONE_SHORTCODE.findall(body):
        harvest.note(place, f"Left out, as only Hugo can show it: {shortcode.strip()}")
    for left in _OTHER_TEMPLATING.findall(blank_code(_LONE_SHORTCODE.sub("", body))):
        harvest.note(place, f"This is the old site's own syntax, and shows as typed: {left[:60]}")
    parts = (values.get("definition", ""), substitute(_LONE_SHORTCODE, lambda _: "", body).strip(), *footnotes)
    values["definition"] = "\n\n".join(filter(None, parts)) or values.pop("summary", "")
    status = str(front.get("status", "")).lower()
    if status in ("deprecated", "draft") or front.get("draft") == "true" or front.get("published") == "false":
        values["status"] = "deprecated" if status == "deprecated" else "draft"
    elif status not in ("", "completed", "published", "done"):
        values["fields"]["Status"] = str(front["status"])
    if not (values["definition"] or values.get("see")):
        return False
    values.setdefault("term", stem.replace("-", " ").replace("_", " ").capitalize())
    anchor = values.pop("id", stem)
    values["former_ids"] = [old for old in (*values.get("former_ids", ()), stem) if old != anchor]
    harvest.entries.append(Entry(place, values, anchor))
    return True

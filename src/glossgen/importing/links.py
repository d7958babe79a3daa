"""Turns a source's links into references, and undoes those that lead nowhere."""

import posixpath
import re
from pathlib import Path
from urllib.parse import unquote, urlsplit

from glossgen.findings import Place
from glossgen.glossary import Glossary
from glossgen.importing.harvest import Entry, Harvest
from glossgen.linking.syntax import REFERENCE, split_reference
from glossgen.markdown_text import substitute
from glossgen.model import Term
from glossgen.names import slug
from glossgen.paths import relative_name
from glossgen.project import Project
from glossgen.sitemap import SiteMap

_LINK = re.compile(r"(!?)\[((?:[^\[\]]|\[[^\[\]]*\])*)\]\(\s*<?((?:[^()\s>]|\([^()\s]*\))*)>?(?:\s+\"[^\"]*\")?\s*\)")
_EZGLOSSARY_LINK = re.compile(r"<([\w-]+):([^<>|/:][^<>|]*)(?:\|([^<>]+))?>")
_SEE = re.compile(
    r"[*_]*(?:see|→)[*_:]*\s+(?!also)[*_]*(?:\[\[([^\]|]+)(?:\|[^\]]*)?\]\]|([^\n\[\]]+?))[*_]*\.?[*_]*", re.I
)
_SEE_ALSO = re.compile(r"\n\s*[*_]*See also[*_:]*\s+((?:\[\[[^\]]+\]\](?:,| and|;|\.|\s)*)+)\Z", re.I)


class Links:
    def __init__(self, harvest: Harvest, glossary: Glossary, project: Project, *, from_folder: bool) -> None:
        """`glossary` has the names and ids of the imported entries and of the project's own."""
        self._harvest = harvest
        self._glossary = glossary
        self._project = project
        self._from_folder = from_folder
        self._anchors = {e.anchor: glossary.by_id.get(e.values["id"]) for e in reversed(harvest.entries) if e.anchor}
        self._sections = {name for entry in harvest.entries for name in entry.values.get("category", ())} | {"_"}
        files = [relative_name(path, project.docs_dir) for path in project.docs_dir.rglob("*") if path.is_file()]
        self._site = SiteMap({file: file for file in files}, [file for file in files if file.endswith(".md")])

    def convert(self, entry: Entry) -> None:
        for holder, key, translated in entry.texts():
            holder[key] = self.converted(holder[key], entry.place, by_id=translated)
        values = entry.values
        if not self._harvest.verbatim:
            self._lift_pointers(entry)
        for key in ("see_also", "contrast"):
            values[key] = [kept for name in values.get(key, ()) if (kept := self._related(entry, key, name))]
        if (
            values.get("see")
            and not self._site.resolve(values["see"])
            and not self._related(entry, "see", values["see"])
        ):
            values["definition"] = f"{values.get('definition', '')}\n\nSee {values.pop('see')}.".strip()
        values["chapters"] = self.existing_pages(values.get("chapters", ()), entry.place)

    def existing_pages(self, targets: list[str], place: Place) -> list[str]:
        for target in targets:
            if len(self._site.resolve(target)) != 1:
                self._harvest.note(place, f"'{target}' was left out of 'chapters': this site has no such page.")
        return [target for target in targets if len(self._site.resolve(target)) == 1]

    def converted(self, text: str, place: Place, *, by_id: bool = False) -> str:
        text = substitute(
            _EZGLOSSARY_LINK,
            lambda m: f"[{m[3] or m[2]}]({m[1]}:{slug(m[2])})" if m[1] in self._sections else m[0],
            text,
        )
        text = substitute(REFERENCE, lambda match: self._reference(match, place), text)
        return substitute(_LINK, lambda match: self._link(match, place, by_id), text)

    def _term(self, name: str) -> Term | None:
        return self._anchors.get(name) or self._glossary.find(name) or self._glossary.by_id.get(slug(name))

    def _related(self, entry: Entry, key: str, name: str) -> str:
        term = self._term(name)
        if term and term.id != entry.values["id"]:
            return name if self._harvest.verbatim else term.id
        self._harvest.note(
            entry.place, f"'{name}' was left out of '{key}': it is {'the entry itself' if term else 'no entry'}."
        )
        return ""

    def _lift_pointers(self, entry: Entry) -> None:
        values = entry.values
        text = values.get("definition", "")
        see = _SEE.fullmatch(text)
        if see and (target := self._term(see[1] or see[2])) and target.id != values["id"]:
            values["see"], values["definition"] = target.id, ""
        elif see and see[2] and len(see[2].split()) < 6:
            self._harvest.note(entry.place, f"'{see[2]}' is no entry, so 'see' stayed text.")
        elif also := _SEE_ALSO.search(text):
            names = [split_reference(inside)[0] for inside in REFERENCE.findall(also[1])]
            if all(map(self._glossary.find, names)):
                values["see_also"], values["definition"] = (
                    [*values.get("see_also", ()), *names],
                    text[: also.start()].strip(),
                )

    def _reference(self, match: re.Match[str], place: Place) -> str:
        target, *label = split_reference(match[1])
        known = self._glossary.lookup(target) or self._site.resolve(target)
        if known or not re.match(r"[^\W\d]", target) or self._project.options.missing == "allow":
            return match[0]
        if term := self._term(target):
            return f"[[{term.id}|{(label or [target])[0]}]]"
        self._harvest.note(place, f"'{match[0]}' names no entry. It is plain text until you take out the '!'.")
        return f"[[!{match[1]}]]"

    def _link(self, match: re.Match[str], place: Place, by_id: bool) -> str:
        image, label, address = match.groups()
        try:
            parts = urlsplit(address)
        except ValueError:
            return match[0]
        if parts.netloc or parts.scheme in ("mailto", "tel"):
            return match[0]
        path, anchor = unquote(parts.path), unquote(parts.fragment)
        own_page = not path or "glossary" in path.lower() or Path(path).name == Path(place.file).name
        if parts.scheme in self._sections or address.startswith("_:"):
            name = path.removeprefix("_:")
        elif self._from_folder and path:
            name = re.sub(r"(/index)?\.(mdx?|html)$", "", path.rstrip("/")).rpartition("/")[2]
        else:
            name = anchor if own_page else path if path in self._anchors else ""
        term = self._term(name) if name and not image else None
        if term and self._harvest.verbatim:
            return match[0]
        if term:
            return self._as_reference(term, " ".join(label.split()), by_id)
        if path.startswith("/") and not name:
            return match[0]
        if path and not parts.scheme and (file := self._site_file(path, place)):
            return f"{image}[{label}]({file}{'#' * bool(anchor)}{anchor})"
        self._harvest.note(place, f"The link to '{address}' leads to no entry or file here; its text was kept.")
        return label

    def _as_reference(self, term: Term, label: str, by_id: bool) -> str:
        if re.search(r"[\[\]|]", label):
            return f"[{label}](#{term.id})"
        names_it = self._glossary.lookup(label) == [term] and label not in self._glossary.shown_as_names
        return (
            f"[[{label}]]"
            if names_it and not by_id and not re.search(r"[*`$\\<&]", label)
            else f"[[{term.id}|{label or term.name}]]"
        )

    def _site_file(self, path: str, place: Place) -> str:
        beside = relative_name(Path(place.file).absolute().parent / path, self._project.docs_dir)
        return next((file for file in (posixpath.normpath(beside), path) if file in self._site.urls), "")

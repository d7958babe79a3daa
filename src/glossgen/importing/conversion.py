"""From a harvest to term files that build."""

import re
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from glossgen.editing.term_yaml import rows_to_yaml, term_file
from glossgen.findings import Place
from glossgen.glossary import Glossary
from glossgen.importing.harvest import Entry, Harvest
from glossgen.importing.identities import settle_identities
from glossgen.importing.links import Links
from glossgen.markdown_text import substitute, tags_as_text
from glossgen.model import Term, keys_of
from glossgen.names import fold, split_qualifier
from glossgen.project import Project
from glossgen.reading.folder import same_name_key
from glossgen.reading.loader import read_glossary
from glossgen.rendering.safe_markdown import SafeMarkdown
from glossgen.source import Source

_HTML_AS_MARKDOWN: tuple[tuple[re.Pattern[str], Callable[[re.Match[str]], str]], ...] = (
    (re.compile(r"""<a\s[^>]*?href=["']([^"']*)["'][^>]*>(.*?)</a>""", re.S), lambda m: f"[{m[2]}]({m[1]})"),
    (
        re.compile(r"""<img(?=[^>]*\ssrc="([^"]*)")(?:(?=[^>]*\salt="([^"]*)"))?[^>]*>"""),
        lambda m: f"![{m[2] or ''}]({m[1]})",
    ),
    (re.compile(r"<(p|div|span|a)(?:\s[^>]*)?>(.*?)</\1>", re.S), lambda m: m[2] + "\n\n" * (m[1] in ("p", "div"))),
)


@dataclass
class Conversion:
    files: dict[Path, str] = field(default_factory=dict)
    terms: int = 0
    unchanged: int = 0
    refused: int = 0


class Converter:
    def __init__(self, harvest: Harvest, project: Project, existing: Glossary, *, force: bool) -> None:
        self._harvest = harvest
        self._project = project
        self._existing = existing
        self._force = force
        self._markdown = SafeMarkdown(project.markdown, {}, lambda _, value: value)
        self._result = Conversion()
        self._stems: set[str] = set()

    def convert(self, *, from_folder: bool, progress: Callable[[], None]) -> Conversion:
        harvest = self._harvest
        settle_identities(harvest)
        harvest.entries = [entry for entry in harvest.entries if self._is_valid(entry) and self._has_room(entry)]
        ids = {entry.values["id"] for entry in harvest.entries}
        known = [*map(_outline, harvest.entries), *(term for term in self._existing.terms if term.id not in ids)]
        links = Links(harvest, Glossary(tuple(known)), self._project, from_folder=from_folder)
        for entry in harvest.entries:
            for holder, key, _ in entry.texts():
                for pattern, change in () if harvest.verbatim else _HTML_AS_MARKDOWN:
                    holder[key] = substitute(pattern, change, holder[key])
            links.convert(entry)
            for holder, key, _ in entry.texts():
                holder[key] = self._safe(holder[key], entry.place)
            progress()
        self._break_circles()
        for entry in harvest.entries:
            self._add_term(entry)
        place = harvest.entries[0].place if harvest.entries else Place("")
        for row in harvest.categories:
            row["description"] = self._safe(links.converted(row.get("description", ""), place), place)
        concepts = [
            {**row, "chapters": links.existing_pages(row.get("chapters", []), place)} for row in harvest.concepts
        ]
        self._add_rows("_categories.yml", self._filled_categories(), place)
        self._add_rows("_concepts.yml", [row for row in concepts if row["chapters"]], place)
        return self._result

    def _file(self, entry: Entry, stem: str = "") -> tuple[Path, str]:
        values = {key: entry.values[key] for key in keys_of(Term) if key in entry.values and key != "id"}
        return term_file(self._project.terms_dir, entry.values["id"], values, stem)

    def _is_valid(self, entry: Entry) -> bool:
        path, text = self._file(entry)
        findings = read_glossary([Source(path.name, text)])[1]
        for finding in findings:
            if finding.code in ("limit", "bad-value", "yaml-syntax", "duplicate-key") or not entry.values["term"]:
                return self._refuse(entry.place, f"'{entry.values['term'][:60]}' was not imported: {finding.message}")
        return True

    def _has_room(self, entry: Entry) -> bool:
        """An entry may take the place only of a file of its own name, which `_add` protects."""
        values = entry.values
        own_file = self._file(entry)[0]
        names = (split_qualifier(values["term"])[0], values.get("abbreviation", ""))
        rivals = [
            term for name in names for term in self._existing.lookup(name) if fold(term.term) == fold(values["term"])
        ]
        rivals = [
            term
            for term in rivals
            if term.scope == tuple(values.get("scope", ()))
            and (term.id == values["id"] or term.id not in self._incoming)
        ]
        rivals += filter(None, map(self._existing.by_id.get, (values["id"], *values["former_ids"])))
        for rival in rivals:
            if (self._project.root / rival.span().source.name).resolve() != own_file.resolve():
                message = (
                    f"'{values['term']}' was not imported: '{rival.term}' is already at {rival.span('term').place}."
                )
                return self._refuse(entry.place, message)
        return True

    @cached_property
    def _incoming(self) -> set[str]:
        return {entry.values["id"] for entry in self._harvest.entries}

    def _refuse(self, place: Place, message: str) -> bool:
        self._harvest.note(place, message)
        self._result.refused += 1
        return False

    def _safe(self, text: str, place: Place) -> str:
        """The text with whatever would give a warning written so that it shows as typed."""
        if not re.search(r"[<$\\]", text):
            return text
        for problem in self._markdown.convert(text)[1]:
            if problem.code == "bad-maths":
                text = text.replace(problem.words, f"`{problem.words}`").replace(
                    f"``{problem.words}``", f"`{problem.words}`"
                )
            elif problem.code == "unknown-tag":
                text = tags_as_text(text)
            self._harvest.note(
                place, f"'{' '.join(problem.words.split())[:60]}' is not markup that works here, and shows as typed."
            )
        return text

    def _break_circles(self) -> None:
        pointers = {entry.values["id"]: entry for entry in self._harvest.entries if entry.values.get("see")}
        for start, entry in pointers.items():
            trail = [entry.values["see"]]
            while (step := pointers.get(trail[-1])) and step.values.get("see") not in (None, *trail):
                trail.append(step.values["see"])
            if start in trail:
                entry.values["definition"] = f"See [[{entry.values.pop('see')}]]."
                self._harvest.note(entry.place, "'see' led in a circle, so this one stayed text.")

    def _add_term(self, entry: Entry) -> None:
        values = entry.values
        if not any(map(values.get, ("definition", "see", "abbreviation"))) and values.get("status") != "draft":
            if values.get("fields"):  # a table with no description: its fullest cell is the nearest thing to one
                label = max(values["fields"], key=lambda label: len(values["fields"][label]))
                values["definition"] = values["fields"][label]
                self._harvest.note(
                    entry.place, f"'{values['term']}' has no definition, so its '{label}' serves as one."
                )
            else:
                values["status"] = "draft"
                self._harvest.note(entry.place, f"'{values['term']}' has no definition, so it is a draft.")
        path, text = self._file(entry)
        while self._is_taken(path):
            path, text = self._file(entry, path.stem + "-2")
        self._stems.add(same_name_key(path.stem))
        self._result.terms += self._add(path, text, entry.place)

    def _is_taken(self, path: Path) -> bool:
        """By this import, or by a file that is another only where case counts."""
        key = same_name_key(path.stem)
        return key in self._stems or (key in self._old_stems and path.stem not in self._old_stems[key])

    @cached_property
    def _old_stems(self) -> dict[str, set[str]]:
        stems = defaultdict(set)
        for path in self._project.terms_dir.glob("*.yml"):
            stems[same_name_key(path.stem)].add(path.stem)
        return stems

    def _filled_categories(self) -> list[dict[str, Any]]:
        """Each category once, with only the columns that some term fills."""
        labels = {fold(label) for entry in self._harvest.entries for label in entry.values.get("fields", ())}
        rows: dict[str, dict[str, Any]] = {}
        for row in self._harvest.categories:
            if not self._harvest.verbatim:
                row["columns"] = [c for c in row["columns"] if c == "Description" or fold(c) in labels]
            first = rows.setdefault(fold(row["category"]), row)
            if first is not row:
                first["description"] = f"{first['description']}\n\n{row['description']}".strip()
        return list(rows.values())

    def _add_rows(self, name: str, rows: list[dict[str, Any]], place: Place) -> None:
        if rows:
            self._add(self._project.terms_dir / name, rows_to_yaml(rows), place)

    def _add(self, path: Path, text: str, place: Place) -> bool:
        if path.is_file() and path.read_bytes() == text.encode():
            self._result.unchanged += 1
            return False
        if path.exists() and not self._force:
            return self._refuse(place, f"{path.name} already exists and was kept. --force replaces it.")
        self._result.files[path] = text
        return True


def _outline(entry: Entry) -> Term:
    values = entry.values
    lists: dict[str, Any] = {key: tuple(values.get(key, ())) for key in ("aliases", "former_ids", "scope")}
    return Term(spans={}, id=values["id"], term=values["term"], abbreviation=values.get("abbreviation", ""), **lists)

"""Plans a file for each new record and the edits to each known one, without overwriting the user's work unasked."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from glossgen.authoring.changes.change import Change, CreateFile
from glossgen.exchange.extraction import Draft, Extraction
from glossgen.exchange.steps.counterparts import unpaired_terms
from glossgen.exchange.steps.differences import Comparison, Difference, Kind, values_with
from glossgen.exchange.steps.identities import sense
from glossgen.exchange.steps.term_edits import Values, comments_above, guarded_edits
from glossgen.exchange.tally import Tally
from glossgen.findings import Finding, Place
from glossgen.site.project import Project
from glossgen.terms.files.loader import read_glossary
from glossgen.terms.files.writer import SCHEMA_COMMENT, as_comments, rows_to_yaml, term_file
from glossgen.terms.lookups import Glossary
from glossgen.terms.model import Record, Term, stated_values, values_of
from glossgen.terms.texts import markdown_texts
from glossgen.text.names import fold
from glossgen.text.paths import same_name_key
from glossgen.text.source import Source

_BEYOND_REPAIR = ("limit", "bad-value", "yaml-syntax", "duplicate-key")


class Placing:
    """Gathers the changes of one import, and counts how each record fared."""

    def __init__(
        self, extraction: Extraction, project: Project, comparison: Comparison, *, force: bool, replaces: bool
    ) -> None:
        """Start with no changes. If the import `replaces` its source, a term gains whatever it lacks."""
        self.project = project
        self.existing = comparison.export.glossary
        self.changes: list[Change] = []
        self.written: set[Draft] = set()
        self.translated: set[Term] = set()
        """The existing terms that gain translated values."""
        self.unchanged = 0
        self.refused = 0
        self.places: dict[Path, Place] = {}
        """Where in the source each new file comes from."""
        self._comparison = comparison
        self._edited: dict[Term, Values] = {}
        self._created: dict[Term, CreateFile] = {}
        self._texts: list[str] = []
        self._tally = Tally()
        self._extraction = extraction
        self._force = force
        self._unasked = (Kind.TRANSLATES, Kind.ADDS) if replaces else (Kind.TRANSLATES,)
        self._stems = {same_name_key(path.stem) for path in project.terms_dir.glob("*.yml")}

    @property
    def all_text(self) -> str:
        """The text of the files for every record, whether or not they can be written."""
        return "".join(self._texts)

    def acceptable(self, drafts: Sequence[Draft]) -> list[Draft]:
        """The drafts that are valid, and that have the name of no other term. The rest are refused."""
        others = unpaired_terms(self._extraction, self.existing)
        kept = []
        for draft in drafts:
            if reason := self._flaw(draft.entry) or _clash(draft, others):
                self._refuse_entry(draft, f"'{draft.entry.term[:60]}' was not imported: {reason}")
            else:
                kept.append(draft)
        return kept

    def add_term(self, draft: Draft, *, is_whole: bool) -> None:
        """Plan a file for one term, or the edits to the term that it is. One that `is_whole` has all of that term."""
        term = draft.counterpart
        if not term:
            self._add_file(draft)
            return
        self._texts += [term.id, term_file(self.project.terms_dir, draft.entry).text, as_comments(draft.comments)]
        if is_whole:
            self._edit(draft, term, stated_values(draft.entry))
        else:
            self._merge(draft, term)

    def add_rows(self, name: str, rows: Sequence[Record], present: Sequence[Record], place: Place) -> None:
        """Plan the file of categories or of concepts, unless the project has those rows. They keep its translations."""
        known = {_name_of(row): row for row in present}
        rows = [
            replace(row, translations={**known.get(_name_of(row), row).translations, **row.translations})
            for row in rows
        ]
        path = self.project.terms_dir / name
        text = rows_to_yaml(rows)
        self._texts.append(text)
        if text == rows_to_yaml([known[key] for key in map(_name_of, rows) if key in known]):
            self.unchanged += bool(rows)
        elif path.exists() and not self._force:
            self._refuse(place, f"{name} already exists and was kept. --force replaces it.")
        else:
            self.changes.append(CreateFile(path, text, replaces=path.read_bytes() if path.is_file() else None))
            self.places[path] = place

    def finish(self) -> None:
        """Plan the edits, which the guard checks together, and make the notes that many records share."""
        self.changes += guarded_edits(self.project, self._edited, self._created)
        self._extraction.notes += self._tally.notes()

    def _add_file(self, draft: Draft) -> None:
        file = term_file(self.project.terms_dir, draft.entry)
        while same_name_key(file.path.stem) in self._stems:
            file = term_file(self.project.terms_dir, draft.entry, f"{file.path.stem}-2")
        self._stems.add(same_name_key(file.path.stem))
        head = SCHEMA_COMMENT if file.text.startswith(SCHEMA_COMMENT) else ""
        text = head + as_comments(draft.comments) + file.text.removeprefix(head)
        self._texts.append(f"{file.path.stem}\n{text}")
        self.changes.append(CreateFile(file.path, text))
        self._created[self._read_back(draft.entry)[0].terms[0]] = CreateFile(file.path, text)
        self.places[file.path] = draft.place
        self.written.add(draft)

    def _edit(self, draft: Draft, term: Term, values: Values) -> None:
        comments = comments_above(term, draft.comments)
        if values == stated_values(term) and not comments:
            self.unchanged += 1
            return
        self._edited[term] = values
        self.changes += comments
        self.written.add(draft)

    def _merge(self, draft: Draft, term: Term) -> None:
        """Take over an entry's translations and, with `force`, whatever else it has changed."""
        entry = self._read_back(draft.entry)[0].terms[0]
        differences = list(self._comparison.differences(entry, term))
        if objection := self._objection(entry, term, differences):
            self._refuse_entry(draft, f"'{term.term}' at {term.span('term').place} was kept: {objection}")
            return
        for each in differences:
            if each.kind not in self._unasked:
                self._tally.add(draft.place, self._remark(each), term.term)
        taken = [each for each in differences if self._force or each.kind in self._unasked]
        self._edit(draft, term, values_with(term, taken) if taken else stated_values(term))
        kinds = {each.kind for each in taken}
        if kinds == {Kind.TRANSLATES}:
            self.written.remove(draft)
        if Kind.TRANSLATES in kinds:
            self.translated.add(term)
        if Kind.TRANSLATES in kinds and draft.has_namesakes:
            message = "Several terms have one name, so check the translation that went to"
            self._tally.add(draft.place, message, term.term)

    def _objection(self, entry: Term, term: Term, differences: Sequence[Difference]) -> str:
        def keys(kind: Kind) -> str:
            return ", ".join(f"'{each.key}'" for each in differences if each.kind is kind)

        if (keys(Kind.CHANGES) or keys(Kind.ADDS)) and (code := self._comparison.other_language(entry, term)):
            return f"this entry has the '{code}' translation in the place of the source. Translate in TBX or SKOS."
        if garbled := keys(Kind.GARBLES):
            return f"the change to {garbled} does not fit its formatting. Make it by hand, and run this again."
        if (changed := keys(Kind.CHANGES)) and not self._force:
            removed = f", and removes from {keys(Kind.REMOVES)}" if keys(Kind.REMOVES) else ""
            return f"this entry has another {changed}. --force takes that over{removed}."
        return ""

    def _remark(self, difference: Difference) -> str:
        if difference.kind is Kind.CHANGES:
            return f"--force changes '{difference.key}' of"
        means = "--force" if self._force else "Only --force"
        if difference.kind is Kind.ADDS:
            return f"{means} adds '{difference.key}' to"
        return f"{means} removes what the source lacks from '{difference.key}' of"

    def _read_back(self, entry: Term) -> tuple[Glossary, list[Finding]]:
        file = term_file(self.project.terms_dir, entry)
        return read_glossary([Source(file.path.name, file.text)])

    def _flaw(self, entry: Term) -> str:
        _, findings = self._read_back(entry)
        return next((each.message for each in findings if each.code in _BEYOND_REPAIR or not entry.term), "")

    def _refuse_entry(self, draft: Draft, message: str) -> None:
        """Refuse an entry with a note. That accounts for its text, so the proof need not name it too."""
        entry = draft.entry
        self._extraction.rewritten += [entry.term, *entry.names, *entry.category, *markdown_texts(entry)]
        self._refuse(draft.place, message)

    def _refuse(self, place: Place, message: str) -> None:
        self._extraction.note(place, message)
        self.refused += 1


def _clash(draft: Draft, others: Glossary) -> str:
    """Says which term has a new entry's name, such as one of a shared glossary, which an import may not change."""
    entry = draft.entry
    for other in () if draft.counterpart else others.lookup(entry.term):
        if sense(other, other.name) == sense(entry, entry.name):
            return f"'{other.term}' is already at {other.span('term').place}."
    return ""


def _name_of(row: Record) -> str:
    return fold(next(iter(values_of(row).values())))

"""Finding a file for each imported record, without overwriting the user's work unasked."""

from collections import defaultdict
from collections.abc import Sequence, Set
from pathlib import Path
from typing import Any

from glossgen.authoring.changes.change import Change, CreateFile
from glossgen.exchange.extraction import Draft, Extraction
from glossgen.exchange.steps.differences import Comparison, Difference, Kind, values_with
from glossgen.exchange.steps.term_edits import Values, guarded_edits
from glossgen.exchange.tally import Tally
from glossgen.findings import Place, Refusal
from glossgen.site.project import Project
from glossgen.terms.files.loader import read_glossary
from glossgen.terms.files.writer import SCHEMA_COMMENT, TermFile, as_comments, rows_to_yaml, term_file
from glossgen.terms.languages import language_tag
from glossgen.terms.model import Category, Record, Term, values_of
from glossgen.terms.texts import markdown_texts
from glossgen.text.names import fold
from glossgen.text.paths import same_name_key
from glossgen.text.source import Source, decode_source

_BEYOND_REPAIR = ("limit", "bad-value", "yaml-syntax", "duplicate-key")


class Placing:
    """Gathers the changes of one import, and counts how each record fared."""

    def __init__(
        self, extraction: Extraction, project: Project, comparison: Comparison, *, force: bool, may_upgrade: bool
    ) -> None:
        """Start with no changes, and note which term files exist.

        With `may_upgrade`, a file that an earlier import wrote may gain the former ids that this one has found.
        """
        self.project = project
        self.existing = comparison.export.glossary
        self.changes: list[Change] = []
        self.written: set[Draft] = set()
        self.translated: set[Term] = set()
        """The existing terms that gain translated values."""
        self.unchanged = 0
        self.refused = 0
        self.places: dict[Path, Place] = {}
        """Where in the source each planned file comes from."""
        self._comparison = comparison
        self._edited: dict[Term, Values] = {}
        self._created: dict[Term, CreateFile] = {}
        self._texts: list[str] = []
        self._tally = Tally()
        self._extraction = extraction
        self._force = force
        self._may_upgrade = may_upgrade
        self._new_stems: set[str] = set()
        self._old_stems: dict[str, set[str]] = defaultdict(set)
        for path in project.terms_dir.glob("*.yml"):
            self._old_stems[same_name_key(path.stem)].add(path.stem)

    @property
    def all_text(self) -> str:
        """The text of the files for every record, whether or not they can be written."""
        return "".join(self._texts)

    def acceptable(self, drafts: Sequence[Draft]) -> list[Draft]:
        """The drafts that are valid and that the project does not have elsewhere. The others are refused."""
        incoming = {draft.entry.id for draft in drafts}
        kept = []
        for draft in drafts:
            if flaw := self._flaw(draft.entry):
                self._refuse_entry(draft, f"'{draft.entry.term[:60]}' was not imported: {flaw}")
            elif not draft.counterpart and (rival := self._rival(draft.entry, incoming)):
                self._refuse_for(draft, rival)
            else:
                kept.append(draft)
        return kept

    def add_term(self, draft: Draft) -> None:
        """Plan a file for one term, or the edits to the term that it already is."""
        if draft.counterpart:
            self._merge(draft, draft.counterpart)
        else:
            self._add_file(draft)

    def finish(self) -> None:
        """Plan the edits, which the guard checks together, and make the notes that many records share."""
        self.changes += guarded_edits(self.project, self._edited, self._created)
        self._extraction.notes += self._tally.notes()

    def _merge(self, draft: Draft, term: Term) -> None:
        """Take over an entry's translations and, with `force`, whatever else it has changed."""
        file = term_file(self.project.terms_dir, draft.entry)
        self._texts.append(f"{file.path.stem}\n{file.text}")
        entry = self._read_back(file)
        differences = list(self._comparison.differences(entry, term))
        if objection := self._objection(entry, term, differences):
            self._refuse_entry(draft, f"'{term.term}' at {term.span('term').place} was kept: {objection}")
            return
        for each in differences:
            if each.kind is not Kind.TRANSLATES:
                self._tally.add(draft.place, self._remark(each), term.term)
        taken = [each for each in differences if self._force or each.kind is Kind.TRANSLATES]
        if not taken:
            self.unchanged += 1
            return
        self._edited[term] = values_with(term, taken)
        if any(each.kind is not Kind.TRANSLATES for each in taken):
            self.written.add(draft)
        if any(each.kind is Kind.TRANSLATES for each in taken):
            self.translated.add(term)
        if draft.has_namesakes:
            self._tally.add(
                draft.place, "Several terms have one name, so check the translation that went to", term.term
            )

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

    def _add_file(self, draft: Draft) -> None:
        file = term_file(self.project.terms_dir, draft.entry)
        while self._is_taken(file.path.stem):
            file = term_file(self.project.terms_dir, draft.entry, f"{file.path.stem}-2")
        self._new_stems.add(same_name_key(file.path.stem))
        earlier = self.existing.by_id.get(draft.entry.id)
        is_upgrade = (
            self._may_upgrade and earlier and _but_for_former_ids(earlier) == _but_for_former_ids(self._read_back(file))
        )
        head = SCHEMA_COMMENT if file.text.startswith(SCHEMA_COMMENT) else ""
        text = head + as_comments(draft.comments) + file.text.removeprefix(head)
        refused = self.refused
        if self._add(file.path, text, draft.place, [draft.entry], may_replace=bool(is_upgrade)):
            self.written.add(draft)
            if not file.path.exists():
                self._created[self._read_back(file)] = CreateFile(file.path, text)
        elif self.refused > refused:
            self._extraction.rewritten += _texts_of(draft.entry)

    def add_rows(self, name: str, rows: Sequence[Record], place: Place) -> None:
        """Plan the file of categories or of concepts, if there are any."""
        if not rows:
            return
        text = rows_to_yaml(rows)
        present = self.existing.categories if isinstance(rows[0], Category) else self.existing.concepts
        if text == rows_to_yaml(present):  # whatever the file's own layout and comments
            self._texts.append(text)
            self.unchanged += 1
        else:
            self._add(self.project.terms_dir / name, text, place, rows)

    def _read_back(self, file: TermFile) -> Term:
        return read_glossary([Source(file.path.name, file.text)])[0].terms[0]

    def _flaw(self, term: Term) -> str:
        file = term_file(self.project.terms_dir, term)
        _, findings = read_glossary([Source(file.path.name, file.text)])
        return next((each.message for each in findings if each.code in _BEYOND_REPAIR or not term.term), "")

    def _rival(self, term: Term, incoming: Set[str]) -> Term | None:
        """An existing term that this one would clash with, if any.

        An entry may take the place only of a file of its own name, which `_add` protects.
        """
        namesakes = [other for name in (term.name, term.abbreviation) for other in self.existing.lookup(name)]
        rivals = [other for other in namesakes if _is_same_sense(term, other, incoming)]
        rivals += filter(None, map(self.existing.by_id.get, (term.id, *term.former_ids)))
        for rival in rivals:
            if not self._is_in(rival, term_file(self.project.terms_dir, term).path):
                return rival
        return None

    def _is_in(self, record: Record, path: Path) -> bool:
        return (self.project.root / record.span().source.name).resolve() == path.resolve()

    def _is_taken(self, stem: str) -> bool:
        """Whether a file name is taken: by this import, or by a file whose name differs only in case."""
        key = same_name_key(stem)
        return key in self._new_stems or (key in self._old_stems and stem not in self._old_stems[key])

    def _add(
        self, path: Path, text: str, place: Place, records: Sequence[Record], *, may_replace: bool = False
    ) -> bool:
        self._texts.append(f"{path.stem}\n{text}")
        before = path.read_bytes() if path.is_file() else None
        if before == text.encode():
            self.unchanged += 1
            return False
        dropped = _dropped(path.name, before, records)
        if path.exists() and not (self._force or may_replace):
            cost = f", and drops translated text ({', '.join(dropped)})" if dropped else ""
            self._refuse(place, f"{path.name} already exists and was kept. --force replaces it{cost}.")
            return False
        for code in dropped:
            self._tally.add(place, f"--force drops text of the '{code}' translation from", path.name)
        self.changes.append(CreateFile(path, text, replaces=before))
        self.places[path] = place
        return True

    def _refuse_for(self, draft: Draft, rival: Term) -> None:
        reason = f"'{rival.term}' is already at {rival.span('term').place}"
        self._refuse_entry(draft, f"'{draft.entry.term}' was not imported: {reason}.")

    def _refuse_entry(self, draft: Draft, message: str) -> None:
        """Refuse an entry with a note. That accounts for its text, so the proof need not name it too."""
        self._extraction.rewritten += _texts_of(draft.entry)
        self._refuse(draft.place, message)

    def _refuse(self, place: Place, message: str) -> None:
        self._extraction.note(place, message)
        self.refused += 1


def _dropped(name: str, before: bytes | None, records: Sequence[Record]) -> list[str]:
    """The languages of which a file would lose text if these records replaced it."""
    try:
        old = read_glossary([decode_source(before or b"", name)])[0]
    except Refusal:  # --force may replace a file that cannot be read
        return []
    successors = {_identity(record): record for record in records}
    rows: list[Record] = [*old.terms, *old.categories, *old.concepts]
    return sorted({code for row in rows for code in _dropped_languages(row, successors.get(_identity(row)))})


def _dropped_languages(record: Record, successor: Record | None) -> list[str]:
    """The languages in which a record has a value that its successor lacks."""
    kept = {language_tag(code): values for code, values in successor.translations.items()} if successor else {}
    return [code for code, values in record.translations.items() if set(values) - set(kept.get(language_tag(code), ()))]


def _identity(record: Record) -> str:
    """A term's id, or the name of a category or concept."""
    return record.id if isinstance(record, Term) else fold(next(iter(values_of(record).values())))


def _texts_of(term: Term) -> list[str]:
    return [term.term, *term.names, *term.category, *markdown_texts(term)]


def _but_for_former_ids(term: Term) -> dict[str, Any]:
    return values_of(term) | {"former_ids": []}


def _is_same_sense(term: Term, existing: Term, incoming: Set[str]) -> bool:
    """Whether an existing term is the same sense of the same name.

    A namesake that the import brings again under its own id is another sense of the name.
    """
    is_replaced_by_another = existing.id != term.id and existing.id in incoming
    return fold(existing.term) == fold(term.term) and existing.scope == term.scope and not is_replaced_by_another

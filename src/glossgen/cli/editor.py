"""A draft in the user's own editor."""

import os
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from glossgen.authoring.advice.excerpts import Quotation
from glossgen.authoring.changes.change import ChangeRefused
from glossgen.authoring.changes.edited_draft import plan_edited_draft, text_to_edit
from glossgen.authoring.changes.plan import Plan
from glossgen.findings import GlossgenError
from glossgen.site.project import Project
from glossgen.terms.files.writer import as_comments
from glossgen.terms.lookups import Glossary
from glossgen.terms.model import Term
from glossgen.text.source import decode_source

_HELP = "Save and close to accept the draft. Close without saving to go back."
_FILE_NAME = "draft.yml"
_LONG_AGO = 400_000_000  # 1982, which every file system can hold


def is_saved_in_the_editor(file: Path) -> bool:
    """Wait for the user to edit a file, and say whether they saved it."""
    os.utime(file, (_LONG_AGO, _LONG_AGO))  # so that a save shows, however soon it comes
    try:
        click.edit(filename=str(file))
    except click.ClickException as error:
        raise GlossgenError(f"{error.message}. Set EDITOR to the editor that you use.") from None
    return is_saved(file)


def is_saved(file: Path) -> bool:
    """Whether a file was saved since the editor opened it."""
    return file.exists() and file.stat().st_mtime > 2 * _LONG_AGO


class Editor:
    """The text of one draft. It outlasts a refusal, so that the next edit starts from it."""

    def __init__(self, draft: Term, quotations: Sequence[Quotation], definition: str = "") -> None:
        self._help = as_comments([_HELP, *map(str, quotations)])
        self._entry = text_to_edit(draft)
        self._is_used = bool(quotations)
        self.content = (self._help + text_to_edit(draft, definition)).encode()
        self.is_unsaved = False
        """Whether the user typed something that no term file has got."""

    def open(self) -> bool:
        """Wait for the user to edit the text, and say whether they saved it."""
        with TemporaryDirectory() as folder:
            file = Path(folder, _FILE_NAME)
            file.write_bytes(self.content)
            try:
                return is_saved_in_the_editor(file)
            finally:  # an editor may fail after it has saved
                if is_saved(file):
                    self.content = file.read_bytes()
                    self.is_unsaved = True

    def plan(self, project: Project, glossary: Glossary, draft: Term) -> Plan:
        """Plan to put the text, without our help, in the place of the draft as it is now."""
        earlier, self._entry = self._entry, text_to_edit(draft)
        if self._entry != earlier:
            raise ChangeRefused(f"The entry changed in {draft.span().source.name} meanwhile. Save again to replace it.")
        lines = decode_source(self.content, _FILE_NAME).text.split("\n")
        own_lines = [line for line in lines if line not in self._help.splitlines()]
        typed = "\n".join(own_lines).lstrip("\n")
        above = len(lines) - 1 - typed.count("\n")
        return plan_edited_draft(project, glossary, draft, typed, lines_above=above, is_used=self._is_used)

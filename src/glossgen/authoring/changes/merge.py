"""`glossgen merge`: make two terms one."""

from collections.abc import Sequence

from glossgen.authoring.changes.change import Change, ChangeRefused, DeleteFile, EditSpan, edited
from glossgen.authoring.changes.comments import comments_in, lost_comments
from glossgen.authoring.changes.entry_edits import note_below, set_values
from glossgen.authoring.changes.guard import Intent, changed_values, guarded_plan
from glossgen.authoring.changes.joining import join
from glossgen.authoring.changes.new_term import FOR_THE_REVIEWER, HINT
from glossgen.authoring.changes.removal import removal_of, terms_in
from glossgen.authoring.changes.retargeting import retarget
from glossgen.authoring.changes.succession import Succession
from glossgen.authoring.changes.term_commands import Outcome, own_term
from glossgen.findings import GlossgenError
from glossgen.site.project import Project
from glossgen.terms.files.writer import SCHEMA_COMMENT
from glossgen.terms.lookups import Glossary
from glossgen.terms.model import Status, Term, stated_values, term_from

_OUR_COMMENTS = (SCHEMA_COMMENT.strip(), HINT, f"# {FOR_THE_REVIEWER}")


def plan_merge(project: Project, glossary: Glossary, old_name: str, kept_name: str) -> Outcome:
    """Plan to remove one entry, and to give another its names, its anchors and its lists.

    The old entry goes last. Until then nothing is lost, and a second run does what is left.
    """
    old, kept = (own_term(project, glossary, name) for name in (old_name, kept_name))
    if old is kept:
        raise GlossgenError(f"'{old_name}' and '{kept_name}' are one entry already, at {kept.span('term').place}.")
    if kept.status is Status.DRAFT and old.status is not Status.DRAFT:
        reason = f"'{kept.term}' is a draft, so a build would leave out '{old.term}' too."
        raise ChangeRefused(f"{reason} Accept it first, or merge the other way.")
    succession = Succession(project, glossary, old, term_from(join(kept, old, glossary).values), kept)
    retargeting = retarget(project, succession, settled=(old, kept))
    in_old = [edit for edit in retargeting.edits if edit.is_within(old.span())]
    in_kept = [edit for edit in retargeting.edits if edit.is_within(kept.span())]
    # The texts that move must be retargeted too, and the guard must expect the kept ones to be.
    retargeted = _after(kept, in_kept)
    values, dropped = join(retargeted, _after(old, in_old), glossary)
    removal, comments = _removal(project, old)
    changes = [
        *(edit for edit in retargeting.edits if edit not in in_old),
        *set_values(kept.span(), stated_values(retargeted), values),
        *note_below(kept.span(), f"Merged from '{old.term}':", dropped, comments),
        *removal,
    ]
    merged = term_from(values)
    taken = [path for path in changed_values(retargeted, merged) if path not in ("aliases", "former_ids")]
    intent = Intent(
        new_values={glossary.handle(kept): changed_values(kept, merged)},
        interchangeable=retargeting.interchangeable,
        removed_ids={glossary.handle(old)},
        spent_comments=[old.span().source.whole] if isinstance(removal[0], DeleteFile) else [],
    )
    plan = guarded_plan(project, changes, intent)
    return Outcome(plan, succession, dropped, retargeting.left_in_shared_files, taken)


def _after(term: Term, edits: Sequence[EditSpan]) -> Term:
    """A term as some edits within its entry leave it."""
    source = edited(term.span().source, edits)
    found = (each for each in terms_in(source) if each.span().start == term.span().start)
    return next(found, term)  # the guard refuses edits that leave it unreadable


def _removal(project: Project, old: Term) -> tuple[Sequence[Change], list[str]]:
    """The changes that remove an entry, and the user's comments that go with it."""
    source = old.span().source
    changes: Sequence[Change]
    if len(terms_in(source)) == 1:
        changes = [DeleteFile(project.root / source.name)]
        comments = comments_in(source)
    else:
        changes, _ = removal_of(project, old)
        edits = [change for change in changes if isinstance(change, EditSpan)]
        comments = list(lost_comments(source, edited(source, edits)))
    return changes, [comment.raw for comment in comments if not comment.raw.startswith(_OUR_COMMENTS)]

"""What every way of reviewing tells its user."""

from collections import Counter
from collections.abc import Iterable

import click

from glossgen.authoring.advice.excerpts import Quotation
from glossgen.authoring.advice.review_queue import DraftUsage
from glossgen.authoring.changes.decisions import Verdict
from glossgen.authoring.changes.plan import Plan
from glossgen.cli.plan_report import describe_plan
from glossgen.cli.terminal import echo_line
from glossgen.text.english import counted

_LONGEST_QUOTATION = 400


def reach_of(usage: DraftUsage) -> str:
    """How much the chapters use a draft."""
    used = f"{counted(usage.uses, 'use')} on {counted(usage.pages, 'page')}"
    return f"{used}; would add {counted(usage.links, 'link')}"


def shortened(quotation: Quotation) -> str:
    """A sentence after its place, cut if it is very long."""
    text = str(quotation)
    return text if len(text) <= _LONGEST_QUOTATION else text[:_LONGEST_QUOTATION] + "…"


def warn_of_references(rejected: DraftUsage) -> None:
    """Say so if chapters refer to a rejected draft."""
    if rejected.references:
        references = counted(rejected.references, "reference")
        echo_line(f"Rejecting '{rejected.id}' leaves {references} undefined; see 'glossgen check'.")


def apply_or_show(plan: Plan, *, dry_run: bool) -> None:
    """Apply a plan without a word on its many files, or for a dry run show them."""
    if dry_run:
        describe_plan(plan, dry_run=True)
    else:
        plan.apply()


def echo_tally(outcomes: Iterable[str], drafts: int) -> None:
    """Count what was done, and how many of the drafts still wait."""
    counts = Counter(outcomes)
    done = "".join(f"{count} {outcome}, " for outcome, count in counts.items())
    click.echo(f"{done}{drafts - counts.total() + counts[Verdict.EDITED.value]} left to review.")

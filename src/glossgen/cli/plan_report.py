"""What a command tells its user of a plan."""

from glossgen.authoring.changes.plan import Plan
from glossgen.cli.terminal import echo_line, shown


def describe_plan(plan: Plan, *, dry_run: bool) -> None:
    """Name each file, and for a dry run show its changes."""
    created, changed, moved = (
        ("Would create", "Would change", "Would move") if dry_run else ("Created", "Changed", "Moved")
    )
    for file in plan.files:
        if file.is_rewritten:
            echo_line(f"{created if file.before is None else changed} {shown(file.path)}")
        if dry_run:
            for line in file.diff():
                echo_line(f"  {line}")
    for file in plan.files:
        if file.moved_to:
            echo_line(f"{moved} {shown(file.path)} to {shown(file.moved_to)}")

"""What a command tells its user of a plan."""

from glossgen.authoring.changes.plan import Plan
from glossgen.cli.terminal import echo_line, shown

_DONE = ("Created", "Changed", "Moved", "Deleted")
_WOULD = ("Would create", "Would change", "Would move", "Would delete")


def describe_plan(plan: Plan, *, dry_run: bool) -> None:
    """Name each file, and for a dry run show its changes."""
    created, changed, moved, deleted = _WOULD if dry_run else _DONE
    for file in plan.files:
        if file.is_deleted:
            echo_line(f"{deleted} {shown(file.path)}")
            continue
        if file.is_rewritten:
            echo_line(f"{created if file.before is None else changed} {shown(file.path)}")
        if dry_run:
            for line in file.diff():
                echo_line(f"  {line}")
    for file in plan.files:
        if file.moved_to:
            echo_line(f"{moved} {shown(file.path)} to {shown(file.moved_to)}")

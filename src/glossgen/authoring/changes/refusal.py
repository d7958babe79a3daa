"""The error of a change that cannot be made safely."""

from glossgen.findings import GlossgenError, Place


class ChangeRefused(GlossgenError):
    """The error for a command that was used rightly but whose plan is not safe.

    None of the plan is applied, and the exit status is 1.
    """

    def __init__(self, reason: str, place: Place | None = None, outcome: str = "Nothing was changed.") -> None:
        self.reason = f"{place}: {reason}" if place else reason
        super().__init__(f"{self.reason} {outcome}")

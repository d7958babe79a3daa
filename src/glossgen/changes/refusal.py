"""The error of a change that cannot be made safely."""

from glossgen.findings import GlossgenError, Place


class ChangeRefused(GlossgenError):
    """The command was used rightly, but its plan is not safe, so none of it is applied. The exit status is 1."""

    def __init__(self, reason: str, place: Place | None = None, outcome: str = "Nothing was changed.") -> None:
        self.reason = f"{place}: {reason}" if place else reason
        super().__init__(f"{self.reason} {outcome}")

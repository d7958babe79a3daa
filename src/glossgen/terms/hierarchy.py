"""Circles in the `broader` relation."""

from collections.abc import Iterable, Mapping
from graphlib import CycleError, TopologicalSorter


def first_circle(broader: Mapping[str, Iterable[str]]) -> list[str]:
    """The first circle found, as ids each under the next and ending with the first again.

    Empty if there is no circle.
    """
    try:
        TopologicalSorter(broader).prepare()
    except CycleError as error:
        return list(reversed(error.args[1]))
    return []

"""Circles in a relation that must have none, as `broader` and `needs` must."""

from collections.abc import Iterable, Mapping
from graphlib import CycleError, TopologicalSorter


def first_circle(relation: Mapping[str, Iterable[str]]) -> list[str]:
    """The first circle found, as ids that each name the next, and ending with the first again.

    Empty if there is no circle.
    """
    try:
        TopologicalSorter(relation).prepare()
    except CycleError as error:
        return list(reversed(error.args[1]))
    return []

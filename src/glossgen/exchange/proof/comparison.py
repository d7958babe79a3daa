"""Which things of a source have no counterpart in what replaces it."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from glossgen.exchange.prose.visible import Sort, Thing

_GAP_WITHIN_A_RUN = 3


def missing(old: Sequence[Thing], new: Sequence[Thing]) -> list[Thing]:
    """The old things that the new ones lack, each counted as often as it stands.

    Of a word that stands often and is lacking once, the one that lost its neighbours is named.
    """
    lacking = Counter(map(_key, old)) - Counter(map(_key, new))
    if not lacking:
        return []
    kept_pairs = set(pairwise(map(_key, new)))
    places: dict[tuple[Sort, str], list[int]] = defaultdict(list)
    for at, thing in enumerate(old):
        if _key(thing) in lacking:
            places[_key(thing)].append(at)

    def kept_neighbours(at: int) -> int:
        around = map(_key, old[max(at - 1, 0) : at + 2])
        return sum(pair in kept_pairs for pair in pairwise(around))

    lost = [at for key, count in lacking.items() for at in sorted(places[key], key=kept_neighbours)[:count]]
    return [old[at] for at in sorted(lost)]


def absent(old: Sequence[Thing], new: Sequence[Thing]) -> list[Thing]:
    """The old things that are nowhere among the new ones."""
    kept = set(map(_key, new))
    return [thing for thing in old if _key(thing) not in kept]


def runs(lost: Sequence[Thing], among: Sequence[Thing]) -> Iterator[list[Thing]]:
    """The lost words in stretches, each with the few kept ones that interrupt it."""
    lost_ones = set(lost)
    positions = [at for at, thing in enumerate(among) if thing in lost_ones]
    start = 0
    for index, at in enumerate(positions):
        is_last = index + 1 == len(positions) or positions[index + 1] - at > _GAP_WITHIN_A_RUN
        if is_last:
            yield list(among[positions[start] : at + 1])
            start = index + 1


def _key(thing: Thing) -> tuple[Sort, str]:
    return thing.sort, thing.value

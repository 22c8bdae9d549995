"""A fleet makes one jump a turn, or two if one lane is major, neither is restricted and it is not Slow.

A Swift fleet needs no major lane.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from engine.rules.galaxy import LaneClass
from engine.state.galaxy import Lane

Leg = tuple[int, ...]  # the systems entered in one turn


class Aids(NamedTuple):
    """What an empire has that speeds its fleets."""

    pilots: bool = False  # restricted lanes count as minor ones
    gates: frozenset[int] = frozenset()  # each is a turn from all the others
    slings: frozenset[int] = frozenset()  # a fleet that starts its turn at one moves as if Swift


NO_AIDS = Aids()


def is_restricted(kind: LaneClass, pilots: bool) -> bool:
    return kind is LaneClass.RESTRICTED and not pilots


def moves_in_a_turn(
    exits: Mapping[int, Sequence[Lane]], start: int, slow: bool, swift: bool = False, pilots: bool = False
) -> list[Leg]:
    """Returns the moves worth making from a system. `exits` has the known lanes of each system."""
    legs: list[Leg] = []
    near = {start, *(lane.beyond(start) for lane in exits[start])}  # not worth two jumps
    for first in exits[start]:
        middle, restricted = first.beyond(start), is_restricted(first.kind, pilots)
        if not (slow and restricted):
            legs.append((middle,))
        for second in () if slow or restricted else exits[middle]:
            if (stop := second.beyond(middle)) in near or is_restricted(second.kind, pilots):
                continue
            if swift or LaneClass.MAJOR in (first.kind, second.kind):
                legs.append((middle, stop))
    return legs

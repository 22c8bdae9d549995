"""A fleet makes one jump a turn, or two if one lane is major, neither is restricted and it is not Slow.

A Swift fleet needs no major lane.
"""

from collections.abc import Mapping, Sequence

from engine.rules.galaxy import LaneClass
from engine.state.galaxy import Lane

Leg = tuple[int, ...]  # the systems entered in one turn


def moves_in_a_turn(
    exits: Mapping[int, Sequence[Lane]], start: int, slow: bool, swift: bool = False
) -> list[Leg]:
    """Returns the moves worth making from a system. `exits` has the known lanes of each system."""
    legs: list[Leg] = []
    near = {start, *(lane.beyond(start) for lane in exits[start])}  # not worth two jumps
    for first in exits[start]:
        middle, restricted = first.beyond(start), first.kind is LaneClass.RESTRICTED
        if not (slow and restricted):
            legs.append((middle,))
        for second in () if slow or restricted else exits[middle]:
            if (stop := second.beyond(middle)) in near or second.kind is LaneClass.RESTRICTED:
                continue
            if swift or LaneClass.MAJOR in (first.kind, second.kind):
                legs.append((middle, stop))
    return legs

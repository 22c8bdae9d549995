"""Which flights and troops go aboard a fleet that has berths to spare."""

from collections.abc import Iterable, Mapping

from engine.base.records import replace
from engine.rules.fleets import Design, UnitKind
from engine.state.fleet import Fleet, Squad
from engine.units.squads import berths, cargo, has_hull, regrouped, without


def free_berths(designs: Mapping[str, Design], fleet: Fleet) -> int:
    return max(0, berths(designs, fleet.squads) - cargo(designs, fleet.squads))


def is_only_cargo(designs: Mapping[str, Design], fleet: Fleet) -> bool:
    return not any(has_hull(designs[squad.design]) for squad in fleet.squads)


def boarding(designs: Mapping[str, Design], fleet: Fleet, ashore: Iterable[Squad]) -> tuple[Squad, ...]:
    """Returns those that fill the fleet's berths: what its make-up lacks, then troops, then flights.

    Among those, the sound go before the worn, and the dear before the cheap.
    """

    def rank(squad: Squad) -> tuple[bool, bool, int, str]:
        design = designs[squad.design]
        return design.kind is not UnitKind.TROOPS, squad.is_worn, -design.price, squad.design

    room = free_berths(designs, fleet)
    waiting = tuple(sorted((s for s in ashore if not has_hull(designs[s.design])), key=rank))
    lacks = {design: count - fleet.count(design) for design, count in fleet.wanted.items()}
    aboard: list[Squad] = []
    for squad in waiting:
        if (count := min(room, squad.count, lacks.get(squad.design, 0))) > 0:
            aboard.append(replace(squad, count=count))
            room, lacks[squad.design] = room - count, lacks[squad.design] - count
    for squad in without(waiting, aboard):
        if count := min(room, squad.count):
            aboard.append(replace(squad, count=count))
            room -= count
    return regrouped(aboard)


def handed(giver: Fleet, taker: Fleet, squads: tuple[Squad, ...]) -> tuple[Fleet, Fleet]:
    """Returns both fleets, once these units have gone from the first to the second."""
    return (
        replace(giver, squads=without(giver.squads, squads)),
        replace(taker, squads=regrouped((*taker.squads, *squads))),
    )

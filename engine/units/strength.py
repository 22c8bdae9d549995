"""How strong a force is, in one figure, and which of its units matter most."""

from collections import Counter
from collections.abc import Iterable, Mapping
from enum import StrEnum
from math import isqrt

from engine.base.amounts import UNIT
from engine.rules.fleets import Design, UnitKind
from engine.state.fleet import Squad
from engine.units.squads import can_scout

CRIPPLED_HULL = 30  # hundredths of its defence that a crippled unit is reckoned at


class Duty(StrEnum):
    """What a design is for."""

    WARSHIP = "warship"
    BASE = "base"
    FLIGHT = "flight"
    TROOPS = "troops"
    CONVOY = "convoy"
    SCOUT = "scout"
    TRANSPORT = "transport"
    TENDER = "tender"


def duty(design: Design) -> Duty:
    if design.kind is not UnitKind.SHIP:
        return Duty(design.kind.value)
    if can_scout(design):
        return Duty.SCOUT
    if design.anti_ship:
        return Duty.WARSHIP
    return Duty.TRANSPORT if design.carries else Duty.TENDER


def strength(designs: Mapping[str, Design], squads: Iterable[Squad], troops: bool = False) -> int:
    """Returns a force's strength in space or, with `troops`, on the ground.

    It is the root of firepower times defence, so strengths compare as numbers of like ships do. A unit with
    AS 1 and DV 1 has a strength of 1, and only a force that cannot fire has none.
    """
    guns = hulls = 0
    for squad in squads:  # in hundredths
        design = designs[squad.design]
        if (design.kind is UnitKind.TROOPS) == troops and design.kind is not UnitKind.CONVOY:
            halvings = squad.crippled + squad.unsupplied
            guns += 0 if squad.stripped else design.anti_ship * squad.count * UNIT >> halvings
            hulls += design.defence * squad.count * (CRIPPLED_HULL if squad.crippled else UNIT)
    return guns and max(1, (isqrt(guns * hulls) + UNIT // 2) // UNIT)


def main_force_first(designs: Mapping[str, Design], squads: Iterable[Squad]) -> list[Squad]:
    """Sorts squads by what their design cost in all. Those that only carry or supply the rest come last."""
    listed, cost = list(squads), Counter[str]()
    for squad in listed:
        cost[squad.design] += squad.count * designs[squad.design].price

    def rank(squad: Squad) -> tuple[bool, int, int, str, bool, bool]:
        design = designs[squad.design]
        serves = not design.anti_ship and design.kind is not UnitKind.CONVOY
        return serves, -cost[squad.design], design.price, squad.design, squad.stripped, squad.crippled

    return sorted(listed, key=rank)


def by_duty(designs: Mapping[str, Design], squads: Iterable[Squad]) -> dict[Duty, int]:
    """Counts the units of each duty, with that of the main force first."""
    counts = Counter[Duty]()
    for squad in main_force_first(designs, squads):
        counts[duty(designs[squad.design])] += squad.count
    return dict(counts)

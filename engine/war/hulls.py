"""The classes of hull, and how well a gun or a flight strikes each."""

from bisect import bisect_right
from functools import lru_cache
from math import gcd

from engine.rules.fleets import Design, UnitKind
from engine.rules.war import HullClass, WarRules

FULL = 1000  # the effect of fire that does all of its damage, and no more

_BY_KIND = {
    UnitKind.FLIGHT: HullClass.FLIGHT,
    UnitKind.BASE: HullClass.BASE,
    UnitKind.TROOPS: HullClass.TROOPS,
    UnitKind.CONVOY: HullClass.CONVOY,
}


def hull_class(war: WarRules, design: Design) -> HullClass:
    """Returns a design's class. A ship is a carrier if it has berths, and no more AS than berths."""
    if design.kind is not UnitKind.SHIP:
        return _BY_KIND[design.kind]
    if design.carries >= max(1, design.anti_ship):
        return HullClass.CARRIER
    if design.price >= war.heavy_from:
        return HullClass.HEAVY
    return HullClass.MIDDLING if design.price >= war.middling_from else HullClass.LIGHT


def effect(war: WarRules, firer: Design, target: Design) -> int:
    """Returns the thousandths of the firer's AS that tell on the target."""
    return effect_by_cost(war, firer.kind is UnitKind.FLIGHT, firer.price, target.kind, target.price)


def effect_by_cost(war: WarRules, from_flight: bool, cost: int, target: UnitKind, target_cost: int) -> int:
    """Returns the same from the costs alone. Convoys and troops have no armour, and take fire as it comes."""
    if target is not UnitKind.SHIP and target is not UnitKind.BASE:
        return FULL
    if from_flight:
        return _power(max(1, target_cost), war.flight_par, war.flight_exponent)
    return FULL if cost >= target_cost else _power(max(1, cost), target_cost, war.gun_exponent)


@lru_cache(maxsize=4096)
def _power(above: int, below: int, hundredths: int) -> int:
    """Returns (above / below) to a power of at most 1, in thousandths and rounded down."""
    common = gcd(hundredths, 100)
    power, root = hundredths // common, 100 // common
    goal = FULL**root * above**power // below**power
    return bisect_right(range(FULL * (above // below + 1) + 1), goal, key=lambda guess: guess**root) - 1

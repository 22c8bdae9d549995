"""The classes of hull, and how well a gun or a flight strikes each."""

from bisect import bisect_right
from functools import lru_cache
from math import gcd
from typing import NamedTuple

from engine.rules.fleets import Design, UnitKind
from engine.rules.war import HullClass, WarRules

FULL = 1000  # the effect of fire that does all of its damage, and no more

_BY_KIND = {
    UnitKind.FLIGHT: HullClass.FLIGHT,
    UnitKind.BASE: HullClass.BASE,
    UnitKind.TROOPS: HullClass.TROOPS,
    UnitKind.CONVOY: HullClass.CONVOY,
}
_UNARMOURED = frozenset({HullClass.FLIGHT, HullClass.TROOPS, HullClass.CONVOY})  # take fire as it comes


class Profile(NamedTuple):
    """What decides how well one design's fire tells on another."""

    hull: HullClass
    cost: int


def hull_class(war: WarRules, design: Design) -> HullClass:
    """Returns a design's class. A ship is a carrier if it has berths, and no more AS than berths."""
    if design.kind is not UnitKind.SHIP:
        return _BY_KIND[design.kind]
    if design.carries >= max(1, design.anti_ship):
        return HullClass.CARRIER
    if design.price >= war.heavy_from:
        return HullClass.HEAVY
    return HullClass.MIDDLING if design.price >= war.middling_from else HullClass.LIGHT


def profile(war: WarRules, design: Design) -> Profile:
    return Profile(hull_class(war, design), max(1, design.price))


def effect(war: WarRules, firer: Profile, target: Profile) -> int:
    """Returns the thousandths of the firer's AS that tell on the target."""
    if target.hull in _UNARMOURED:
        return FULL
    if firer.hull is HullClass.FLIGHT:
        return _power(target.cost, war.flight_par, war.flight_exponent)
    scale = FULL if firer.cost >= target.cost else _power(firer.cost, target.cost, war.gun_exponent)
    if firer.hull is HullClass.HEAVY and target.hull is HullClass.CARRIER:
        # Carriers keep their distance from heavy hulls. Otherwise both would sink in the first round.
        return scale * war.heavy_on_carriers // 100
    return scale


@lru_cache(maxsize=4096)
def _power(above: int, below: int, hundredths: int) -> int:
    """Returns (above / below) to a power of at most 1, in thousandths and rounded down."""
    common = gcd(hundredths, 100)
    power, root = hundredths // common, 100 // common
    goal = FULL**root * above**power // below**power
    return bisect_right(range(FULL * (above // below + 1) + 1), goal, key=lambda guess: guess**root) - 1

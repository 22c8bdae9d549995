"""Splits the balance of a battle into its causes, using only the battle's record.

A force's fighting weight is its fire times the damage that it can take. Each cause multiplies one or the
other, so the causes can be set side by side, and the greatest is the reason for the result.
"""

from collections.abc import Iterable
from enum import StrEnum

from engine.base.records import replace
from engine.rules.war import HullClass, WarRules
from engine.state.war import Combatant, Handicap, Rank
from engine.war.hulls import FULL, Profile, effect

EVEN = 100  # an advantage is a ratio, in percent


class Advantage(StrEnum):
    NUMBERS = "numbers"
    RESERVES = "reserves"
    BASES = "bases"
    ARMOUR = "armour"  # the foe's guns were too light for these hulls
    DISTANCE = "distance"  # these carriers kept away from the foe's heavy hulls
    SMALL_HULLS = "small_hulls"  # the foe's flights were wasted on them
    FLIGHTS = "flights"  # they struck great hulls
    FLAK = "flak"  # the foe's flights were shot down
    DESIGNS = "designs"
    SUPPLY = "supply"
    CRIPPLED = "crippled"
    LAID_UP = "laid_up"
    UNREADY = "unready"
    DICE = "dice"
    NERVE = "nerve"  # the foe retreated from a fight that it was not losing


def advantages(war: WarRules, side: Combatant, foe: Combatant) -> dict[Advantage, int]:
    """Returns how far each cause favoured the side. Above `EVEN` it helped, and below it hindered."""
    ours, theirs = _weights(war, side, foe), _weights(war, foe, side)
    found = {cause: EVEN * max(1, ours[cause]) // max(1, theirs[cause]) for cause in ours}
    if not (cost_in_line(side, bases=False) and cost_in_line(foe, bases=False)):
        # With nothing but bases on one side, there are no two lines of ships to compare.
        whole = EVEN * cost_in_line(side) ** 2 // max(1, cost_in_line(foe)) ** 2
        by_bases = bool(cost_in_line(foe if whole >= EVEN else side, bases=False))
        found[Advantage.BASES], found[Advantage.NUMBERS] = (whole, EVEN) if by_bases else (EVEN, whole)
    return found


def _weights(war: WarRules, side: Combatant, foe: Combatant) -> dict[Advantage, int]:
    """Returns the side's own factor for each cause. Only its ratio to the foe's has a meaning."""
    ships, line = max(1, cost_in_line(side, bases=False)), max(1, cost_in_line(side))
    flights = _telling(war, side, foe, flights=True)
    by_size = _telling(at_close_range(war), side, foe, flights=False)
    weights = {
        # Twice the ships fire twice as hard and last twice as long. Reserves only last longer.
        Advantage.NUMBERS: ships**2,
        Advantage.BASES: FULL * line**2 // ships**2,
        Advantage.RESERVES: FULL * (line + reserves_called(side)) // line,
        Advantage.ARMOUR: by_size,
        Advantage.DISTANCE: FULL * _telling(war, side, foe, flights=False) // max(1, by_size),
        Advantage.SMALL_HULLS: min(FULL, flights),
        Advantage.FLIGHTS: max(FULL, flights),
        # On average they were lost half way through.
        Advantage.FLAK: FULL - FULL * _guns_shot_down(side) // max(1, 2 * _guns(opening(side))),
        Advantage.DESIGNS: FULL * _guns(opening(side)) * _armour(side) // line**2,
        Advantage.DICE: sum(volley.roll + war.die_bonus for volley in side.volleys),
    }
    for handicap in Handicap:
        rounds = len(side.volleys) if handicap is Handicap.UNREADY else 1
        weights[Advantage(handicap)] = 100 - side.handicaps.get(handicap, 0) // rounds
    return weights


def at_close_range(war: WarRules) -> WarRules:
    """Returns the rules under which only the sizes of the hulls would scale a gun's fire."""
    return replace(war, heavy_on_carriers=100)


def opening(side: Combatant) -> list[Rank]:
    """Returns the ranks of the first round, without the convoys."""
    return [rank for rank in side.volleys[0].ranks if rank.hull is not HullClass.CONVOY]


def cost_in_line(side: Combatant, bases: bool = True) -> int:
    """Returns the cost of the units that fought the first round."""
    return sum(_cost(rank) for rank in opening(side) if bases or rank.hull is not HullClass.BASE)


def reserves_left(side: Combatant, number: int = -1) -> int:
    """Returns the cost of the armed hulls that waited behind the line in a round, by default the last."""
    ranks = side.volleys[number].ranks
    return sum(r.cost * r.in_reserve for r in ranks if r.anti_ship and r.hull is not HullClass.FLIGHT)


def reserves_called(side: Combatant) -> int:
    """Returns the cost of the reserves that came up to the line."""
    return max(0, reserves_left(side, 0) - reserves_left(side))


def share_lost(side: Combatant) -> int:
    """Returns the percent of its cost that the side lost to fire, a crippled unit counting half."""
    costs = {rank.name: max(1, rank.cost) for rank in side.volleys[0].ranks}
    whole = sum(costs[r.name] * (r.in_line + r.in_reserve) for r in side.volleys[0].ranks)
    stranded = side.stranded
    lost = sum(
        costs.get(t.name, 0) * (2 * (t.destroyed - stranded.get(t.name, 0)) + t.crippled) for t in side.forces
    )
    return 50 * lost // max(1, whole)


def effect_on(war: WarRules, firers: Iterable[Rank], foe: Combatant) -> int:
    """Returns the thousandths of these units' AS that told on the foe's opening line."""
    firers, targets = list(firers), [rank for rank in opening(foe) if rank.hull is not HullClass.FLIGHT]
    whole = _guns(firers) * sum(map(_cost, targets))
    told = sum(
        _guns([firer]) * _cost(target) * _effect(war, firer, target) for firer in firers for target in targets
    )
    return told // whole if whole else FULL


def of_kind(side: Combatant, flights: bool) -> list[Rank]:
    """Returns the opening ranks of the side's flights, or else of all its other units."""
    return [rank for rank in opening(side) if (rank.hull is HullClass.FLIGHT) == flights]


def flights_shot_down(side: Combatant) -> dict[str, int]:
    names = {rank.name for rank in of_kind(side, flights=True)}
    return {t.name: t.destroyed - side.stranded.get(t.name, 0) for t in side.forces if t.name in names}


def _telling(war: WarRules, side: Combatant, foe: Combatant, flights: bool) -> int:
    """Returns the thousandths of the side's whole AS that would tell if only this part of it were scaled."""
    part = of_kind(side, flights)
    return FULL + (effect_on(war, part, foe) - FULL) * _guns(part) // max(1, _guns(opening(side)))


def _effect(war: WarRules, firer: Rank, target: Rank) -> int:
    return effect(war, Profile(firer.hull, max(1, firer.cost)), Profile(target.hull, max(1, target.cost)))


def _guns_shot_down(side: Combatant) -> int:
    lost = flights_shot_down(side)
    return sum(r.anti_ship * min(r.in_line, lost.get(r.name, 0)) for r in of_kind(side, flights=True))


def _cost(rank: Rank) -> int:
    return max(1, rank.cost) * rank.in_line


def _guns(ranks: Iterable[Rank]) -> int:
    return sum(rank.anti_ship * rank.in_line for rank in ranks)


def _armour(side: Combatant) -> int:
    return sum(rank.defence * rank.in_line for rank in of_kind(side, flights=False))

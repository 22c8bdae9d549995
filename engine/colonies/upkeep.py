"""What units and buildings cost to keep."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

from engine.base.figures import Figure
from engine.colonies.levels import level_name
from engine.rules.fleets import Design
from engine.rules.model import Rules
from engine.state.colony import Built, Colony
from engine.state.fleet import Fleet, Readiness

# Units that pay upkeep, by design and by whether they are active.
Payroll = Counter[tuple[str, bool]]


def units_paying_upkeep(fleets: Iterable[Fleet]) -> Payroll:
    paid: dict[tuple[str, bool], int] = {}
    reserve = Readiness.RESERVE
    for fleet in fleets:
        for squad in fleet.squads:
            if not squad.stripped:
                key = squad.design, fleet.readiness is not reserve
                paid[key] = paid.get(key, 0) + squad.count
    return Counter(paid)


def unit_upkeep(rules: Rules, fleets: Iterable[Fleet]) -> Iterator[tuple[str, Figure]]:
    """Yields the upkeep by resource and design."""
    for design, number, active, percent in _charges(rules, units_paying_upkeep(fleets)):
        reserve = f", {number - active} in reserve" if active < number else ""
        for good, amount in design.upkeep.items():
            yield good, Figure(f"{number} × {design.name}{reserve}", amount * percent // 100)


def payroll_bill(rules: Rules, paid: Payroll) -> dict[str, int]:
    """Returns the upkeep of these units, by resource."""
    bill: dict[str, int] = {}
    for design, _, _, percent in _charges(rules, paid):
        for good, amount in design.upkeep.items():
            bill[good] = bill.get(good, 0) + amount * percent // 100
    return bill


def _charges(rules: Rules, paid: Payroll) -> Iterator[tuple[Design, int, int, int]]:
    """Yields each design with its units, its active units, and the percent of its upkeep that is due.

    Each started group of a design pays once. Only the groups that the reserve adds get its discount, so
    mothballing a ship never costs more.
    """
    for key in dict.fromkeys([key for key, _ in paid]):
        design, active = rules.designs[key], paid.get((key, True), 0)
        number = active + paid.get((key, False), 0)
        groups, active_groups = -(-number // design.group), -(-active // design.group)
        yield (
            design,
            number,
            active,
            100 * active_groups + rules.ladder.reserve_upkeep * (groups - active_groups),
        )


def building_upkeep(rules: Rules, colony: Colony) -> Iterator[tuple[str, Figure]]:
    return _building_upkeep(rules, colony.buildings)


@lru_cache(maxsize=2048)
def building_bill(rules: Rules, buildings: tuple[Built, ...]) -> Mapping[str, int]:
    """Returns the upkeep of these buildings, by resource."""
    bill: dict[str, int] = {}
    for good, part in _building_upkeep(rules, buildings):
        bill[good] = bill.get(good, 0) + part.value
    return bill


def _building_upkeep(rules: Rules, buildings: tuple[Built, ...]) -> Iterator[tuple[str, Figure]]:
    for built in buildings:
        building = rules.buildings[built.building]
        for good, amount in building.upkeep.items():
            if not built.off:
                yield good, Figure(level_name(building, built.level), amount * built.level)

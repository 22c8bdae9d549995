"""What units and buildings cost to keep."""

from collections import Counter
from collections.abc import Iterable, Iterator

from engine.base.figures import Figure
from engine.colonies.levels import level_name
from engine.rules.model import Rules
from engine.state.colony import Colony
from engine.state.fleet import Fleet, Readiness

# Units that pay upkeep, by design and by whether they are active.
Payroll = Counter[tuple[str, bool]]


def units_paying_upkeep(fleets: Iterable[Fleet]) -> Payroll:
    paid: Payroll = Counter()
    for fleet in fleets:
        for squad in fleet.squads:
            if not squad.stripped:
                paid[squad.design, fleet.readiness is not Readiness.RESERVE] += squad.count
    return paid


def unit_upkeep(rules: Rules, fleets: Iterable[Fleet]) -> Iterator[tuple[str, Figure]]:
    return payroll_upkeep(rules, units_paying_upkeep(fleets))


def payroll_upkeep(rules: Rules, paid: Payroll) -> Iterator[tuple[str, Figure]]:
    """Yields the upkeep by resource and design. Each started group of a design pays once.

    Only the groups that the reserve adds get its discount, so mothballing a ship never costs more.
    """
    for key in dict.fromkeys(key for key, _ in paid):
        active = paid[key, True]
        number = active + paid[key, False]
        design = rules.designs[key]
        groups, active_groups = -(-number // design.group), -(-active // design.group)
        percent = 100 * active_groups + rules.ladder.reserve_upkeep * (groups - active_groups)
        reserve = f", {number - active} in reserve" if active < number else ""
        for good, amount in design.upkeep.items():
            yield good, Figure(f"{number} × {design.name}{reserve}", amount * percent // 100)


def building_upkeep(rules: Rules, colony: Colony) -> Iterator[tuple[str, Figure]]:
    for built in colony.buildings:
        building = rules.buildings[built.building]
        for good, amount in building.upkeep.items():
            if not built.off:
                yield good, Figure(level_name(building, built.level), amount * built.level)

"""Ships that keep a system safe from raiders and pirates."""

from collections import Counter
from collections.abc import Mapping

from engine.economy.output import capacity, raw, utilized
from engine.figures import Figure, Unit, count, total
from engine.fleets.units import trading_systems
from engine.galaxy import systems
from engine.records import remembers
from engine.rules.fleets import CONVOY, UnitKind
from engine.rules.model import Rules
from engine.state.colony import Colony
from engine.state.fleet import Fleet, Readiness
from engine.view import View


def guards(view: View) -> Mapping[int, int]:
    """The active, armed ships in each system; under the `income` rule, flights too."""
    return _guards(view.rules, view.empire.fleets)


@remembers(lambda rules, fleets: None)
def _guards(rules: Rules, fleets: tuple[Fleet, ...]) -> Mapping[int, int]:
    counted = {UnitKind.SHIP, UnitKind.FLIGHT} if rules.raids.patrol == "income" else {UnitKind.SHIP}
    found = Counter[int]()
    for fleet in fleets:
        for squad in fleet.squads if fleet.readiness is Readiness.ACTIVE else ():
            design = rules.designs[squad.design]
            if design.kind in counted and (design.anti_ship or design.anti_fighter) and not squad.stripped:
                found[fleet.system] += squad.count
    return found


def full_patrol(view: View, system: int, colony: Colony | None) -> Figure:
    """The guards that it takes to rule out a raid. `colony` is the empire's own there, if any."""
    place = view.chart.systems[system]
    estate = colony and view.estate(colony)
    parts = [count("Census", colony.census if colony else 0)]
    if view.rules.raids.patrol == "capacity":
        parts.insert(0, capacity(estate) if estate else systems.capacity(view.rules, place))
    else:
        trade = utilized(estate).value if estate and system in trading_systems(view.empire.fleets) else 0
        parts += [raw(estate) if estate else systems.raw(view.rules, place)]
        parts += [count("Productivity", colony.productivity if colony else 0), count("Trade income", trade)]
    return total("Full patrol", *parts, unit=Unit.COUNT)


def is_patrolled(view: View, colony: Colony) -> bool:
    return guards(view).get(colony.system, 0) >= full_patrol(view, colony.system, colony).value


def raid_risks(view: View) -> dict[int, int]:
    """The percent chance of a raid this turn, for each system with a colony or a convoy of the empire's."""
    targets: dict[int, Colony | None] = {f.system: None for f in view.empire.fleets if f.count(CONVOY)}
    targets |= {colony.system: colony for colony in view.empire.colonies}
    present, chance = guards(view), view.rules.raids.chance
    return {
        system: 0 if present.get(system, 0) >= full_patrol(view, system, colony).value else chance
        for system, colony in targets.items()
    }

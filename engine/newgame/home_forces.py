"""The forces that an empire begins with, mixed by its race's doctrine."""

from collections import Counter
from collections.abc import Mapping
from itertools import cycle

from engine.base.records import replace
from engine.research.tech_levels import buildable, total_output
from engine.rules.fleets import Design, UnitKind
from engine.state.empire import Empire
from engine.state.fleet import Fleet, Squad
from engine.units.patrols import full_patrol
from engine.units.squads import can_scout, is_armed
from engine.view.own import View

SCOUTS, TRADERS, GUARD, GARRISON = 1, 2, 3, 4  # the ids of the first fleets


def with_home_forces(view: View) -> Empire:
    """Gives the empire its Scouts, home guard and garrison. The guard's full patrol is paid for first."""
    rules, empire = view.rules, view.empire
    doctrine, worth = (
        rules.doctrines[rules.races[empire.race].doctrine],
        rules.home.strength * total_output(view),
    )
    designs = {key: design for key, design in buildable(view).items() if design.price}
    ships = {key: design for key, design in designs.items() if design.kind is UnitKind.SHIP}
    finders = {key: d for key, d in ships.items() if can_scout(d)}
    armed = {key: d for key, d in ships.items() if is_armed(d) and key not in finders}
    stationed = {key: d for key, d in designs.items() if d.kind not in (UnitKind.SHIP, UnitKind.CONVOY)}
    if not armed:
        return empire
    picket = min(armed, key=lambda key: (armed[key].price, -armed[key].level))
    price = armed[picket].price
    patrol = min(worth // price, full_patrol(view, empire.home, empire.colonies[0]).value)
    left = worth - patrol * price
    scouts = _bought(_prices(_best(finders)), min(left, worth * doctrine.scouts // 100))
    left -= _worth(designs, scouts)
    garrison = _bought(_prices(_best(stationed)), min(left, worth * doctrine.garrison // 100))
    left -= _worth(designs, garrison)
    # Each ship of the line takes a picket's place, and so needs only the difference.
    guard = _bought(
        {key: d.price - price for key, d in _best(armed).items() if d.price > price}, left, patrol
    )
    guard[picket] = (left + patrol * price - _worth(designs, guard)) // price
    fleets = [
        Fleet(id, empire.home, tuple(Squad(*unit) for unit in units.items() if unit[1]))
        for id, units in ((SCOUTS, scouts), (GUARD, guard), (GARRISON, garrison))
        if units.total()
    ]
    ordered = sorted((*empire.fleets, *fleets), key=lambda fleet: fleet.id)
    return replace(empire, fleets=tuple(ordered), next_id=GARRISON + 1)


def _best(designs: Mapping[str, Design]) -> dict[str, Design]:
    """Returns the race's own designs and, for each kind of unit that it lacks, the cheapest."""
    best = {key: design for key, design in designs.items() if design.race}
    for key in sorted(designs, key=lambda key: designs[key].price):
        kind = designs[key].kind
        if kind is not UnitKind.BASE and all(design.kind is not kind for design in best.values()):
            best[key] = designs[key]
    return best


def _prices(designs: Mapping[str, Design]) -> dict[str, int]:
    return {key: design.price for key, design in designs.items()}


def _bought(prices: Mapping[str, int], budget: int, most: int | None = None) -> Counter[str]:
    """Buys one of each design in turn, the dearest first, while the budget lasts."""
    bought = Counter[str]()
    for key in cycle(sorted(prices, key=lambda key: -prices[key])):
        if budget < min(prices.values()) or bought.total() == most:
            break
        if prices[key] <= budget:
            budget -= prices[key]
            bought[key] += 1
    return bought


def _worth(designs: Mapping[str, Design], units: Mapping[str, int]) -> int:
    return sum(designs[key].price * count for key, count in units.items())

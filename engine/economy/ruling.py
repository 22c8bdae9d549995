"""The cost of ruling, which rises with the number of colonies and their distance from home.

Distance is counted in hexes and not in jumps, so that a lane found during a turn cannot upset its forecast.
"""

from collections import Counter
from functools import lru_cache

import numpy as np

from engine.base.amounts import LIMIT
from engine.base.figures import Figure, Unit, count, ranked
from engine.base.records import Frozen, cache_last
from engine.economy.array_layout import Array
from engine.galaxy.hexes import hexes_between
from engine.rules.economy import RulingRules
from engine.state.colony import Colony
from engine.state.galaxy import System
from engine.view.own import View

_Distances = Frozen[int, int]  # the number of colonies at each distance in hexes


def ruling_due(view: View, *more: int) -> int:
    """Returns a turn's cost before the limit set by Commerce, if the empire also held `more` systems."""
    empire, systems, capitals = view.empire, view.chart.systems, _capitals(view)
    distances, restless = _realm(empire.seat, systems, capitals, empire.colonies)
    due = _due(view.rules.ruling, distances, tuple([_distance(systems, capitals, id) for id in more]))
    return due + restless * view.rules.restless.ruling


def ruling_paid(rules: RulingRules, due: int, takings: int) -> int:
    return min(due, takings * rules.most // 100)


def ruling_cost(view: View, *more: int) -> Figure:
    """Returns `ruling_due`, colony by colony."""
    rules, systems = view.rules.ruling, view.chart.systems
    held = (*[colony.system for colony in view.empire.colonies], *more)
    charged = _charged(rules, systems, _capitals(view), held)
    costs = [_cost(rules, len(charged), hexes) for hexes, _ in charged]
    restless, rate = (
        [colony for colony in view.empire.colonies if colony.restless],
        view.rules.restless.ruling,
    )
    costs += [colony.census * rate for colony in restless]

    origin = "the nearest capital" if view.colonies_with("capital") else "home"

    def colony(place: int) -> Figure:
        if place >= len(charged):
            taken = restless[place - len(charged)]
            each = count("Census", taken.census), Figure("For each", rate)
            return Figure(
                f"{systems[taken.system].name} is restless", costs[place], parts=each, note="multiplied"
            )
        hexes, system = charged[place]
        distance = (
            Figure("At any distance", rules.near, Unit.PERCENT),
            Figure(f"Hexes from {origin}: {hexes}", rules.per_hex * hexes, Unit.PERCENT),
        )
        parts = (
            Figure("Rate", rules.cost),
            count(f"Colonies beyond the {rules.free} that are free", len(charged)),
            Figure("Distance", sum(part.value for part in distance), Unit.PERCENT, distance),
        )
        return Figure(systems[system].name, costs[place], parts=parts, note="multiplied")

    return ranked("Cost of ruling", costs, colony)


def capital_saving(view: View, system: int) -> int:
    """Returns what a capital at this colony would take off a turn's cost."""
    empire, systems, now = view.empire, view.chart.systems, _capitals(view)
    before = _realm(empire.seat, systems, now, empire.colonies)[0]
    q, r, nearest = _places(systems, now, empire.colonies)
    q, r = q - systems[system].q, r - systems[system].r
    # A planner asks this of every colony, so `hexes_between` is done for them all at once.
    hexes = np.minimum(nearest, (abs(q) + abs(r) + abs(q + r)) // 2)
    return _due(view.rules.ruling, before) - _due(view.rules.ruling, Frozen(Counter(hexes.tolist())))


@cache_last(lambda *_: None)
def _places(systems: Frozen[int, System], capitals: tuple[int, ...], colonies: tuple[Colony, ...]) -> Array:
    """Returns three rows: the colonies' two coordinates, and their hexes from the nearest capital."""
    held = [systems[colony.system] for colony in colonies]
    nearest = [_distance(systems, capitals, system.id) for system in held]
    return np.array([[system.q for system in held], [system.r for system in held], nearest], np.int64)


def _capitals(view: View) -> tuple[int, ...]:
    return view.empire.home, *view.colonies_with("capital")


@cache_last(lambda seat, *_: seat)
def _realm(
    seat: int, systems: Frozen[int, System], capitals: tuple[int, ...], colonies: tuple[Colony, ...]
) -> tuple[_Distances, int]:
    """Returns how far away the colonies are, and the Census of those that are restless."""
    restless = sum([colony.census for colony in colonies if colony.restless])
    return _distances(systems, capitals, tuple([colony.system for colony in colonies])), restless


@lru_cache(maxsize=256)
def _distances(systems: Frozen[int, System], capitals: tuple[int, ...], held: tuple[int, ...]) -> _Distances:
    return Frozen(Counter([_distance(systems, capitals, id) for id in held]))


def _distance(systems: Frozen[int, System], capitals: tuple[int, ...], system: int) -> int:
    return min([hexes_between(systems[at], systems[system]) for at in capitals])


@lru_cache(maxsize=1024)
def _due(rules: RulingRules, distances: _Distances, more: tuple[int, ...] = ()) -> int:
    counts = Counter(distances) + Counter(more)
    charged, free, due = counts.total() - rules.free, rules.free, 0
    for hexes, colonies in sorted(counts.items()):
        due += max(0, colonies - free) * _cost(rules, charged, hexes)
        free = max(0, free - colonies)
    return due


def _charged(
    rules: RulingRules, systems: Frozen[int, System], capitals: tuple[int, ...], held: tuple[int, ...]
) -> list[tuple[int, int]]:
    """Returns the distance and the system of each colony but the nearest few, which are free."""
    return sorted([(_distance(systems, capitals, id), id) for id in held])[rules.free :]


def _cost(rules: RulingRules, charged: int, hexes: int) -> int:
    return min(rules.cost * charged * (rules.near + rules.per_hex * hexes) // 100, LIMIT)

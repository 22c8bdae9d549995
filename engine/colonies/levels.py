"""The levels of buildings: what each costs and does."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from msgspec.structs import asdict

from engine.base.amounts import UNIT, added
from engine.base.records import Frozen, put, replace
from engine.rules.economy import Building
from engine.rules.effects import Effects
from engine.rules.model import Rules
from engine.state.colony import Built, Colony


def standing(colony: Colony, building: str, planet: int | None) -> Built | None:
    for built in colony.buildings:
        if built.building == building and built.planet == planet:
            return built
    return None


def level_of(colony: Colony, building: str, planet: int | None) -> int:
    """Returns the level of a building, or 0 if none stands there."""
    return built.level if (built := standing(colony, building, planet)) else 0


def with_level(colony: Colony, building: str, planet: int | None, level: int) -> Colony:
    """Returns the colony with a building at this level. Level 0 removes it."""
    built = standing(colony, building, planet)
    if not level:
        return replace(colony, buildings=tuple(b for b in colony.buildings if b is not built))
    if built is None:
        return replace(colony, buildings=(*colony.buildings, Built(building, planet, level=level)))
    place = colony.buildings.index(built)
    return replace(colony, buildings=put(colony.buildings, place, replace(built, level=level)))


def level_name(building: Building, level: int) -> str:
    return building.name if level == 1 else f"{building.name} {level}"


@lru_cache(maxsize=1024)
def level_cost(rules: Rules, building: str, level: int) -> Mapping[str, int]:
    """Returns the cost of one level, given that those below it stand."""
    levels = rules.levels
    cost = _risen(rules.buildings[building].cost, levels.cost_rise, level - 1)
    if level < levels.high_from:
        return cost
    return added(cost, _risen(levels.high_cost, levels.cost_rise, level - levels.high_from))


def higher_level_costs(rules: Rules, building: str) -> dict[int, Mapping[str, int]]:
    """Returns the cost of each level after the first."""
    return {
        level: level_cost(rules, building, level) for level in range(2, rules.buildings[building].levels + 1)
    }


def _risen(cost: Frozen[str, int], percent: int, times: int) -> Mapping[str, int]:
    """Returns the cost after so many rises, rounded up to whole units."""
    if not times:
        return cost
    divisor = 100**times * UNIT
    return added({}, {good: -(-amount * percent**times // divisor) * UNIT for good, amount in cost.items()})


@lru_cache(maxsize=1024)
def effects_at(effects: Effects, level: int) -> Effects:
    """Returns the effects of all of a building's levels, given those of one."""
    scaled: dict[str, Any] = {
        name: Frozen({key: each * level for key, each in value.items()})
        if isinstance(value, dict)
        else value * level
        for name, value in asdict(effects).items()
    }
    return replace(effects, **scaled)

"""Grows a galaxy outward from the home, lane by lane, so that it is always connected."""

from engine.dice import Dice, Rolls
from engine.galaxy.hexes import STEPS, Hex, toward
from engine.galaxy.names import star_name
from engine.records import replace
from engine.rules.galaxy import LaneClass
from engine.rules.model import Rules
from engine.state.fleet import Heading
from engine.state.galaxy import Galaxy, Lane, System

HOME = 0


def make_galaxy(rules: Rules, dice: Dice, size: int) -> Galaxy:
    rolls = dice.rolls("galaxy")
    names: set[str] = set()
    at: dict[Hex, System] = {}
    systems: list[System] = []
    lanes: dict[frozenset[int], Lane] = {}

    def place(spot: Hex) -> None:
        at[spot] = _roll_system(rules, dice, rolls, len(systems), star_name(rolls, names), spot)
        names.add(at[spot].name)
        systems.append(at[spot])

    def join(system: System, heading: Heading, kind: LaneClass) -> None:
        spot = toward((system.q, system.r), heading)
        if spot not in at and len(systems) < size:
            place(spot)
        if spot in at and at[spot].id != HOME:
            lanes.setdefault(frozenset((system.id, at[spot].id)), Lane(system.id, at[spot].id, kind))

    place((0, 0))
    systems[HOME] = _standard_home(rules, systems[HOME])
    for direction in rolls.shuffled(list(STEPS))[: rules.home.lanes]:
        join(systems[HOME], Heading(direction), LaneClass.MAJOR)
    rolled = 1
    while rolled < len(systems) or len(systems) < size:
        # Once every system has rolled and the map is still too small, one of them rolls again.
        system = systems[rolled] if rolled < len(systems) else rolls.pick(systems[1:])
        rolled = min(rolled + 1, len(systems))
        lane_count = rolls.die(rules.importances[system.importance].most_lanes)
        for heading in headings([rolls.die(6) for _ in range(lane_count)]):
            join(system, heading, rolls.weighted(rules.galaxy.lane_odds))
    return Galaxy(tuple(systems), tuple(lanes.values()))


def headings(directions: list[int]) -> list[Heading]:
    """A repeated direction leads two hexes out."""
    return list(dict.fromkeys(Heading(way, way in directions[:n]) for n, way in enumerate(directions)))


def _roll_system(rules: Rules, dice: Dice, rolls: Rolls, id: int, name: str, spot: Hex) -> System:
    importance = rolls.weighted({key: kind.weight for key, kind in rules.importances.items()})
    trait = rolls.weighted({key: trait.weight for key, trait in rules.traits.items()})
    types, weights = dice.rolls("planets", id), {key: kind.weight for key, kind in rules.planet_types.items()}
    planets = tuple(types.weighted(weights) for _ in range(rolls.die(rules.galaxy.most_planets)))
    traits = (trait,) if rolls.chance(rules.galaxy.trait_chance) else ()
    return System(id, name, *spot, importance, planets, traits)


def _standard_home(rules: Rules, system: System) -> System:
    home = rules.home
    planets = (home.planet, *system.planets[1:])
    return replace(system, importance=home.importance, traits=home.traits, planets=planets)

"""New campaigns for each race."""

from engine.base.records import put, replace
from engine.newgame.first_turn import populate
from engine.newgame.setup import playable_races
from engine.rules.loading import default_rules
from tests.builders.states import fresh

RULES = default_rules()
RACES = playable_races(RULES)


def started(race="human", natives=(), rules=RULES, **first_systems):
    """On the fixed map. `at0` and `at1` change those systems."""
    galaxy = fresh().galaxy
    for key, changes in first_systems.items():
        id = int(key[-1])
        galaxy = replace(galaxy, systems=put(galaxy.systems, id, replace(galaxy.systems[id], **changes)))
    return populate("Test", 1, rules, galaxy, [(race, 0)], natives)


def people(colony):
    return colony.census, colony.morale, colony.productivity

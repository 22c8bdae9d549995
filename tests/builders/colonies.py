"""Colonies to measure and to grow."""

from engine.base.records import put, replace
from tests.builders.states import ahead, empire, passed, settled, with_plenty

ALIENS = """
races.moth = { name = "Moth", diet = { energy = 1 }, size = 50, effects.regions.industry = 40 }
"""


def made(game):
    return {line.key: line.made / 100 for line in ahead(with_plenty(game)).regions(empire(game).home)}


def with_system(game, id, **changes):
    systems = put(game.galaxy.systems, id, replace(game.galaxy.systems[id], **changes))
    return replace(game, galaxy=replace(game.galaxy, systems=systems))


def with_minor_colony(game, system=1, **changes):
    """Of Capacity 4 and RAW 2."""
    return settled(with_system(game, system, importance="minor", traits=()), system, **changes)


def year_end(game, **faces):
    return passed(replace(with_plenty(game), turn=game.rules.colonies.year), **faces)

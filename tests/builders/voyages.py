"""Fleets on the proving ground, where these systems lie in a row from the home."""

from functools import cache

from engine.base.records import replace
from engine.state.colony import Built
from tests.builders.states import charted, empire, fresh, rules_with, with_colony, with_empire, with_plenty
from tests.builders.wars import fleet

# HOME = PERA = NOREORA - DARON - NORIS = CALONARA, where = is a major lane and - a minor one.
HOME, PERA, NOREORA, DARON, NORIS, CALONARA = 0, 1, 4, 10, 22, 32
TALON, KALAS, HALORA = 9, 19, 28  # NOREORA = TALON, a restricted lane to KALAS, = HALORA

_DESIGNS = """
[designs]
barge = { name = "Barge", cost = { credits = 2 }, defence = 2, abilities = ["slow", "scout"] }
fort = { name = "Fort", cost = { credits = 2 }, kind = "base", anti_ship = 1 }
oiler = { name = "Oiler", cost = { credits = 2 }, defence = 2, abilities = ["supply"] }
pirate = { name = "Pirate", cost = { credits = 3 }, anti_ship = 1, abilities = ["supply"] }
privateer = { name = "Privateer", cost = { credits = 4 }, anti_ship = 1, abilities = ["supply"] }
gig = { name = "Gig", cost = { credits = 1 }, kind = "flight", abilities = ["shuttle"] }
clipper = { name = "Clipper", cost = { credits = 4 }, carries = 1, abilities = ["swift"] }
seeker = { name = "Seeker", cost = { credits = 6 }, abilities = ["explorer"] }
"""


@cache
def ground(rules=""):
    """With a few odd designs, ample stocks, and a depot at the home."""
    game = with_plenty(fresh(rules=rules_with(rules + _DESIGNS)))
    return with_colony(game, buildings=(Built("shipyard"), Built("depot")))


def worn(fleet, **state):
    return replace(fleet, squads=tuple(replace(squad, **state) for squad in fleet.squads))


def fielding(*fleets, rules="", unexplored=False):
    return with_empire(ground(rules) if unexplored else charted(ground(rules)), fleets=fleets, next_id=10)


def first(game):
    return empire(game).fleet(1)


def raided(game, *systems, units="1 macedon"):
    return replace(game, raiders=tuple(fleet(system, system, units) for system in systems))

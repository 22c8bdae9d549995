"""A war of hundreds of ships, for the screens that command fleets."""

from functools import cache

from engine.base.records import replace
from engine.state.fleet import Fleet, Squad
from engine.state.relations import Relation
from engine.state.war import RAIDERS, Sighting
from tests.builders.galaxies import with_nearest_explored
from tests.builders.states import generated, neighbours, settled

ARMADA = tuple(
    Squad(design, count)
    for design, count in {"minotaur": 40, "phalanx": 60, "icarus": 12, "zeus": 2, "marines": 20}.items()
)


@cache
def at_war(war=True):
    """Fleet 1 is the armada. 2 is idle beside it, as is 3, crippled; and 4 is at the enemy's distant home."""
    game = replace(generated(systems=40, rivals=1), turn=12)
    game = with_nearest_explored(len(game.galaxy.systems), game)
    near = neighbours(game)
    game = settled(game, near[0], census=2, blockaded=True)
    empire, rival = game.empires[:2]
    fleets = [
        Fleet(1, empire.home, ARMADA),
        Fleet(2, empire.home, (Squad("crete", 6),)),
        Fleet(3, empire.home, (Squad("crete", 4, crippled=True), Squad("phalanx", 3))),
        Fleet(4, rival.home, (Squad("phalanx", 2, unsupplied=True, supply_level=1),)),
        *(Fleet(id, empire.home, (Squad("macedon", 7),), destination=near[0]) for id in range(5, 30)),
    ]
    sightings = (
        Sighting(near[0], 12, RAIDERS, (Squad("macedon", 3),)),
        Sighting(rival.home, 9, rival.seat, (Squad("crete", 8), Squad("militia", 4))),
    )
    empire = replace(empire, fleets=tuple(fleets), sightings=sightings, next_id=30)
    return replace(game.with_empire(empire), relations=(Relation(0, 1, 100 if war else 40, war),))

"""An empire that depends on one world for its smithore, and a rival that can blockade it."""

from functools import cache
from pathlib import Path

from engine.orders.war import Attack
from engine.state.projects import Queue
from saves.player_files import scenario_game
from tests.builders.states import queued

HAVEN, TILTH, QUARRY = range(3)
RIVAL = 1


@cache
def peace():
    """Tilth has two Outposts and then a frigate to build."""
    game = scenario_game(str(Path(__file__).with_name("smithore_world.toml")), "Test", 1)
    for planet in (1, 2):
        game = queued(game, Queue(TILTH), "outpost", planet=planet)
    return queued(game, Queue(TILTH), "unit", "icarus")


def threatened():
    """The rival's cruisers have their orders for Quarry."""
    return Attack(peace().empires[RIVAL].fleets[0].id, QUARRY).apply(peace(), RIVAL)

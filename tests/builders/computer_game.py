"""A small campaign that the computer plays from every seat."""

from functools import cache

from engine.ai.whole_turn import play_turn
from tests.builders.states import generated

TURNS = 64
GALAXY = {"seed": 4, "systems": 40}


@cache
def computer_game():
    """Each turn of a small all-computer game, and every order given in it."""
    games, deeds = [generated(**GALAXY)], []
    for _ in range(TURNS):
        games.append(play_turn(games[-1], "standard", deeds))
    return games, deeds

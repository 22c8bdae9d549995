"""A save holds the whole of a game."""

from engine.state.game import GameState
from saves.codec import KEYS


def test_every_part_of_a_game_has_a_key_in_a_save():
    assert set(GameState.__struct_fields__) - set(KEYS) == {"galaxy"}  # saved as its systems and lanes

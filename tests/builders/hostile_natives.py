"""A small map on which hostile natives hold the short way east."""

from functools import cache
from pathlib import Path

from engine.fleets.sight import update_sightings
from saves.player_files import scenario_game
from tests.builders.states import charted, with_plenty
from tests.builders.wars import with_fleets

HAVEN, GATE, DEN, BEYOND, POCKET, RIDGE = range(6)


@cache
def uncharted():
    return with_plenty(scenario_game(str(Path(__file__).with_suffix(".toml")), "Test", 1))


def at_the_den(*fleets):
    """On turn 11, with the whole map known."""
    return update_sightings(with_fleets(charted(uncharted()), *fleets))

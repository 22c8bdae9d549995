"""Parts of a turn, taken from the list of phases."""

from engine.turn.phase_types import Turn
from engine.turn.phases import PHASES


def after_phases(game, dice, first, last):
    """Runs the phases from the one named `first` to the one named `last`."""
    names, turn = [phase.name for phase in PHASES], Turn(game, dice, lambda game: game)
    for phase in PHASES[names.index(first) : names.index(last) + 1]:
        game = phase.run(game, turn)
    return game


def after_diplomacy(game, dice):
    return after_phases(game, dice, "Wars break out", "Natives' favour changes")

"""The late start scenario, with names for its systems and fleets."""

from functools import cache

from saves.player_files import scenario_game

MERIDIAN, BULWARK, CINDER, PEARL, CROSSING = 0, 4, 7, 12, 21
GRAND_FLEET, HOME_FLEET, SCOUTS = 1, 3, 6


@cache
def eve():
    return scenario_game("late_start", "Test", 1)

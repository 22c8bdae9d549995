"""Every recipe, by name. A recipe makes a new player for each game, which gives one turn's orders a call."""

from collections.abc import Callable

from sparring.hulls import Hull
from sparring.one_stack.player import OneStack
from sparring.seat import Seat

Player = Callable[[Seat], None]

_WALL = Hull("Wall", 2, (1, 4), defence=7)
_GUN = Hull("Gun", 2, (1, 4), defence=1, anti_ship=6)
_DESTROYER = Hull("Lancer", 3, (1, 3), defence=4, anti_ship=4, anti_fighter=1)
_HEAVY = Hull("Heavy", 12, (3, 2), defence=14, anti_ship=13, anti_fighter=2, abilities=())
_BOMBER = Hull("Bomber", 2, (1, 4), defence=3, anti_ship=4, kind="flight")
_CARRIER = Hull("Deck", 4, (1, 3), defence=5, anti_ship=2, carries=4)

RECIPES: dict[str, Callable[[], Player]] = {
    "light": lambda: OneStack({_WALL: 2, _GUN: 2}),
    "destroyers": lambda: OneStack({_DESTROYER: 1}),
    "heavy": lambda: OneStack({_HEAVY: 1}),
    "carriers": lambda: OneStack({_BOMBER: 4, _CARRIER: 1}),
}

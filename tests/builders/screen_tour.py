"""A tour of the slider, cursor and drag steps of every screen, as a terminal would send them."""

from collections.abc import Sequence
from typing import NamedTuple

UP, DOWN, RIGHT, LEFT = (f"\x1b[{letter}" for letter in "ABCD")
ESCAPE, HOME = "\x1b", "\x1b[H"
LIST, SLIDER, GRID = (DOWN, DOWN, DOWN, UP), (RIGHT, RIGHT, LEFT), (RIGHT, DOWN, LEFT, UP)


class Drag(NamedTuple):
    """Takes hold of the first `mark` on the screen, and moves a cell at a time."""

    mark: str
    across: int
    down: int


class Stop(NamedTuple):
    name: str
    way_in: Sequence[str]  # keys, from the stop before
    steps: tuple[str, ...] | Drag

    def inputs(self, lines):
        """Each input, and whether it is a step."""
        if not isinstance(self.steps, Drag):
            return [(step, True) for step in self.steps]
        mark, across, down = self.steps
        x, y = next((line.index(mark) + 1, y) for y, line in enumerate(lines, 1) if mark in line)
        places = [f"{x + across * n};{y + down * n}" for n in range(4)]
        moves = [(f"\x1b[<32;{place}M", True) for place in places[1:]]
        return [(f"\x1b[<0;{places[0]}M", False), *moves, (f"\x1b[<0;{places[-1]}m", False)]


TOUR = [
    Stop("Field guide: cursor", "8", LIST),
    Stop("Away teams: cursor", "t", LIST),
    Stop("Menu: cursor", "t", LIST),
    Stop("Policy: cursor", "t", LIST),
    Stop("System: planet to planet", "2", SLIDER),
    Stop("Projects: cursor", "3", LIST),
    # The menu stays open if it has nothing to add.
    Stop("Projects: drag", (HOME, DOWN, DOWN, *"a\ra\r", ESCAPE, "3"), Drag("▸ ≡", 0, -1)),
    Stop("Economy: slider", "4", SLIDER),
    Stop("Economy: drag", "", Drag("●", 1, 0)),
    Stop("Economy: cursor", "", LIST),
    Stop("Ledger: cursor", "t", SLIDER),
    Stop("Colonies: cursor", "t", LIST),
    Stop("Colonies: drag", "", Drag("▸ [", 0, 1)),
    Stop("Surface: cursor", "5", GRID),
    Stop("Fleets: cursor", "6", LIST),
    Stop("Store: cursor", "7", LIST),
    Stop("Store: slider", "", SLIDER),
    Stop("Store: drag", "", Drag("●", 1, 0)),
    Stop("Diplomacy: cursor", "9", LIST),
    Stop("Empire: cursor", "0", LIST),
    Stop("News: cursor", "t", LIST),
    Stop("Governors: cursor", "@", LIST),
    Stop("Explanation: next figure", ESCAPE + "4x", ("\t",) * 3),
    Stop("Galaxy: star to star", ESCAPE + "1", GRID),
]

# From home on the Galaxy page: the keys that bring the map close, and a round from star to star.
ZOOM_IN, ROUND = "++", (*[RIGHT] * 6, *[DOWN] * 8, *[LEFT] * 8, *[UP] * 9)

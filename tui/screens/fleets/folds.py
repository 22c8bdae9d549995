"""Fleets at routine work, folded into one row of the list for each kind of work."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.state.fleet import Fleet, Squad
from engine.units.routine import Routine
from engine.units.squads import size
from tui.look.inks import Ink
from tui.screens.fleets.rows import strength_span
from tui.screens.star_map.roster import Roster
from tui.text.numbers import counted
from tui.widgets.spans import Line, Span

NAMES = {Routine.PATROL: "patrols", Routine.TRADE: "trading convoys", Routine.GARRISON: "garrisons"}
FOLDED_FROM = 2


class Fold(NamedTuple):
    work: Routine
    fleets: tuple[Fleet, ...]

    @property
    def title(self) -> str:
        return f"{len(self.fleets)} {NAMES[self.work]}"

    @property
    def squads(self) -> list[Squad]:
        return [squad for fleet in self.fleets for squad in fleet.squads]


def folds(roster: Roster, fleets: Sequence[Fleet]) -> list[Fold]:
    found = (Fold(work, tuple(fleet for fleet in fleets if roster.routine(fleet) is work)) for work in NAMES)
    return [fold for fold in found if len(fold.fleets) >= FOLDED_FROM]


def fold_row(roster: Roster, fold: Fold, is_open: bool) -> list[Line]:
    """Returns a cell for each of FLEET_COLUMNS."""
    places = counted(len({fleet.system for fleet in fold.fleets}), "star")
    return [
        Span("-" if is_open else "+", Ink.ACCENT, bold=True),
        strength_span(sum(map(roster.strength, fold.fleets))),
        Span(str(size(fold.squads)), Ink.DIM),
        Span(fold.title, Ink.TEXT, bold=True),
        Span(places, Ink.DIM),
        *[""] * 4,
    ]

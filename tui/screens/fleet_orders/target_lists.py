"""Lists of places to attack, each with its odds in space and on the ground."""

from collections.abc import Sequence

from engine.state.fleet import Fleet
from engine.units.squads import has_troops
from engine.war.landings import troops_needed, turns_to_land
from tui.dialogs.menu import Choice, Menu
from tui.keys import bindings, keyed
from tui.look.inks import Ink
from tui.screens.fleet_orders.odds import OddsWorker
from tui.screens.star_map.roster import Roster
from tui.text.numbers import counted
from tui.widgets.canvas import Canvas
from tui.widgets.spans import Span

DATED = 60  # targets whose turn of arrival is worked out; the rest give only their distance
ODDS_WIDTH, NUMBER_WIDTH = 8, 4


def trips(roster: Roster, fleet: Fleet, systems: Sequence[int]) -> list[str]:
    jumps = roster.view.chart.jumps_from(fleet.system)
    return [
        roster.arrival(fleet, system) if place < DATED else counted(jumps[system], "jump")
        for place, system in enumerate(systems)
    ]


class TargetList(Menu[tuple[int, ...]]):
    """Answers with the systems picked. Only the rows in view have their odds worked out, on a thread."""

    def __init__(self, roster: Roster, fleets: Sequence[Fleet], verb: str, systems: Sequence[int]) -> None:
        self._roster, self._fleet = roster, fleets[0]
        self._lands = any(has_troops(roster.view.designs, fleet) for fleet in fleets)
        entries: list[Choice[tuple[int, ...]]] = [
            Choice((system,), roster.place(system), trip, self._about(system))
            for system, trip in zip(systems, trips(roster, fleets[0], systems), strict=True)
        ]
        super().__init__(verb, entries)
        self._odds = OddsWorker(roster.view, self, self.sheet.redraw, escorts=fleets[1:])

    def _about(self, system: int) -> list[Span]:
        view = self._roster.view
        if system not in view.foreign:
            return self._roster.dangers(system)
        siege = f", after a siege of {counted(n, 'turn')}" if (n := turns_to_land(view, system)) else ""
        landing = Span(f"Taking it needs troops of strength {troops_needed(view, system)}{siege}.\n")
        return [landing, *self._roster.dangers(system)]

    def wanted_width(self) -> int:
        return super().wanted_width() + 2 * ODDS_WIDTH

    def wanted_height(self, width: int) -> int:
        return super().wanted_height(width) + 1

    def paint(self, canvas: Canvas) -> None:
        heading, rest = canvas.split_y(1)
        titles = f"Chance to win in{'space':>{ODDS_WIDTH - 2}}{'ground':>{ODDS_WIDTH}} "
        heading.text(0, 0, titles, Ink.DIM, align="right")
        super().paint(rest)

    def paint_choice(self, canvas: Canvas, choice: Choice[tuple[int, ...]], selected: bool) -> None:
        (system,), (words, odds) = choice.value, canvas.split_x(-2 * ODDS_WIDTH)
        super().paint_choice(words, choice, selected)
        odds.text(0, 0, self._odds.chance(self._fleet, system), width=ODDS_WIDTH, align="right")
        lands = self._lands and system in self._roster.view.foreign
        ground = self._odds.chance(self._fleet, system, landing=True) if lands else Span("-", Ink.FAINT)
        odds.text(0, 0, ground, align="right")


class TargetsInTurn(TargetList):
    """Numbers the colonies in the order in which they are marked."""

    BINDINGS = bindings("in_turn")

    def __init__(self, roster: Roster, fleet: Fleet, systems: Sequence[int]) -> None:
        super().__init__(roster, [fleet], keyed("Take in turn: mark each with {in_turn.mark}"), systems)
        self._course: list[int] = []

    def wanted_width(self) -> int:
        return super().wanted_width() + NUMBER_WIDTH

    def paint_choice(self, canvas: Canvas, choice: Choice[tuple[int, ...]], selected: bool) -> None:
        (system,), (number, rest) = choice.value, canvas.split_x(NUMBER_WIDTH)
        if system in self._course:
            number.text(0, 0, f"[{self._course.index(system) + 1}]", Ink.ACCENT, bold=True)
        else:
            number.text(0, 0, "[ ]", Ink.FAINT)
        super().paint_choice(rest, choice, selected)

    def _pick(self, row: int) -> None:
        if choice := self._choices.get(row):
            (system,) = choice.value
            if system in self._course:
                self._course.remove(system)
            else:
                self._course.append(system)
            self.sheet.redraw()

    def action_mark(self) -> None:
        self._pick(self._row)

    def action_accept(self) -> None:
        if self._course:
            self.answer(tuple(self._course))
        else:
            super()._pick(self._row)

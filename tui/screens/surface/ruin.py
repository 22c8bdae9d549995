"""A ruin on the grid: its overlay, its banner, and what a trench showed."""

from dataclasses import dataclass

from engine.base.amounts import units
from engine.secrets.digging import (
    PLOTS,
    READINGS,
    best_trench,
    dig_time,
    possible_vaults,
    ruin_on,
    vault_chance,
)
from engine.state.secrets import KnownSecret, Trench
from tui.keys import key_for
from tui.look import Look
from tui.look.inks import Ink
from tui.screens.surface.land import BEST, Land
from tui.screens.surface.overlays import Mark, Overlay
from tui.text.numbers import counted
from tui.text.secrets import trenches_left
from tui.widgets.canvas import Canvas, Handler
from tui.widgets.secret_marks import secret_mark
from tui.widgets.spans import Span, width_of

_SHORT = "bare", "3 off", "2 off", "1 off", "vault"
_MEANINGS = "is at least 4 steps away", "is 3 steps away", "is 2 steps away", "is next to it"


def ruin_of(land: Land) -> KnownSecret | None:
    return ruin_on(land.view, land.colony.system, land.site.planet)


@dataclass(frozen=True)
class RuinOverlay(Overlay):
    ruin: KnownSecret

    title = "Ruin"

    def mark(self, land: Land, square: int) -> Mark | None:
        trenches = self.ruin.trenches
        for trench in trenches:
            if trench.square == square:
                return Mark(Span(_SHORT[trench.reading], Ink.BRIGHT, bold=True))
        if not (chance := vault_chance(trenches, square)):
            return None
        best = BEST.text * (square == best_trench(trenches))
        return Mark(Span(f"{best}{chance}%", Ink.AMBER, bold=bool(best)), 1 if trenches else 0)

    def legend(self, land: Land, look: Look) -> list[Span | str]:
        return [
            *(Span("%", Ink.AMBER), " chance of the vault  ", BEST, " best  "),
            *(Span("2 off", Ink.BRIGHT), " steps to it"),
        ]


def paint_dig_button(frame: Canvas, land: Land, ruin: KnownSecret, square: int | None, dig: Handler) -> None:
    """Paints it on the frame's lower edge. `square` is the plot that it would dig, once the overlay is on."""
    kind = land.rules.secrets[ruin.kind]
    deed = "show the dig"
    if square is not None:
        ticks = f"{dig_time(land.colony_view, land.site, square).text} ticks, " * (square in PLOTS)
        deed = f"dig: {ticks}{units(land.rules.hiding.dig_fee)} Cr"
    name = [Span(" "), secret_mark(land.rules, ruin), Span(f" {kind.name} ·", Ink.SAND)]
    line = [
        Span(f" {trenches_left(land.rules, ruin)} ", Ink.TEXT),
        Span(f" {key_for('surface.dig')}", Ink.ACCENT, bold=True),
        Span(f" {deed} ", Ink.BRIGHT),
    ]
    edge = frame.sub(1, frame.height - 1, frame.width - 2)
    edge.text(0, 0, [*name, *line] if width_of([*name, *line]) <= edge.width else line, align="center")
    edge.hotspot(edge.rect, dig)


def trench_text(trenches: tuple[Trench, ...]) -> str:
    """Says what the last trench showed, if it missed the vault."""
    reading, left = trenches[-1].reading, counted(len(possible_vaults(trenches)), "plot")
    return f"{READINGS[reading]}: the vault {_MEANINGS[reading]}. That leaves {left}."

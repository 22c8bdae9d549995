"""The planet's best moves as buttons, their keys on the grid, and the menu of the empire's free plots."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from engine.base.records import replace
from engine.orders.order import Order
from engine.orders.plots import order_for
from engine.plots.moves import MOST_MOVES, Move, MoveKind, free_plots
from engine.surface.grid import square_name, terrains_by_letter
from engine.view.own import View
from tui.dialogs.menu import Choice, Menu
from tui.keys import key_for
from tui.look.inks import Ink
from tui.screens.surface.land import GUESS, Land
from tui.text.numbers import signed
from tui.text.paybacks import payback_text, repay_text
from tui.widgets.buttons import REFUSED
from tui.widgets.canvas import Canvas
from tui.widgets.spans import Line, Span, fitting, width_of

ACTIONS = ("surface.first_move", "surface.second_move", "surface.third_move")
STRIP_ROWS, STRIP_WIDTH = 2, 80
HEADING_WIDTH = 6


def gain_text(move: Move) -> str:
    return signed(move.payback.gain.value) + GUESS * move.guessed


def _wordings(land: Land, move: Move) -> list[Line]:
    """Returns what a move does, at length and then more briefly."""

    def named(good: str, short: bool) -> Span:
        resource = land.rules.resources[good]
        return Span(((short and resource.short) or resource.name).lower(), land.ink(good))

    new = move.fits[move.square]
    if move.kind is MoveKind.PLACE:
        return [["Add ", named(new, short)] for short in (False, True)]
    if move.kind is MoveKind.REFIT:
        refits: list[Line] = [["Refit for ", named(new, False)], ["Refit ", named(new, False)]]
        return [*refits, ["Refit ", named(new, True)]]
    return [
        ["Swap ", named(land.mules[move.square], False), ", ", named(new, False)],
        "Swap two MULEs",
        "Swap MULEs",
    ]


def outcome(land: Land, move: Move) -> str:
    """Says what a move has done. `land` is the planet after it."""
    done = {MoveKind.PLACE: "MULE placed", MoveKind.REFIT: "MULE refitted", MoveKind.SWAP: "MULEs swapped"}
    start = "A crew sets out" if land.jobs.keys() & move.fits else done[move.kind]
    return f"{start}, for {move.payback.cost.text} credits: {payback_text(move.payback)}."


def paint_keys(tile: Canvas, square: int, moves: Sequence[Move]) -> None:
    """Marks a plot with the key of the move that would change it."""
    for action, move in zip(ACTIONS, moves, strict=False):
        if square in move.fits:
            tile.text(0, 0, key_for(action), Ink.PAPER, on=Ink.ACCENT, bold=True)


@dataclass(frozen=True)
class MovesPanel:
    land: Land
    moves: Sequence[Move]
    allows: Callable[[Order], bool]
    take: Callable[[int], object]

    def paint_box(self, frame: Canvas) -> None:
        """Paints a row for each move, in a box."""
        inside = frame.box()
        frame.text(1, 0, [Span(" Best moves ", bold=True), Span("Cr/turn ", Ink.DIM)], width=frame.width - 2)
        self._paint([inside.sub(0, y, height=1) for y in range(MOST_MOVES)], inside)

    def paint_strip(self, strip: Canvas) -> None:
        """Paints the moves side by side, each with its cost."""
        heading, body = strip.split_x(HEADING_WIDTH)
        heading.paragraph(0, 0, Span("Best moves", bold=True))
        width = (body.width + 1) // MOST_MOVES
        self._paint([body.sub(place * width, 0, width - 1) for place in range(MOST_MOVES)], body)

    def _paint(self, cells: list[Canvas], whole: Canvas) -> None:
        if not self.moves:
            whole.paragraph(0, 0, "No move here gains at today's prices.", Ink.DIM)
        for place, move in enumerate(self.moves):
            self._paint_move(cells[place], place, move)

    def _paint_move(self, cell: Canvas, place: int, move: Move) -> None:
        allowed, payback = self.allows(order_for(move)), move.payback
        cell.fill(Ink.SELECTED if allowed else Ink.PANEL)
        key = Span(key_for(ACTIONS[place]), Ink.ACCENT, bold=True)
        x = cell.text(0, 0, key if allowed else REFUSED) + 1
        gain = Span(gain_text(move), Ink.GOOD if allowed else Ink.DIM, bold=allowed)
        if cell.height > 1:
            repays = [f"Costs {payback.cost.text}, {repay_text(payback)}"]
            repays += [f"{payback.cost.text} Cr, repays in {payback.turns}", f"repays in {payback.turns}"]
            cell.text(x, 1, fitting(cell.width - x, *repays), Ink.DIM)
        wordings = _wordings(self.land, move)
        value: Line = [gain, Span(" Cr", Ink.DIM)] if cell.height > 1 else gain
        words = fitting(cell.width - x - 1 - width_of(value), *wordings)
        cell.pair(x, 0, words, value, Ink.BRIGHT if allowed else Ink.FAINT, Ink.TEXT)
        cell.hotspot(cell.rect, partial(self.take, place))
        cell.explains(cell.rect, lambda: replace(payback.figure, label=f"Move {key.text}: turns to repay"))


def free_plots_menu(view: View) -> Menu[Move] | None:
    """Returns the menu of the empire's best free plots, or None if no MULE would gain on any."""
    choices = [_free_plot(view, move) for move in free_plots(view)]
    return Menu("Best free plots, in credits a turn", choices) if choices else None


def _free_plot(view: View, move: Move) -> Choice[Move]:
    colony = view.empire.colony(move.system)
    site = colony and colony.site(move.planet)
    assert colony and site
    resource = view.rules.resources[move.fits[move.square]]
    terrain = terrains_by_letter(view.rules)[site.terrain[move.square]]
    planet = view.chart.systems[move.system].planet_name(move.planet)
    holding = "yours" if not move.claims else "next turn" if colony.claimed else "to claim"
    widest = max(width_of(view.rules.resources[good].name) for good in view.rules.outfits)
    detail = [
        Span(resource.name + " " * (widest - width_of(resource.name)), Ink(resource.hue)),
        Span(f" {gain_text(move):>6}", Ink.GOOD, bold=True),
        Span(f"  {holding:<9}"),
    ]
    about = f"{terrain.name}. A MULE costs {move.payback.cost.text} credits, and {repay_text(move.payback)}."
    about += " The deposit is a guess." * move.guessed + " The colony is blockaded." * colony.blockaded
    return Choice(move, [planet, Span(f", {square_name(move.square)}", Ink.DIM)], detail, about)

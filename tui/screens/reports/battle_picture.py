"""One round of a battle as a picture: the two lines face each other, with their reserves behind."""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from engine.rules.war import HullClass
from engine.state.war import Battle, Rank, Tally, Volley
from tui.look.inks import Ink
from tui.screens.reports.battle_figures import SIGNS, Fate, fate_ink, figure_width, paint_figure
from tui.text.numbers import tenths
from tui.widgets.canvas import Canvas
from tui.widgets.spans import Span, fitting, width_of

HUES = Ink.CYAN, Ink.VIOLET  # ours and theirs
FIRE = 7  # the columns before each line, in which its fire is drawn
_ORDER = list(HullClass)


class Layout(NamedTuple):
    """It is the same in every round, so that a step redraws only what has changed."""

    # Each side's designs from the top, with the units that one figure stands for.
    scales: tuple[dict[str, int], dict[str, int]]
    tall: int  # the rows of one figure
    deep: int  # the rows of figures for each design

    @property
    def band(self) -> int:
        return 1 + self.tall * self.deep

    @property
    def height(self) -> int:
        return self.band * max(map(len, self.scales))


def has_picture(battle: Battle) -> bool:
    return all(side.volleys and side.volleys[0].ranks for side in (battle.ours, battle.theirs))


def most_designs(battle: Battle) -> int:
    return max(len(side.volleys[0].ranks) for side in (battle.ours, battle.theirs))


def lay_out(canvas: Canvas, battle: Battle) -> Layout:
    """Returns the largest figures that fit, and for each design the finest scale at which it does."""
    sides = [
        sorted(side.volleys[0].ranks, key=lambda rank: (_ORDER.index(rank.hull), -rank.cost))
        for side in (battle.ours, battle.theirs)
    ]
    rows, room = max(1, canvas.height // most_designs(battle) - 1), canvas.width // 2 - FIRE
    tall = 2 if canvas.look.has_pixels and rows > 1 else 1

    def files(rank: Rank) -> int:
        return max(1, room // figure_width(canvas, rank.hull, tall))

    def rows_at(rank: Rank, scale: int) -> int:
        return -(-(rank.in_line + rank.in_reserve) // (scale * files(rank)))

    deep = max(1, min(rows // tall, max(rows_at(rank, 1) for ranks in sides for rank in ranks)))
    ours, theirs = (
        {rank.name: next(s for s in _scales() if rows_at(rank, s) <= deep) for rank in ranks}
        for ranks in sides
    )
    return Layout((ours, theirs), tall, deep)


def _scales() -> Iterator[int]:
    return (step * 10**power for power in count() for step in (1, 2, 3, 4, 5, 6, 8))


def paint_round(canvas: Canvas, battle: Battle, number: int, layout: Layout) -> None:
    half = canvas.width // 2
    halves = canvas.sub(0, 0, half), canvas.sub(canvas.width - half, 0)
    for place, side in enumerate((battle.ours, battle.theirs)):
        volley = side.volleys[number]
        ranks = {rank.name: rank for rank in volley.ranks}
        top = (layout.height - layout.band * len(layout.scales[place])) // 2
        for row, name in enumerate(layout.scales[place]):
            band = halves[place].sub(0, top + row * layout.band, height=layout.band)
            if rank := ranks.get(name):
                _paint_rank(band, rank, volley, layout, theirs=bool(place))
            else:
                _write(band, [Span(f"{name}: out of the fight", Ink.FAINT)], theirs=bool(place))


def _write(band: Canvas, line: list[Span], theirs: bool) -> None:
    band.text(int(theirs), 0, line, width=band.width - 1, align="left" if theirs else "right")


def _paint_rank(band: Canvas, rank: Rank, volley: Volley, layout: Layout, theirs: bool) -> None:
    lost = next((tally for tally in volley.losses if tally.name == rank.name), Tally(rank.name))
    hue, scale = HUES[theirs], layout.scales[theirs][rank.name]
    _write(band, _label(rank, lost, scale, band.width - 1), theirs)
    if rank.dealt:
        fire = [Span(tenths(rank.dealt), Ink.BRIGHT), Span("«" if theirs else "»", hue, bold=True)]
        x = 1 if theirs else band.width - FIRE
        band.text(x, 1, fire[:: -1 if theirs else 1], width=FIRE - 1, align="left" if theirs else "right")
    width, room = figure_width(band, rank.hull, layout.tall), band.width - FIRE
    for place, fate in enumerate(_figures(rank, lost, scale, layout.deep * max(1, room // width))):
        file, row = divmod(place, layout.deep)
        x = FIRE + 1 + file * width if theirs else room - (file + 1) * width
        paint_figure(band.sub(x, 1 + row * layout.tall, width - 1, layout.tall), rank.hull, fate, hue, theirs)


def _label(rank: Rank, lost: Tally, scale: int, width: int) -> list[Span]:
    """Returns a design's numbers and name. The name gives way to the numbers."""
    numbers = [Span(str(rank.in_line), Ink.BRIGHT, bold=True)]
    numbers += [Span(f"+{rank.in_reserve}", Ink.DIM)] * bool(rank.in_reserve)
    losses = [Span(f" ×{lost.destroyed}", Ink.BAD)] * bool(lost.destroyed)
    losses += [Span(f" /{lost.crippled}", Ink.WARN)] * bool(lost.crippled)
    losses += [Span(f" 1:{scale}", Ink.FAINT)] * (scale > 1)
    room = width - width_of([*numbers, *losses]) - 1
    name = fitting(room, rank.name, rank.name.split()[0], rank.name[: max(1, room)])
    return [*numbers, Span(f" {name}"), *losses]


def _figures(rank: Rank, lost: Tally, scale: int, places: int) -> list[Fate]:
    """Returns a design's figures, from the front. Any loss at all is shown by one figure or more."""
    sound = max(0, rank.in_line - lost.destroyed - lost.crippled)
    units = {Fate.DESTROYED: lost.destroyed, Fate.CRIPPLED: lost.crippled, Fate.FIGHTING: sound}
    units[Fate.WAITING] = max(0, rank.in_line + rank.in_reserve - sum(units.values()))
    figures = {fate: max(1, (2 * number + scale) // (2 * scale)) for fate, number in units.items() if number}
    while sum(figures.values()) > places:
        figures[max(figures, key=figures.__getitem__)] -= 1
    return [fate for fate, number in figures.items() for _ in range(number)]


def legend(canvas: Canvas, layout: Layout) -> list[Span]:
    """Returns what the signs and colours of a round mean."""
    waiting = "+" if canvas.look.has_pixels else f"+ {SIGNS[Fate.WAITING]}"
    entries = [
        ("×", fate_ink(Fate.DESTROYED, Ink.TEXT), "destroyed"),
        (SIGNS[Fate.CRIPPLED], fate_ink(Fate.CRIPPLED, Ink.TEXT), "crippled"),
        (waiting, Ink.TEXT, "reserve"),
        ("»", HUES[0], "damage"),
    ]
    spans = [span for sign, ink, word in entries for span in (Span(f" {sign}", ink), Span(f" {word} "))]
    is_scaled = any(scale > 1 for scales in layout.scales for scale in scales.values())
    return spans + [Span(" 1:n to a figure ")] * is_scaled

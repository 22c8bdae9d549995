"""The account of a battle, round by round, with the two sides side by side."""

from collections.abc import Iterable, Iterator
from itertools import zip_longest

from engine.state.war import Battle, Combatant, Tally, Volley
from engine.view.own import View
from tui.look.inks import Ink
from tui.news.story import side_name
from tui.text.numbers import tenths
from tui.widgets.canvas import Canvas
from tui.widgets.spans import Line, Span, wrap

GUTTER, BAR = 3, 10
STRANDED, IN_ALL = "Lost with their carriers", "Losses in all"
FATES = (("■", Ink.GOOD, "whole"), ("□", Ink.WARN, "crippled"), ("×", Ink.BAD, "destroyed"))
LEGEND = [span for glyph, ink, fate in FATES for span in (Span(f" {glyph}", ink), Span(f" {fate} ", Ink.DIM))]

# A heading across both columns, or a line of each.
Row = str | tuple[Line, Line]


def _force(tally: Tally, digits: int) -> list[Span]:
    numbers = tally.unharmed, tally.crippled, tally.destroyed
    scale = max(BAR, sum(numbers))
    cells = [max(1, number * (BAR - 1) // scale) if number and scale > BAR else number for number in numbers]
    bar = [Span(glyph * size, ink) for (glyph, ink, _), size in zip(FATES, cells, strict=True)]
    return [*bar, Span(" " * (BAR + 1 - sum(cells))), Span(f"{tally.count:>{digits}} {tally.name}")]


def _losses(tallies: Iterable[Tally]) -> Iterator[Line]:
    for tally in tallies:
        for number, (glyph, ink, fate) in zip((tally.crippled, tally.destroyed), FATES[1:], strict=True):
            if number:
                yield Span(f"{glyph} {number} {tally.name} {fate}", ink)


def _volley(volley: Volley, on_ground: bool) -> Iterator[Line]:
    dealt = [Span(f"[{volley.roll}]", Ink.ACCENT, bold=True), Span(f" fired {tenths(volley.anti_ship)}")]
    if volley.anti_fighter and not on_ground:
        dealt.append(Span(f", {tenths(volley.anti_fighter)} at flights", Ink.DIM))
    yield dealt
    yield from _losses(volley.losses)
    if volley.retreated:
        yield Span("« retreated", Ink.WARN, bold=True)


def _sections(name: str, side: Combatant, rounds: int, on_ground: bool) -> Iterator[list[Line]]:
    forces = sorted(side.forces, key=lambda tally: -tally.count)
    digits = max((len(str(tally.count)) for tally in forces), default=0)
    yield [Span(name, Ink.BRIGHT, bold=True), *(_force(tally, digits) for tally in forces)]
    for number in range(rounds):
        yield [line for volley in side.volleys[number : number + 1] for line in _volley(volley, on_ground)]
    yield [Span(f"× {count} {name}", Ink.BAD) for name, count in side.stranded.items()]
    yield list(_losses(side.forces)) or [Span("none", Ink.DIM)]


def battle_rows(view: View, battle: Battle, width: int) -> list[Row]:
    column = _column(width)
    rounds = max(len(battle.ours.volleys), len(battle.theirs.volleys))
    headings = ["Forces", *(f"Round {number + 1}" for number in range(rounds)), STRANDED, IN_ALL]
    stranded = battle.ours.stranded or battle.theirs.stranded
    # One round is its own total.
    needless = () if stranded else (STRANDED, IN_ALL) if rounds == 1 else (STRANDED,)
    sides = (
        _sections(side_name(view, side.owners, battle.system), side, rounds, battle.on_ground)
        for side in (battle.ours, battle.theirs)
    )
    rows: list[Row] = []
    for heading, *sections in zip(headings, *sides, strict=True):
        if heading in needless:
            continue
        ours, theirs = ([row for line in section for row in wrap(line, column)] for section in sections)
        rows += [heading, *zip_longest(ours, theirs, fillvalue="")]
    return rows


def _column(width: int) -> int:
    return max(1, (width - GUTTER) // 2)


def paint_rows(canvas: Canvas, rows: Iterable[Row]) -> None:
    column = _column(canvas.width)
    for y, row in enumerate(rows):
        if isinstance(row, str):
            canvas.rule(y, row)
        else:
            canvas.text(0, y, row[0], width=column)
            canvas.glyphs(column + 1, y, "│", Ink.BORDER)
            canvas.text(column + GUTTER, y, row[1])
    canvas.text(0, 0, [*LEGEND, Span(" [n]", Ink.ACCENT), Span(" the roll ", Ink.DIM)], align="right")

"""The boxes around the till: the corral and the standing orders."""

from collections.abc import Callable, Iterable
from functools import partial

from engine.food.surplus import kind_price
from engine.forecast.this_turn import Forecast
from engine.rules.kitchens import FoodKind
from engine.store.prices import mule_price, mules_buildable
from engine.view.own import View
from tui.keys import key_for
from tui.look.inks import Ink
from tui.screens.store.words import band_clauses, effect_text, standing_text
from tui.widgets.canvas import Canvas
from tui.widgets.spans import Line, Span, wrap

MULE = "▞▀▚▘"
INVITATION = " writes one, to keep your stock in a band each turn."


def paint_delicacies(canvas: Canvas, view: View) -> None:
    """Paints what each kind of native food fetches, on one row."""
    x = canvas.text(0, 0, " Native foods: ", Ink.DIM)
    for kind in FoodKind:
        price = partial(kind_price, view.rules, view.market, kind)
        start, x = x, canvas.text(x, 0, [f" {kind} ", Span(f"{price().text} ", Ink.BRIGHT)], Ink.DIM)
        canvas.explains((start, 0, x - start, 1), price)


def paint_corral(canvas: Canvas, view: View) -> None:
    market, each, price = view.market, view.rules.mules.smithore, mule_price(view.rules, view.market)
    inside = canvas.box("Corral", f"a MULE costs {price.text}")
    canvas.explains((0, 0, canvas.width, canvas.height), lambda: price)
    ready = Span(f"{market.mules} ready", Ink.BRIGHT if market.mules else Ink.WARN, bold=True)
    inside.text(0, 0, [ready, f" · {market.building} being built"], Ink.DIM)
    note: Line = f"The Store builds each from {each} smithore."
    if not market.mules:
        if market.building:
            note = Span("Sold out until next turn.", Ink.WARN)
        elif not mules_buildable(view.rules, market, 1):
            note = Span("No smithore to build with: sell some.", Ink.WARN)
        else:
            note = Span("Sold out. More are begun this turn.", Ink.WARN)
    inside.text(0, 1, note, Ink.DIM)
    pitch = len(MULE) + 1
    for place in range(min(market.mules + market.building, inside.width // pitch)):
        inside.glyphs(place * pitch, 2, MULE, Ink.SAND if place < market.mules else Ink.FAINT)


def _standing_lines(view: View, forecast: Forecast, good: str, chosen: bool) -> list[Line]:
    resource, band = view.rules.resources[good], view.empire.standing.get(good)
    ink = Ink(resource.hue)
    if band:
        return [Span(standing_text(view.rules, good, band), ink), effect_text(forecast.deals, good)]
    invitation = Span(f" {key_for('store.standing_order')}", Ink.ACCENT, bold=True), Span(INVITATION)
    return [[Span(f"{resource.name}: ", ink), "none.", *(invitation if chosen else ())]]


def paint_standing(
    canvas: Canvas, view: View, forecast: Forecast, good: str, edit: Callable[[str], object]
) -> None:
    """Paints the selected ware's standing order, and then the others as far as they fit whole."""
    standing = view.empire.standing
    inside = canvas.box("Standing orders", f"{len(standing)} set")

    def wrapped(lines: Iterable[Line]) -> list[list[Span]]:
        return [row for line in lines for row in wrap(line, inside.width)]

    blocks = {
        ware: wrapped(_standing_lines(view, forecast, ware, ware == good))
        for ware in sorted(view.rules.wares, key=lambda ware: (ware != good, ware not in standing))
    }
    if len(blocks[good]) > inside.height and good in standing:
        ink = Ink(view.rules.resources[good].hue)
        clauses = [Span(clause.capitalize(), ink) for clause in band_clauses(standing[good])]
        blocks[good] = wrapped([*clauses, effect_text(forecast.deals, good).replace(" credits", " Cr")])
    y, gap = 0, sum(len(rows) + 1 for rows in blocks.values()) - 1 <= inside.height
    for ware, rows in blocks.items():
        if y and y + len(rows) > inside.height:
            break
        for offset, row in enumerate(rows):
            inside.text(0, y + offset, row, Ink.DIM)
        inside.hotspot((0, y, inside.width, len(rows)), partial(edit, ware))
        y += len(rows) + gap

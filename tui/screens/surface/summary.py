"""The colony's figures: the rows under the grid, and the list of its planets."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial

from engine.base.amounts import percent
from engine.base.figures import Figure
from engine.economy.statement import Statement
from engine.plots.allowances import allowance, field_time, may_hold_more, plots_held, ticks_left
from engine.plots.field_work import unassayed_mines
from engine.rules.economy import CRYSTITE
from engine.state.galaxy import NUMERALS
from tui.look.inks import Ink
from tui.screens.surface.land import GUESS, Land
from tui.text.numbers import tenths
from tui.text.safe_text import elided
from tui.widgets.canvas import Canvas
from tui.widgets.lists import ListCursor
from tui.widgets.spans import Span, thin_bar, width_of

ROOMY = 70


def paint_plots_and_time(row: Canvas, land: Land) -> None:
    """Paints the colony's land and field time."""
    colony = land.colony
    held, allowed = plots_held(colony), allowance(land.colony_view).value
    claim = "claim made" if colony.claimed else "1 to claim"
    if not may_hold_more(land.colony_view):
        claim = "no room"
    x = row.text(0, 0, ["Plots ", Span(f"{held}/{allowed}", Ink.BRIGHT, bold=True), f" {claim}"], Ink.DIM)
    row.explains((0, 0, x, 1), partial(allowance, land.colony_view))
    row.explains((x + 3, 0, row.width, 1), partial(field_time, land.colony_view))
    left, whole = ticks_left(land.colony_view), field_time(land.colony_view).value
    x = row.text(x + 3, 0, ["Field time ", Span(f"{left}/{whole}", Ink.BRIGHT, bold=True), " "], Ink.DIM)
    row.text(x, 0, thin_bar(left / whole, max(0, min(whole, row.width - x)), Ink.TEAL))


def paint_output(row: Canvas, land: Land, statement: Statement) -> None:
    """Paints the planet's output at full rate, as Economy has it, and the rate of any MULEs that are held
    back.
    """
    line, made = [Span("Output", Ink.DIM)], land.harvests
    working = {mules.makes: mules for mules in statement.mules(land.colony.system)}
    for good, figure in made.items():
        resource = land.rules.resources[good]
        name = resource.name if row.width >= ROOMY else resource.short or resource.name
        name = elided(name, row.width // (len(made) + 1))
        amount = tenths(figure.value)
        is_guess = good == CRYSTITE and unassayed_mines(land.rules, land.site)
        amount = amount + GUESS if is_guess else amount.removesuffix(".0")
        start = width_of(line)
        line += [Span(f"  {name} ", land.ink(good)), Span(amount, Ink.BRIGHT, bold=True)]
        if working[good].limit:
            line.append(Span(f" !{percent(working[good].rate)}", Ink.BAD))
        row.explains((start, 0, width_of(line) - start, 1), partial(made.__getitem__, good))
    # Each amount explains them too, so they can be left out where they would be cut.
    notes = (note for note in _factor_notes(made.values()) if width_of([*line, note]) <= row.width)
    line.append(Span(next(notes, ""), Ink.DIM))
    row.text(0, 0, line if made else [*line, Span("  Nothing: no MULE works here.", Ink.DIM)])


def _factor_notes(made: Iterable[Figure]) -> list[str]:
    """Returns why the output is not the sum of the plots, at length and then in brief."""
    texts: dict[str, dict[str, None]] = {}
    for figure in made:
        for factor in figure.parts[1:]:
            texts.setdefault(factor.label, {})[factor.text] = None
    if not texts:
        return []
    full = "".join(f"  {label} {'/'.join(each)}" for label, each in texts.items())
    # Factors that differ from good to good would not say which is whose.
    is_even = all(len(each) == 1 for each in texts.values())
    return [full] * is_even + [f"  with {', '.join(texts).lower()}", "  adjusted"]


def paint_planets(canvas: Canvas, land: Land, pick: Callable[[int], object]) -> None:
    """Paints each opened planet of the colony, with its MULEs by outfit."""
    box = canvas.box("Planets", "MULEs", pad=0)
    cursor = ListCursor(land.sites.index(land.site))
    for index, row in cursor.rows(box, len(land.sites), click=lambda index: pick(land.sites[index].planet)):
        there = Land(land.view, land.colony_view, land.sites[index])
        fitted = Counter(there.mules.values())
        herd = [Span(f"  {fitted[g]} {land.letter(g)}", land.ink(g)) for g in land.rules.outfits if fitted[g]]
        label = [Span(f"{NUMERALS[there.site.planet]:<4}"), Span(there.kind.name, Ink(there.kind.hue))]
        row.pair(0, 0, label, herd or "none", Ink.TEXT, Ink.DIM)

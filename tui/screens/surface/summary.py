"""The colony's figures: the rows under the grid, and the list of its planets."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from engine.amounts import percent
from engine.economy.output import planet_output, taste
from engine.economy.statement import Statement
from engine.records import replace
from engine.rules.economy import CRYSTITE
from engine.state.galaxy import NUMERALS
from engine.surface.jobs import gambles
from engine.surface.plots import allowance, field_time, plots_held, ticks_left
from engine.surface.yields import site_yields
from tui.look.inks import Ink
from tui.screens.surface.land import Land, output_text
from tui.text.lettering import elided
from tui.widgets.canvas import Canvas
from tui.widgets.lists import ListCursor
from tui.widgets.spans import Span, thin_bar, width_of

ROOMY = 70


def paint_means(row: Canvas, land: Land) -> None:
    """The colony's land and field time."""
    colony = land.colony
    held, allowed = plots_held(colony), allowance(land.estate).value
    claim = "no room" if held >= allowed else "claim made" if colony.claimed else "1 to claim"
    x = row.text(0, 0, ["Plots ", Span(f"{held}/{allowed}", Ink.BRIGHT, bold=True), f" {claim}"], Ink.DIM)
    row.explains((0, 0, x, 1), partial(allowance, land.estate))
    row.explains((x + 3, 0, row.width, 1), partial(field_time, land.estate))
    left, whole = ticks_left(land.estate), field_time(land.estate).value
    x = row.text(x + 3, 0, ["Field time ", Span(f"{left}/{whole}", Ink.BRIGHT, bold=True), " "], Ink.DIM)
    row.text(x, 0, thin_bar(left / whole, max(0, min(whole, row.width - x)), Ink.TEAL))


def paint_output(row: Canvas, land: Land, statement: Statement) -> None:
    """The planet's output at full rate, and the rate of any MULEs that are held back."""
    made = {good: planet_output(land.estate, land.site, good) for good in site_yields(land.rules, land.site)}
    line = [Span("Output", Ink.DIM)]
    working = {mules.makes: mules for mules in statement.mules(land.colony.system)}
    for good in land.rules.outfits:
        if good not in made:
            continue
        resource = land.rules.resources[good]
        name = resource.name if row.width >= ROOMY else resource.short or resource.name
        name = elided(name, row.width // (len(made) + 1))
        amount = output_text(made[good].value, good == CRYSTITE and bool(gambles(land.rules, land.site)))
        start = width_of(line)
        line += [Span(f"  {name} ", land.ink(good)), Span(amount, Ink.BRIGHT, bold=True)]
        if working[good].limit:
            line.append(Span(f" !{percent(working[good].rate)}", Ink.BAD))
        figure = partial(replace, made[good], label=f"{resource.name} from this planet")
        row.explains((start, 0, width_of(line) - start, 1), figure)
    for factor in taste(land.estate, land.site.planet) if made else ():
        # Each amount explains it too, so it can be left out where it would be cut.
        if width_of([*line, note := Span(f"  Taste {factor.text}", Ink.DIM)]) <= row.width:
            line.append(note)
    row.text(0, 0, line if made else [*line, Span("  Nothing: no MULE works here.", Ink.DIM)])


def paint_planets(canvas: Canvas, land: Land, pick: Callable[[int], object]) -> None:
    """Each opened planet of the colony, with its MULEs by outfit."""
    box = canvas.box("Planets", "MULEs", pad=0)
    cursor = ListCursor(land.sites.index(land.site))
    for index, row in cursor.rows(box, len(land.sites), click=lambda index: pick(land.sites[index].planet)):
        there = Land(land.view, land.estate, land.sites[index])
        fitted = Counter(there.mules.values())
        herd = [Span(f"  {fitted[g]} {land.letter(g)}", land.ink(g)) for g in land.rules.outfits if fitted[g]]
        label = [Span(f"{NUMERALS[there.site.planet]:<4}"), Span(there.kind.name, Ink(there.kind.hue))]
        row.pair(0, 0, label, herd or "none", Ink.TEXT, Ink.DIM)

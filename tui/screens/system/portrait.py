"""The star and its planets, in a row."""

from collections.abc import Callable
from functools import partial

from textual.geometry import Offset

from engine.galaxy.planets import by_promise, planet_type
from engine.records import replace
from engine.rules.model import Rules
from engine.state.colony import Colony
from engine.state.galaxy import System
from engine.state.projects import Plan, WorkKind
from engine.surface.plots import plots_held
from tui.theme import Ink
from tui.widgets.canvas import Canvas
from tui.widgets.planets import paint_planet
from tui.widgets.sky import paint_sky
from tui.widgets.spans import Span
from tui.widgets.stars import paint_star

CAPTION_ROWS = 3


def paint_portrait(
    canvas: Canvas,
    rules: Rules,
    system: System,
    colony: Colony | None,
    selected: int,
    pick: Callable[[int], object],
    smooth: bool,
    *,
    taken: bool,
) -> None:
    paint_sky(canvas, Offset(system.q * 97, system.r * 31))
    star_rows = min(canvas.height + canvas.height // 3, canvas.width // 6)
    hidden = star_rows // 2 if star_rows > canvas.height else 0
    paint_star(
        canvas.sub(-hidden, (canvas.height - star_rows) // 2, 2 * star_rows, star_rows), system, smooth
    )
    orbits = canvas.sub(2 * star_rows - hidden, 0)
    width = orbits.width // max(1, len(system.planets))
    rows = max(1, min(canvas.height - CAPTION_ROWS, (width - 2) // 2, 12))
    top = (canvas.height - CAPTION_ROWS - rows) // 2
    orbits.glyphs(0, top + rows // 2, "┄" * (width * len(system.planets) - width // 2), Ink.BORDER)
    if orbits.height > top + rows + CAPTION_ROWS + 1:
        about = planet_type(rules, system, selected, colony).about
        orbits.text(0, orbits.height - 1, about, Ink.DIM, align="center")
    for planet in range(len(system.planets)):
        kind = planet_type(rules, system, planet, colony)
        slot = orbits.sub(planet * width, top, width, rows + CAPTION_ROWS)
        face = slot.sub(width // 2 - rows, 0, 2 * rows, rows)
        face.fill()
        paint_planet(face, rules, system, planet, colony, smooth)
        caption, name = slot.sub(0, rows), system.planet_name(planet)
        caption.fill()
        if len(name) + 3 > width:
            name = name.rpartition(" ")[2]
        title = Span(f"▸ {name} ", Ink.BRIGHT, True, Ink.SELECTED) if planet == selected else Span(name)
        caption.text(0, 0, title, align="center")
        caption.text(0, 1, kind.name, Ink(kind.hue), align="center")
        if colony and (site := colony.site(planet)):
            plots = plots_held(replace(colony, sites=(site,)))
            caption.text(0, 2, f"⌂ {plots} plot{'s' * (plots != 1)}", Ink.GOOD, align="center")
        elif colony and any(p.plan == Plan(WorkKind.OUTPOST, planet=planet) for p in colony.queue):
            caption.text(0, 2, "Outpost queued", Ink.ACCENT, align="center")
        elif colony or (not taken and planet == by_promise(rules, system)[0]):
            caption.text(0, 2, "not opened" if colony else "best landing", Ink.DIM, align="center")
        slot.hotspot(slot.rect, partial(pick, planet))

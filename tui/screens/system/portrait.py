"""The star, its planets and its belts, in a row."""

from collections.abc import Callable
from functools import partial

from textual.geometry import Offset

from engine.base.records import replace
from engine.colonies.room import room_on
from engine.economy.colony_sites import best_landing
from engine.galaxy.planets import planet_type, type_key
from engine.plots.allowances import plots_held
from engine.projects.catalogue import PROJECT_RULES
from engine.state.colony import Colony
from engine.state.galaxy import NUMERALS, System
from engine.state.projects import Plan, ProjectKind
from engine.view.own import View
from tui.look.inks import Ink
from tui.screens.star_map.signs import HATED, LIKED
from tui.text.numbers import counted
from tui.widgets.canvas import Canvas
from tui.widgets.planets import paint_planet
from tui.widgets.sky import paint_sky
from tui.widgets.spans import Line, Span, fitting, width_of
from tui.widgets.stars import paint_star, variety

CAPTION_ROWS = 3
PLANET_CAPTION, BELT_CAPTION = 14, 8  # columns, beside a picture
PLANET_SHARE, BELT_SHARE = 3, 2  # of the width
ROCKS = (("•", Ink.GREY), ("·", Ink.SAND), ("▪", Ink.BROWN), ("∙", Ink.DIM), ("◆", Ink.GREY), ("·", Ink.GREY))


class Portrait:
    """The picture of a system. Its bodies are numbered from the star outward: the planets, then the belts."""

    def __init__(self, view: View, system: System, smooth: bool) -> None:
        self.view, self.system, self.smooth = view, system, smooth
        self.colony: Colony | None = view.empire.colony(system.id)

    def about(self, body: int, width: int) -> str:
        """Describes a body. In a narrow window, an opened planet's room is all that is said of it."""
        if (belt := body - len(self.system.planets)) >= 0:
            mine = PROJECT_RULES[ProjectKind.BELT_MINE].about(
                self.view.rules, Plan(ProjectKind.BELT_MINE, belt=belt)
            )
            return f"Mine: {mine}"
        about = planet_type(self.view.rules, self.system, body, self.colony).about
        if not (room := self.colony and room_on(self.view.at(self.colony), body)):
            return about
        left = f"Room for {room.left} of {room.most} levels of buildings."
        return both if width_of(both := f"{about} {left}") <= width else left

    def paint(self, canvas: Canvas, selected: int, pick: Callable[[int], object]) -> None:
        system = self.system
        paint_sky(canvas, Offset(system.q * 97, system.r * 31))
        star_rows = min(canvas.height + canvas.height // 3, canvas.width // 6)
        shares = [PLANET_SHARE] * len(system.planets) + [BELT_SHARE] * len(system.belts)
        # In a crowded system the star makes way.
        hidden = star_rows // 2 if star_rows > canvas.height else 0
        hidden = max(hidden, min(star_rows * 3 // 2, 2 * star_rows + 5 * sum(shares) - canvas.width))
        star = canvas.sub(-hidden, (canvas.height - star_rows) // 2, 2 * star_rows, star_rows)
        paint_star(star, system, self.smooth)
        orbits = canvas.sub(2 * star_rows - hidden, 0)
        edges = [orbits.width * sum(shares[:body]) // max(1, sum(shares)) for body in range(len(shares) + 1)]
        width = edges[bool(shares)]
        rows = max(0, min(canvas.height - CAPTION_ROWS, (width - 2) // 2, 14))
        # In a low window, a picture can be larger with its caption beside it.
        low_rows = min(canvas.height, (width - PLANET_CAPTION - 1) // 2)
        beside = rows < min(CAPTION_ROWS, low_rows)
        top = (canvas.height - CAPTION_ROWS - rows) // 2
        room = PLANET_CAPTION if beside else width
        in_full = all(width_of(self._name(n, True, True)) <= room for n in range(len(system.planets)))
        if rows and not beside:
            orbits.glyphs(0, top + rows // 2, "┄" * (sum(edges[-2:]) // 2), Ink.BORDER)
        for body in range(len(shares)):
            slot = orbits.sub(edges[body], 0, edges[body + 1] - edges[body])
            if beside:
                words = PLANET_CAPTION if body < len(system.planets) else BELT_CAPTION
                picture = slot.sub(
                    1, (slot.height - low_rows) // 2, min(2 * low_rows, slot.width - words - 1), low_rows
                )
                caption = slot.sub(1 + picture.width, (slot.height - CAPTION_ROWS) // 2, words, CAPTION_ROWS)
            else:
                picture, caption = slot.sub(0, top, height=rows + CAPTION_ROWS).split_y(rows)
            caption.fill()
            if (belt := body - len(system.planets)) >= 0:
                self._paint_belt(picture, caption, belt, body == selected)
            else:
                self._paint_planet(picture, caption, body, body == selected, in_full)
            slot.hotspot(slot.rect, partial(pick, body))

    def _paint_planet(
        self, picture: Canvas, caption: Canvas, planet: int, selected: bool, in_full: bool
    ) -> None:
        view, system, colony = self.view, self.system, self.colony
        face = picture.sub(picture.width // 2 - picture.height, 0, 2 * picture.height)
        face.fill()
        if face.height:
            paint_planet(face, view.rules, system, planet, colony, self.smooth)
        caption.text(0, 0, self._name(planet, selected, in_full), align="center")
        kind = planet_type(view.rules, system, planet, colony)
        caption.text(0, 1, kind.name, Ink(kind.hue), align="center")
        caption.text(0, 2, self._standing(planet, caption.width), align="center")

    def _name(self, planet: int, selected: bool, in_full: bool) -> list[Span]:
        race, key = self.view.rules.races[self.view.empire.race], type_key(self.system, planet, self.colony)
        taste = [LIKED] if key in race.likes else [HATED] if key in race.hates else []
        return [_title(self.system.planet_name(planet) if in_full else NUMERALS[planet], selected), *taste]

    def _standing(self, planet: int, width: int) -> Line:
        view, colony = self.view, self.colony
        if colony is None:
            best = self.system.id not in view.foreign and planet == best_landing(view, self.system.id)
            return Span("best landing" * best, Ink.DIM)
        if site := colony.site(planet):
            plots = plots_held(replace(colony, sites=(site,)))
            return Span(f"⌂ {counted(plots, 'plot')}", Ink.GOOD)
        if self._queued(Plan(ProjectKind.OUTPOST, planet=planet)):
            return fitting(width - 1, Span("Outpost queued", Ink.ACCENT), Span("queued", Ink.ACCENT))
        return Span("not opened", Ink.DIM)

    def _queued(self, plan: Plan) -> bool:
        return bool(self.colony and any(project.plan == plan for project in self.colony.queue))

    def _paint_belt(self, picture: Canvas, caption: Canvas, belt: int, selected: bool) -> None:
        """Paints an arc of rubble, thicker with its size."""
        size, rows = self.system.belts[belt], picture.height
        thickness = min(picture.width - 3, 1 + size + size * (rows > 6))
        for y in range(rows):
            bend = round(min(3, rows / 3) * ((2 * y + 1 - rows) / rows) ** 2)
            for x in range(thickness):
                if (rock := variety(self.system.id, belt, x, y) % (len(ROCKS) + 1)) < len(ROCKS):
                    picture.glyphs((picture.width - thickness) // 2 + 1 + x - bend, y, *ROCKS[rock])
        caption.text(0, 0, _title("Belt", selected), align="center")
        caption.text(0, 1, f"size {size}", Ink.SAND, align="center")
        if self.colony and belt in self.colony.belt_mines:
            caption.text(0, 2, "⌂ mined", Ink.GOOD, align="center")
        elif self._queued(Plan(ProjectKind.BELT_MINE, belt=belt)):
            caption.text(0, 2, "queued", Ink.ACCENT, align="center")
        elif self.system.id not in self.view.foreign:  # their mines are not known
            caption.text(0, 2, "unmined", Ink.DIM, align="center")


def _title(name: str, selected: bool) -> Span:
    return Span(f"▸ {name} ", Ink.BRIGHT, True, Ink.SELECTED) if selected else Span(name)

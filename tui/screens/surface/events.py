"""Last turn's events on the grid: a sign on each square that they touched, craters, and a banner."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.rules.events import Act
from engine.state.planet_news import CardDrawn, PlanetEvent, Weathered
from engine.surface.grid import STORE
from tui.look.inks import Blend, Colour, Ink
from tui.news.planets import output_change
from tui.screens.surface.land import Land
from tui.widgets.canvas import Canvas
from tui.widgets.spans import Span, fitting
from tui.widgets.surface_art import SHADOW, Patch, Pixels, Sprite, stamp

CRATER = Span("◎", Ink.PINK, bold=True)


class Sign(NamedTuple):
    """The sign of an event.

    `sprite` is strewn over a large tile, and `glyph` marks any tile and the banner.
    """

    glyph: str
    ink: Ink
    sprite: Sprite = ()

    @property
    def span(self) -> Span:
        return Span(self.glyph, self.ink, bold=True)


SIGNS = {
    Act.SHINE: Sign("☼", Ink.AMBER, (" # ", "# #", " # ")),
    Act.RAIN: Sign("┆", Ink.GREEN, ("#", "#")),
    Act.INFEST: Sign("ж", Ink.RED, ("# #", " # ")),
    Act.QUAKE: Sign("↯", Ink.ORANGE, ("# ", " #", "# ")),
    Act.METEOR: Sign("✶", Ink.ORANGE, ("  #", " # ", "#  ")),
    Act.RUNAWAY: Sign("☢", Ink.GREEN, ("#  ", "  #")),
    Act.RAID: Sign("☠", Ink.RED, ("# #", " # ", "# #")),
    Act.FIRE: Sign("♨", Ink.ORANGE, (" #", "##", "##")),
}
WEATHER = Sign("≋", Ink.CYAN, ("###",))


def _signs(land: Land, event: PlanetEvent) -> dict[int, Sign]:
    if isinstance(event, Weathered):
        return {event.square: WEATHER}
    if not isinstance(event, CardDrawn):
        return {}
    act = land.rules.cards[event.card].act
    sign = SIGNS[act]
    if act is Act.QUAKE and len(event.struck) == 2:
        start, end = event.struck
        shifted = sign._replace(glyph="→" if end > start else "←")
        return dict.fromkeys(event.swayed, sign) | dict.fromkeys(event.struck, shifted)
    return dict.fromkeys((STORE,) if event.burnt else event.struck or event.swayed, sign)


def sign_on(land: Land, square: int) -> Sign | None:
    return next(
        (signs[square] for event in reversed(land.news) if square in (signs := _signs(land, event))), None
    )


def sign_pixels(patch: Patch, sign: Sign, ground: Colour, under_mule: bool) -> Pixels:
    pixels: Pixels = {}
    count = patch.width * patch.height // (9 * sum(map(len, sign.sprite)))
    for x, y in patch.scatter(count + 1, sign.glyph):
        pixels |= stamp(sign.sprite, {"#": Blend(ground, sign.ink, 0.2 if under_mule else 0.75)}, x, y)
    return pixels


def letter_sign(tile: Canvas, sign: Sign) -> None:
    """Draws the sign on both sides of the tile, where no MULE or label stands."""
    for x in (0, tile.width - 1):
        tile.glyphs(x, tile.height // 2, sign.glyph, sign.ink, on=Ink.PAPER, bold=True)


def crater_pixels(patch: Patch) -> Pixels:
    pixels: Pixels = {}
    for x in range(patch.width):
        for y in range(patch.height):
            across, down = (x + 0.5) / patch.width - 0.5, (y + 0.5) / patch.height - 0.5
            out = (across / 0.42) ** 2 + (down / 0.3) ** 2
            if out < 1:
                rim = Ink.SAND if down < 0 else SHADOW
                pixels[x, y] = rim if out > 0.55 else Ink.PAPER if out > 0.12 else Ink.PINK
    return pixels


def sketch_crater(tile: Canvas, under_mule: bool) -> None:
    if under_mule:
        tile.text(tile.width - 1, 0, [CRATER])
    else:
        tile.text(0, tile.height // 2, [Span("(", Ink.SAND), CRATER, Span(")", Ink.SAND)], align="center")


def paint_banner(frame: Canvas, land: Land) -> None:
    """Paints last turn's events on the bottom edge of the grid's frame."""
    edge = frame.sub(1, frame.height - 1, frame.width - 2)
    full, short = (list(_legend(land, brief)) for brief in (False, True))
    names = [item[:2] for item in short]
    forms = (full, short, *(names[:count] for count in range(len(names), 0, -1)))
    lines = ([span for item in items for span in (Span(" "), *item, Span(" "))] for items in forms)
    edge.text(0, 0, fitting(edge.width, *lines), align="center")


def _legend(land: Land, short: bool) -> Iterator[list[Span]]:
    rules = land.rules
    for event in reversed(land.news):
        change = output_change(rules, event, short)
        if isinstance(event, CardDrawn):
            sign, name = SIGNS[rules.cards[event.card].act], rules.cards[event.card].name
            change = "driven off" if event.foiled else change
        elif isinstance(event, Weathered):
            sign, name = WEATHER, rules.weathers[event.weather].name + " receded" * event.receded
        else:
            sign, name = Sign("±", Ink.TEXT), "Yields varied"
        yield [
            sign.span,
            Span(f" {name}" if short else f" {name} last turn", sign.ink, bold=True),
            Span(change and f": {change}", Ink.TEXT),
        ]
    if land.site.craters:
        yield [CRATER, Span(" crater", Ink.DIM)]

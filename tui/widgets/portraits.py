"""Leaders' portraits. The race gives the parts, `face` picks among them, and the voice sets the look."""

from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.resources import files

import msgspec
import tomli

from engine.base.dice import Dice
from engine.state.leaders import ANY_RACE, Leader
from tui.look.inks import Blend, Colour, Ink
from tui.widgets.canvas import Canvas

WIDTH, ROWS = 16, 8  # in cells
_EYES = "oO*@0"


class _Expression(msgspec.Struct, frozen=True):
    pixels: str
    brows: str
    mouth: str


class _Parts(msgspec.Struct, frozen=True):
    skins: list[tuple[Ink, Ink, float]]
    hairs: list[Ink]
    eyes: list[Ink]
    layers: list[list[str]]
    tops: list[list[str]]
    faces: list[list[str]]
    collars: list[str]


class _Gallery(msgspec.Struct, frozen=True):
    expressions: dict[str, _Expression]
    races: dict[str, _Parts]


def paint_portrait(canvas: Canvas, leader: Leader, hue: Ink) -> None:
    """Paints a leader dressed in `hue`. A canvas smaller than WIDTH by ROWS gets the middle of the face."""
    left, top = (WIDTH - canvas.width) // 2, (ROWS - canvas.height + 1) // 2
    if canvas.look.has_pixels:
        pixels = portrait_pixels(leader, hue)
        canvas.pixels(lambda x, y: pixels.get((x + left, y + 2 * top)))
    else:
        for y, row in enumerate(portrait_sketch(leader)):
            canvas.glyphs(-left, y - top, row, hue)


@lru_cache(maxsize=32)
def portrait_pixels(leader: Leader, hue: Ink) -> dict[tuple[int, int], Colour]:
    parts, expression = _parts(leader)
    pick = Dice(leader.face).rolls("portrait").pick
    skin = Blend(*pick(parts.skins))
    inks: dict[str, Colour] = {
        "s": skin,
        "l": Blend(skin, Ink.ICE, 0.35),
        "d": Blend(skin, Ink.PAPER, 0.3),
        "m": Blend(skin, Ink.PAPER, 0.7),
        "h": pick(parts.hairs),
        "e": pick(parts.eyes),
        "c": Blend(hue, Ink.PAPER, 0.3),
        "t": Ink.AMBER,
        "k": Ink.PAPER,
        "w": Ink.ICE,
    }
    paints = {spot: paint for layer in parts.layers for spot, paint in _spots(pick(layer))}
    # An expression moves only the skin, so a hat or a visor stays in front of it.
    paints |= {spot: paint for spot, paint in _spots(expression.pixels) if paints.get(spot, " ") in "sld"}
    backdrop = {(x, y): Ink.PAPER for x in range(WIDTH) for y in range(2 * ROWS)}
    return backdrop | {spot: inks[paint] for spot, paint in paints.items()}


def portrait_sketch(leader: Leader) -> list[str]:
    parts, expression = _parts(leader)
    pick = Dice(leader.face).rolls("sketch").pick
    features = str.maketrans("12E", expression.brows + pick(_EYES))
    face = [row.translate(features).replace("MMM", expression.mouth) for row in pick(parts.faces)]
    return [*pick(parts.tops), *face, pick(parts.collars)]


def _parts(leader: Leader) -> tuple[_Parts, _Expression]:
    gallery = _gallery()
    parts = gallery.races.get(leader.race) or gallery.races[ANY_RACE]
    return parts, gallery.expressions[leader.personality.voice]


def _spots(layer: str) -> Iterator[tuple[tuple[int, int], str]]:
    top, *rows = layer.split() or ["0"]
    for y, row in enumerate(rows, int(top)):
        whole = row if len(row) == WIDTH else row + row[::-1]
        yield from (((x, y), paint) for x, paint in enumerate(whole) if paint != ".")


@cache
def _gallery() -> _Gallery:
    text = files("tui.widgets").joinpath("portraits.toml").read_text(encoding="utf-8")
    return msgspec.convert(tomli.loads(text), _Gallery)

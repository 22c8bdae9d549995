"""Each card's picture, in pixels. They use a few flat colours, since every change of colour costs bytes."""

from collections.abc import Callable
from enum import StrEnum, auto
from math import hypot

from tui.look.inks import Blend, Colour, Ink
from tui.widgets.surface_art import Pixels, Sprite, stamp

WIDTH, HEIGHT = 56, 16
_ALL = [(x, y) for y in range(HEIGHT) for x in range(WIDTH)]


class Scene(StrEnum):
    CONTACT = auto()
    WAR = auto()
    BATTLE = auto()
    CONQUEST = auto()
    LOSS = auto()
    FAMINE = auto()
    GREAT_WORK = auto()
    FALL = auto()
    SECRET = auto()
    COUNCIL = auto()
    BEACON = auto()


def _shade(ink: Ink, amount: float = 0.45) -> Blend:
    return Blend(Ink.PAPER, ink, amount)


# In a sprite, # is its owner's colour and + is the shadow of that.
_INKS: dict[str, Colour] = {
    "w": Ink.ICE,
    "g": Ink.GREY,
    "d": _shade(Ink.GREY),
    "y": Ink.AMBER,
    "o": Ink.ORANGE,
    "r": Ink.RED,
    "c": Ink.CYAN,
    "b": Ink.BROWN,
    "s": Ink.SAND,
}
_CRUISER = (
    "  ###",
    "   ####",
    " oggggggggcc",
    "yowwwwwwwwwwwww",
    " o###########",
    "   ++++",
    "  +++",
)
_STRANGER = (
    "      #####",
    "   #####++",
    " ###++   ww",
    "       wwyyww+c",
    " ###++   ww",
    "   #####++",
    "      #####",
)
_FIGHTER = (" ##", "owwwww", " ++")
_LANDER = (" www ", "#####", "g y g", "  o")
_BLAST = (
    "  r    o    r",
    "    r ooo r",
    "   rooyyyoor",
    "  rooyywyyoo r",
    "o ooyywwwyyoo",
    "  rooyywyyoor",
    "   rooyyyoor",
    "  r  rooor   r",
    "       r",
)
_SWORDS = (
    "ww           ww",
    "www         www",
    " www       www",
    "  www     www",
    "   www   www",
    "    www www",
    "     wwwww",
    "  y   www   y",
    "  yy wwwww yy",
    "   yyww wwyy",
    "   byy   yyb",
    "  bb yy yy bb",
    " yb         by",
)
_FLAG = (
    "w#####",
    "w#########++##",
    "w###ww####++#",
    "w###ww####++##",
    "w#########++###",
    "w     ####",
    *("w",) * 6,
)
_CITY = (
    "       d",
    "      ddd                                  dd",
    "      dyd   ddd                     ddd    dd",
    "  ddd ddd   dyd                     dyd  dddddd   d",
    "  dyd dyddd ddd  dd              dd ddd  dyddyd  ddd",
    " dddddddddddddddddd              ddddddd dddddd ddydd",
)
_DOME = ("    ggggg", "  ggggggggg", " ggyggyggygg", "ggggggggggggg")
_FIRE = ("  r", " rr r", " rorr", "royor", "royyo")
_STALK = (" ss", "s  s", "s  b", "s", "s", "s")
_SILO = ("  ggg", " ggggg", "ggggggg", *("gdddddg",) * 6, "gddsddg")
_MULE = (
    "   gggggggg",
    "  gwwwwwwwwgg",
    " g gggggggg gg g",
    "   g g  g g  ggg",
    "   g g  g g  grgg",
    "   g g  g g   ggg",
)
_SPIRE = (
    "        y",
    "       ywy",
    "        w",
    "       wwg",
    "   ####wwg####",
    " ##    wwg    ##",
    "   ###########",
    "      wwcgg",
    "      wwcgg",
    "     wwwcggg",
    "  w  wwwcggg  g",
    "  w wwwwcgggg g",
    " wwwwwwyyygggggg",
    "wwwwwwwyyyggggggg",
)
_CROWN = ("y   y", "yy yy   y", " yyyyy yy", " yyryyyyy", "  ooyyryy", "     ooo")
_DELEGATE = ("  w", " ###", " ###", "ggggg")
_THRONE = (
    "y  yy  y",
    "yyyyyyyy",
    "",
    " yrrrry",
    " yrrrry",
    " yrrrry",
    "yyrrrryy",
    "yyyyyyyy",
    "y      y",
    "ssssssss",
)
_TOWER = (
    "  #####",
    "   wwg",
    "   wwg",
    "   ##+",
    "  wwwgg",
    "  wwwgg",
    "  ###++",
    " wwwwggg",
    "wwwwyyggg",
)
_STARS = ((2, 1), (11, 13), (17, 2), (24, 14), (33, 0), (38, 12), (45, 2), (53, 5), (6, 9), (51, 14))


def _put(sprite: Sprite, x: int, y: int, hue: Ink = Ink.GREY, *, mirrored: bool = False) -> Pixels:
    if mirrored:
        width = max(map(len, sprite))
        sprite = tuple(row.ljust(width)[::-1] for row in sprite)
    return stamp(sprite, {**_INKS, "#": hue, "+": _shade(hue, 0.6)}, x, y)


def _disc(x: float, y: float, radius: float, colour: Colour) -> Pixels:
    return {at: colour for at in _ALL if hypot(at[0] - x, at[1] - y) <= radius}


def _bands(*bands: tuple[int, Colour]) -> Pixels:
    """Returns level bands of colour, each from its own row down to the next."""
    return {(x, y): colour for top, colour in bands for x, y in _ALL if y >= top}


def _space() -> Pixels:
    return _bands((0, Ink.PAPER)) | dict.fromkeys(_STARS, _shade(Ink.ICE))


def _contact(ours: Ink, theirs: Ink) -> Pixels:
    pixels = _space() | _disc(28, 62, 50, _shade(Ink.CYAN, 0.7)) | _disc(28, 63, 50, _shade(Ink.BLUE))
    for step, radius in enumerate((3, 6, 9)):
        arc = [(x, y) for x, y in _ALL if round(hypot(x - 17, y - 6)) == radius and abs(y - 6) <= step + 1]
        pixels |= {(x, y): ours for x, y in arc if x > 17} | {(55 - x, y): theirs for x, y in arc if x > 17}
    return pixels | _put(_CRUISER, 2, 3, ours) | _put(_STRANGER, 39, 3, theirs)


def _war(ours: Ink, theirs: Ink) -> Pixels:
    pixels = _space() | _disc(28, 7.5, 11, Ink.RED.tint) | _disc(28, 7.5, 8, _shade(Ink.RED))
    for x, y in ((1, 0), (5, 3), (9, 6), (5, 10), (1, 13)):
        pixels |= _put(_FIGHTER, x, y, ours) | _put(_FIGHTER, 50 - x, y, theirs, mirrored=True)
    return pixels | _put(_SWORDS, 21, 1)


def _battle(winner: Ink, loser: Ink) -> Pixels:
    pixels = _space() | _put(_CRUISER, 39, 4, loser, mirrored=True) | _put(_CRUISER, 1, 4, winner)
    for start, end, y in ((17, 34, 7), (18, 23, 1), (27, 32, 1), (21, 27, 13), (31, 37, 13)):
        pixels |= {(x, y): winner for x in range(start, end)}
    pixels |= _put(_FIGHTER, 10, 0, winner) | _put(_FIGHTER, 13, 12, winner)
    pixels |= _put(_FIGHTER, 47, 12, loser, mirrored=True) | _put((" o", "oyo", " o"), 45, 12)
    return pixels | _put(_BLAST, 31, 3)


def _taken(sky: Ink, victor: Ink) -> Pixels:
    pixels = _bands((0, _shade(sky, 0.1)), (6, sky.tint), (10, _shade(sky, 0.34)), (14, _shade(Ink.GREY)))
    pixels |= _put(_CITY, 0, 8) | _put(_FLAG, 26, 1, victor) | _put(_DOME, 20, 10)
    return pixels | _put(_LANDER, 14, 1, victor) | _put(_LANDER, 48, 2, victor)


def _conquest(victor: Ink, _: Ink) -> Pixels:
    return _taken(Ink.BLUE, victor)


def _loss(victor: Ink, _: Ink) -> Pixels:
    return _taken(Ink.RED, victor) | _put(_FIRE, 5, 5) | _put(_FIRE, 15, 9) | _put(_FIRE, 41, 6)


def _famine(_: Ink, __: Ink) -> Pixels:
    pixels = _bands((0, Ink.ORANGE.tint), (8, _shade(Ink.ORANGE, 0.34)), (12, _shade(Ink.BROWN, 0.7)))
    pixels |= _disc(45, 3, 4.4, Ink.ORANGE) | _disc(45, 3, 3.2, Ink.AMBER)
    for x in (10, 27, 44):
        pixels |= stamp(("xx", "  xxx", " x   xxx", "x"), {"x": Ink.BROWN.tint}, x, 12)
    for x in (33, 39, 51):
        pixels |= _put(_STALK, x, 7)
    return pixels | _put(_SILO, 3, 3) | _put(_MULE, 13, 6)


def _great_work(builder: Ink, _: Ink) -> Pixels:
    pixels = _space() | _disc(28, 14, 19, Ink.VIOLET.tint) | _disc(28, 14, 13, _shade(Ink.VIOLET))
    for x, y, ink in ((7, 3, Ink.AMBER), (48, 2, Ink.PINK)):
        pixels |= _put(("# # #", " +++", "#+w+#", " +++", "# # #"), x - 2, y - 2, ink)
    return pixels | _bands((14, _shade(Ink.GREY))) | _put(_CITY, 0, 8) | _put(_SPIRE, 20, 0, builder)


def _secret(finder: Ink, _: Ink) -> Pixels:
    pixels = _space()
    for radius, colour in (
        (11, Ink.VIOLET.tint),
        (7.4, _shade(Ink.VIOLET)),
        (5.4, Ink.VIOLET),
        (4.2, Ink.PAPER),
    ):
        pixels |= _disc(38, 7.5, radius, colour)
    return pixels | _put((" y ", "ywy", " y "), 37, 6) | _put(_CRUISER, 5, 5, finder)


def _fall(fallen: Ink, _: Ink) -> Pixels:
    pixels = _space()
    crack = (0, 0, 1, 2, 1, 0, -1, -2, -1, 0, 1, 2, 1, 0, -1, -1)
    for x, y in _disc(22, 7.5, 7.4, fallen):
        past = x - 22 - crack[y]
        lit = fallen if hypot(x - 19, y - 6) < 6 else _shade(fallen)
        pixels[x + (3 if past > 0 else -2), y] = Ink.ORANGE if past in (0, 1) else lit
    embers = ((23, 1), (22, 5), (21, 8), (24, 11), (22, 14), (36, 4), (35, 12), (9, 3), (8, 12))
    return pixels | dict.fromkeys(embers, Ink.RED) | _put(_CROWN, 40, 5)


def _council(ours: Ink, theirs: Ink) -> Pixels:
    """Draws tiers of benches under a dome, with the delegates in a ring about an empty throne."""
    pixels = _space() | _disc(27.5, 27, 27, _shade(Ink.BLUE, 0.3)) | _bands((14, _shade(Ink.GREY)))
    hues = ours, Ink.TEAL, Ink.VIOLET, Ink.ORANGE, Ink.CYAN, theirs
    for (x, y), hue in zip(((4, 9), (11, 7), (18, 5), (33, 5), (40, 7), (47, 9)), hues, strict=True):
        pixels |= {(x + across, down): _shade(Ink.GREY) for across in range(5) for down in range(y + 4, 14)}
        pixels |= _put(_DELEGATE, x, y, hue)
    return pixels | _put(_THRONE, 24, 4)


def _beacon(builder: Ink, _: Ink) -> Pixels:
    """Draws a tower on the rim of a world, with a beam that widens to either side."""
    pixels = _space()
    for spread, colour in ((8, Ink.ORANGE), (15, Ink.AMBER)):
        pixels |= {(x, y): colour for x, y in _ALL if abs(y - 3) * spread <= abs(x - 28)}
    pixels |= _disc(28, 3, 3.2, Ink.AMBER) | _disc(28, 3, 1.5, Ink.ICE)
    return pixels | _disc(28, 112, 100, _shade(builder)) | _put(_TOWER, 24, 6, builder)


# Each takes the colours of the two sides, the one that the picture is about first.
PICTURES: dict[Scene, Callable[[Ink, Ink], Pixels]] = {
    Scene.CONTACT: _contact,
    Scene.WAR: _war,
    Scene.BATTLE: _battle,
    Scene.CONQUEST: _conquest,
    Scene.LOSS: _loss,
    Scene.FAMINE: _famine,
    Scene.GREAT_WORK: _great_work,
    Scene.FALL: _fall,
    Scene.SECRET: _secret,
    Scene.COUNCIL: _council,
    Scene.BEACON: _beacon,
}

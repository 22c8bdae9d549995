"""The colours and effects that a terminal draws in, and the shortest ways from one set to another."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import lru_cache
from typing import NamedTuple

from rich.color import Color, ColorSystem, ColorType
from rich.style import Style

EFFECTS = {"bold": 1, "dim": 2, "italic": 3, "underline": 4, "reverse": 7, "strike": 9}
RESET = "\x1b[0m"
CUBE = (0, 95, 135, 175, 215, 255)  # the levels of red, green and blue in colours 16 to 231
FIRST_FIXED = 22  # colour schemes redefine the first 16, and some the next six


class Pen(NamedTuple):
    """The parameters of an SGR sequence. A blank has no `ink`, and any pen with its paper draws it."""

    effects: str = ""
    paper: str = "49"
    ink: str | None = "39"
    shows_on_blanks: bool = False

    def draws(self, other: "Pen") -> bool:
        return self == other or (other.ink is None and other.paper == self.paper and not self.shows_on_blanks)


Cell = tuple[str, Pen]  # the second cell of a wide character is empty
UNKNOWN: Cell = ("", Pen(paper=""))


def _codes(colour: Color, colours: ColorSystem, is_ink: bool) -> str:
    """Names a colour by its number if it is exactly one of the 256, which takes half the bytes."""
    colour = colour.downgrade(colours)
    if colour.type is ColorType.TRUECOLOR and colour.triplet and set(colour.triplet).issubset(CUBE):
        red, green, blue = map(CUBE.index, colour.triplet)
        if (number := 16 + 36 * red + 6 * green + blue) >= FIRST_FIXED:
            colour = Color.from_ansi(number)
    return ";".join(colour.get_ansi_codes(is_ink))


@lru_cache(maxsize=8192)
def pen_for(style: Style, colours: ColorSystem) -> Pen:
    return Pen(
        ";".join(str(code) for effect, code in EFFECTS.items() if getattr(style, effect)),
        _codes(style.bgcolor, colours, False) if style.bgcolor else "49",
        _codes(style.color, colours, True) if style.color else "39",
        bool(style.underline or style.reverse or style.strike),
    )


@lru_cache(maxsize=4096)
def change_pen(held: Pen, wanted: Pen) -> tuple[str, Pen]:
    """Returns the sequence, and the pen that the terminal then holds: blanks leave its ink as it was."""
    codes = []
    if held.effects != wanted.effects:
        if held.effects == "1":
            codes.append("22")
        elif held.effects:
            codes, held = ["0"], Pen()
        codes.append(wanted.effects)
    codes += [new for old, new in ((held.paper, wanted.paper), (held.ink, wanted.ink)) if new and new != old]
    sequence = f"\x1b[{';'.join(filter(None, codes))}m" if codes else ""
    return sequence, wanted if wanted.ink else wanted._replace(ink=held.ink)


def in_order(pens: Collection[Pen]) -> Iterator[list[Pen]]:
    """Yields each paper's pens, with that of its blanks last.

    Where it can, it ends a paper with an ink that begins the next.
    """
    papers: defaultdict[str, list[Pen]] = defaultdict(list)
    users: defaultdict[str | None, dict[str, None]] = defaultdict(dict)  # the papers left, by ink
    for pen in pens:
        papers[pen.paper].append(pen)
        users[pen.ink][pen.paper] = None
    users[None].clear()
    ink = None
    while papers:
        # Failing that, papers keep the order in which they were met, so that a gradient needs no moves.
        paper = next(iter(users[ink] or papers))
        group = papers.pop(paper)
        for pen in group:
            users[pen.ink].pop(paper, None)
        ranks = [
            ((p.ink is None, p.ink != ink, bool(users[p.ink]), p.ink or "", p.effects), p) for p in group
        ]
        group = [pen for _, pen in sorted(ranks)]
        ink = next((pen.ink for pen in reversed(group) if pen.ink), ink)
        yield group

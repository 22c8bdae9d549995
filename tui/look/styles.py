"""Turns an ink on a paper into what the terminal is sent, so that it can be read at any depth."""

from functools import lru_cache

from rich.color import Color, ColorSystem
from rich.color_triplet import ColorTriplet
from rich.segment import Segment
from rich.style import Style
from textual.color import Color as TextualColor
from textual.filter import LineFilter

from tui.look import Depth, Look
from tui.look.inks import Colour, Ink
from tui.look.themes import THEMES, Ansi, Palette

BLOCKS = " ▀▁▂▃▄▅▆▇█▉▊▋▌▍▎▏▐"
DOUBLED = str.maketrans("╭╮╰╯─│", "╔╗╚╝═║")
SINGLE = {double: single for single, double in DOUBLED.items()}
PLAIN = Style(color="default", bgcolor="default")
EMPHATIC = {Ink.BRIGHT, Ink.WARN, Ink.BAD, Ink.FOCUS}
QUIET_PAPERS = {Ink.PAPER, Ink.PANEL, Ink.BORDER}
# Every terminal has its own 16 colours. For each paper, these inks show on it in the usual sets; the
# first stands in for any other.
READABLE = {
    Ansi.BLACK: (7, 1, 2, 3, 5, 6, 8, 9, 10, 11, 12, 13, 14, 15),
    Ansi.MAROON: (15, 7, 11),
    Ansi.NAVY: (15, 3, 7, 10, 11),
    Ansi.PURPLE: (15, 7, 11),
    Ansi.GREY: (15, 11),
    Ansi.BLUE: (15, 11),
    Ansi.RED: (15, 0),
    Ansi.SILVER: (0, 1, 4, 5, 12),
    Ansi.YELLOW: (0, 1, 4, 5, 8, 12),
    Ansi.AQUA: (0, 1, 4, 5),
    Ansi.WHITE: (0, 1, 2, 4, 5, 6, 8, 9, 12, 13),
}


def luminance(colour: ColorTriplet) -> float:
    red, green, blue = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour.normalized
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one: Color, other: Color) -> float:
    """Returns the contrast ratio that WCAG defines, from 1 to 21."""
    darker, lighter = sorted(luminance(colour.get_truecolor()) for colour in (one, other))
    return (lighter + 0.05) / (darker + 0.05)


def _colourless(ink: Colour, paper: Colour, bold: bool, painted: bool) -> Style:
    # A reversed bar would show its empty part as full.
    reverse = isinstance(paper, Ink) and paper not in QUIET_PAPERS and not painted
    return PLAIN + Style(bold=bold or ink in EMPHATIC or None, reverse=reverse or None)


def _among_few(palette: Palette, ink: Colour, paper: Colour, bold: bool, painted: bool) -> Style:
    front, back = palette.few(ink, painted), palette.few(paper, True)
    if not painted:
        readable = READABLE.get(back, (Ansi.BLACK,))
        quiet = Ansi.SILVER if ink is Ink.DIM else front  # so that it does not become the brightest
        front = Ansi(next(each for each in (front, front | 8, quiet, readable[0]) if each in readable))
    # Many terminals show bold by lightening the first eight colours, which only black paper can bear.
    bold = bold and (front >= Ansi.GREY or back is Ansi.BLACK)
    return Style(color=Color.from_ansi(front), bgcolor=Color.from_ansi(back), bold=bold or None)


@lru_cache(maxsize=8192)
def cell_style(look: Look, ink: Colour, paper: Colour, bold: bool = False, painted: bool = False) -> Style:
    """Returns a cell's style.

    The ink is `painted` where it makes a picture or a bar, and otherwise is text.
    """
    if look.depth is Depth.NONE:
        return _colourless(ink, paper, bold, painted)
    palette = THEMES[look.theme]
    if look.depth is Depth.FEW:
        return _among_few(palette, ink, paper, bold, painted)

    def shown(colour: Colour, painted: bool) -> Color:
        if look.depth is Depth.MANY:
            return palette.many(colour, painted).downgrade(ColorSystem.EIGHT_BIT)
        return Color.from_triplet(palette.exact(colour, painted))

    front, back = shown(ink, painted), shown(paper, True)
    if ink is Ink.PAPER and not painted:
        front = max(front, shown(Ink.BRIGHT, False), key=lambda each: contrast(each, back))
    elif front == back and not painted:
        front = shown(Ink.FAINT, False)
    return Style(color=front, bgcolor=back, bold=bold or None)


def _is_painted(text: str) -> bool:
    return not text.strip(BLOCKS) and not text.isspace()


def _focus_frame(look: Look, text: str) -> str:
    """Doubles the focused frame when there is no colour, since bold does not show on a thin line."""
    return text.translate(DOUBLED) if look.depth is Depth.NONE else text


@lru_cache(maxsize=4096)
def segment(look: Look, text: str, ink: Colour, paper: Colour, bold: bool) -> Segment:
    if ink is Ink.FOCUS:
        text = _focus_frame(look, text)
    return Segment(text, cell_style(look, ink, paper, bold, _is_painted(text)))


class Reduced(LineFilter):
    """Brings what Textual draws down to 16 colours or none, by finding the inks that it was given.

    Any other colour is the screen behind a dialog, which Textual has faded.
    """

    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look = look
        self._inks = {THEMES[look.theme].exact(ink): ink for ink in reversed(Ink)}
        self._faded = cell_style(look, Ink.FAINT, Ink.PAPER) + Style(dim=look.depth is Depth.NONE or None)

    def _ink(self, colour: Color | None, otherwise: Ink) -> Ink | None:
        return self._inks.get(colour.get_truecolor()) if colour else otherwise

    def _reduce(self, text: str, style: Style) -> Segment:
        ink, paper = self._ink(style.color, Ink.TEXT), self._ink(style.bgcolor, Ink.PAPER)
        if style.reverse:
            ink, paper = paper, ink
        if paper is None:
            text = text.translate(SINGLE) if self._look.depth is Depth.NONE else text
            return Segment(text if text.strip(" ▀▄") else " " * len(text), self._faded)
        # The end of a scrollbar's thumb is a reversed block, and without colour it has to stay reversed.
        painted = _is_painted(text) and not (style.reverse and self._look.depth is Depth.NONE)
        shown = cell_style(self._look, ink or Ink.DIM, paper, bool(style.bold), painted)
        if ink is Ink.FOCUS:
            text = _focus_frame(self._look, text)
        return Segment(text, shown + Style(underline=style.underline, meta=style.meta or None))

    def apply(self, segments: list[Segment], background: TextualColor) -> list[Segment]:
        return [self._reduce(text, style or Style.null()) for text, style, _ in segments]

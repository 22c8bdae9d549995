"""Draws a Textual screen as an image. Needs the DejaVu fonts (on Debian, fonts-dejavu-core)."""

from functools import cache
from itertools import product

from PIL import Image, ImageDraw, ImageFont
from rich.cells import cell_len
from rich.color import Color, parse_rgb_hex
from rich.terminal_theme import TerminalTheme

from tui.look.inks import Ink
from tui.look.styles import cell_style
from tui.text.ascii import BRAILLE, DOTS

WIDE, TALL, MARGIN = 9, 18, 10
# Fonts leave seams between block glyphs, so these are filled: left, top, right, bottom in eighths.
BLOCKS = {
    "▀": (0, 0, 8, 4),
    "▐": (4, 0, 8, 8),
    **{chr(ord("▁") + step): (0, 7 - step, 8, 8) for step in range(8)},
    **{chr(ord("▉") + step): (0, 0, 7 - step, 8) for step in range(7)},
}


# The terminal's own colours, where the game leaves the choice to it: xterm's, on black.
XTERM = TerminalTheme(
    (0, 0, 0),
    (229, 229, 229),
    [
        parse_rgb_hex(each)
        for each in ["000000", "cd0000", "00cd00", "cdcd00", "0000ee", "cd00cd", "00cdcd", "e5e5e5"]
    ],
    [
        parse_rgb_hex(each)
        for each in ["7f7f7f", "ff0000", "00ff00", "ffff00", "5c5cff", "ff00ff", "00ffff", "ffffff"]
    ],
)


def _hex(colour, foreground=True):
    return (colour or Color.default()).get_truecolor(XTERM, foreground).hex


@cache
def font(bold, size=15):
    return ImageFont.truetype(f"DejaVuSansMono{'-Bold' if bold else ''}.ttf", size)


def draw_screen(app):
    columns, rows = app.size
    margin = _hex(cell_style(app.look, Ink.TEXT, Ink.PAPER).bgcolor, foreground=False)
    image = Image.new("RGB", (columns * WIDE + 2 * MARGIN, rows * TALL + 2 * MARGIN), margin)
    pen = ImageDraw.Draw(image)

    def fill(x, y, eighths, colour):
        left, top, right, bottom = eighths
        corners = (
            x + left * WIDE // 8,
            y + top * TALL // 8,
            x + right * WIDE // 8 - 1,
            y + bottom * TALL // 8 - 1,
        )
        pen.rectangle(corners, colour)

    for row, strip in enumerate(app.screen._compositor.render_strips()):
        x, y = MARGIN, MARGIN + row * TALL
        for text, style, _ in strip:
            ink, paper = _hex(style.color), _hex(style.bgcolor, foreground=False)
            if style.reverse:
                ink, paper = paper, ink
            if text:
                fill(x, y, (0, 0, 8 * cell_len(text), 8), paper)
            for glyph in text:
                if glyph in BLOCKS:
                    fill(x, y, BLOCKS[glyph], ink)
                elif 0 <= (bits := ord(glyph) - BRAILLE) < 256:
                    for column, line in product(range(2), range(4)):
                        if bits & DOTS[column][line]:
                            left, top = x + column * WIDE // 2, y + line * TALL // 4 + 1
                            pen.rectangle((left, top, left + 2, top + 2), ink)
                elif glyph != " ":
                    pen.text((x, y), glyph, ink, font(bool(style.bold)))
                x += WIDE * cell_len(glyph)
    return image

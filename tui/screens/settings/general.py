"""The settings that are a choice of a few words, and a sample of how the game looks with them."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from saves.settings import Settings
from tui.look import Depth, Look
from tui.theme import Ink
from tui.widgets.canvas import Canvas
from tui.widgets.lists import ListCursor
from tui.widgets.spans import Span

LABEL_WIDTH = 13
HUES = (
    *(Ink.RED, Ink.ORANGE, Ink.AMBER, Ink.GREEN, Ink.TEAL, Ink.CYAN),
    *(Ink.BLUE, Ink.VIOLET, Ink.PINK, Ink.SAND, Ink.BROWN, Ink.ICE),
)
_DEPTHS = {
    Depth.TRUECOLOR: "every colour",
    Depth.MANY: "256 colours",
    Depth.FEW: "16 colours",
    Depth.NONE: "no colour",
}


class Option(NamedTuple):
    """`choices` says what each value does."""

    key: str
    label: str
    choices: dict[str, str]

    def stepped(self, settings: Settings, step: int) -> str:
        values = list(self.choices)
        return values[(values.index(getattr(settings, self.key)) + step) % len(values)]


OPTIONS = (
    Option(
        "theme",
        "Theme",
        {
            "dark": "Bright colours on a night sky.",
            "light": "Dark colours on paper, for a bright room.",
            "colour-blind": "A dark theme in which nothing turns on red against green.",
        },
    ),
    Option(
        "colours",
        "Colours",
        {
            "auto": "As many as the terminal says that it has, and none under NO_COLOR.",
            "truecolor": "Every colour. Most terminals have them, even those that do not say so over SSH.",
            "256": "The 256 colours that nearly every terminal has.",
            "16": "The 16 basic colours, for a plain console.",
            "none": "No colour at all.",
        },
    ),
    Option(
        "ascii",
        "ASCII only",
        {
            "auto": "Plain ASCII unless the locale is UTF-8.",
            "on": "Plain ASCII, for a font that lacks lines and blocks.",
            "off": "Lines, blocks and symbols, whatever the locale.",
        },
    ),
    Option(
        "attention",
        "Attention",
        {
            "harm": "Ending a turn stops only for what would do harm.",
            "always": "Ending a turn also stops for idle fleets, empty queues and offers.",
        },
    ),
)


def paint_options(
    canvas: Canvas, settings: Settings, cursor: ListCursor, pick: Callable[[int, str], object], flag: bool
) -> None:
    """`flag` says that --ascii was given."""
    listing, below = canvas.split_y(len(OPTIONS))
    for index, row in cursor.rows(listing, len(OPTIONS)):
        option, x = OPTIONS[index], LABEL_WIDTH
        row.text(0, 0, option.label, Ink.BRIGHT if index == cursor.index else Ink.TEXT)
        for value in option.choices:
            is_on = value == getattr(settings, option.key)
            end = row.text(x, 0, Span(f"[{value}]", Ink.ACCENT, True) if is_on else f" {value} ", Ink.DIM)
            row.hotspot((x, 0, end - x, 1), partial(pick, index, value))
            x = end + 1
    option = OPTIONS[cursor.index]
    about = option.choices[getattr(settings, option.key)]
    below.rule(0)
    overruled = Span(" --ascii overrules this until you quit.", Ink.WARN)
    below.paragraph(0, 1, [about, overruled] if flag and option.key == "ascii" else about)


def look_text(look: Look) -> str:
    return f"{_DEPTHS[look.depth]}, {'ASCII' if look.ascii else 'Unicode'}"


def paint_sample(canvas: Canvas) -> None:
    tones = (
        ("✓ Colony founded", Ink.GOOD, 0.9),
        ("▲ Food runs low", Ink.WARN, 0.55),
        ("! Fleet lost", Ink.BAD, 0.2),
    )
    half = canvas.width // 2
    for y, (words, ink, share) in enumerate(tones):
        canvas.text(0, y, words, ink)
        canvas.meter(18, y, half - 20, share, ink)
    canvas.text(half, 0, [Span("A heading  ", Ink.BRIGHT, True), "plain text  ", Span("a remark", Ink.DIM)])
    canvas.text(half, 1, "▸ The selected row ", Ink.BRIGHT, on=Ink.SELECTED)
    canvas.text(
        half, 2, [Span("✦", Ink.AMBER), "────", Span("✦", Ink.ICE), "────", Span("✦", Ink.RED)], Ink.FOCUS
    )
    across = len(HUES) if canvas.width >= 9 * len(HUES) else len(HUES) // 2
    for index, hue in enumerate(HUES):
        y, place = divmod(index, across)
        width = canvas.width // across
        canvas.text(place * width, 4 + y, f" {hue}".ljust(width - 1), hue, on=hue.tint)

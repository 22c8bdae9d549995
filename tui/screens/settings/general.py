"""The settings that are a choice of a few words."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from saves.settings import Settings
from tui.look.inks import Ink
from tui.widgets.canvas import Canvas
from tui.widgets.lists import ListCursor
from tui.widgets.spans import Span

LABEL_WIDTH = 13


class Option(NamedTuple):
    """A setting with a few values. `choices` says what each does."""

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
            "auto": "As many as the terminal claims, and none under NO_COLOR.",
            "truecolor": "Every colour. Over SSH, terminals often fail to claim them.",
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
            "harm": "Ending a turn stops only for harm or unpaid upkeep.",
            "always": "It also stops for idle fleets, empty queues and offers.",
        },
    ),
    Option(
        "moments",
        "Moments",
        {
            "on": "A great moment, such as a war or a conquest, gets a card.",
            "off": "Great moments are only in the news and the chronicle.",
        },
    ),
)
OPTIONS_HEIGHT = len(OPTIONS) + 1 + max(len(option.choices) for option in OPTIONS)


def paint_options(
    canvas: Canvas, settings: Settings, cursor: ListCursor, pick: Callable[[int, str], object], flag: bool
) -> None:
    """Paints the settings. `flag` says that --ascii was given."""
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
    below.rule(0, "--ascii overrules this until you quit" if flag and option.key == "ascii" else "")
    for y, (value, about) in enumerate(option.choices.items(), 1):
        is_on = value == getattr(settings, option.key)
        below.text(0, y, f"{'●' if is_on else '○'} {value}", Ink.ACCENT if is_on else Ink.DIM, bold=is_on)
        below.text(LABEL_WIDTH + 3, y, about, Ink.TEXT if is_on else Ink.DIM)
        below.hotspot((0, y, below.width, 1), partial(pick, cursor.index, value))

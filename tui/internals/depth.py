"""Overrules what Textual concluded about the terminal's colours when the app was made."""

from typing import Any

from rich.color import ColorSystem
from textual.app import App
from textual.filter import Monochrome

from tui.look import Depth, Look
from tui.look.styles import Reduced

SYSTEMS = {Depth.TRUECOLOR: ColorSystem.TRUECOLOR, Depth.MANY: ColorSystem.EIGHT_BIT}


def set_depth(app: App[Any], look: Look) -> None:
    app.console._color_system = SYSTEMS.get(look.depth, ColorSystem.STANDARD)
    # Textual's answer to NO_COLOR, even to an empty one, is shades of grey.
    app.no_color = False
    app._filters = [each for each in app._filters if not isinstance(each, Monochrome | Reduced)]
    if look.depth not in SYSTEMS:
        app._filters.append(Reduced(look))

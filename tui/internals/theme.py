"""Dresses the app in a theme, at the depth of colour that the terminal has."""

from typing import Any

from rich.color import ColorSystem
from rich.console import Console
from textual.app import App
from textual.filter import Monochrome
from textual.theme import Theme

from tui.internals.window import WindowedApp
from tui.look import Depth, Look
from tui.look.inks import Ink
from tui.look.styles import Reduced
from tui.look.themes import THEMES
from tui.system import native

SYSTEMS = {Depth.TRUECOLOR: ColorSystem.TRUECOLOR, Depth.MANY: ColorSystem.EIGHT_BIT}
DEPTHS = {"truecolor": Depth.TRUECOLOR, "256": Depth.MANY, "standard": Depth.FEW}


def terminal_depth() -> Depth:
    """Returns the depth of colour that TERM, COLORTERM and NO_COLOR give. An empty NO_COLOR is unset."""
    console = Console(force_terminal=True)
    system = native.colour_system(console.color_system)
    return Depth.NONE if console.no_color else DEPTHS.get(system or "", Depth.NONE)


def _textual_theme(look: Look) -> Theme:
    """Returns the same colours for Textual's own widgets."""
    palette = THEMES[look.theme]
    hexes = {
        ink: (palette.many(ink).get_truecolor() if look.depth is Depth.MANY else palette.exact(ink)).hex
        for ink in Ink
    }
    # Without colour a shaded field would be reversed, and so would hide its cursor.
    field, field_style = (Ink.PANEL, "underline") if look.depth is Depth.NONE else (Ink.SELECTED, "none")
    return Theme(
        name=f"{look.theme}-{look.depth}",
        dark=palette.is_dark,
        primary=hexes[Ink.FOCUS],
        accent=hexes[Ink.ACCENT],
        success=hexes[Ink.GOOD],
        warning=hexes[Ink.WARN],
        error=hexes[Ink.BAD],
        foreground=hexes[Ink.TEXT],
        background=hexes[Ink.PAPER],
        surface=hexes[Ink.PANEL],
        panel=hexes[field],
        variables={
            "block-cursor-background": hexes[Ink.SELECTED],
            "block-cursor-blurred-background": hexes[Ink.SELECTED],
            "block-cursor-foreground": hexes[Ink.BRIGHT],
            "block-hover-background": hexes[Ink.PANEL],
            "entry-text-style": field_style,
            "input-cursor-background": hexes[Ink.ACCENT],
            "input-cursor-foreground": hexes[Ink.PAPER],
            "input-selection-background": hexes[Ink.ACCENT],
            "input-selection-foreground": hexes[Ink.PAPER],
            "scrollbar": hexes[Ink.FAINT],
            "scrollbar-hover": hexes[Ink.DIM],
            "scrollbar-active": hexes[Ink.ACCENT],
            "scrollbar-background": hexes[Ink.PANEL],
            "scrollbar-background-hover": hexes[Ink.PANEL],
            "scrollbar-background-active": hexes[Ink.PANEL],
            "text-disabled": hexes[Ink.DIM],
        },
    )


def apply_look(app: WindowedApp, look: Look) -> None:
    """Sets `app.look`, before the app runs or while it does."""
    app.look = look
    _set_depth(app, look)
    theme = _textual_theme(look)
    app.register_theme(theme)
    if app.screen_stack:
        app.theme = theme.name
        # Textual restyles every screen but an open command palette.
        app.call_next(app.stylesheet.update, app.screen)
        for screen in app.screen_stack:
            for widget in (screen, *screen.query("*")):
                widget.refresh()
    else:
        # Assigning `app.theme` would parse every style and lay the first screen out a second time.
        app.set_reactive(App.theme, theme.name)
        app.stylesheet.set_variables(app.get_css_variables())


def _set_depth(app: App[Any], look: Look) -> None:
    """Overrules what Textual concluded about the terminal's colours when the app was made."""
    app.console._color_system = SYSTEMS.get(look.depth, ColorSystem.STANDARD)
    # Textual's answer to NO_COLOR, even to an empty one, is shades of grey.
    app.no_color = False
    app._filters = [each for each in app._filters if not isinstance(each, Monochrome | Reduced)]
    if look.depth not in SYSTEMS:
        app._filters.append(Reduced(look))

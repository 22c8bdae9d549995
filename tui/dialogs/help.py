"""Help for a screen, built from its real bindings."""

from typing import Any

from textual.screen import Screen

from tui.dialogs.reader import Reader
from tui.keys import actions_of, bind
from tui.theme import Ink
from tui.widgets.spans import Line, Span, wrap

KEYS_WIDTH = 12
SENTENCE_WIDTH = 58


class Help(Reader[None]):
    """The introduction, the focused page's keys, then the keys that work everywhere."""

    BINDINGS = [bind("help.back", "question_mark,q", "back", "Close the help.", footer=False)]

    def __init__(self, title: str, intro: Line, screen: Screen[Any]) -> None:
        lines: list[Line] = [intro]
        actions = actions_of(screen)
        for heading, on_page in (("This screen", True), ("Everywhere", False)):
            section = [action for action in actions if (action.node is screen.focused) == on_page]
            if section:
                lines += ["", Span(heading, Ink.BRIGHT, bold=True)]
            for action in section:
                for y, row in enumerate(wrap(action.binding.tooltip, SENTENCE_WIDTH)):
                    keys = "" if y else " ".join(action.keys)
                    lines.append([Span(f"{keys:<{KEYS_WIDTH}} ", Ink.ACCENT, bold=True), *row])
        super().__init__(title, lines)

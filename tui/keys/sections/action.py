"""What the table of keys is made of."""

from typing import NamedTuple


class Action(NamedTuple):
    """Something that a key does. Neighbours that have the same label share one place in the footer."""

    name: str  # "screen.action", as in the settings file
    keys: str  # the defaults, spelt as in the settings file, with spaces between them
    label: str  # for the footer and for buttons
    sentence: str  # for the help, the palette and the settings
    call: str = ""  # the widget's method without its "action_", if that is not the end of the name
    footer: bool = True
    priority: bool = False  # takes its key before a line of text that has the focus does
    follows: str = ""  # the action whose keys it has, until the player gives it its own
    synonyms: str = ""  # other words by which the palette finds it

    @property
    def defaults(self) -> tuple[str, ...]:
        return tuple(self.keys.split())

    @property
    def method(self) -> str:
        """Returns the name of the widget's method, without its "action_" or its arguments."""
        return self.call.partition("(")[0] or self.name.partition(".")[2]

    @property
    def screen(self) -> str:
        return self.name.partition(".")[0].replace("_", " ").capitalize()

    @property
    def title(self) -> str:
        return self.name.partition(".")[2].replace("_", " ").capitalize()

    @property
    def full_title(self) -> str:
        return f"{self.title} ({self.screen})"

    @property
    def is_fixed(self) -> bool:
        """Says whether its keys cannot be changed, as with Escape, typing and the settings."""
        fixed = ("search.", "prompt.", "settings.", "anywhere.settings")
        return self.name.startswith(fixed) or self.keys == "escape"


class Section:
    """The actions that one widget handles. `beside` names the sections whose keys work at the same time."""

    def __init__(self, *actions: Action, beside: tuple[str, ...] = ()) -> None:
        self.actions, self.beside = actions, beside

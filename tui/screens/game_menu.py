"""The campaign's menu: what works on every page, since a page's own keys crowd these out of the footer."""

from collections.abc import Sequence

from engine.state.game import Origin
from tui.dialogs.menu import Choice, Menu
from tui.keys import LiveAction
from tui.text.galaxy_codes import code_text

THE_GAME = "The game"  # the galaxy's code takes its place, if there is one
# By heading, each action's name and its label.
SECTIONS = {
    "This turn": {
        "game.undo": "Undo",
        "game.redo": "Redo",
        "game.attention": "What needs attention",
        "game.adviser": "Ask the adviser",
        "game.governors": "Governors",
        "game.run": "Run until something needs me",
    },
    "Look up": {
        "game.find": "Find a system",
        "game.next_colony": "Next colony",
        "anywhere.encyclopedia": "Encyclopedia",
        "anywhere.palette": "All commands",
        "game.guide": "The guide",
    },
    THE_GAME: {
        "game.end_campaign": "End the decided campaign",
        "anywhere.settings": "Settings",
        "game.title_screen": "Save and go to the title screen",
        "game.quit": "Save and quit",
    },
}


def game_menu(title: str, actions: Sequence[LiveAction], origin: Origin | None) -> Menu[LiveAction]:
    """Offers those of `actions` that it has a label for, each with its key."""
    by_name = {action.name: action for action in actions}
    headings = {THE_GAME: code_text(origin.code, origin.daily)} if origin and origin.code else {}
    entries: list[Choice[LiveAction] | str] = []
    for heading, labels in SECTIONS.items():
        entries.append(headings.get(heading, heading))
        for name, label in labels.items():
            if action := by_name.get(name):
                key = next((key for key in action.keys if len(key) == 1), "")
                entries.append(Choice(action, label, "", action.binding.tooltip, key=key))
    return Menu(title, entries)

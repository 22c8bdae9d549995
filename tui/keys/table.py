"""The table of every action that has a key, gathered from the sections of each screen.

The bindings, the footer, the help, the palette, the settings and every hint read it. A widget takes its
section with `BINDINGS = bindings("section")`. An action's name is a promise to settings files, so it never
changes. List a section's most important actions first, because a narrow footer drops the last.
"""

from tui.keys.sections import campaign, dialogs, first_pages, other_pages, screens
from tui.keys.sections.shared import (
    ENCYCLOPEDIA,
    HELP,
    PALETTE,
    SETTINGS,
    list_keys,
    scroll_keys,
)

SECTIONS = (
    campaign.SECTIONS | first_pages.SECTIONS | other_pages.SECTIONS | screens.SECTIONS | dialogs.SECTIONS
)

# Some screens word a shared action in their own way. The settings use this wording, and this order.
_SHARED = (
    PALETTE,
    HELP,
    ENCYCLOPEDIA,
    SETTINGS,
    *list_keys(),
    *scroll_keys("a box that has no cursor"),
)
OPENERS = {action.label: action.name for action in SECTIONS["game"].actions if action.method == "open"}
ACTIONS = {action.name: action for action in _SHARED}
for _section in SECTIONS.values():
    for _action in _section.actions:
        ACTIONS.setdefault(_action.name, _action)

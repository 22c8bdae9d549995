"""Where an empire builds its ships."""

from engine.state.colony import Colony
from engine.view import View

SHIPYARD = "shipyard"


def has_yard(colony: Colony) -> bool:
    return SHIPYARD in [built.building for built in colony.buildings]


def yard(view: View) -> Colony:
    """The most productive colony that is free to build, with a shipyard if any has one."""
    return max(
        view.empire.colonies, key=lambda c: (not c.blockaded, has_yard(c), min(c.productivity, c.census))
    )

"""Where an empire's space meets an enemy's."""

from engine.state.galaxy import Lane
from engine.view.own import View
from engine.war.expected_fights import is_hostile


def front_lanes(view: View) -> list[Lane]:
    """Returns the lanes from the empire's colonies to those of the empires that it is at war with."""
    return [
        lane
        for colony in view.empire.colonies
        for lane in view.chart.exits[colony.system]
        if (host := view.foreign.get(lane.beyond(colony.system))) and is_hostile(view, host.owner)
    ]

"""Orders that need a target on the map: moving, settling and trading."""

from dataclasses import dataclass

from engine.orders.fleets import Colonise, MoveFleet, Trade
from engine.rules.fleets import CONVOY
from engine.state.fleet import Fleet, Readiness, Task
from engine.view import View
from tui.screens.galaxy.roster import Roster

EASY_REACH = 3  # jumps
NO_CONVOY = "That takes a convoy. Build one in Projects (key 3), then come back."


@dataclass(frozen=True)
class Errand:
    verb: str
    order: type[MoveFleet | Colonise | Trade]
    nowhere: str = ""

    def fleets(self, view: View) -> list[Fleet]:
        """Those that could run it. Convoys with nothing better to do come first."""
        active = [fleet for fleet in view.empire.fleets if fleet.readiness is Readiness.ACTIVE]
        if self is MOVE:
            return active
        convoys = (fleet for fleet in active if fleet.count(CONVOY))
        return sorted(convoys, key=lambda fleet: (fleet.task is not Task.HOLD, fleet.task is Task.COLONISE))

    def targets(self, roster: Roster, fleet: Fleet) -> list[int]:
        """The nearest first; but for settling, the best of those in easy reach."""
        jumps = roster.view.chart.jumps_from(fleet.system)
        if self is not SETTLE:
            return list(jumps)
        return sorted(jumps, key=lambda system: (max(EASY_REACH, jumps[system]), -roster.score(system)))


MOVE = Errand("Move to", MoveFleet)
SETTLE = Errand("Settle", Colonise, "Every free system has a convoy on its way already.")
TRADE = Errand("Trade at", Trade, "Every colony has a trading convoy already.")

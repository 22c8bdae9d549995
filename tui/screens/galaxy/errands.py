"""Orders that need a target on the map: moving, settling and trading."""

from dataclasses import dataclass

from engine.orders.fleets import Colonise, MoveFleet, Trade
from engine.rules.fleets import CONVOY
from engine.state.fleet import Fleet, Readiness, Task
from engine.view import View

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


MOVE = Errand("Move to", MoveFleet)
SETTLE = Errand("Settle", Colonise, "Every free system has a convoy on its way already.")
TRADE = Errand("Trade at", Trade, "Every colony has a trading convoy already.")

"""The order that makes one fleet of many."""

from engine.errors import Refused
from engine.fleets.units import is_garrison, is_idle
from engine.kinds import Count
from engine.orders.fleets import MergeFleets, own_fleet
from engine.orders.order import Order
from engine.rules.fleets import CONVOY
from engine.state.empire import Empire
from engine.view import View


class Gather(Order, frozen=True):
    """Every idle fleet in its system joins this one. Convoys go their own ways, and a garrison stays put."""

    fleet: Count

    def change(self, view: View) -> Empire:
        into = own_fleet(view, self.fleet)
        here = (f for f in view.empire.fleets if (f.system, f.readiness) == (into.system, into.readiness))
        idle = (fleet for fleet in here if fleet is not into and is_idle(fleet))
        joining = [fleet for fleet in idle if not fleet.count(CONVOY) and not is_garrison(view, fleet)]
        if not joining:
            raise Refused("No idle fleet is here to join it.")
        for fleet in joining:
            view = view.of(MergeFleets(fleet.id, into.id).change(view))
        return view.empire

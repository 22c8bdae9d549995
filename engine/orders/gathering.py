"""The order that makes one fleet of many."""

from engine.errors import Refused
from engine.fleets.units import is_idle
from engine.kinds import Count
from engine.orders.fleets import MergeFleets, own_fleet
from engine.orders.order import Order
from engine.rules.fleets import CONVOY
from engine.state.empire import Empire
from engine.view import View


class Gather(Order, frozen=True):
    """Every idle fleet in its system joins this one. Convoys stay apart, since each goes its own way."""

    fleet: Count

    def change(self, view: View) -> Empire:
        into = own_fleet(view, self.fleet)
        here = (f for f in view.empire.fleets if (f.system, f.readiness) == (into.system, into.readiness))
        joining = [
            fleet for fleet in here if fleet is not into and is_idle(fleet) and not fleet.count(CONVOY)
        ]
        if not joining:
            raise Refused("No idle fleet is here to join it.")
        for fleet in joining:
            view = view.of(MergeFleets(fleet.id, into.id).change(view))
        return view.empire

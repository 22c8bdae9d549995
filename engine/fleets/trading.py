"""Convoys that trade with natives and with other empires."""

from engine.amounts import UNIT
from engine.figures import Figure, total
from engine.fleets.units import trading_systems
from engine.view import View


def foreign_trade(view: View) -> Figure:
    """The credits that convoys earn in others' systems each turn."""
    hosts = (view.foreign.get(system) for system in sorted(trading_systems(view.empire.fleets)))
    note = "their Utilized Productivity"
    return total("Trade abroad", *(Figure(h.name, h.trade * UNIT, note=note) for h in hosts if h))

"""What convoys earn abroad. An empire's markets fill up, so each further convoy there earns less."""

from collections.abc import Iterable, Iterator

from engine.base.amounts import UNIT
from engine.base.figures import Figure, total
from engine.state.fleet import Task
from engine.units.squads import trading_systems
from engine.view.own import View


def foreign_trade(view: View) -> Figure:
    """Returns the credits that convoys earn in others' systems each turn."""
    abroad = trading_systems(view.empire.fleets).difference([c.system for c in view.empire.colonies])
    return total("Trade abroad", *_earnings(view, abroad))


def convoy_gain(view: View, system: int) -> int:
    """Returns what a convoy at this foreign colony adds to the others, counting those on their way."""
    others = {fleet.goal for fleet in view.empire.fleets if fleet.task is Task.TRADE} - {system}
    before, after = (sum(part.value for part in _earnings(view, at)) for at in (others, {*others, system}))
    return after - before


def _earnings(view: View, systems: Iterable[int]) -> Iterator[Figure]:
    hosts = [host for system in sorted(systems) if (host := view.foreign.get(system))]
    rates: dict[int | None, int] = {}  # percent, by empire
    for host in sorted(hosts, key=lambda host: -host.trade):
        rate = rates.get(host.seat, 100)
        if host.seat is not None:
            rates[host.seat] = rate * (100 - view.rules.fleets.glut) // 100
        note = "their Utilized Productivity" if rate == 100 else f"{rate}% of {host.trade}, in a glut"
        yield Figure(host.name, host.trade * UNIT * rate // 100, note=note)

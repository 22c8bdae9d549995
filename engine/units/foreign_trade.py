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
    return convoy_gains(view, [system])[system]


def convoy_gains(view: View, systems: Iterable[int]) -> dict[int, int]:
    """Returns the `convoy_gain` of each of these. Only convoys in the same empire's markets bear on it."""
    foreign, glut = view.foreign, view.rules.fleets.glut
    served: dict[int | None, dict[int, int]] = {}  # what each market offers, by empire and system
    for fleet in view.empire.fleets:
        if fleet.task is Task.TRADE and (host := foreign.get(fleet.goal)) and host.seat is not None:
            served.setdefault(host.seat, {})[fleet.goal] = host.trade
    gains = dict.fromkeys(systems, 0)
    for system in gains:
        if host := foreign.get(system):
            others = [trade for at, trade in served.get(host.seat, {}).items() if at != system]
            gains[system] = _in_all([*others, host.trade], glut) - _in_all(others, glut)
    return gains


def _in_all(trades: list[int], glut: int) -> int:
    earned, rate = 0, 100
    for trade in sorted(trades, reverse=True):
        earned, rate = earned + trade * UNIT * rate // 100, _glutted(rate, glut)
    return earned


def _glutted(rate: int, glut: int) -> int:
    return rate * (100 - glut) // 100


def _earnings(view: View, systems: Iterable[int]) -> Iterator[Figure]:
    hosts = [host for system in sorted(systems) if (host := view.foreign.get(system))]
    rates: dict[int | None, int] = {}  # percent, by empire
    for host in sorted(hosts, key=lambda host: -host.trade):
        rate = rates.get(host.seat, 100)
        if host.seat is not None:
            rates[host.seat] = _glutted(rate, view.rules.fleets.glut)
        note = "their Utilized Productivity" if rate == 100 else f"{rate}% of {host.trade}, in a glut"
        yield Figure(host.name, host.trade * UNIT * rate // 100, note=note)

"""Orders that need a target: moving, settling, trading, patrolling and the three ways to fight."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from engine.economy.colony_sites import site_payback
from engine.orders.fleets import Colonise, MoveFleet, Patrol, Trade
from engine.orders.order import Order
from engine.orders.war import Attack, Bombard, Invade
from engine.rules.fleets import CONVOY
from engine.state.fleet import Fleet, Readiness, Task
from tui.screens.star_map.roster import Roster

EASY_REACH = 3  # jumps


@dataclass(frozen=True)
class TargetedOrder:
    verb: str
    order: Callable[[int, int], Order]
    nowhere: str = "That fleet has nowhere to go."
    hostile: bool = False
    by_convoy: bool = False

    def fleets(self, roster: Roster) -> list[Fleet]:
        """Returns the fleets that could take the order. Convoys with nothing better to do come first."""
        active = [fleet for fleet in roster.view.empire.fleets if fleet.readiness is Readiness.ACTIVE]
        if not self.by_convoy:
            return [fleet for fleet in active if self.suits(roster, fleet)]
        convoys = (fleet for fleet in active if fleet.count(CONVOY))
        return sorted(convoys, key=lambda fleet: (fleet.task is not Task.HOLD, fleet.task is Task.COLONISE))

    def suits(self, roster: Roster, fleet: Fleet) -> bool:
        """Says whether the fleet has any target. The roster keeps the answer, since each repaint asks."""
        if (key := (self.verb, fleet)) not in roster.runnable:
            roster.runnable[key] = next(self.open_to(roster, fleet), None) is not None
        return roster.runnable[key]

    def open_to(self, roster: Roster, fleet: Fleet) -> Iterator[int]:
        """Yields the allowed targets, nearest first, or for settling the best in easy reach."""
        if fleet.readiness is not Readiness.ACTIVE or (self.by_convoy and not fleet.count(CONVOY)):
            return
        jumps = roster.view.chart.jumps_from(fleet.system)
        targets = list(jumps)
        if self is SETTLE:
            view = roster.view
            targets = [
                system for system in targets if not view.empire.colony(system) and system not in view.foreign
            ]
            targets.sort(key=lambda s: (max(EASY_REACH, jumps[s]), -site_payback(view, s).gain.value))
        elif self is MOVE:
            targets.remove(fleet.system)
        elif self is PATROL:
            targets = sorted(
                (s for s in targets if s in roster.raid_risks), key=lambda s: -roster.raid_risks[s]
            )
        elif self.hostile:
            targets = [system for system in targets if system in roster.seen or system in roster.view.foreign]
        yield from (system for system in targets if not roster.refusal(self.order(fleet.id, system)))


MOVE = TargetedOrder("Move to", MoveFleet)
SETTLE = TargetedOrder(
    "Settle", Colonise, "Every known system is taken, or has a convoy on its way.", by_convoy=True
)
TRADE = TargetedOrder("Trade at", Trade, "Every colony has a trading convoy already.", by_convoy=True)
PATROL = TargetedOrder("Patrol", Patrol)
TARGETED_ORDERS = {
    "move": MOVE,
    "settle": SETTLE,
    "trade": TRADE,
    "patrol": PATROL,
    "attack": TargetedOrder(
        "Attack", Attack, "That fleet knows of nothing that it could attack.", hostile=True
    ),
    "bombard": TargetedOrder(
        "Bombard", Bombard, "That fleet knows of no colony that it could bombard.", hostile=True
    ),
    "invade": TargetedOrder(
        "Invade", Invade, "That fleet knows of no colony that it could invade.", hostile=True
    ),
}

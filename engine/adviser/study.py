"""What the adviser works from: the player's view, and the planners' answers to "what would you do?"."""

from collections.abc import Callable, Mapping
from copy import copy
from functools import cached_property

from engine.ai.outlook import Outlook
from engine.ai.planning_context import GivenOrder, PlanningContext
from engine.attention import economy
from engine.attention.concern_stakes import stake_of
from engine.attention.concerns import Concern, ConcernKind
from engine.attention.stakes import Scale
from engine.base.errors import Refused
from engine.base.records import replace
from engine.campaign import Campaign, Moment
from engine.colonies.output import has_shipyard
from engine.orders.order import Order
from engine.plots.payback import Payback
from engine.rules.economy import INDUSTRY
from engine.rules.minds import COLONY_LAYERS, EMPIRE_LAYERS, STANDARD, Layer
from engine.state.colony import Colony
from engine.state.fleet import Fleet, Readiness
from engine.state.game import PLAYER, GameState
from engine.victory.race import race

YEARS = 4  # over which a cost is spread, unless the campaign ends sooner
Planner = Callable[[PlanningContext], None]


class _Unspent(Outlook):
    def spend(self, credits: int, now: bool = False) -> None:
        """Keeps the credits, since the player will take one of the alternatives and not all."""


class Tracing(PlanningContext):
    """Notes which of the deeds formed each new fleet."""

    @cached_property
    def formed(self) -> dict[int, int]:
        """Returns each new fleet's id, by its deed's place."""
        return {}

    def give(self, order: Order, system: int | None = None, why: str = "") -> None:
        id = self.view.empire.next_id
        super().give(order, system, why)
        if self.view.empire.fleet(id):
            self.formed[len(self.deeds) - 1] = id


class _Alternatives(Tracing):
    """Notes each order without giving it, so that the first colony has no first call on the credits."""

    def give(self, order: Order, system: int | None = None, why: str = "") -> None:
        self.deeds.append(GivenOrder(order, system, why))


class Study:
    """One look at the player's position. Nothing that it does reaches the campaign."""

    def __init__(self, campaign: Campaign) -> None:
        self.now, self.view, self.scale = campaign.now, campaign.view, Scale(campaign.view)
        self.opening = campaign.opened.empires[PLAYER]  # before this turn's orders
        self.turns_left = self.view.rules.victory.last_turn - self.view.turn
        self._after: dict[tuple[Order, ...], Moment | None] = {}

    def name(self, system: int) -> str:
        return self.view.chart.systems[system].name

    def after(self, *orders: Order) -> Moment | None:
        """Returns where the orders lead, or None if one would be refused."""
        if not orders:
            return self.now
        if orders not in self._after:
            before = self.after(*orders[:-1])
            try:
                self._after[orders] = before and before.after(orders[-1])
            except Refused:
                self._after[orders] = None
        return self._after[orders]

    def concerns(self, *kinds: ConcernKind) -> list[Concern]:
        return [concern for concern in self.now.concerns if concern.kind in kinds]

    def forces(self, seat: int | None = None) -> str:
        """Sets the player's strength against this rival's, or the strongest's, as the race gives them."""
        known = {one.empire.seat: one.strength or 0 for one in race(self.view).contenders}
        own = f"Your strength is {known.pop(PLAYER)}"
        seen, whose = (
            (max(known.values(), default=0), "a rival's") if seat is None else (known[seat], "theirs")
        )
        return f"{own}, and you have seen {seen} of {whose}." if seen else f"{own}."

    def yearly(self, gain: int, cost: int = 0) -> int:
        """Returns what a lasting gain nets in a year, after its share of the cost."""
        most = YEARS * self.scale.year
        turns = most if self.view.verdict else max(1, min(most, self.turns_left))
        return (gain * turns - cost) * min(turns, self.scale.year) // turns

    def repaid(self, payback: Payback) -> int:
        return self.yearly(payback.gain.value, payback.cost.value)

    def harm(self, moment: Moment) -> int:
        """Returns the stake of all that ending the turn would damage or switch off."""
        return sum(stake_of(self.scale, one).credits for one in economy.harms(moment.view, moment.forecast))

    def has_changed(self, colony: Colony, *fields: str) -> bool:
        """Returns whether the player has changed any of these this turn."""
        before = self.opening.colony(colony.system) or colony
        return any(getattr(before, field) != getattr(colony, field) for field in fields)

    def disarms(self, colony: Colony, shares: Mapping[str, int]) -> bool:
        """Returns whether these shares would cut the industry of a shipyard or of the home, in a war."""
        rules = self.view.rules
        is_arsenal = colony.system == self.view.empire.home or has_shipyard(rules, colony)
        is_cut = any(rules.regions[k].makes == INDUSTRY and shares[k] < colony.shares[k] for k in shares)
        return self.view.is_at_war and is_arsenal and is_cut

    def takes(self, after: Moment) -> tuple[Layer, ...]:
        """Returns the layers that governors have now, and would have lost by then."""
        before, empire = self.view.empire, after.view.empire
        local = (c.governed - (empire.colony(c.system) or c).governed for c in before.colonies)
        return tuple(sorted((before.governed - empire.governed).union(*local)))

    def context(self, layer: Layer, alternatives: bool = False) -> Tracing:
        """Returns a governor who has all that the player runs by hand, and a rival's freedom to spend."""
        mind = replace(self.view.rules.minds[STANDARD], replans=1)
        context = (_Alternatives if alternatives else Tracing)(self._handed, PLAYER, mind, True)
        outlook = copy(self._outlook if alternatives else self._spending)
        outlook.need, outlook.made = dict(outlook.need), dict(outlook.made)
        context.layer, context.outlook = layer, outlook
        return context

    def deeds(self, layer: Layer, *planners: Planner, alternatives: bool = False) -> list[GivenOrder]:
        """Returns the orders that these planners would give where no governor runs the layer."""
        if layer in self.view.empire.governed:
            return []
        context = self.context(layer, alternatives)
        for plan in planners:
            plan(context)
        return [deed for deed in context.deeds if deed.refusal is None]

    @cached_property
    def _outlook(self) -> Outlook:
        return _Unspent(self.view, None)

    @cached_property
    def _spending(self) -> Outlook:
        return Outlook(self.view, None)

    @cached_property
    def _handed(self) -> GameState:
        """Returns the game with the governors' layers and the player's changing places."""
        empire = self.view.empire
        colonies = tuple(replace(c, governed=COLONY_LAYERS - c.governed) for c in empire.colonies)
        settled = frozenset(fleet.id for fleet in empire.fleets if self._is_settled(fleet))
        record = replace(empire.governing, player_fleets=settled, player_wares=frozenset())
        handed = replace(
            empire, governed=EMPIRE_LAYERS - empire.governed, colonies=colonies, governing=record
        )
        return self.now.game.with_empire(handed)

    def _is_settled(self, fleet: Fleet) -> bool:
        """Returns whether the fleet is under way, or was given its orders this turn."""
        before = self.opening.fleet(fleet.id) or fleet.holding()
        is_new = (before.task, before.goal) != (fleet.task, fleet.goal)
        is_resting = fleet.readiness is not Readiness.ACTIVE and before.readiness is not fleet.readiness
        return is_new or is_resting or fleet.destination is not None

"""All that a planner can use: one empire's view, and a way to give ordinary orders."""

from collections.abc import Iterator
from functools import cached_property

from engine.ai.leanings import led_planners, led_temper
from engine.ai.outlook import Outlook
from engine.ai.ownership import has_players_stance, is_commanded
from engine.base.errors import Refused
from engine.base.records import Record, replace
from engine.orders.fleets import MergeFleets
from engine.orders.gathering import JoinFleet, SetRallyPoint
from engine.orders.governors import budget_in_force
from engine.orders.order import Order
from engine.rules.leaders import NEUTRAL
from engine.rules.minds import Layer, Mind, Temper
from engine.state.colony import Colony
from engine.state.empire import Empire
from engine.state.fleet import Fleet
from engine.state.game import GameState
from engine.state.governing import Governing
from engine.state.leaders import character_of
from engine.state.projects import Project, Queue
from engine.state.strategy import Strategy
from engine.state.victory import Way
from engine.view.own import View, view_of

FLEETS = "{fleets}"  # in a line about an order to a fleet, stands for all the fleets that share the line


def fleets_in(order: Order) -> list[int]:
    """Returns the fleets that the order is given to, if any, and then the one that it hands units to."""
    ids = *getattr(order, "fleets", ()), getattr(order, "fleet", None), getattr(order, "into", None)
    return [id for id in ids if id is not None]


class GivenOrder(Record, frozen=True):
    """An order that was given. `why` is a governor's line about it."""

    order: Order
    system: int | None = None
    why: str = ""
    refusal: str | None = None


class PlanningContext:
    """One empire's planning for one turn. A governor gets only its own layers, and the player's budget."""

    def __init__(self, game: GameState, seat: int, mind: Mind, governing: bool = False) -> None:
        self._game, self._seat, self.governing = game, seat, governing
        self.view: View = view_of(game, seat)
        self.mind = mind
        self.character = NEUTRAL if governing else character_of(game, seat)
        self.temper = led_temper(game.rules.tempers.get(self.view.empire.race, Temper()), self.character)
        self.planners = led_planners(game.rules.planners, self.character)
        self.person = game.person
        self.deeds: list[GivenOrder] = []
        self._first_id = self.view.empire.next_id
        self.layer: Layer | None = None  # the governor that is at work
        self.way = Way.SCORE  # the way to win that a rival goes for this turn
        self.strategy: Strategy | None = None  # the whole plan that it follows, if it looks ahead
        self.is_mobilised = False  # whether ships come first this turn
        self.holdups: list[tuple[Layer, str]] = []
        self._tried: tuple[Order, View, Empire] | None = None

    @cached_property
    def outlook(self) -> Outlook:
        """Returns the outlook as planning began. Planners keep its credits and needs up to date."""
        return Outlook(self.view, budget_in_force(self.view) if self.governing else None)

    @property
    def person_last_approached(self) -> int:
        """Returns the turn on which any rival last put a deal to the player, so that they do not nag."""
        return max([relation.approached for relation in self._game.relations], default=0)

    def colonies(self, layer: Layer) -> Iterator[Colony]:
        """Yields the colonies that the planner runs in this layer, each in its latest state."""
        for place, listed in enumerate(self.view.empire.colonies):
            if self.governing and layer not in listed.governed:
                continue
            # Few orders move a colony from its place, and a search would be slow in a large empire.
            now = self.view.empire.colonies
            if place < len(now) and now[place].system == listed.system:
                yield now[place]
            elif colony := self.view.empire.colony(listed.system):
                yield colony

    def may_queue(self, queue: Queue) -> bool:
        """Returns whether the planner may add to the queue. Only expansion may add to the player's."""
        if not self.governing or self.layer is Layer.EXPANSION:
            return True
        colony = self.view.empire.colony(queue.system)
        return colony is None or Layer.QUEUES in colony.governed

    def commands(self, fleet: Fleet) -> bool:
        return not self.governing or is_commanded(self.view, fleet)

    def owns(self, project: Project) -> bool:
        """Returns whether a planner queued the project, this turn or before."""
        earlier = self.view.empire.governing.projects
        return not self.governing or project.id >= self._first_id or project.id in earlier

    def hold_up(self, reason: str) -> None:
        """Notes what a governor cannot do, and what would let it. The same words are not news twice."""
        if self.layer is not None:
            self.holdups.append((self.layer, reason))

    def lack_credits(self, wanted: str) -> None:
        remedy = (
            "Raise the budget, or earn more"
            if budget_in_force(self.view) < 100
            else "Earn more, or spend less"
        )
        self.hold_up(f"cannot pay for {wanted} from what upkeep and queued projects leave. {remedy}")

    def adopt(self, strategy: Strategy) -> None:
        """Notes a whole plan for later turns. It is a note to itself, and no rule reads it."""
        self.view = self.view.of(replace(self.view.empire, strategy=strategy))

    def remember(self, record: Governing) -> None:
        """Replaces the governors' record of whose each order is."""
        self.view = self.view.of(replace(self.view.empire, governing=record))

    def is_due(self, colony: Colony) -> bool:
        """Returns whether it is this colony's turn to be replanned."""
        return (self.view.turn + colony.system) % self.mind.replans == 0

    def can(self, order: Order) -> bool:
        """Returns whether the order would be accepted. It works only for orders that need just the view."""
        try:
            self._change(order)
        except Refused:
            return False
        return True

    def _change(self, order: Order) -> Empire:
        """Returns the empire after the order, reusing the result if the order was just tried."""
        if self._tried is None or self._tried[0] is not order or self._tried[1] is not self.view:
            if self.governing:
                self._check_fleets(order)
            self._tried = order, self.view, order.change(self.view)
        return self._tried[2]

    def _check_fleets(self, order: Order) -> None:
        """Refuses any order to a fleet of the player's, and a merger that would lose their stance."""
        fleets = [fleet for id in fleets_in(order) if (fleet := self.view.empire.fleet(id))]
        if not all(map(self.commands, fleets)):
            raise Refused("That fleet is the player's.")
        if isinstance(order, SetRallyPoint):
            raise Refused("Rally points are the player's.")
        clash = isinstance(order, MergeFleets | JoinFleet) and len({fleet.stance for fleet in fleets}) > 1
        if clash and any(has_players_stance(self.view, fleet) for fleet in fleets):
            raise Refused("The player gave those fleets different stances.")

    def give(self, order: Order, system: int | None = None, why: str = "") -> None:
        """Gives the order. A refusal is the planner's fault, so it is recorded and the turn goes on."""
        try:
            if type(order).apply is Order.apply:
                # It changes only the empire, so the rest of the view still holds.
                self.view = self.view.of(self._change(order))
            else:
                self._game = order.apply(self.game_after_orders(), self._seat)
                colonies, self.view = len(self.view.empire.colonies), view_of(self._game, self._seat)
                if len(self.view.empire.colonies) != colonies:  # natives have joined, so forecast afresh
                    vars(self).pop("outlook", None)
        except Refused as refused:
            self.deeds.append(GivenOrder(order, system, refusal=str(refused)))
            return
        self.deeds.append(GivenOrder(order, system, why))

    def give_first(self, *orders: Order, why: str = "") -> bool:
        """Gives the first of the orders that is accepted, and returns whether there was one."""
        if order := next(filter(self.can, orders), None):
            self.give(order, why=why)
        return order is not None

    def game_after_orders(self) -> GameState:
        """Returns the game with all the orders given so far."""
        game, empire = self._game, self.view.empire
        return game if game.empires[self._seat] is empire else game.with_empire(empire)

"""The player's governors: the rivals' own planners, on the layers that are left to them."""

from collections.abc import Iterator

from engine.ai.desk import Desk
from engine.ai.rivals import PLANNERS
from engine.ai.roles import Role, role
from engine.diplomacy.relations import between, told
from engine.orders import (
    colonies,
    diplomacy,
    fleets,
    gathering,
    kitchens,
    labour,
    plots,
    projects,
    store,
    war,
)
from engine.orders.governors import Govern
from engine.orders.order import Order
from engine.records import replace
from engine.rules.minds import COLONY_LAYERS, STANDARD, Layer
from engine.state.game import PLAYER, Game
from engine.state.governor_news import Governed
from engine.state.projects import Queue
from engine.state.relations import Treaty
from engine.view import View, view_of

_SETTLING = fleets.Explore | fleets.Colonise | fleets.Trade
_FIGHTING = war.Attack | war.Bombard | war.Invade | fleets.Patrol | fleets.Mothball
_HANDLING = fleets.MoveFleet | fleets.SplitFleet | fleets.MergeFleets | fleets.Transfer | gathering.Gather
_ON_A_FLEET = _SETTLING | _FIGHTING | fleets.ReturnForRepair | fleets.Wake | war.SetStance
_ON_A_PROJECT = (
    projects.MoveProject
    | projects.PauseProject
    | projects.RepeatProject
    | projects.CancelProject
    | projects.SetCount
)


def govern(game: Game) -> Game:
    """As the player's turn opens, so that the forecast includes what they did."""
    empire = game.empires[PLAYER]
    layers = empire.governed.union(*(colony.governed for colony in empire.colonies))
    if not layers or empire.out_on is not None:
        return game
    desk, lines = Desk(game, PLAYER, game.rules.minds[STANDARD], governing=True), list[Governed]()
    for layer, plan in PLANNERS:
        if layer in layers:
            done = len(desk.deeds)
            plan(desk)
            lines += (Governed(layer, deed.why, deed.system) for deed in desk.deeds[done:] if deed.why)
    return told(desk.leave(), PLAYER, *lines)


def take_over(before: View, game: Game, order: Order) -> Game:
    """The game after a manual order, with the layers that it touched taken from their governors."""
    if isinstance(order, store.Buy | store.Sell) and Layer.STORE in before.empire.governed:
        game = _let_stand(game, order)
    for layer, systems in _touched(before, order):
        empire = game.empires[PLAYER]
        held = tuple(c.system for c in empire.colonies if c.system in systems and layer in c.governed)
        if held or (layer not in COLONY_LAYERS and layer in empire.governed):
            game = game.with_empire(Govern(frozenset([layer]), held, on=False).change(view_of(game, PLAYER)))
    return game


def _let_stand(game: Game, trade: store.Buy | store.Sell) -> Game:
    """Without the side of the governor's standing order that would trade it straight back."""
    if (band := game.empires[PLAYER].standing.get(trade.good)) is None:
        return game
    band = replace(band, sell_above=None) if isinstance(trade, store.Buy) else replace(band, buy_below=None)
    return store.SetStandingOrder(trade.good, band).apply(game, PLAYER)


def _touched(view: View, order: Order) -> Iterator[tuple[Layer, set[int]]]:
    match order:
        case plots.ClaimPlot() | plots.PlaceMule() | plots.SellMule() | plots.Bid():
            yield Layer.PLOTS, {order.system}
        case labour.SetShare() | labour.LockShare():
            yield Layer.SLIDERS, {order.system}
        case labour.SetShares():
            yield Layer.SLIDERS, set(order.systems)
        case colonies.SwitchBuilding() | fleets.KeepPatrolled():
            yield Layer.QUEUES, {order.system}
        case projects.AddProject():
            yield _of_queue(order.queue)
        case kitchens.SetFocus() | kitchens.SetMenu() | kitchens.SellSurplus() | kitchens.RunKitchen():
            yield Layer.KITCHEN, {order.system}
        case kitchens.SetPolicy():
            yield Layer.KITCHEN, {colony.system for colony in view.empire.colonies}
        case store.SetStandingOrder() | store.Buy() | store.Sell():
            yield Layer.STORE, set()
        # The governor of war would sue for peace, or invade the natives who are being courted.
        case diplomacy.DeclareWar() | diplomacy.GiftToNatives() | diplomacy.InviteNatives():
            yield Layer.WAR, set()
        case diplomacy.Answer(accept=False):
            relation = between(view.relations, PLAYER, order.other)
            if relation and relation.offer is Treaty.ARMISTICE:
                yield Layer.WAR, set()
    if isinstance(order, _ON_A_PROJECT):
        yield from (
            _of_queue(q) for q, queued in view.empire.queues() if any(p.id == order.project for p in queued)
        )
    if isinstance(order, _ON_A_FLEET) and (fleet := view.empire.fleet(order.fleet)):
        # Whatever the order is, the governor that commands such a fleet would give it another.
        yield Layer.EXPANSION if role(view, fleet) in (Role.CONVOY, Role.SCOUT) else Layer.WAR, set()
    if isinstance(order, _SETTLING | _HANDLING):
        yield Layer.EXPANSION, set()
    if isinstance(order, _FIGHTING | _HANDLING):
        yield Layer.WAR, set()


def _of_queue(queue: Queue) -> tuple[Layer, set[int]]:
    return (Layer.RESEARCH, set()) if queue.system is None else (Layer.QUEUES, {queue.system})

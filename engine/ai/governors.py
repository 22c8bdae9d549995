"""The player's governors: the rivals' own planners, on the layers that are left to them."""

from engine.ai.conflicting_orders import keep_needs
from engine.ai.governor_news import deed_lines, with_holdups
from engine.ai.lean_switches import plan_lean_switches
from engine.ai.ownership import without_finished
from engine.ai.planning_context import GivenOrder, PlanningContext
from engine.ai.rivals import PLANNERS
from engine.ai.takeover import take_over
from engine.base.amounts import UNIT, units
from engine.base.records import replace
from engine.forecast.this_turn import forecast
from engine.orders.store import SetStandingOrder
from engine.rules.economy import CREDITS
from engine.rules.minds import STANDARD, Layer
from engine.rules.wording import product_name
from engine.state.empire import Empire
from engine.state.game import PLAYER, GameState
from engine.view.own import View, view_of

__all__ = ["govern", "take_over"]


def govern(game: GameState) -> GameState:
    """Gives the governors' orders as the player's turn opens, so that the forecast includes them."""
    empire = without_finished(view_of(game, PLAYER))
    game = game.with_empire(empire)
    layers = empire.governed.union(*(colony.governed for colony in empire.colonies))
    if not (layers or empire.governing.rested) or empire.out_on is not None:
        return game
    context = PlanningContext(game, PLAYER, game.rules.minds[STANDARD], governing=True)
    # This goes first, so that the other governors plan for the energy that it frees.
    plan_lean_switches(context)
    deeds: dict[Layer, list[GivenOrder]] = {Layer.QUEUES: list(context.deeds)} if context.deeds else {}
    for layer, plan in PLANNERS:
        if layer in layers:
            context.layer, done = layer, len(context.deeds)
            plan(context)
            deeds.setdefault(layer, []).extend(context.deeds[done:])
    # The sliders are set after the standing orders, which may also be left over from an earlier turn.
    view = context.view.of(keep_needs(context.view)) if _sells_a_need(context) else context.view
    deeds[Layer.STORE] = _store_deeds(deeds.get(Layer.STORE, []), empire, context.view.empire, view)
    lines = (line for layer, given in deeds.items() for line in deed_lines(layer, given))
    after = with_holdups(view, context.holdups).with_news(*lines)
    queued = {project.id for _, projects in after.queues() for project in projects if context.owns(project)}
    paid = max(0, empire.stock.get(CREDITS, 0) - after.stock.get(CREDITS, 0))
    record = replace(after.governing, projects=frozenset(queued), paid=paid)
    return context.game_after_orders().with_empire(replace(after, governing=record))


def _store_deeds(given: list[GivenOrder], opening: Empire, planned: Empire, view: View) -> list[GivenOrder]:
    """Returns the deeds to tell of. A standing order that was amended is told once, as it now stands."""
    for good, band in view.empire.standing.items():
        if band != planned.standing[good]:
            given = [d for d in given if not (isinstance(d.order, SetStandingOrder) and d.order.good == good)]
            if band != opening.standing.get(good):
                name, kept = product_name(view.rules, good), units(band.sell_above or 0)
                why = f"will sell {name} only above {kept}, since the work in hand needs that much"
                given.append(GivenOrder(SetStandingOrder(good, band), why=why))
    return given


def _sells_a_need(context: PlanningContext) -> bool:
    """Returns whether a standing order sells a good down to less than this turn's need."""
    expected, stock = forecast(context.view), context.view.empire.stock
    return any(
        deal.units < 0 and stock.get(deal.good, 0) + deal.units * UNIT < expected.needs[deal.good]
        for deal in expected.deals
    )

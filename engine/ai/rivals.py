"""Computer empires. They see through the same fog, and give the same orders, as the player."""

from collections.abc import Callable, Mapping

from engine.ai.beacon import plan_beacon, plan_corner, plan_stage_purchases
from engine.ai.buildings import plan_bargains, plan_buildings
from engine.ai.commons import plan_commons
from engine.ai.council import plan_council
from engine.ai.defences import plan_defences, plan_garrisons
from engine.ai.dilemmas import plan_dilemma
from engine.ai.diplomacy import plan_diplomacy, plan_peace
from engine.ai.expansion import plan_convoys, plan_expansion
from engine.ai.fleet_groups import split_by_role
from engine.ai.installations import plan_installations
from engine.ai.kitchens import plan_kitchens
from engine.ai.look_ahead.army import plan_army
from engine.ai.look_ahead.following import plan_ahead, plan_early_great_work
from engine.ai.look_ahead.great_works import resume_work
from engine.ai.look_ahead.striking import plan_strike
from engine.ai.look_ahead.workshops import plan_workshops
from engine.ai.market_day import plan_market_day
from engine.ai.mobilising import plan_mobilising
from engine.ai.peace import plan_peace_terms
from engine.ai.planning_context import GivenOrder, PlanningContext
from engine.ai.plots import plan_plots
from engine.ai.politics import plan_politics
from engine.ai.quarrels import plan_withdrawals
from engine.ai.queues import plan_patrols, plan_productivity, plan_refits
from engine.ai.readiness import plan_rations
from engine.ai.research import plan_great_work, plan_great_work_first, plan_research
from engine.ai.safe_routes import hold_back
from engine.ai.secrets import plan_digs, plan_finds
from engine.ai.shipbuilding import plan_last_stand, plan_shipbuilding
from engine.ai.sliders import plan_sliders
from engine.ai.store import plan_store, plan_upkeep
from engine.ai.war import plan_war
from engine.ai.ways import plan_way
from engine.base.dice import Dice
from engine.base.lots import by_lot
from engine.rules.minds import Layer, Mind
from engine.state.game import GameState
from engine.victory.score import score_of

# In order: those that come first have first call on the spare credits.
PLANNERS: tuple[tuple[Layer, Callable[[PlanningContext], None]], ...] = (
    (Layer.DIPLOMACY, plan_dilemma),  # no governor answers one
    (Layer.DIPLOMACY, plan_council),
    (Layer.PLOTS, plan_plots),
    (Layer.PLOTS, plan_digs),
    (Layer.KITCHEN, plan_kitchens),
    (Layer.STORE, plan_store),
    (Layer.STORE, plan_stage_purchases),
    (Layer.QUEUES, plan_workshops),
    (Layer.WAR, plan_army),
    (Layer.WAR, plan_mobilising),
    (Layer.WAR, plan_last_stand),
    (Layer.QUEUES, plan_bargains),
    (Layer.QUEUES, plan_productivity),
    (Layer.EXPANSION, split_by_role),
    (Layer.EXPANSION, plan_finds),
    (Layer.EXPANSION, plan_expansion),
    (Layer.EXPANSION, plan_convoys),
    (Layer.DIPLOMACY, plan_politics),
    (Layer.DIPLOMACY, plan_peace_terms),
    (Layer.DIPLOMACY, plan_diplomacy),
    (Layer.DIPLOMACY, plan_strike),
    (Layer.WAR, plan_peace),
    (Layer.WAR, plan_garrisons),
    (Layer.WAR, plan_war),
    (Layer.WAR, hold_back),
    (Layer.WAR, plan_defences),
    (Layer.DIPLOMACY, plan_withdrawals),
    (Layer.KITCHEN, plan_rations),
    (Layer.QUEUES, plan_patrols),
    (Layer.QUEUES, plan_refits),
    (Layer.RESEARCH, plan_research),
    (Layer.RESEARCH, plan_early_great_work),
    (Layer.QUEUES, plan_installations),
    (Layer.QUEUES, plan_buildings),
    (Layer.WAR, plan_shipbuilding),
    (Layer.QUEUES, plan_beacon),
    (Layer.STORE, plan_corner),
    (Layer.RESEARCH, plan_great_work),
    (Layer.RESEARCH, plan_great_work_first),
    (Layer.RESEARCH, resume_work),
    (Layer.SLIDERS, plan_sliders),
    (Layer.SLIDERS, plan_commons),
    (Layer.STORE, plan_upkeep),
    (Layer.STORE, plan_market_day),
)


def _play_seat(
    game: GameState, seat: int, mind: Mind, between: Callable[[], None]
) -> tuple[GameState, list[GivenOrder]]:
    """Gives one empire's orders for this turn."""
    resting = mind.sloth and (game.turn + seat) % mind.sloth == 0
    if resting or game.empires[seat].out_on is not None:
        return game, []
    context = PlanningContext(game, seat, mind)
    plan_ahead(context)
    plan_way(context)
    for layer, plan in PLANNERS:
        if layer not in mind.ignores:
            between()
            plan(context)
    return context.game_after_orders(), context.deeds


def play_rivals(
    game: GameState,
    minds: Mapping[int, str],
    log: list[GivenOrder],
    between: Callable[[], None] = lambda: None,
) -> GameState:
    """Gives every rival's orders. The lowest score goes first, and so has first pick at the Store."""
    seats = by_lot(Dice(game.seed, game.turn), minds, "rivals")
    for seat in sorted(seats, key=lambda seat: score_of(game.rules, game.empires[seat])):
        game, deeds = _play_seat(game, seat, game.rules.minds[minds[seat]], between)
        log += deeds
    return game

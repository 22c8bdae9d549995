"""An expert in the middle of its planning."""

from engine.ai.look_ahead.following import plan_ahead
from engine.ai.planning_context import PlanningContext
from engine.base.records import replace
from engine.rules.leaders import NEUTRAL
from tests.builders.met_rivals import changed

TURN = 50


def expert(game, plan=None, seat=0):
    game = changed(game, seat, strategy=plan) if plan else game
    context = PlanningContext(game, seat, game.rules.minds["expert"])
    context.character = replace(NEUTRAL, warns=False)
    plan_ahead(context)
    return context

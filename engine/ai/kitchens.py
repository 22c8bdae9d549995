"""The planner of kitchens."""

from engine.ai.planning_context import PlanningContext
from engine.orders.kitchens import RunKitchen
from engine.rules.minds import Layer
from engine.state.food import Policy, Service


def plan_kitchens(context: PlanningContext) -> None:
    for colony in context.colonies(Layer.KITCHEN):
        if colony.census >= context.planners.kitchens.least_census and not colony.kitchen.automatic:
            why = "sent out away teams, since a cantina raises output"
            context.give(RunKitchen(colony.system, Policy(Service.CANTINA, selling=True)), colony.system, why)
        elif not colony.kitchen.automatic:
            least = context.planners.kitchens.least_census
            context.hold_up(f"opens no cantina at a colony until it grows to Census {least}")

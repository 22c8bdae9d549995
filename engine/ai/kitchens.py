"""The planner of kitchens."""

from engine.ai.planning_context import Desk
from engine.orders.kitchens import RunKitchen
from engine.rules.minds import Layer
from engine.state.food import Policy, Service


def plan_kitchens(desk: Desk) -> None:
    for colony in desk.colonies(Layer.KITCHEN):
        if colony.census >= desk.planners.kitchens.least_census and not colony.kitchen.automatic:
            why = "sent out away teams, since a cantina raises output"
            desk.give(RunKitchen(colony.system, Policy(Service.CANTINA, selling=True)), colony.system, why)
        elif not colony.kitchen.automatic:
            desk.hold_up(
                f"opens no cantina at a colony until it grows to Census {desk.planners.kitchens.least_census}"
            )

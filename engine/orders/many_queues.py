"""Queueing one project at several colonies."""

from engine.base.errors import Refused
from engine.base.field_types import SystemId
from engine.orders.order import Order, own_colony
from engine.orders.projects import AddProject
from engine.projects.queue_listings import offer_of
from engine.state.empire import Empire, queues_of
from engine.state.projects import Plan, Queue
from engine.view.own import View


class AddProjects(Order, frozen=True):
    """Adds a project to the first queue that takes it at each colony, and passes over those with none."""

    systems: tuple[SystemId, ...]
    plan: Plan

    def change(self, view: View) -> Empire:
        if not self.systems:
            raise Refused("Name the colonies that are to build it.")
        before = view
        for system in dict.fromkeys(self.systems):
            if queue := queue_taking(view, system, self.plan):
                view = view.of(AddProject(queue, self.plan).change(view))
        if view is before:
            raise Refused("None of those colonies can build that.")
        return view.empire


def queue_taking(view: View, system: int, plan: Plan) -> Queue | None:
    """Returns the first of a colony's queues that the plan can join now."""
    offered = ((queue, offer_of(view, queue, plan)) for queue, _ in queues_of(own_colony(view, system)))
    return next((queue for queue, offer in offered if offer and not offer.obstacle), None)

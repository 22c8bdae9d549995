"""The project queues as a player sees them: what is in them, and what could be."""

from collections.abc import Mapping

from engine.economy.works import WORKS, priced
from engine.errors import Refused
from engine.records import Record
from engine.state.colony import Colony
from engine.state.empire import queues_of
from engine.state.projects import Plan, Project, Queue
from engine.view import View


class Listing(Record, frozen=True):
    project: Project
    name: str
    about: str
    cost: Mapping[str, int]


class Offer(Record, frozen=True):
    plan: Plan
    heading: str
    name: str
    about: str
    cost: Mapping[str, int]
    obstacle: str | None


def open_queue(view: View, queue: Queue) -> tuple[Colony | None, tuple[Project, ...]]:
    """The queue's colony and projects. Raises Refused if the empire has no such queue."""
    if queue == Queue():
        return None, view.empire.queue
    colony = view.empire.colony(queue.system)
    if colony is None or (projects := dict(queues_of(colony)).get(queue)) is None:
        raise Refused("You have no project queue there.")
    return colony, projects


def queue_name(view: View, queue: Queue) -> str:
    if queue.system is None:
        return "Empire"
    system = view.chart.systems[queue.system]
    return system.name if queue.planet is None else system.planet_name(queue.planet)


def queues_at(view: View, colony: Colony) -> list[Queue]:
    """The empire's queue and this colony's, in funding order, without those that nothing can be put in."""
    queues = [Queue(), *(queue for queue, _ in queues_of(colony))]
    return [queue for queue in queues if any(work.plans(view.rules, queue) for work in WORKS.values())]


def listings(view: View, queue: Queue) -> list[Listing]:
    rules = view.rules
    colony, projects = open_queue(view, queue)
    costs = {project.id: cost for project, cost in priced(rules, colony, projects)}
    return [
        Listing(
            p, WORKS[p.plan.kind].name(rules, p.plan), WORKS[p.plan.kind].about(rules, p.plan), costs[p.id]
        )
        for p in projects
    ]


def offers(view: View, queue: Queue) -> list[Offer]:
    rules = view.rules
    colony, projects = open_queue(view, queue)
    return [
        Offer(
            plan,
            work.heading,
            work.name(rules, plan),
            work.about(rules, plan),
            work.cost(rules, colony, plan, sum(p.plan == plan and not p.paused for p in projects)),
            work.obstacle(view, colony, queue, plan),
        )
        for work in WORKS.values()
        for plan in work.plans(rules, queue)
    ]

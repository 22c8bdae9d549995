"""The project queues as a player sees them: what is in them, and what could be."""

from collections.abc import Iterable, Mapping

from engine.base.errors import Refused
from engine.base.records import Record, replace
from engine.projects.catalogue import (
    PROJECT_RULES,
    price,
    priced,
    scale_for,
    title_in_queue,
    with_counts_ahead,
)
from engine.projects.kind import ProjectRules, Slot
from engine.state.colony import Colony
from engine.state.empire import queues_of
from engine.state.projects import Plan, Project, ProjectKind, Queue
from engine.view.own import View

LARGEST_BATCH = 999


class Listing(Record, frozen=True):
    project: Project
    name: str
    about: str
    cost: Mapping[str, int]


class Quote(Record, frozen=True):
    plan: Plan
    cost: Mapping[str, int]
    obstacle: str | None
    count: int


class ProjectChoice(Quote, frozen=True):
    """A quote, with the words for a menu."""

    heading: str
    name: str
    about: str
    caution: str | None
    brings: str


def find_queue(view: View, queue: Queue) -> tuple[Colony | None, tuple[Project, ...]]:
    """Returns the queue's colony and projects. Raises Refused if the empire has no such queue."""
    if queue.system is None and queue.planet is None:
        return None, view.empire.queue
    colony = view.empire.colony(queue.system)
    holder = colony.site(queue.planet) if colony and queue.planet is not None else colony
    if holder is None:
        raise Refused("You have no project queue there.")
    return colony, holder.queue


def queue_name(view: View, queue: Queue) -> str:
    if queue.system is None:
        return "Empire"
    system = view.chart.systems[queue.system]
    return system.name if queue.planet is None else system.planet_name(queue.planet)


def queues_at(colony: Colony) -> list[Queue]:
    """Returns the empire's queue and this colony's, in funding order."""
    return [Queue(), *(queue for queue, _ in queues_of(colony))]


def listings(view: View, queue: Queue) -> list[Listing]:
    rules = view.rules
    colony, projects = find_queue(view, queue)
    scale = scale_for(view, (project.plan for project in projects))
    costs = {project.id: cost for project, cost in priced(rules, colony, projects, scale)}
    names = {
        p.id: title_in_queue(Slot(view, queue, p.plan, ahead, colony), p.count)
        for p, ahead in with_counts_ahead(projects)
    }
    return [
        Listing(p, names[p.id], PROJECT_RULES[p.plan.kind].about(rules, p.plan), costs[p.id])
        for p in projects
    ]


def offers(view: View, queue: Queue, at: int | None = None) -> list[ProjectChoice]:
    """Returns what could be added to a queue.

    `at` is where a great work would stand: by default, the first colony.
    """
    return [_offer(view, queue, plan) for plan in plans_on_offer(view, queue, at)]


def plans_on_offer(view: View, queue: Queue, at: int | None = None) -> list[Plan]:
    """Returns the plans of `offers`, without their prices and words."""
    return [plan for work in PROJECT_RULES.values() for plan in _plans(view, work, queue, at)]


def offer_of(view: View, queue: Queue, plan: Plan) -> Quote | None:
    """Returns one of `offers`, without its words and without working out the rest."""
    return (
        _quote(view, queue, plan)
        if plan in _plans(view, PROJECT_RULES[plan.kind], queue, plan.system)
        else None
    )


def _plans(view: View, work: ProjectRules, queue: Queue, at: int | None) -> Iterable[Plan]:
    colony = find_queue(view, queue)[0] or view.empire.colony(at) or next(iter(view.empire.colonies), None)
    return work.plans(view, colony, queue) if colony and queue.level in work.levels else ()


def _offer(view: View, queue: Queue, plan: Plan) -> ProjectChoice:
    work, quote = PROJECT_RULES[plan.kind], _quote(view, queue, plan)
    owner, projects = find_queue(view, queue)
    slot = Slot(view, queue, plan, _ahead(_like(projects, plan)), owner)
    words = work.shelf(view.rules, plan), title_in_queue(slot, quote.count), work.about(view.rules, plan)
    notes = work.caution(slot), work.brings(slot)
    return ProjectChoice(plan, quote.cost, quote.obstacle, quote.count, *words, *notes)


def _like(projects: Iterable[Project], plan: Plan) -> list[Project]:
    work = PROJECT_RULES[plan.kind]
    kin = work.likeness(plan)
    return [p for p in projects if p.plan.kind is plan.kind and work.likeness(p.plan) == kin]


def _ahead(like: Iterable[Project]) -> int:
    """Counts the projects that would finish before a new one, which overtakes those that are paused."""
    return sum([not project.paused for project in like])


def _quote(view: View, queue: Queue, plan: Plan) -> Quote:
    rules, work, (owner, projects) = view.rules, PROJECT_RULES[plan.kind], find_queue(view, queue)
    like = _like(projects, plan)
    slot = Slot(view, queue, plan, sum([project.count for project in like]), owner)
    count = max(1, min(work.waiting(slot) or 1, LARGEST_BATCH))
    sited = replace(plan, planet=queue.planet) if plan.kind is ProjectKind.BUILDING else plan
    cost = price(rules, owner, sited, _ahead(like), count, scale_for(view, [plan]))
    return Quote(plan, cost, work.obstacle(slot), count)

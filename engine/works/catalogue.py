"""Every kind of work, in the order in which they are offered."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from engine.rules.model import Rules
from engine.state.colony import Colony
from engine.state.projects import Plan, Project, WorkKind
from engine.works.belts import BeltMine
from engine.works.buildings import Building, GreatWork
from engine.works.colony import Outpost, Productivity, Propaganda
from engine.works.ships import Refit, Unit
from engine.works.terraforming import Climate, Terraform
from engine.works.work import Work

WORKS: Mapping[WorkKind, Work] = {
    work.kind: work()
    for work in (
        Productivity,
        Propaganda,
        Outpost,
        BeltMine,
        Unit,
        Refit,
        Building,
        Climate,
        Terraform,
        GreatWork,
    )
}


def likeness(plan: Plan) -> Plan:
    return WORKS[plan.kind].likeness(plan)


def ranked(projects: Iterable[Project]) -> Iterator[tuple[Project, int]]:
    """One queue's projects, the paused last, each with the number of like projects ahead of it."""
    ahead: Counter[Plan] = Counter()
    for project in sorted(projects, key=lambda project: project.paused):
        like = likeness(project.plan)
        yield project, ahead[like]
        ahead[like] += 1


def priced(
    rules: Rules, colony: Colony | None, projects: Iterable[Project]
) -> Iterator[tuple[Project, Mapping[str, int]]]:
    for project, ahead in ranked(projects):
        yield project, WORKS[project.plan.kind].cost(rules, colony, project.plan, ahead)

"""Every kind of project, in the order in which they are offered."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from operator import attrgetter
from typing import NamedTuple

from engine.base.amounts import portion
from engine.base.records import replace
from engine.projects.beacon import BeaconStageProject
from engine.projects.belts import BeltMine
from engine.projects.buildings import Building, GreatWork
from engine.projects.colony import Outpost, Productivity, Propaganda
from engine.projects.kind import ProjectRules, Slot
from engine.projects.research import Advance, Study, Variant
from engine.projects.ships import Refit, Unit
from engine.projects.terraforming import Climate, Terraform
from engine.research.deck import price_percent, study_cost
from engine.research.tech_levels import total_output
from engine.rules.model import Rules
from engine.state.colony import Colony
from engine.state.projects import Plan, Project, ProjectKind
from engine.view.own import View

PROJECT_RULES: Mapping[ProjectKind, ProjectRules] = {
    work.kind: work()
    for work in (
        Advance,
        Variant,
        Study,
        Productivity,
        Propaganda,
        Outpost,
        BeltMine,
        Refit,
        Unit,
        Building,
        Climate,
        Terraform,
        GreatWork,
        BeaconStageProject,
    )
}


def likeness(plan: Plan) -> Plan:
    return PROJECT_RULES[plan.kind].likeness(plan)


def with_counts_ahead(projects: Sequence[Project]) -> Iterator[tuple[Project, int]]:
    """Yields one queue's projects, the paused last, each with the number of like projects ahead of it."""
    if len(projects) == 1:
        yield projects[0], 0
        return
    ahead: dict[Plan, int] = {}
    for project in sorted(projects, key=attrgetter("paused")):
        before = ahead.get(like := likeness(project.plan), 0)
        yield project, before
        ahead[like] = before + project.count


class PriceScale(NamedTuple):
    """What the prices in the empire's queue depend on."""

    output: int = 1
    card: int = 100  # percent of a discovery's listed cost


_UNSCALED = PriceScale()


def scale_for(view: View, plans: Iterable[Plan]) -> PriceScale:
    """Returns the scale. Each part is worked out only if one of these plans is priced by it."""
    kinds = {plan.kind for plan in plans}
    return PriceScale(
        total_output(view) if any(PROJECT_RULES[kind].per_output for kind in kinds) else 1,
        price_percent(view.rules, view.empire) if ProjectKind.STUDY in kinds else 100,
    )


def price(
    rules: Rules, colony: Colony | None, plan: Plan, ahead: int, count: int, scale: PriceScale = _UNSCALED
) -> Mapping[str, int]:
    work = PROJECT_RULES[plan.kind]
    if plan.kind is ProjectKind.STUDY:
        return study_cost(rules, str(plan.what), scale.card)
    cost, times = work.cost(rules, colony, plan, ahead), scale.output if work.per_output else count
    return cost if times == 1 else portion(cost, times, 1)


def priced(
    rules: Rules, colony: Colony | None, projects: Sequence[Project], scale: PriceScale = _UNSCALED
) -> Iterator[tuple[Project, Mapping[str, int]]]:
    for project, ahead in with_counts_ahead(projects):
        yield project, price(rules, colony, _sited(colony, project), ahead, project.count, scale)


def _sited(colony: Colony | None, project: Project) -> Plan:
    """Returns the plan to price. A building's names its planet, where lower levels may stand."""
    if colony is None or project.plan.kind is not ProjectKind.BUILDING:
        return project.plan
    for site in colony.sites:
        if project in site.queue:
            return replace(project.plan, planet=site.planet)
    return replace(project.plan, planet=None)


def title_in_queue(slot: Slot, count: int) -> str:
    return _counted(PROJECT_RULES[slot.plan.kind].name_in_queue(slot), count)


def title(view: View, plan: Plan, count: int) -> str:
    return _counted(PROJECT_RULES[plan.kind].name(view, plan), count)


def _counted(name: str, count: int) -> str:
    return name if count == 1 else f"{count} × {name}"

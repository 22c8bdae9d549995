"""The kinds of work that a project can be: what each costs, where it is allowed and what it leaves behind."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from engine.fleets.units import launch
from engine.galaxy.systems import capacity
from engine.records import Frozen, replace
from engine.rules.economy import CREDITS
from engine.rules.model import Rules
from engine.state.colony import Built, Colony
from engine.state.draft import Draft
from engine.state.empire import queues_of
from engine.state.projects import Plan, Project, Queue, WorkKind
from engine.view import View


class Work:
    heading: str
    repeats = False

    def plans(self, rules: Rules, queue: Queue) -> Iterable[Plan]:
        """What this kind of queue could hold, whether or not it is allowed just now."""
        raise NotImplementedError

    def name(self, rules: Rules, plan: Plan) -> str:
        raise NotImplementedError

    def about(self, rules: Rules, plan: Plan) -> str:
        raise NotImplementedError

    def cost(self, rules: Rules, colony: Colony | None, plan: Plan, ahead: int) -> Mapping[str, int]:
        """`ahead` counts the like projects that will finish first."""
        raise NotImplementedError

    def obstacle(self, view: View, colony: Colony | None, queue: Queue, plan: Plan) -> str | None:
        """Why one more cannot be queued."""
        return None

    def finish(self, rules: Rules, draft: Draft, queue: Queue, plan: Plan) -> None:
        raise NotImplementedError


def queued(colony: Colony, plan: Plan) -> int:
    return sum(project.plan == plan for _, projects in queues_of(colony) for project in projects)


class Productivity(Work):
    heading = "Colony"
    repeats = True

    def plans(self, rules: Rules, queue: Queue) -> Iterable[Plan]:
        return [Plan(WorkKind.PRODUCTIVITY)] if queue.system is not None and queue.planet is None else []

    def name(self, rules: Rules, plan: Plan) -> str:
        return "Productivity"

    def about(self, rules: Rules, plan: Plan) -> str:
        return "One more point of Productivity. Output is RAW times the lower of Productivity and Census."

    def cost(self, rules: Rules, colony: Colony | None, plan: Plan, ahead: int) -> Mapping[str, int]:
        assert colony is not None
        return Frozen({CREDITS: rules.colonies.productivity_cost * (colony.productivity + ahead + 1)})

    def obstacle(self, view: View, colony: Colony | None, queue: Queue, plan: Plan) -> str | None:
        assert colony is not None
        most = capacity(view.rules, view.chart.systems[colony.system]).value
        if colony.productivity + queued(colony, plan) >= most:
            return f"Productivity cannot pass this system's Capacity of {most}."
        return None

    def finish(self, rules: Rules, draft: Draft, queue: Queue, plan: Plan) -> None:
        assert queue.system is not None
        colony = draft.colonies[queue.system]
        draft.colonies[queue.system] = replace(colony, productivity=colony.productivity + 1)


class Unit(Work):
    heading = "Ships"
    repeats = True

    def plans(self, rules: Rules, queue: Queue) -> Iterable[Plan]:
        in_system = queue.system is not None and queue.planet is None
        return [Plan(WorkKind.UNIT, key) for key in rules.designs if in_system]

    def name(self, rules: Rules, plan: Plan) -> str:
        return rules.designs[str(plan.what)].name

    def about(self, rules: Rules, plan: Plan) -> str:
        return rules.designs[str(plan.what)].about

    def cost(self, rules: Rules, colony: Colony | None, plan: Plan, ahead: int) -> Mapping[str, int]:
        return rules.designs[str(plan.what)].cost

    def finish(self, rules: Rules, draft: Draft, queue: Queue, plan: Plan) -> None:
        assert queue.system is not None
        launch(draft, queue.system, str(plan.what))


class Building(Work):
    heading = "Buildings"

    def plans(self, rules: Rules, queue: Queue) -> Iterable[Plan]:
        level = None if queue.system is None else "system" if queue.planet is None else "planet"
        return [Plan(WorkKind.BUILDING, key) for key, kind in rules.buildings.items() if kind.queue == level]

    def name(self, rules: Rules, plan: Plan) -> str:
        return rules.buildings[str(plan.what)].name

    def about(self, rules: Rules, plan: Plan) -> str:
        return rules.buildings[str(plan.what)].about

    def cost(self, rules: Rules, colony: Colony | None, plan: Plan, ahead: int) -> Mapping[str, int]:
        return rules.buildings[str(plan.what)].cost

    def obstacle(self, view: View, colony: Colony | None, queue: Queue, plan: Plan) -> str | None:
        assert colony is not None
        if Built(str(plan.what), queue.planet) in colony.buildings:
            return "One stands here already."
        if any(project.plan == plan for project in dict(queues_of(colony))[queue]):
            return "One is in this queue already."
        return None

    def finish(self, rules: Rules, draft: Draft, queue: Queue, plan: Plan) -> None:
        assert queue.system is not None
        colony = draft.colonies[queue.system]
        built = Built(str(plan.what), queue.planet)
        draft.colonies[queue.system] = replace(colony, buildings=(*colony.buildings, built))


WORKS: Mapping[WorkKind, Work] = {
    WorkKind.PRODUCTIVITY: Productivity(),
    WorkKind.UNIT: Unit(),
    WorkKind.BUILDING: Building(),
}


def priced(
    rules: Rules, colony: Colony | None, projects: Iterable[Project]
) -> Iterator[tuple[Project, Mapping[str, int]]]:
    """One queue's projects with their costs: those that are funded, in order, then the paused."""
    ahead: Counter[Plan] = Counter()
    for project in sorted(projects, key=lambda project: project.paused):
        yield project, WORKS[project.plan.kind].cost(rules, colony, project.plan, ahead[project.plan])
        ahead[project.plan] += 1

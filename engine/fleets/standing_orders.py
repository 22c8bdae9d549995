"""Standing orders take their next step as a turn opens, so that the player and the forecast see it."""

from functools import lru_cache

from engine.base.records import replace
from engine.fleets.auto_explore import next_lane
from engine.fleets.barred_lanes import open_jumps
from engine.fleets.joining import join_fleets
from engine.fleets.repairs import queue_repairs, sent_for_repair
from engine.fleets.standing_down import review_orders, stand_down
from engine.projects.queue_listings import LARGEST_BATCH, offer_of
from engine.research.tech_levels import designs_open_to
from engine.rules.fleets import Design, UnitKind
from engine.rules.model import Rules
from engine.state.colony import Colony
from engine.state.draft import Draft
from engine.state.empire import Empire
from engine.state.fleet import Fleet, Task
from engine.state.fleet_news import TurnedBack
from engine.state.projects import Plan, Project, ProjectKind, Queue
from engine.units.patrols import full_patrol, guards
from engine.units.squads import exploring_bonus, is_armed
from engine.view.own import View


def continue_orders(view: View) -> Empire:
    view = view.of(review_orders(view))
    view = view.of(join_fleets(view))
    draft = Draft(view.empire)
    for fleet in view.empire.fleets:
        if fleet.task is Task.EXPLORE:
            _keep_exploring(view, draft, fleet)
        elif fleet.task is Task.REPAIR and fleet.destination is None:
            dock(view, draft, fleet)
    for colony in view.empire.colonies:
        if colony.keep_patrolled and not colony.blockaded:  # the besiegers would sink them one by one
            queue_patrol(view, draft, colony)
    return draft.done()


def dock(view: View, draft: Draft, fleet: Fleet) -> None:
    """Queues repairs for a fleet that has come for them. It then holds, or waits and goes on exploring."""
    waiting = queue_repairs(view, draft, fleet)
    if not fleet.resumes:
        draft.set_fleet(fleet.holding())
    elif waiting:
        draft.set_fleet(fleet)
    else:
        _keep_exploring(view, draft, fleet)


def queue_patrol(view: View, draft: Draft, colony: Colony) -> None:
    """Queues the cheapest armed ships, until those here and those on order make a full patrol."""
    short = full_patrol(view, colony.system, colony).value - guards(view).get(colony.system, 0)
    if short <= 0:
        return
    projects = draft.projects(queue := Queue(colony.system))
    building = [project for project in projects if project.plan.kind is ProjectKind.UNIT]
    short -= sum([project.count for project in building if _can_patrol(view.designs[str(project.plan.what)])])
    if short <= 0:
        return
    by_cost = _patrol_designs(view.rules, view.empire.seat, view.empire.race)
    offered = (offer_of(view, queue, Plan(ProjectKind.UNIT, key)) for key in by_cost)
    if cheapest := next((offer for offer in offered if offer and not offer.obstacle), None):
        batch = Project(draft.new_id(), cheapest.plan, count=min(short, LARGEST_BATCH))
        draft.set_projects(queue, (*projects, batch))


@lru_cache(maxsize=32)
def _patrol_designs(rules: Rules, seat: int, race: str) -> list[str]:
    """Returns the armed ships that an empire can build, the cheapest first."""
    designs = {
        key: design for key, design in designs_open_to(rules, seat, race).items() if _can_patrol(design)
    }
    return sorted(designs, key=lambda key: (sum(designs[key].cost.values()), -designs[key].level))


def _can_patrol(design: Design) -> bool:
    return design.kind is UnitKind.SHIP and is_armed(design)


def _keep_exploring(view: View, draft: Draft, fleet: Fleet) -> None:
    able = exploring_bonus(view.rules, fleet)
    if able and (onward := next_lane(view, fleet)):
        draft.set_fleet(onward)
    elif homeward := sent_for_repair(view, fleet):
        draft.set_fleet(replace(homeward, resumes=True))
        draft.report(TurnedBack(homeward.goal, fleet.id))
        if homeward.destination is None:
            queue_repairs(view, draft, homeward)
    elif not able:
        stand_down(draft, fleet, "It has no healthy Scouts, and no colony can mend them.")
    else:
        stand_down(draft, fleet, out_of_lanes(view))


def out_of_lanes(view: View) -> str:
    if view.barred and view.chart.frontier:
        reached = open_jumps(view, view.empire.home)
        if not any(system in reached for system in view.chart.frontier):
            return "Hostile natives bar the way to every unexplored lane. Pay, court or beat them."
    if view.chart.unexplored_lanes:
        return "No unexplored lane is within its range. Extend your supply, or choose a lane yourself."
    return "Every lane is explored."

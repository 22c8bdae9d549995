"""Beacons, in words."""

from engine.rules.wording import goods_text
from engine.state.beacon import Beacon, is_finished, lacking, stages_left, turns_to_hold
from engine.state.projects import ProjectKind
from engine.view.names import name_of
from engine.view.own import View


def beacon_text(view: View, seat: int, beacon: Beacon, in_full: bool = True) -> str:
    """Returns whose the Beacon is, where it stands, how far it has come and, in full, what it lacks."""
    system = view.chart.systems.get(beacon.system)
    whose = "Your Beacon" if seat == view.empire.seat else f"The Beacon of {name_of(view, seat)}"
    return f"{whose}{f' at {system.name}' if system else ''}: {progress_text(view, beacon, in_full)}."


def progress_text(view: View, beacon: Beacon, in_full: bool) -> str:
    rules = view.rules
    if is_finished(rules, beacon):
        return f"{'dark' if beacon.dark else 'shining'}, {beacon.held} of {turns_to_hold(rules)} turns"
    stage, lacks = stages_left(rules, beacon)[0], lacking(rules, beacon)
    state = f"{beacon.stages} of {len(rules.beacon_stages)} stages"
    return f"{state}; the {stage.name} lacks {goods_text(rules, lacks)}" if lacks and in_full else state


def building_text(view: View) -> str:
    """Returns how the player would go on with a Beacon, or nothing once every stage is built or queued."""
    plans = (project.plan for _, projects in view.empire.queues() for project in projects)
    queued = sum(plan.kind is ProjectKind.BEACON for plan in plans)
    stages = stages_left(view.rules, view.empire.beacon)[queued:]
    if not stages:
        return ""
    return (
        f"The Beacon's {stages[0].name} is built in a system's queue. "
        f"It takes {stages[0].discoveries} discoveries, and you have {len(view.empire.studies)}."
    )

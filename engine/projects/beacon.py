"""The stages of the Beacon, which are built one at a time in one system's queue."""

from collections.abc import Iterable, Mapping

from engine.base.records import replace
from engine.projects.kind import ProjectRules, Slot
from engine.rules.model import Rules
from engine.rules.wording import goods_text
from engine.state.beacon import Beacon, is_too_late, next_stage, turns_to_hold
from engine.state.colony import Colony
from engine.state.draft import Draft
from engine.state.empire import Empire
from engine.state.projects import Plan, Project, ProjectKind, Queue
from engine.surface.deposits import KnownGround
from engine.view.own import View


def stage_in_hand(empire: Empire) -> tuple[int, Project] | None:
    """Returns a stage that the empire has queued, with its system."""
    queued = ((c.system, p) for c in empire.colonies for p in c.queue if p.plan.kind is ProjectKind.BEACON)
    return next(queued, None)


def stage_under_way(rules: Rules, empire: Empire) -> tuple[int, Project] | None:
    """Returns the next stage with its system, if it is queued. Any later ones wait for it."""
    plan = Plan(ProjectKind.BEACON, next_stage(rules, empire.beacon))
    return next(
        (
            (c.system, p)
            for c in empire.colonies
            for p in c.queue
            if p.plan.kind is plan.kind and p.plan.what == plan.what
        ),
        None,
    )


def awaits_earlier_stage(rules: Rules, plan: Plan, queued: Iterable[Project]) -> bool:
    """Returns whether the plan is a stage that gets nothing yet, since an earlier one is in its queue."""
    return plan.kind is ProjectKind.BEACON and not _stages_in(queued).isdisjoint(_before(rules, plan))


def _stages_in(queued: Iterable[Project]) -> set[str]:
    return {str(project.plan.what) for project in queued if project.plan.kind is ProjectKind.BEACON}


def _before(rules: Rules, plan: Plan) -> list[str]:
    stages = list(rules.beacon_stages)
    return stages[: stages.index(str(plan.what))]


def is_open(view: View) -> bool:
    return view.rules.victory.by_beacon and view.empires > 1


class BeaconStageProject(ProjectRules):
    kind, heading, levels = ProjectKind.BEACON, "The Beacon", ("system",)
    volatile = True  # a stage that waits is dropped with the one before it

    def choices(self, rules: Rules, queue: Queue) -> Iterable[str]:
        return rules.beacon_stages

    def plans(self, view: View, colony: Colony, queue: Queue) -> Iterable[Plan]:
        built = view.empire.beacon.stages if view.empire.beacon else 0
        return [Plan(self.kind, key) for key in list(view.rules.beacon_stages)[built:] if is_open(view)]

    def name(self, view: View, plan: Plan) -> str:
        return f"Beacon {view.rules.beacon_stages[str(plan.what)].name}"

    def about(self, rules: Rules, plan: Plan) -> str:
        return (
            f"{self._place(rules, plan)} of a way to win. Finished, it wins after "
            f"{turns_to_hold(rules)} turns on {goods_text(rules, rules.beacon.power)} a turn. "
            "Everyone will know where it stands."
        )

    def brings(self, slot: Slot) -> str:
        return self._place(slot.rules, slot.plan)

    def _place(self, rules: Rules, plan: Plan) -> str:
        stages = list(rules.beacon_stages)
        return f"Stage {stages.index(str(plan.what)) + 1} of {len(stages)}"

    def cost(self, rules: Rules, colony: Colony | None, plan: Plan, ahead: int) -> Mapping[str, int]:
        return rules.beacon_stages[str(plan.what)].cost

    def obstacle(self, slot: Slot) -> str | None:
        view, empire, stage = slot.view, slot.view.empire, slot.rules.beacon_stages[str(slot.plan.what)]
        beacon, queued = empire.beacon, stage_in_hand(empire)
        if not is_open(view):
            return "This campaign cannot be won by the Beacon."
        if beacon and beacon.stages and beacon.system != slot.queue.system:
            return f"Your Beacon stands at {view.chart.name(beacon.system)}."
        if queued and queued[0] != slot.queue.system:
            return f"Your Beacon is being built at {view.chart.systems[queued[0]].name}."
        built, before = beacon.stages if beacon else 0, _before(slot.rules, slot.plan)
        if len(before) < built or not _stages_in(slot.colony.queue).issuperset(before[built:]):
            return "The stages are built one at a time, and in order."
        if len(empire.studies) < stage.discoveries:
            noun = "discovery" if stage.discoveries == 1 else "discoveries"
            return f"It needs {stage.discoveries} {noun}, and you have {len(empire.studies)}."
        return super().obstacle(slot)

    def caution(self, slot: Slot) -> str | None:
        last = slot.rules.victory.last_turn
        if slot.view.verdict:
            return "The campaign is decided already."
        if is_too_late(slot.rules, slot.view.turn):
            return f"It could not shine for long enough by turn {last}."
        return None

    def finish(self, slot: Slot, draft: Draft, ground: KnownGround) -> None:
        built = list(slot.rules.beacon_stages).index(str(slot.plan.what)) + 1
        draft.empire = replace(draft.empire, beacon=Beacon(slot.colony.system, built))

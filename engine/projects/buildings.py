"""Projects that leave something standing: buildings and great works."""

from collections.abc import Iterable, Mapping

from engine.base.records import replace
from engine.projects.kind import ProjectRules, Slot
from engine.research.studies import why_locked
from engine.rules.model import Rules
from engine.rules.wording import effects_text, goods_text
from engine.state.colony import Built, Colony
from engine.state.draft import Draft
from engine.state.projects import Plan, ProjectKind, Queue
from engine.surface.deposits import KnownGround
from engine.view.own import View


class Building(ProjectRules):
    kind, heading, levels = ProjectKind.BUILDING, "Buildings", ("system", "planet")

    def choices(self, rules: Rules, queue: Queue) -> Iterable[str]:
        return [key for key, building in rules.buildings.items() if building.queue == queue.level]

    def name(self, view: View, plan: Plan) -> str:
        return view.rules.buildings[str(plan.what)].name

    def about(self, rules: Rules, plan: Plan) -> str:
        building = rules.buildings[str(plan.what)]
        upkeep = f"Upkeep {goods_text(rules, building.upkeep)}." if building.upkeep else ""
        return " ".join(filter(None, (effects_text(rules, building.effects), upkeep, building.about)))

    def cost(self, rules: Rules, colony: Colony | None, plan: Plan, ahead: int) -> Mapping[str, int]:
        return rules.buildings[str(plan.what)].cost

    def obstacle(self, slot: Slot) -> str | None:
        if any((b.building, b.planet) == (slot.plan.what, slot.queue.planet) for b in slot.colony.buildings):
            return "One stands here already."
        locked = why_locked(slot.view, lambda study: slot.plan.what in study.buildings)
        return "One is in this queue already." if slot.ahead else locked

    def finish(self, slot: Slot, draft: Draft, ground: KnownGround) -> None:
        built = Built(str(slot.plan.what), slot.queue.planet)
        draft.set_colony(replace(slot.colony, buildings=(*slot.colony.buildings, built)))


class GreatWork(ProjectRules):
    kind, heading, levels, places = ProjectKind.GREAT_WORK, "Great works", ("empire",), ("system",)
    volatile = True

    def choices(self, rules: Rules, queue: Queue) -> Iterable[str]:
        return rules.great_works

    def plans(self, view: View, colony: Colony, queue: Queue) -> Iterable[Plan]:
        return [Plan(self.kind, key, colony.system) for key in view.rules.great_works]

    def name(self, view: View, plan: Plan) -> str:
        name, site = view.rules.great_works[str(plan.what)].name, view.chart.systems.get(plan.system or 0)
        return f"{name} at {site.name}" if site else name

    def about(self, rules: Rules, plan: Plan) -> str:
        work = rules.great_works[str(plan.what)]
        return f"At every colony: {effects_text(rules, work.effects)} {work.about} Only one can exist."

    def cost(self, rules: Rules, colony: Colony | None, plan: Plan, ahead: int) -> Mapping[str, int]:
        return rules.great_works[str(plan.what)].cost

    def obstacle(self, slot: Slot) -> str | None:
        if slot.plan.what in slot.view.great_works:
            return "You have it already."
        if slot.plan.what in slot.view.foreign_view.great_works:
            return "It stands elsewhere in the galaxy."
        if not slot.view.empire.colony(slot.plan.system):
            return "The colony where it was to stand is lost."
        return super().obstacle(slot)

    def finish(self, slot: Slot, draft: Draft, ground: KnownGround) -> None:
        assert slot.plan.system is not None
        colony = draft.colonies[slot.plan.system]
        draft.set_colony(replace(colony, great_works=(*colony.great_works, str(slot.plan.what))))

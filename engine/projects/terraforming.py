"""Projects that reshape a planet."""

from collections.abc import Iterable, Mapping

from engine.base.records import replace
from engine.galaxy.planets import planet_type
from engine.projects.kind import ProjectRules, Slot
from engine.research.studies import why_locked
from engine.rules.model import Rules
from engine.state.colony import UNCLAIMED, Colony
from engine.state.draft import Draft
from engine.state.projects import Plan, ProjectKind, Queue
from engine.surface.deposits import KnownGround
from engine.surface.grid import SQUARES, square_name
from engine.surface.reshaping import reshaped, terraformed
from engine.view.own import View


class Terraform(ProjectRules):
    kind, heading, levels, places = ProjectKind.TERRAFORM, "Terraforming", ("planet",), ("square",)

    def choices(self, rules: Rules, queue: Queue) -> Iterable[str]:
        return rules.terraforms

    def plans(self, view: View, colony: Colony, queue: Queue) -> Iterable[Plan]:
        rules, site = view.rules, colony.site(queue.planet or 0)
        assert site is not None
        return [
            Plan(self.kind, key, square=square)
            for key, terraform in rules.terraforms.items()
            for square in SQUARES
            if site.plots[square] != UNCLAIMED
            and any(rules.terrains[terrain].letter == site.terrain[square] for terrain in terraform.of)
        ]

    def name(self, view: View, plan: Plan) -> str:
        return f"{view.rules.terraforms[str(plan.what)].name} {square_name(plan.square or 0)}"

    def about(self, rules: Rules, plan: Plan) -> str:
        terrain = rules.terrains[rules.terraforms[str(plan.what)].into]
        return f"The plot becomes {terrain.name.lower()}. A MULE that cannot work that is lost."

    def cost(self, rules: Rules, colony: Colony | None, plan: Plan, ahead: int) -> Mapping[str, int]:
        return rules.terraforms[str(plan.what)].cost

    def obstacle(self, slot: Slot) -> str | None:
        if slot.plan not in self.plans(slot.view, slot.colony, slot.queue):
            return "The plot is no longer fit for that."
        locked = why_locked(slot.view, lambda study: slot.plan.what in study.terraforms)
        return "That plot is being terraformed already." if slot.ahead else locked

    def finish(self, slot: Slot, draft: Draft, ground: KnownGround) -> None:
        assert slot.queue.planet is not None and slot.plan.square is not None
        letter = slot.rules.terrains[slot.rules.terraforms[str(slot.plan.what)].into].letter
        rules = slot.view.at(slot.colony).local_rules
        draft.set_colony(reshaped(rules, slot.colony, slot.queue.planet, slot.plan.square, letter))

    def likeness(self, plan: Plan) -> Plan:
        return replace(plan, what=None)


class Climate(ProjectRules):
    """Moves a whole planet one step, to the type that its own becomes."""

    kind, heading, levels = ProjectKind.CLIMATE, "Terraforming", ("planet",)

    def choices(self, rules: Rules, queue: Queue) -> Iterable[str]:
        return rules.planet_types

    def plans(self, view: View, colony: Colony, queue: Queue) -> Iterable[Plan]:
        kind = planet_type(view.rules, view.chart.systems[colony.system], queue.planet or 0, colony)
        return [Plan(self.kind, kind.becomes)] if kind.becomes else []

    def name(self, view: View, plan: Plan) -> str:
        return f"Terraform to {view.rules.planet_types[str(plan.what)].name}"

    def about(self, rules: Rules, plan: Plan) -> str:
        change = "The whole planet changes, plots with MULEs last. A MULE that cannot work its plot is lost."
        return f"{rules.planet_types[str(plan.what)].about} {change}".strip()

    def cost(self, rules: Rules, colony: Colony | None, plan: Plan, ahead: int) -> Mapping[str, int]:
        return rules.surface.climate_cost

    def obstacle(self, slot: Slot) -> str | None:
        if slot.plan not in self.plans(slot.view, slot.colony, slot.queue):
            return "This planet cannot become that."
        locked = why_locked(slot.view, lambda study: study.climate)
        return "This planet is being terraformed already." if slot.ahead else locked

    def finish(self, slot: Slot, draft: Draft, ground: KnownGround) -> None:
        assert slot.queue.planet is not None
        rules = slot.view.at(slot.colony).local_rules
        draft.set_colony(terraformed(rules, slot.colony, slot.queue.planet, str(slot.plan.what)))

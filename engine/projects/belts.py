"""Belt Mines."""

from collections.abc import Iterable, Mapping

from engine.base.amounts import portion, units
from engine.base.records import replace
from engine.projects.kind import ProjectRules, Slot
from engine.rules.economy import BELT_MINE
from engine.rules.model import Rules
from engine.rules.wording import goods_text, product_name
from engine.state.colony import Colony
from engine.state.draft import Draft
from engine.state.projects import Plan, ProjectKind, Queue
from engine.surface.deposits import KnownGround
from engine.view.own import View


class BeltMine(ProjectRules):
    kind, heading, levels, places = ProjectKind.BELT_MINE, "Colony", ("system",), ("belt",)

    def plans(self, view: View, colony: Colony, queue: Queue) -> Iterable[Plan]:
        belts = range(len(view.chart.systems[colony.system].belts))
        return [Plan(self.kind, belt=belt) for belt in belts if belt not in colony.belt_mines]

    def name(self, view: View, plan: Plan) -> str:
        return f"Belt Mine on belt {(plan.belt or 0) + 1}"

    def about(self, rules: Rules, plan: Plan) -> str:
        region = rules.regions[BELT_MINE]
        return (
            f"Makes {units(region.amount)} {product_name(rules, region.makes)} a turn from "
            f"{goods_text(rules, portion(region.needs, region.amount))}, times the belt's size."
        )

    def brings(self, slot: Slot) -> str:
        region, belts = slot.rules.regions[BELT_MINE], slot.view.chart.systems[slot.colony.system].belts
        made = region.amount * belts[slot.plan.belt or 0]
        return f"+{units(made)} {product_name(slot.rules, region.makes)} a turn"

    def cost(self, rules: Rules, colony: Colony | None, plan: Plan, ahead: int) -> Mapping[str, int]:
        return rules.colonies.belt_mine_cost

    def obstacle(self, slot: Slot) -> str | None:
        if slot.plan not in self.plans(slot.view, slot.colony, slot.queue):
            return "There is no such belt to mine."
        return super().obstacle(slot)

    def finish(self, slot: Slot, draft: Draft, ground: KnownGround) -> None:
        assert slot.plan.belt is not None
        draft.set_colony(replace(slot.colony, belt_mines=slot.colony.belt_mines | {slot.plan.belt}))

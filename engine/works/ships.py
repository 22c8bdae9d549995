"""Projects for the fleet: new units, and refits of stripped ones."""

from collections.abc import Iterable, Mapping

from engine.amounts import portion
from engine.fleets.units import launch, regrouped
from engine.records import replace
from engine.rules.model import Rules
from engine.rules.wording import goods_text
from engine.state.colony import Colony
from engine.state.draft import Draft
from engine.state.fleet import Fleet, Squad
from engine.state.projects import Plan, Queue, WorkKind
from engine.surface.ground import Ground
from engine.view import View
from engine.works.work import Slot, Work


class Unit(Work):
    kind, heading, levels, repeats = WorkKind.UNIT, "Ships", ("system",), True

    def choices(self, rules: Rules, queue: Queue) -> Iterable[str]:
        return rules.designs

    def name(self, view: View, plan: Plan) -> str:
        return view.rules.designs[str(plan.what)].name

    def about(self, rules: Rules, plan: Plan) -> str:
        design = rules.designs[str(plan.what)]
        upkeep = (
            f" Upkeep {goods_text(rules, design.upkeep)} for each {design.group}." if design.upkeep else ""
        )
        return design.about + upkeep

    def cost(self, rules: Rules, colony: Colony | None, plan: Plan, ahead: int) -> Mapping[str, int]:
        return rules.designs[str(plan.what)].cost

    def finish(self, slot: Slot, draft: Draft, ground: Ground) -> None:
        launch(draft, slot.colony.system, str(slot.plan.what))


def _stripped_at(fleets: Iterable[Fleet], system: int) -> list[tuple[Fleet, Squad]]:
    return [
        (fleet, squad)
        for fleet in fleets
        if fleet.system == system
        for squad in fleet.squads
        if squad.stripped
    ]


class Refit(Work):
    kind, heading, levels, repeats = WorkKind.REFIT, "Ships", ("system",), True
    volatile = True

    def choices(self, rules: Rules, queue: Queue) -> Iterable[str]:
        return rules.designs

    def plans(self, view: View, colony: Colony, queue: Queue) -> Iterable[Plan]:
        stripped = _stripped_at(view.empire.fleets, colony.system)
        return dict.fromkeys(Plan(self.kind, squad.design) for _, squad in stripped)

    def name(self, view: View, plan: Plan) -> str:
        return f"Refit {view.rules.designs[str(plan.what)].name}"

    def about(self, rules: Rules, plan: Plan) -> str:
        return "Gives one stripped ship in this system its equipment back."

    def cost(self, rules: Rules, colony: Colony | None, plan: Plan, ahead: int) -> Mapping[str, int]:
        return portion(rules.designs[str(plan.what)].cost, rules.ladder.refit_cost)

    def obstacle(self, slot: Slot) -> str | None:
        stripped = _stripped_at(slot.view.empire.fleets, slot.colony.system)
        waiting = sum(squad.count for _, squad in stripped if squad.design == slot.plan.what)
        return "No such ship is waiting here." if slot.ahead >= waiting else None

    def finish(self, slot: Slot, draft: Draft, ground: Ground) -> None:
        for fleet, squad in _stripped_at(draft.fleets.values(), slot.colony.system):
            if squad.design == slot.plan.what:
                swap = replace(squad, count=-1), replace(squad, count=1, stripped=False)
                draft.set_fleet(replace(fleet, squads=regrouped((*fleet.squads, *swap))))
                return

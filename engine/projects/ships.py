"""Projects for the fleet: new units, and repairs."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from engine.base.amounts import portion
from engine.base.records import cache_last, replace
from engine.colonies.output import has_shipyard
from engine.projects.kind import ProjectRules, Slot
from engine.research.designer import Stat
from engine.research.tech_levels import designs_open_to
from engine.rules.fleets import Ability, UnitKind
from engine.rules.model import Rules
from engine.rules.wording import design_text, upkeep_text
from engine.state.colony import Colony
from engine.state.draft import Draft
from engine.state.fleet import Fleet, Squad
from engine.state.news import Finished
from engine.state.projects import Plan, ProjectKind, Queue
from engine.surface.deposits import KnownGround
from engine.units.launching import deliver_units
from engine.units.squads import regrouped, worst_first
from engine.view.own import View

_HEADINGS = {UnitKind.FLIGHT: "Flights", UnitKind.TROOPS: "Troops", UnitKind.BASE: "Bases"}


class _UnitWork(ProjectRules):
    levels, repeats, batches = ("system",), True, True

    def choices(self, rules: Rules, queue: Queue) -> Iterable[str]:
        return rules.designs

    def needs_yard(self, rules: Rules, plan: Plan) -> bool:
        design = rules.designs[str(plan.what)]
        grounded = design.kind in (UnitKind.CONVOY, UnitKind.TROOPS)
        return not grounded and Ability.ATMOSPHERIC not in design.abilities

    def obstacle(self, slot: Slot) -> str | None:
        has_yard = has_shipyard(slot.rules, slot.colony)
        return "It needs a shipyard." if self.needs_yard(slot.rules, slot.plan) and not has_yard else None


@lru_cache(maxsize=32)
def _units(seat: int, race: str, rules: Rules) -> list[Plan]:
    designs, kinds = designs_open_to(rules, seat, race), [UnitKind.CONVOY, *UnitKind]
    ordered = sorted(designs, key=lambda key: (kinds.index(designs[key].kind), -designs[key].level))
    return [Plan(ProjectKind.UNIT, key) for key in ordered]


class Unit(_UnitWork):
    kind, heading, portable = ProjectKind.UNIT, "Ships", True

    def plans(self, view: View, colony: Colony, queue: Queue) -> Iterable[Plan]:
        """Convoys, then by kind, the most advanced first."""
        return _units(view.empire.seat, view.empire.race, view.rules)

    def shelf(self, rules: Rules, plan: Plan) -> str:
        return _HEADINGS.get(rules.designs[str(plan.what)].kind, self.heading)

    def name(self, view: View, plan: Plan) -> str:
        return view.rules.designs[str(plan.what)].name

    def about(self, rules: Rules, plan: Plan) -> str:
        design = rules.designs[str(plan.what)]
        if design.kind is UnitKind.CONVOY:
            return design.about
        yard = "Takes shipyard work." * self.needs_yard(rules, plan)
        parts = f"{design_text(rules, design)}.", f"Upkeep {upkeep_text(rules, design)}.", yard, design.about
        return " ".join(filter(None, parts))

    def brings(self, slot: Slot) -> str:
        design = slot.rules.designs[str(slot.plan.what)]
        if design.kind is UnitKind.CONVOY:
            return "A colony, or trade"
        return " ".join(f"{stat.name} {stat.of(design)}" for stat in Stat if stat.of(design))

    def cost(self, rules: Rules, colony: Colony | None, plan: Plan, ahead: int) -> Mapping[str, int]:
        return rules.designs[str(plan.what)].cost

    def deliver(self, slot: Slot, count: int, draft: Draft, ground: KnownGround) -> None:
        design = str(slot.plan.what)
        is_ship = slot.rules.designs[design].kind is UnitKind.SHIP
        if spare := is_ship and count * slot.view.at(slot.colony).bonus("spares") // 100:
            name = self.name(slot.view, slot.plan)
            draft.report(Finished(f"{spare} more {name}, from spare parts", slot.colony.system))
        deliver_units(slot.view, draft, slot.colony, design, count + spare, slot.fleet)
        if design in draft.empire.prototypes:
            draft.empire = replace(draft.empire, prototypes=draft.empire.prototypes - {design})


def _worn_at(fleets: Iterable[Fleet], system: int) -> list[tuple[Fleet, Squad]]:
    worn = [
        (fleet, squad)
        for fleet in fleets
        if fleet.system == system
        for squad in fleet.squads
        if squad.is_worn
    ]
    return sorted(worn, key=lambda pair: worst_first(pair[1]))


@cache_last(lambda fleets: None)
def _worn_units(fleets: tuple[Fleet, ...]) -> Mapping[tuple[int, str | None], int]:
    """Returns the number of worn units, by system and design."""
    worn: dict[tuple[int, str | None], int] = {}
    for fleet in fleets:
        for squad in fleet.squads:
            if squad.is_worn:
                worn[fleet.system, squad.design] = worn.get((fleet.system, squad.design), 0) + squad.count
    return worn


class Refit(_UnitWork):
    """Repairs and refits are one work, which makes a unit as good as new."""

    kind, heading, volatile = ProjectKind.REFIT, "Repairs", True

    def plans(self, view: View, colony: Colony, queue: Queue) -> Iterable[Plan]:
        worn = _worn_at(view.empire.fleets, colony.system)
        return dict.fromkeys(Plan(self.kind, squad.design) for _, squad in worn)

    def name(self, view: View, plan: Plan) -> str:
        return f"Refit {view.rules.designs[str(plan.what)].name}"

    def about(self, rules: Rules, plan: Plan) -> str:
        return "Mends crippled and stripped units in this system, and clears their supply levels."

    def cost(self, rules: Rules, colony: Colony | None, plan: Plan, ahead: int) -> Mapping[str, int]:
        return portion(rules.designs[str(plan.what)].cost, rules.ladder.refit_cost)

    def brings(self, slot: Slot) -> str:
        return "As good as new"

    def waiting(self, slot: Slot) -> int:
        return _worn_units(slot.view.empire.fleets).get((slot.colony.system, slot.plan.what), 0) - slot.ahead

    def obstacle(self, slot: Slot) -> str | None:
        return "No such ship is waiting here." if self.waiting(slot) <= 0 else super().obstacle(slot)

    def finish(self, slot: Slot, draft: Draft, ground: KnownGround) -> None:
        for fleet, squad in _worn_at(draft.fleets.values(), slot.colony.system):
            if squad.design == slot.plan.what:
                mended = replace(squad, count=1, stripped=False, crippled=False, supply_level=0)
                squads = regrouped((*fleet.squads, replace(squad, count=-1), mended))
                draft.set_fleet(replace(fleet, squads=squads))
                return

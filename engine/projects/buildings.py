"""Projects that leave something standing: buildings and great works."""

from collections.abc import Iterable, Mapping

from engine.base.records import replace
from engine.colonies.levels import level_cost, level_name, level_of, with_level
from engine.colonies.room import room_on
from engine.projects.kind import ProjectRules, Slot
from engine.research.studies import locked_buildings, why_locked
from engine.rules.galaxy import LaneClass
from engine.rules.model import Rules
from engine.rules.wording import effects_text, goods_text
from engine.state.colony import Colony
from engine.state.draft import Draft
from engine.state.projects import Plan, ProjectKind, Queue
from engine.surface.deposits import KnownGround
from engine.view.own import View


class Building(ProjectRules):
    """The next level of a building. To be priced, a plan on a planet must name that planet."""

    kind, heading, levels = ProjectKind.BUILDING, "Buildings", ("system", "planet")
    portable = True

    def choices(self, rules: Rules, queue: Queue) -> Iterable[str]:
        return [key for key, building in rules.buildings.items() if building.queue == queue.level]

    def name(self, view: View, plan: Plan) -> str:
        return view.rules.buildings[str(plan.what)].name

    def name_in_queue(self, slot: Slot) -> str:
        building = slot.rules.buildings[str(slot.plan.what)]
        return level_name(building, min(_next_level(slot), building.levels))

    def about(self, rules: Rules, plan: Plan) -> str:
        building = rules.buildings[str(plan.what)]
        upkeep = f"Upkeep {goods_text(rules, building.upkeep)}." if building.upkeep else ""
        each = f"Up to {building.levels} levels add up." if building.levels > 1 else ""
        return " ".join(filter(None, (effects_text(rules, building.effects), upkeep, each, building.about)))

    def cost(self, rules: Rules, colony: Colony | None, plan: Plan, ahead: int) -> Mapping[str, int]:
        key = str(plan.what)
        level = (level_of(colony, key, plan.planet) if colony else 0) + ahead + 1
        return level_cost(rules.without_designs, key, min(level, rules.buildings[key].levels))

    def obstacle(self, slot: Slot) -> str | None:
        most, level = slot.rules.buildings[str(slot.plan.what)].levels, _next_level(slot)
        if level - slot.ahead > most:
            return "One stands here already." if most == 1 else f"It has all {most} levels."
        if level > most:
            return (
                "One is in this queue already." if most == 1 else "Its last level is in this queue already."
            )
        if slot.plan.what in locked_buildings(slot.rules.without_designs, slot.view.empire.studies):
            return why_locked(slot.view, lambda study: slot.plan.what in study.buildings)
        return _why_no_room(slot)

    def caution(self, slot: Slot) -> str | None:
        view, system = slot.view, slot.colony.system
        effects = slot.rules.buildings[str(slot.plan.what)].effects
        if effects.gate and not view.colonies_with("gate").keys() - {system}:
            return "It leads nowhere until another colony has a gate."
        if effects.survey and not view.chart.unexplored_within(system, effects.survey):
            return "No unexplored lane is in its reach."
        if effects.sling and not _has_slow_way_out(view, system):
            return "Fleets make two jumps from here already."
        if effects.courting and not _has_natives_within(view, system, effects.courting):
            return "You know of no natives in its reach."
        return None

    def finish(self, slot: Slot, draft: Draft, ground: KnownGround) -> None:
        draft.set_colony(with_level(slot.colony, str(slot.plan.what), slot.queue.planet, _next_level(slot)))


def _has_slow_way_out(view: View, system: int) -> bool:
    return any(lane.kind is not LaneClass.MAJOR for lane in view.chart.exits[system])


def _has_natives_within(view: View, system: int, reach: int) -> bool:
    jumps = view.chart.jumps_from(system)
    return any(host.seat is None and jumps.get(at, reach + 1) <= reach for at, host in view.foreign.items())


def _next_level(slot: Slot) -> int:
    return level_of(slot.colony, str(slot.plan.what), slot.queue.planet) + slot.ahead + 1


def _why_no_room(slot: Slot) -> str | None:
    """Refuses a level that would not fit beside those ahead of it and the other buildings in the queue."""
    room, site = (
        room_on(slot.view.at(slot.colony), slot.queue.planet),
        slot.colony.site(slot.queue.planet or 0),
    )
    if room is None or site is None:
        return None
    others = room.queued - sum(project.plan == slot.plan for project in site.queue)
    if room.built + others + slot.ahead < room.most:
        return None
    return f"This planet's room for {room.most} levels is taken."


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

    def brings(self, slot: Slot) -> str:
        return effects_text(slot.rules, slot.rules.great_works[str(slot.plan.what)].effects)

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

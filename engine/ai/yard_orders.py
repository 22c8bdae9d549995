"""Gives each colony that can build its next order for warships, troopships or troops."""

from collections import Counter

from engine.ai.air_wings import flights_ashore
from engine.ai.beacon_fuel import fuelled_beside_beacon
from engine.ai.budget import may_afford, queue_project
from engine.ai.danger import Danger
from engine.ai.fleet_groups import spare_troops
from engine.ai.fleet_mix import (
    Kit,
    best_kits,
    cost_by_kind,
    in_the_line,
    lag,
    likely_foe,
    on_order,
    wanted_shares,
)
from engine.ai.industry_needs import is_too_slow
from engine.ai.planning_context import PlanningContext
from engine.ai.roles import SHIPYARD, Role, best_design, role_of
from engine.ai.war_needs import troops_lacking
from engine.base.amounts import UNIT
from engine.colonies.output import has_shipyard
from engine.orders.projects import MoveProject
from engine.rules.economy import INDUSTRY
from engine.rules.fleets import Ability, Design, UnitKind
from engine.rules.war import HullClass
from engine.state.colony import Colony
from engine.state.projects import Plan, ProjectKind, Queue
from engine.view.own import View

_WHY = {
    HullClass.LIGHT: "to give the fleet light hulls",
    HullClass.MIDDLING: "to give the fleet middling hulls",
    HullClass.HEAVY: "to give the fleet heavy hulls",
    HullClass.CARRIER: "to give the fleet carriers and flights",
}


def order_forces(context: PlanningContext, danger: Danger, warships: bool = True) -> None:
    """Queues forces wherever there is industry to spare. Without `warships`, only what a landing lacks."""
    view = context.view
    if not any(may_afford(context, design.cost) for design in view.designs.values()):
        return
    ranked = sorted(view.empire.colonies, key=lambda c: (not has_shipyard(view.rules, c), -c.productivity))
    everywhere = context.outlook.is_rich or danger >= Danger.OUTGUNNED
    builders = ranked if everywhere else ranked[: context.planners.arms.builders]
    if free := [colony for colony in builders if _can_build(context, colony, danger)]:
        yards = _Yards(context, danger)
        for colony in free:
            if (danger is Danger.OUTGUNNED or not yards.order_landing(colony)) and warships:
                yards.order_warships(colony)


def _can_build(context: PlanningContext, colony: Colony, danger: Danger) -> bool:
    """Returns whether the colony can take another order. Without a shipyard it takes one at most."""
    planner = context.planners.arms
    queued = len({p.plan for p in colony.queue if p.plan.kind is ProjectKind.UNIT})
    if colony.blockaded or is_too_slow(context, colony):
        return False
    if danger is Danger.OUTGUNNED:
        able = colony.productivity >= context.planners.mobilising.least_productivity
        able |= context.strategy is not None and has_shipyard(context.view.rules, colony)
        return able and _warships_on_order(context.view, colony) <= colony.stock.get(INDUSTRY, 0) // UNIT
    if has_shipyard(context.view.rules, colony):
        # Its slips are slow, so industry that they cannot take goes into hulls that need none.
        on_slips, elsewhere = _backlog(context.view, colony)
        idle = on_slips and not elsewhere and colony.stock.get(INDUSTRY, 0) > _slips(context, colony) * UNIT
        return queued < planner.yard_orders or bool(
            idle and (context.outlook.is_rich or danger is not Danger.NONE)
        )
    if danger is Danger.LOSING:
        return not queued and colony.productivity > 0
    willing = context.outlook.is_rich or danger is not Danger.NONE
    return not queued and willing and colony.productivity >= planner.least_productivity


def _warships_on_order(view: View, colony: Colony) -> int:
    """Returns the cost of the ships of the line and the flights in the colony's queue."""
    orders = ((view.designs[str(p.plan.what)], p) for p in colony.queue if p.plan.kind is ProjectKind.UNIT)
    return sum([d.price * p.count for d, p in orders if role_of(d) is Role.LINE or d.kind is UnitKind.FLIGHT])


def bring_forward(context: PlanningContext, system: int, before_units: bool = False) -> None:
    """Moves the project just queued ahead of all but the forces that are on order, or ahead of those too."""
    colony, designs = context.view.empire.colony(system), context.view.designs
    assert colony is not None
    *others, last = colony.queue
    for place, project in enumerate(others if context.mind.reorders else ()):
        is_unit = project.plan.kind is ProjectKind.UNIT
        design = designs[str(project.plan.what)] if is_unit else None
        is_force = design is not None and role_of(design) in (Role.LINE, Role.GARRISON)
        if project.plan.what != SHIPYARD and (before_units or not is_force):
            context.give_first(MoveProject(last.id, place))
            return


def _needs_slips(design: Design) -> bool:
    return design.kind is UnitKind.SHIP and Ability.ATMOSPHERIC not in design.abilities


def _backlog(view: View, colony: Colony) -> tuple[int, int]:
    """Returns the cost of the units on order that need the shipyard's slips, and of the others."""
    orders = [
        (view.designs[str(p.plan.what)], p.count) for p in colony.queue if p.plan.kind is ProjectKind.UNIT
    ]
    on_slips = sum([design.price * count for design, count in orders if _needs_slips(design)])
    return on_slips, sum([design.price * count for design, count in orders]) - on_slips


def _slips(context: PlanningContext, colony: Colony) -> int:
    """Returns the most work that it puts on a shipyard's slips at a time."""
    return context.view.at(colony).bonus("slips") * context.planners.arms.slip_turns


class _Yards:
    """One turn's orders. It keeps count of what the empire has and has ordered, as each is given."""

    def __init__(self, context: PlanningContext, danger: Danger) -> None:
        view, planner = context.view, context.planners.arms
        self._context, self._danger, self._foe = context, danger, likely_foe(context)
        self._kits = best_kits(context, self._foe)
        self._shares = wanted_shares(context.planners, {kind: kit.worth for kind, kit in self._kits.items()})
        line, ordered = in_the_line(view), on_order(view)
        self._costs = cost_by_kind(view, line + ordered)

        def number(units: Counter[str], kind: UnitKind) -> int:
            return sum([count for key, count in units.items() if view.designs[key].kind is kind])

        # It keeps an army in step with its fleets, or the one that its campaign calls for if that is more.
        standing = min(
            planner.most_berths, (self._costs.total() + planner.first_berths) // planner.credits_a_berth
        )
        aboard = number(line, UnitKind.TROOPS)
        army = max(standing, aboard + troops_lacking(context))
        room = sum([view.designs[key].carries * count for key, count in (line + ordered).items()])
        room -= number(line + ordered, UnitKind.FLIGHT)
        self._berths_short, self._waiting = army - room, spare_troops(view)
        ashore = sum([max(0, count) for count in self._waiting.values()])
        self._troops_short = min(army, room) - aboard - ashore - number(ordered, UnitKind.TROOPS)

    def order_landing(self, colony: Colony) -> bool:
        """Queues troops, and troopships if berths are short. Returns whether the colony is now busy."""
        view, planner = self._context.view, self._context.planners.arms
        at_yard, troops = has_shipyard(view.rules, colony), best_design(view, Role.GARRISON)
        if troops is None:
            return False
        ferry = best_design(view, Role.LINE, "berths", anywhere=not at_yard)
        # An empire with its back to the wall has no use for a landing.
        if (
            self._berths_short > 0
            and self._danger is not Danger.LOSING
            and ferry
            and view.designs[ferry].carries
        ):
            carries = view.designs[ferry].carries
            count = max(1, min(self._berths_short, planner.troops_at_once) // carries)
            # The troops come first, so that no troopship sails empty.
            waiting = max(0, self._waiting.get(colony.system, 0))
            if waiting < count * carries:
                waiting += self._queue(colony, troops, "to fill the berths", count * carries - waiting)
            if built := self._queue(colony, ferry, "to carry troops", min(count, -(-waiting // carries))):
                self._berths_short -= built * carries
                return not at_yard
        elif self._troops_short > 0 and at_yard:
            count = min(self._troops_short, planner.troops_at_once)
            self._troops_short -= self._queue(colony, troops, "to fill the berths", count)
        return False

    def order_warships(self, colony: Colony) -> None:
        """Queues a batch of the kind that the fleets most lack, of those that the colony can build."""
        context, view = self._context, self._context.view
        at_yard = (
            has_shipyard(view.rules, colony) and _backlog(view, colony)[0] <= _slips(context, colony) // 2
        )
        if context.mind.swarms:
            if cheapest := best_design(view, Role.LINE, "numbers", anywhere=not at_yard):
                self._queue(
                    colony, cheapest, "for the fleet", self._count(colony, view.designs[cheapest].price)
                )
            return
        kits = self._kits if at_yard else best_kits(context, self._foe, anywhere=True)
        kinds = [kind for kind in kits if kind in self._shares] or list(kits) * (
            self._danger >= Danger.OUTGUNNED
        )
        if kinds and self._danger is Danger.OUTGUNNED and view.is_at_war:
            # The foe is known, so the mix gives way to whatever counters it.
            least = max(kits[kind].worth for kind in kinds) * context.planners.mobilising.counter // 100
            kinds = [kind for kind in kinds if kits[kind].worth >= least]
        if kinds:
            self._order_kit(colony, kits[max(kinds, key=lambda kind: lag(kind, self._shares, self._costs))])

    def _order_kit(self, colony: Colony, kit: Kit) -> None:
        designs = self._context.view.designs
        ship = designs[kit.ship]
        price = ship.price + (ship.carries * designs[kit.flight].price if kit.flight else 0)
        count = self._count(colony, price)
        if _needs_slips(ship):
            count = min(count, max(1, _slips(self._context, colony) // max(1, ship.price)))
        if kit.flight:
            # The flights come first, so that no carrier sails empty.
            count = min(count, max(0, self._context.outlook.spare_credits) // max(1, price * UNIT))
            lacking = count * ship.carries - flights_ashore(self._context.view, colony.system)
            if not count or (lacking > 0 and not self._queue(colony, kit.flight, _WHY[kit.kind], lacking)):
                return
        self._costs[kit.kind] += price * self._queue(colony, kit.ship, _WHY[kit.kind], count)

    def _count(self, colony: Colony, price: int) -> int:
        """Returns how many to order. An empire that is rich or hard pressed uses all its industry."""
        planner = self._context.planners.arms
        idle = colony.stock.get(INDUSTRY, 0) * planner.rich_batch // (100 * UNIT)
        unsparing = self._context.outlook.is_rich or self._danger >= Danger.OUTGUNNED
        return max(1, max(planner.batch, idle * unsparing) // max(1, price))

    def _queue(self, colony: Colony, design: str, why: str, count: int) -> int:
        """Queues units, and returns how many. A rival that is hard pressed puts them first."""
        context = self._context
        if not (count := fuelled_beside_beacon(context, design, count)):
            return 0
        count = queue_project(context, Queue(colony.system), Plan(ProjectKind.UNIT, design), why, count)
        if count and self._danger >= Danger.OUTGUNNED and not context.governing:
            bring_forward(context, colony.system)
        return count

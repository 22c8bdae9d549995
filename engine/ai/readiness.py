"""How ready an empire keeps its fleets: their stances, the reserve in peace, and rations for a campaign."""

from collections.abc import Mapping

from engine.ai.budget import queue_project
from engine.ai.fleet_groups import detach, take_stance
from engine.ai.planning_context import FLEETS, PlanningContext
from engine.ai.roles import Role, field_fleets, fleet_role
from engine.ai.strongholds import strongholds
from engine.ai.war_map import WarMap, cost_of, scaled
from engine.base.amounts import UNIT
from engine.base.records import replace
from engine.colonies.upkeep import payroll_bill, units_paying_upkeep
from engine.fleets.supply import endurance, most_wear, supplied
from engine.orders.fleets import Mothball, Wake
from engine.orders.kitchens import RunKitchen
from engine.rules.economy import CREDITS, ENERGY
from engine.rules.fleets import DEPOT, UnitKind
from engine.rules.minds import Layer
from engine.rules.war import Stance
from engine.state.fleet import Fleet, Readiness
from engine.state.food import Policy, Service
from engine.state.projects import Plan, ProjectKind, Queue
from engine.state.wars_and_treaties import enemies_of
from engine.units.squads import size
from engine.view.own import View
from engine.war.estimates import MOST_EDGE

_REASONS = {
    Stance.AGGRESSIVE: "to fight its next battle to the end",
    Stance.STEADY: "since its next battle could go either way",
    Stance.EVASIVE: "to break off a fight that it would lose",
}


def set_stances(context: PlanningContext, war_map: WarMap, edges: Mapping[int, int]) -> None:
    """Has a fleet fight on when it should win or must hold a stronghold, and flee when it would lose.

    `edges` has the edge of each fleet that has a mission.
    """
    view, held = context.view, strongholds(context.view)
    for fleet in field_fleets(view):
        if fleet.id in edges:
            if edges[fleet.id] >= MOST_EDGE and fleet.stance is not Stance.EVASIVE:
                continue
            is_sure = fleet.goal in held or edges[fleet.id] >= war_map.planner.to_relieve
            stance = Stance.AGGRESSIVE if is_sure else Stance.STEADY
        elif war_map.is_in_peril(fleet.squads, fleet.system):
            stance = Stance.AGGRESSIVE if fleet.system == fleet.goal in held else Stance.EVASIVE
        elif fleet.stance is Stance.EVASIVE or war_map.stack_near(fleet.system):
            stance = Stance.STEADY
        else:
            continue
        if stance is not fleet.stance:
            take_stance(context, fleet, stance, f"made {FLEETS} {stance}, {_REASONS[stance]}")


def lacks_fuel(context: PlanningContext) -> bool:
    """Returns whether a lean season's energy, with a share of the Store's, is too little for all its ships.

    Upkeep is paid before the MULEs run, so the farms would be the first to stop.
    """
    view, outlook = context.view, context.outlook
    season = next((s for s in view.seasons if s.good == ENERGY and s.first <= view.turn), None)
    if view.empire.governing.rested:  # ships are not to wake on the energy that those buildings gave up
        return True
    if season is None:
        return False
    fleets = outlook.view.empire.fleets
    now, awake = (
        payroll_bill(view.rules, units_paying_upkeep(each)).get(ENERGY, 0)
        for each in (fleets, [replace(fleet, readiness=Readiness.ACTIVE) for fleet in fleets])
    )
    need, turns = outlook.forecast.needs[ENERGY] + awake - now, season.last - view.turn + 1
    stall = view.market.stalls.get(ENERGY)
    held = view.empire.stock.get(ENERGY, 0) + (stall.stock * UNIT // view.empires if stall else 0)
    # A turn runs on what the last one made, so the season is felt for a turn after it ends.
    return awake > 0 and need * (turns + 1) > held + outlook.forecast.ledger[ENERGY].made * turns


def rest_fleet(context: PlanningContext, fleet: Fleet, awake: int) -> None:
    """Puts into reserve the fleet's warships beyond the credits' worth that is to stay `awake`."""
    view = context.view
    if (spare := cost_of(view, fleet.squads) - awake) < awake // 2:
        return
    ships = [s for s in fleet.squads if (d := view.designs[s.design]).kind is UnitKind.SHIP and not d.carries]
    resting = scaled(ships, min(100, spare * 100 // max(1, cost_of(view, ships))))
    if cost_of(view, resting) >= awake // 2 and (sleeper := detach(context, fleet, resting)):
        is_lean = context.governing and lacks_fuel(context)
        reason = "to leave energy for the MULEs in the lean season" if is_lean else "to save upkeep in peace"
        context.give_first(Mothball(sleeper.id), why=f"put {FLEETS} into reserve, {reason}")


def wake_reserve(context: PlanningContext, awake: int | None) -> None:
    """Wakes the reserve when the upkeep can be paid, unless half of what is to stay `awake` is so already."""
    view = context.view
    if not (asleep := [fleet for fleet in view.empire.fleets if fleet.readiness is Readiness.RESERVE]):
        return
    outlook, field = context.outlook, field_fleets(view)
    is_guarded = awake is not None and sum(cost_of(view, fleet.squads) for fleet in field) * 2 >= awake
    for fleet in asleep:
        if is_guarded and fleet_role(view, fleet) is Role.LINE:
            # It must be able to pay for them when they wake, so the saving buys no more ships.
            designs = [(view.designs[squad.design], squad.count) for squad in fleet.squads]
            full = sum(design.upkeep.get(CREDITS, 0) * count // design.group for design, count in designs)
            outlook.upkeep += full * (100 - view.rules.ladder.reserve_upkeep) // 100
        elif outlook.cash > (-outlook.income * (not context.governing) if view.is_at_war else outlook.upkeep):
            context.give_first(
                Wake(fleet.id), why=f"woke {FLEETS} from reserve, since the upkeep can be paid"
            )


def can_go_hungry(view: View, fleet: Fleet, turns: int) -> bool:
    """Returns whether rations and provisions would bring most of the fleet through turns out of supply."""
    turns -= view.empire.rations // _rations_a_turn(view, size(fleet.squads))
    provisions, lost, whole = endurance(view, fleet), 0, 0
    for squad in fleet.squads:
        cost = squad.count * view.designs[squad.design].price
        wear = 0 if view.rules.supply.harsh else most_wear(view, squad) - squad.supply_level
        whole, lost = whole + cost, lost + cost * (max(0, provisions - squad.stores_used) + wear < turns)
    return lost * 100 <= whole * view.rules.planners.war.wastage


def supply_front(context: PlanningContext, war_map: WarMap, front: int) -> None:
    """Queues a depot at the ablest colony near the front, if supply does not reach the front."""
    view, depot = context.view, Plan(ProjectKind.BUILDING, DEPOT)
    if front in war_map.reached or (view.turn + view.empire.seat) % context.mind.replans:
        return
    jumps, reach = view.chart.jumps_from(front), view.rules.supply.reach
    near = [c for c in view.empire.colonies if jumps.get(c.system, reach + 1) <= reach and not c.blockaded]
    if any(project.plan == depot for colony in near for project in colony.queue):
        return
    for colony in sorted(near, key=lambda c: (-min(c.census, c.productivity), jumps[c.system])):
        why = "to supply the fleets at the front"
        if colony.productivity and queue_project(context, Queue(colony.system), depot, why, saving_up=True):
            return


def _rations_a_turn(view: View, units: int) -> int:
    return max(1, -(-units // view.rules.kitchens.ration_ships)) * UNIT


def plan_rations(context: PlanningContext) -> None:
    """Has a small colony's kitchen pack rations while a war's next targets lie beyond supply."""
    view, planner = context.view, context.planners.war
    if (view.turn + view.empire.seat) % planner.sailings:
        return
    if context.governing and Layer.WAR not in view.empire.governed:
        return
    kitchens = [colony for colony in context.colonies(Layer.KITCHEN) if colony.kitchen.automatic]
    packing = [colony for colony in kitchens if colony.kitchen.service is Service.RATIONS]
    wanted = 0
    if enemies := enemies_of(view.relations, view.empire.seat):
        reached = supplied(view)
        if any(host.seat in enemies and system not in reached for system, host in view.foreign.items()):
            largest = max((size(fleet.squads) for fleet in field_fleets(view)), default=0)
            wanted = planner.ration_turns * _rations_a_turn(view, largest)
    if view.empire.rations >= wanted:
        for colony in packing:
            why = "went back to a cantina, since the fleets need no more rations"
            context.give(RunKitchen(colony.system, Policy(Service.CANTINA, selling=True)), colony.system, why)
    elif not packing and view.empire.rations * 2 < wanted:
        able = (c for c in kitchens if c.kitchen.menu and not c.blockaded and c.system != view.empire.home)
        if cook := min(able, key=lambda c: (c.productivity, -len(c.kitchen.menu)), default=None):
            why = "will pack rations, for fleets beyond the reach of supply"
            context.give(RunKitchen(cook.system, Policy(Service.RATIONS, selling=True)), cook.system, why)

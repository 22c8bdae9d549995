"""Posts the cheapest ships as patrols and lookouts. What those do not need takes the field."""

from collections import defaultdict

from engine.ai.fleet_groups import detach, patrol_wanted
from engine.ai.planning_context import FLEETS, PlanningContext
from engine.ai.roles import Role, fleets_for
from engine.ai.war_map import WarMap
from engine.base.records import Frozen, replace
from engine.fleets.sight import dangers
from engine.orders.fleets import MergeFleets, Patrol, SplitFleet, Transfer
from engine.state.fleet import Fleet, Task
from engine.units.patrols import guards
from engine.units.squads import is_idle, picked, size


def post_patrols(context: PlanningContext) -> None:
    """Keeps one patrol at each colony, and frees the ships that it has to spare."""
    view, least = context.view, context.planners.war.least_spare
    colonies = {colony.system: colony for colony in view.empire.colonies}
    resting: dict[int, list[Fleet]] = defaultdict(list)
    for fleet in filter(context.commands, fleets_for(view, Role.GUARD)):
        if fleet.destination is not None or fleet.task not in (Task.HOLD, Task.PATROL):
            continue
        if fleet.system in colonies:
            resting[fleet.system].append(fleet)
        elif is_idle(fleet) and size(fleet.squads) < least:
            _send_to_colony(context, fleet)
    for system, fleets in resting.items():
        patrol, *others = sorted(fleets, key=is_idle)
        ships = size(patrol.squads)
        if not (others or is_idle(patrol)) and ships < 2 * colonies[system].census + least:
            continue  # nearly every patrol, on nearly every turn
        wanted = patrol_wanted(view, colonies[system])
        for other in others:
            if ships + (more := size(other.squads)) < wanted + least:
                ships += more * context.give_first(MergeFleets(other.id, patrol.id))
            elif ships < wanted:
                units = Frozen({other.squads[0].design: min(wanted - ships, other.squads[0].count)})
                why = f"made up a patrol with ships from {FLEETS}"
                ships += sum(units.values()) * context.give_first(
                    Transfer(other.id, patrol.id, units), why=why
                )
        if ships >= wanted + least and (whole := context.view.empire.fleet(patrol.id)):
            spare, leaving = ships - wanted, []
            for squad in sorted(whole.squads, key=lambda squad: -view.designs[squad.design].anti_ship):
                leaving.append(replace(squad, count=min(spare, squad.count)))
                spare -= leaving[-1].count
            detach(context, whole, leaving, f"took from {FLEETS} the ships that its patrol does not need")
        if is_idle(patrol):
            context.give_first(Patrol(patrol.id, system), why=f"put {FLEETS} on patrol, to keep raiders off")


def _send_to_colony(context: PlanningContext, fleet: Fleet) -> None:
    view = context.view
    posts = (
        s for s in view.chart.jumps_from(fleet.system) if (c := view.empire.colony(s)) and not c.blockaded
    )
    if (post := next(posts, None)) is not None:
        context.give_first(Patrol(fleet.id, post), why=f"put {FLEETS} on patrol, to keep raiders off")


def lend_patrols(context: PlanningContext) -> None:
    """Lends a patrol to each colony too young to build its own, since raiders who meet nobody stay."""
    view, raids = context.view, context.view.rules.raids
    wanted, present = (
        raids.die + context.planners.war.spare_guards + view.turn // raids.bolder_every,
        guards(view),
    )
    coming = {fleet.goal for fleet in fleets_for(view, Role.GUARD) if fleet.destination is not None}
    coming |= dangers(view)
    bare = (
        c.system for c in view.empire.colonies if not c.blockaded and present.get(c.system, 0) * 2 < wanted
    )
    for system in [system for system in bare if system not in coming and raids.chance][
        : context.planners.war.postings
    ]:
        jumps, present = context.view.chart.jumps_from(system), guards(context.view)
        lenders = (
            (jumps[fleet.system], fleet.id, squad.design)
            for fleet in fleets_for(context.view, Role.GUARD)
            for squad in fleet.squads
            if fleet.task is Task.PATROL
            and fleet.destination is None
            and fleet.system in jumps
            and squad.count > wanted
            if present.get(fleet.system, 0) >= 2 * wanted and context.commands(fleet)
        )
        if (nearest := min(lenders, default=None)) is None:
            continue
        _, lender, design = nearest
        if context.give_first(SplitFleet(lender, Frozen({design: wanted}))):
            name = view.chart.systems[system].name
            why = f"sent {FLEETS} to patrol {name}, where raiders would meet too few ships"
            context.give_first(Patrol(context.view.empire.fleets[-1].id, system), why=why)


def post_lookouts(context: PlanningContext, war_map: WarMap, front: int) -> None:
    """Sends single ships to watch the foe's colonies near the front, so that no fleet strikes blind."""
    view, planner, patrols = context.view, context.planners.war, _patrols(context)
    lookouts = [fleet for fleet in patrols if fleet.goal not in war_map.colonies]
    recall_lookouts(context, war_map)
    if len(lookouts) >= planner.lookouts or (view.turn + view.empire.seat) % planner.sailings:
        return
    watched = {system for fleet in lookouts for system in view.chart.neighbours[fleet.goal]}
    for post, away in view.chart.jumps_from(front).items():
        if away > planner.alarm:
            return
        if _is_vantage(war_map, post) and any(
            system not in watched and not war_map.is_scouted(system) for system in _overlooked(war_map, post)
        ):
            jumps = view.chart.jumps_from(post)
            able = (f for f in patrols if f.destination is None and f.system in jumps and size(f.squads) > 1)
            if lender := min(able, key=lambda fleet: jumps[fleet.system], default=None):
                ship = picked(lender, {lender.squads[0].design: 1})
                if war_map.can_pass(replace(lender, squads=ship), post) and (
                    lookout := detach(context, lender, ship)
                ):
                    why = f"sent {FLEETS} to {view.chart.systems[post].name}, to watch the colonies beyond"
                    context.give_first(Patrol(lookout.id, post), why=why)
                    return


def recall_lookouts(context: PlanningContext, war_map: WarMap) -> None:
    """Calls in the patrols whose posts are lost, out of supply or no longer of use."""
    for fleet in _patrols(context):
        if fleet.goal not in war_map.colonies and not _is_vantage(war_map, fleet.goal):
            _send_to_colony(context, fleet)


def _patrols(context: PlanningContext) -> list[Fleet]:
    return [f for f in fleets_for(context.view, Role.GUARD) if f.task is Task.PATROL and context.commands(f)]


def _overlooked(war_map: WarMap, post: int) -> list[int]:
    """Returns the colonies in sight of a post: those of enemies or, in peace, of any empire with no pact."""
    view = war_map.view
    hosts = ((s, host.seat) for s in view.chart.neighbours[post] if (host := view.foreign.get(s)))
    if war_map.enemies:
        return [system for system, seat in hosts if seat in war_map.enemies]
    return [system for system, seat in hosts if seat is not None and not view.has_pact(seat)]


def _is_vantage(war_map: WarMap, post: int) -> bool:
    host = war_map.view.foreign.get(post)
    hostile = post in war_map.dangers or (host is not None and host.seat in (None, *war_map.enemies))
    if hostile or post in war_map.colonies:
        return False
    return post in war_map.reached and bool(_overlooked(war_map, post))

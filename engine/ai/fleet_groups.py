"""Parting and joining fleets, posting patrols and loading troops."""

from collections import Counter, defaultdict

from engine.ai.planning_context import FLEETS, Desk
from engine.ai.roles import Role, fleets_at, fleets_for, role, role_of
from engine.base.records import Frozen
from engine.fleets.moving import anchor, is_slow
from engine.orders.fleets import MergeFleets, Patrol, SplitFleet, Transfer
from engine.rules.fleets import UnitKind
from engine.state.colony import Colony
from engine.state.fleet import Fleet
from engine.units.patrols import guards
from engine.units.squads import berths, cargo, is_idle, size
from engine.view.own import View


def mass(desk: Desk) -> None:
    """Fleets with the same work in one system become one."""
    for fleet in fleets_for(desk.view, Role.LINE):
        _shed(desk, fleet)
    # A merger leaves the fleets of other roles as they were.
    for alike in [fleets_for(desk.view, wanted) for wanted in (Role.LINE, Role.GUARD, Role.GARRISON)]:
        first: dict[tuple[int, int], Fleet] = {}
        for fleet in sorted(filter(desk.commands, alike), key=is_idle):
            if (leader := first.setdefault((fleet.system, fleet.goal), fleet)) is not fleet:
                desk.give_first(MergeFleets(fleet.id, leader.id))
    for fleet in filter(is_idle, fleets_for(desk.view, Role.GUARD)):
        posts = (s for s in desk.view.chart.jumps_from(fleet.system) if desk.view.empire.colony(s))
        if (post := next(posts, None)) is not None:
            desk.give_first(Patrol(fleet.id, post), why=f"put {FLEETS} on patrol, to keep raiders off")


def _shed(desk: Desk, fleet: Fleet) -> None:
    """Leaves at a colony what would hold the fleet there: bases, Slow ships, and troops with no berth."""
    view = desk.view
    if (is_slow(view, fleet) or anchor(view, fleet)) and view.empire.colony(fleet.system):
        staying = Counter[str]()
        for squad in fleet.squads:
            if role_of(view.designs[squad.design]) is Role.GARRISON:
                staying[squad.design] += squad.count
        desk.give_first(SplitFleet(fleet.id, Frozen(staying)))


def post_guards(desk: Desk) -> None:
    """A colony too young to build its own patrol borrows one, since raiders who meet nobody dig in."""
    view, raids = desk.view, desk.view.rules.raids
    wanted, present = (
        raids.die + desk.planners.war.spare_guards + view.turn // raids.bolder_every,
        guards(view),
    )
    coming = {fleet.goal for fleet in fleets_for(view, Role.GUARD) if fleet.destination is not None}
    bare = (
        c.system for c in view.empire.colonies if not c.blockaded and present.get(c.system, 0) * 2 < wanted
    )
    for system in [system for system in bare if system not in coming and raids.chance][
        : desk.planners.war.postings
    ]:
        jumps, present = desk.view.chart.jumps_from(system), guards(desk.view)
        lenders = (
            (jumps[fleet.system], fleet.id, squad.design)
            for fleet in fleets_for(desk.view, Role.GUARD)
            for squad in fleet.squads
            if fleet.destination is None and fleet.system in jumps and squad.count > wanted
            if present.get(fleet.system, 0) >= 2 * wanted and desk.commands(fleet)
        )
        if (nearest := min(lenders, default=None)) is None:
            continue
        _, lender, design = nearest
        if desk.give_first(SplitFleet(lender, Frozen({design: wanted}))):
            name = view.chart.systems[system].name
            why = f"sent {FLEETS} to patrol {name}, where raiders would meet too few ships"
            desk.give_first(Patrol(desk.view.empire.fleets[-1].id, system), why=why)


def garrison_for(view: View, colony: Colony) -> int:
    """The troops that stay behind: enough that the colony does not fall to the first ship that calls."""
    at_home = colony.system == view.empire.home
    return colony.census if at_home else colony.census // view.rules.planners.arms.garrison_census


def empty_berths(view: View, fleet: Fleet) -> int:
    return berths(view.designs, fleet.squads) - cargo(view.designs, fleet.squads)


def embark(desk: Desk, fleet: Fleet) -> Fleet | None:
    """Fills the berths with the troops that a colony can spare."""
    designs, port = desk.view.designs, desk.view.empire.colony(fleet.system)
    if port is None or (room := empty_berths(desk.view, fleet)) <= 0:
        return fleet
    for garrison in fleets_at(desk.view, fleet.system, Role.GARRISON):
        troops = [squad for squad in garrison.squads if designs[squad.design].kind is UnitKind.TROOPS]
        units = Counter[str]()
        spare = min(room, size(troops) - garrison_for(desk.view, port))
        for squad in sorted(troops, key=lambda squad: -designs[squad.design].anti_ship):
            if (count := min(spare - units.total(), squad.count)) > 0:
                units[squad.design] += count
        if units and desk.give_first(Transfer(garrison.id, fleet.id, Frozen(units))):
            room -= units.total()
    return desk.view.empire.fleet(fleet.id)


def sort_out(desk: Desk) -> None:
    """New ships arrive in whichever fleet is idle. This parts those that have different work to do."""
    for fleet in desk.view.empire.fleets:
        if len(fleet.squads) > 1 and is_idle(fleet) and desk.view.empire.colony(fleet.system):
            units: dict[Role, dict[str, int]] = defaultdict(dict)
            for squad in fleet.squads:
                alike = units[role_of(desk.view.designs[squad.design])]
                alike[squad.design] = alike.get(squad.design, 0) + squad.count
            # However cheap its warships are, a fleet with troops aboard keeps them as its escort.
            landing = any(desk.view.designs[squad.design].kind is UnitKind.TROOPS for squad in fleet.squads)
            for leaving in (Role.SCOUT,) if landing and desk.governing else (Role.SCOUT, Role.GUARD):
                if leaving in units and leaving is not role(desk.view, fleet):
                    desk.give_first(SplitFleet(fleet.id, Frozen(units[leaving])))

"""The planner of war: it masses fleets, relieves colonies, and blockades and takes the enemy's."""

from collections import Counter

from engine.ai.desk import Desk
from engine.ai.expansion import has_yard, yard
from engine.ai.roles import Role, fleets_for, strength
from engine.diplomacy.relations import at_war
from engine.fleets.sight import dangers
from engine.fleets.supply import supplied, turns_left
from engine.fleets.units import berths, is_cargo, is_idle
from engine.orders.fleets import MergeFleets, MoveFleet, Patrol, ReturnForRepair, SplitFleet, Transfer, Wake
from engine.orders.war import Attack, Invade
from engine.records import Frozen
from engine.rules.fleets import UnitKind
from engine.state.fleet import HOSTILE_TASKS, Fleet, Readiness, Task
from engine.state.projects import WorkKind
from engine.view import View

_FARTHEST = 9  # jumps
_UNSEEN = 30  # strength supposed for each Census of a colony whose forces have not been seen


def plan_war(desk: Desk) -> None:
    view = desk.view
    if not view.empire.colonies:
        return
    for asleep in view.empire.fleets:
        if asleep.readiness is Readiness.RESERVE and desk.outlook.cash > desk.outlook.upkeep:
            desk.give(Wake(asleep.id))
    _mass(desk)
    claimed: set[int] = set()
    reached = supplied(view)
    for listed in sorted(
        fleets_for(desk.view, Role.LINE), key=lambda f: -strength(desk.view.designs, f.squads)
    ):
        if (
            (fleet := _embark(desk, listed))
            and not _relieve(desk, fleet, claimed)
            and not _campaign(desk, fleet, claimed, reached)
        ):
            _rally(desk, fleet)


def defence(view: View, system: int, troops: bool = False) -> int:
    """Of everyone there who would fight this empire's attack, as last seen."""
    seen = [s for s in view.empire.sightings if s.system == system and not view.is_ally(s.owner)]
    known = strength(view.designs, (squad for sighting in seen for squad in sighting.squads), troops)
    census = view.foreign[system].census if system in view.foreign else 0
    return known if known or (seen and not troops) else census * (_UNSEEN // 3 if troops else _UNSEEN)


def outmatches(desk: Desk, ours: int, theirs: int) -> bool:
    return ours * desk.temper.boldness > theirs * desk.mind.margin


def _mass(desk: Desk) -> None:
    """Fleets with the same work in one system become one."""
    for wanted in (Role.LINE, Role.GUARD, Role.GARRISON):
        first: dict[int, Fleet] = {}
        for fleet in sorted(fleets_for(desk.view, wanted), key=is_idle):
            if fleet.destination is None and first.setdefault(fleet.system, fleet) is not fleet:
                desk.give_first(MergeFleets(fleet.id, first[fleet.system].id))
    for fleet in filter(is_idle, fleets_for(desk.view, Role.GUARD)):
        posts = (
            system for system in desk.view.chart.jumps_from(fleet.system) if desk.view.empire.colony(system)
        )
        if (post := next(posts, None)) is not None:
            desk.give_first(Patrol(fleet.id, post))


def _embark(desk: Desk, fleet: Fleet) -> Fleet | None:
    """Fills the berths with troops that a shipyard's garrison can spare. Other colonies keep theirs."""
    designs, port = desk.view.designs, desk.view.empire.colony(fleet.system)
    if port is None or not (has_yard(port) or port.system == yard(desk.view).system):
        if port and port.troubled and port.system in supplied(desk.view):
            _leave_garrison(desk, fleet)
        return desk.view.empire.fleet(fleet.id)
    room = berths(designs, fleet.squads) - sum(s.count for s in fleet.squads if is_cargo(designs[s.design]))
    for garrison in fleets_for(desk.view, Role.GARRISON) if room > 0 else ():
        units = Counter[str]()
        room = (
            min(room, sum(squad.count for squad in garrison.squads) - port.census // 2)
            if garrison.system == fleet.system
            else room
        )
        for squad in garrison.squads if garrison.system == fleet.system else ():
            if designs[squad.design].kind is UnitKind.TROOPS and (count := min(room, squad.count)) > 0:
                units[squad.design], room = units[squad.design] + count, room - count
        if units:
            desk.give_first(Transfer(garrison.id, fleet.id, Frozen(units)))
    return desk.view.empire.fleet(fleet.id)


def _leave_garrison(desk: Desk, fleet: Fleet) -> None:
    """A quarter of its troops, at a conquest that has none of its own."""
    view = desk.view
    troops = (s for s in fleet.squads if view.designs[s.design].kind is UnitKind.TROOPS and s.count > 3)
    held = any(other.system == fleet.system for other in fleets_for(view, Role.GARRISON))
    if not held and (squad := max(troops, key=lambda squad: squad.count, default=None)):
        desk.give_first(SplitFleet(fleet.id, Frozen({squad.design: squad.count // 4})))


def _go(desk: Desk, fleet: Fleet, order: Attack | Invade | MoveFleet, task: Task) -> bool:
    return (fleet.task, fleet.goal) == (task, order.system) or desk.give_first(
        order,
        why=f"sent a fleet to {desk.view.chart.systems[order.system].name}, where it outmatches the foe",
    )


def _relieve(desk: Desk, fleet: Fleet, claimed: set[int]) -> bool:
    """The nearest blockaded colony that it can free, unless it is busy with a siege of its own."""
    view, power = desk.view, strength(desk.view.designs, fleet.squads)
    home = view.empire.colony(view.empire.home)
    urgent = home is not None and home.blockaded
    if (
        not urgent
        and fleet.task in HOSTILE_TASKS
        and fleet.destination is None
        and fleet.system in view.foreign
    ):
        return False
    blockaded = {colony.system for colony in view.empire.colonies if colony.blockaded}
    for system, jumps in view.chart.jumps_from(fleet.system).items() if blockaded else ():
        near = (
            jumps <= (2 if fleet.task in HOSTILE_TASKS and not urgent else _FARTHEST)
            and system not in claimed
        )
        besieged = near and system in blockaded and power * 10 > defence(view, system) * 12
        if besieged and _go(desk, fleet, MoveFleet(fleet.id, system), Task.HOLD):
            claimed.add(system)
            return True
    return False


def _is_prey(desk: Desk, system: int, reached: frozenset[int]) -> bool:
    view, host = desk.view, desk.view.foreign.get(system)
    if host is None:
        return system in reached and system in dangers(view) and not view.empire.colony(system)
    if host.seat is None:
        return view.turn >= desk.mind.first_war // 2 and desk.temper.boldness >= 100
    return at_war(view.relations, view.empire.seat, host.seat)


def _campaign(desk: Desk, fleet: Fleet, claimed: set[int], reached: frozenset[int]) -> bool:
    """Keeps to its target while it can, and otherwise takes the nearest that it outmatches."""
    view, designs = desk.view, desk.view.designs
    power, troops = strength(designs, fleet.squads), strength(designs, fleet.squads, troops=True)
    jumps = view.chart.jumps_from(fleet.system)
    if turns_left(view, fleet) in (0, 1) and fleet.system not in reached:
        return False
    held = [fleet.goal] if fleet.task in HOSTILE_TASKS else []
    for system in (*held, *(s for s in jumps if jumps[s] <= _FARTHEST and s not in claimed)):
        if _is_prey(desk, system, reached) and outmatches(
            desk, power if system in reached else power * 7 // 10, defence(view, system)
        ):
            host = view.foreign.get(system)
            if host and troops and troops * 10 > defence(view, system, troops=True) * 13:
                sent = _go(desk, fleet, Invade(fleet.id, system), Task.INVADE)
            else:
                # With no troops to take it, only a large colony of an enemy's is worth blockading.
                worthwhile = host is None or (
                    host.seat is not None and host.census > 3 and system in reached and view.turn % 8 > 0
                )
                sent = worthwhile and _go(desk, fleet, Attack(fleet.id, system), Task.ATTACK)
            if sent:
                claimed.add(system)
                return True
    return False


def _rally(desk: Desk, fleet: Fleet) -> None:
    base = yard(desk.view).system
    if fleet.task is Task.REPAIR:
        return
    if fleet.goal == base and fleet.task is Task.HOLD:
        queued = any(
            p.plan.kind is WorkKind.REFIT
            for c in desk.view.empire.colonies
            for p in c.queue
            if c.system == base
        )
        if fleet.destination is None and not queued:
            desk.give_first(ReturnForRepair(fleet.id))
    else:
        desk.give_first(MoveFleet(fleet.id, base))

"""The work that an empire has for its fleets this turn, and what each piece of it is worth."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from engine.ai.ownership import courted
from engine.ai.planning_context import PlanningContext
from engine.ai.strongholds import beacon_post, staked_beacon, strongholds
from engine.ai.war_map import Stack, WarMap, cost_of
from engine.base.amounts import UNIT
from engine.plots.finds import best_find, find_worth
from engine.rules.secrets import Nature
from engine.state.beacon import is_finished, turns_to_hold
from engine.state.secrets import Stage, known_at
from engine.view.near_winners import has_alarming_beacon
from engine.view.own import View


class Aim(Enum):
    RELIEVE = auto()  # a colony of its own that foes hold or contest
    GUARD = auto()  # a colony of its own that a stack could strike next
    CONQUER = auto()
    RAID = auto()  # an enemy colony that it has too few troops to take
    CLEAR = auto()  # foes in a system with no colony


class Mission(NamedTuple):
    aim: Aim
    system: int
    worth: int
    threat: Stack | None = None  # what a guard must stand up to
    turns_left: int = 0  # in which a Beacon there can still be put out


def prize(view: View, system: int) -> int:
    """Returns what taking a foreign colony is worth, for its people and any crystite known to be there."""
    planner, find = view.rules.planners.war, best_find(view, system)
    crystite = find_worth(view, find).value * planner.find // (100 * UNIT) if find else 0
    known = known_at(view.empire.secrets, system)
    is_world = known is not None and view.rules.secrets[known.kind].nature is Nature.WORLD
    return (
        _people_worth(view, view.foreign[system].census)
        + crystite
        + is_world * view.rules.planners.secrets.world
    )


def _people_worth(view: View, census: int) -> int:
    # The most populous colony is usually the home, whose loss ends a war soonest.
    return view.rules.planners.war.prey + census**3 // view.rules.planners.war.prey


def _beacon_worth(view: View, seat: int, system: int) -> int:
    """Returns what it is worth to strike or to shield a Beacon. A blockade does nearly as well as capture."""
    beacon = view.foreign_view.beacons.get(seat)
    if beacon is None or beacon.system != system or view.verdict:
        return 0
    return view.rules.beacon_planner.strikes * (seat == view.empire.seat or has_alarming_beacon(view, seat))


def _turns_to_put_out(view: View, seat: int, system: int) -> int:
    """Returns the turns until an enemy's Beacon there would win, or 0 if it has none to fear there."""
    if not _beacon_worth(view, seat, system):
        return 0
    beacon = view.foreign_view.beacons[seat]
    building = 0 if is_finished(view.rules, beacon) else view.rules.beacon_planner.last_stage
    return building + turns_to_hold(view.rules) - beacon.held


def list_missions(context: PlanningContext, war_map: WarMap) -> list[Mission]:
    missions, post = [*_defences(war_map), *_attacks(context, war_map)], beacon_post(war_map.view)
    if post is not None:
        return [mission for mission in missions if _spares_beacon(war_map, post, mission)]
    if context.governing and (site := staked_beacon(war_map.view)) is not None:
        return [mission for mission in missions if _stays_in_reach(war_map, site, mission)]
    return missions


def _stays_in_reach(war_map: WarMap, site: int, mission: Mission) -> bool:
    """Returns whether a governor may take the mission while the player's Beacon is being finished."""
    view, alarm = war_map.view, war_map.planner.alarm
    if 0 < mission.turns_left <= _turns_to_put_out(view, view.empire.seat, site):
        return True
    is_near = view.chart.jumps_from(site).get(mission.system, alarm + 1) <= alarm
    return is_near or mission.system in war_map.colonies


def _spares_beacon(war_map: WarMap, post: int, mission: Mission) -> bool:
    """Returns whether a fleet may leave a lit Beacon for the mission. Any blockade undoes its count."""
    view, jumps = war_map.view, war_map.view.chart.jumps_from(post)
    if mission.system == post or 0 < mission.turns_left <= _turns_to_put_out(view, view.empire.seat, post):
        return True  # a Beacon that would win first must still be put out
    nearest = min([jumps.get(stack.system, len(jumps)) for stack in war_map.enemy_stacks], default=len(jumps))
    if nearest <= war_map.planner.alarm or post in war_map.dangers:
        return False
    return jumps.get(mission.system, nearest + 1) <= (nearest if mission.system == view.empire.home else 1)


def _defences(war_map: WarMap) -> Iterator[Mission]:
    view, planner, dearest = war_map.view, war_map.planner, strongholds(war_map.view)
    for system, colony in war_map.colonies.items():
        held = colony.blockaded or system in war_map.dangers
        if not (held or war_map.enemy_stacks):
            continue
        worth = _people_worth(view, colony.census) * (planner.home_worth if system in dearest else 100) // 100
        worth += _beacon_worth(view, view.empire.seat, system)
        stack = war_map.stack_near(system)
        if system in dearest and not stack:
            jumps = view.chart.jumps_from(system)
            near = (
                s for s in war_map.enemy_stacks if jumps.get(s.system, planner.alarm + 1) <= planner.alarm
            )
            stack = next(near, None)
        if held:
            yield Mission(Aim.RELIEVE, system, worth * planner.relief_worth // 100)
        elif stack and cost_of(view, war_map.posted(system)) < stack.cost:
            yield Mission(Aim.GUARD, system, worth, stack)


def _attacks(context: PlanningContext, war_map: WarMap) -> Iterator[Mission]:
    view, planner = war_map.view, war_map.planner
    bullying = (
        view.turn >= context.mind.first_war * planner.bullies_from // 100 and context.temper.boldness >= 100
    )
    spared = courted(view) if context.governing else ()

    is_single_minded = bool(context.strategy and war_map.enemies)  # natives and lairs can wait for peace

    def is_fair_game(natives: int) -> bool:
        if is_single_minded:
            return False
        # Even a timid rival clears natives who bar its way. A governor leaves that choice to the player.
        return natives not in spared and (bullying or (natives in view.barred and not context.governing))

    hunted = {stack.system: stack.cost * planner.hunt_worth // 100 for stack in war_map.enemy_stacks}
    for system, host in view.foreign.items():
        if host.seat in war_map.enemies:
            worth, more = prize(view, system), hunted.get(system, 0) + _beacon_worth(view, host.seat, system)
            left, raid = _turns_to_put_out(view, host.seat, system), _raid_percent(war_map, system)
            yield Mission(Aim.CONQUER, system, worth + more, turns_left=left)
            yield Mission(Aim.RAID, system, worth * raid // 100 + more, turns_left=left)
        elif host.seat is None and is_fair_game(system) and system in war_map.reached:
            yield Mission(Aim.CONQUER, system, prize(view, system) // (1 + len(war_map.enemies)))
    for system in sorted(war_map.dangers - view.foreign.keys() - war_map.colonies.keys()):
        # An attack there would fall on every force in the system, and so could start another war.
        bystanders = any(s.owner >= 0 and s.owner not in war_map.enemies for s in war_map.sightings[system])
        can_wait = is_single_minded and all(seen.owner < 0 for seen in war_map.sightings[system])
        if system in war_map.reached and not (bystanders or can_wait):
            found = (s for seen in war_map.sightings[system] if seen.owner >= 0 for s in seen.squads)
            known = known_at(view.empire.secrets, system)
            # A secret's guards can wait until a war is over.
            is_lair = known is not None and known.stage is Stage.GUARDED and not war_map.enemies
            worth = view.rules.planners.secrets.guards if is_lair else 1
            yield Mission(Aim.CLEAR, system, worth + cost_of(view, found) * planner.hunt_worth // 100)


def _raid_percent(war_map: WarMap, system: int) -> int:
    """Returns the percent of a colony's worth that a blockade has: more for a farm, or a source of supply."""
    view, planner = war_map.view, war_map.planner
    owner, kinds = view.foreign[system].seat, view.rules.planet_types
    is_farm = any(kinds[planet].river >= planner.farm_river for planet in view.chart.systems[system].planets)
    abroad = (
        stack
        for stack in war_map.enemy_stacks
        if stack.owner == owner and ((host := view.foreign.get(stack.system)) is None or host.seat != owner)
    )
    reach = view.rules.supply.reach
    supplies = any(view.chart.jumps_from(stack.system).get(system, reach + 1) <= reach for stack in abroad)
    return planner.raid_worth * (1 + is_farm + supplies)

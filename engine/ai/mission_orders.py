"""The order that carries out a mission this turn: to move, scout, attack, besiege, bombard or land."""

from typing import NamedTuple

from engine.ai.missions import Aim, Mission
from engine.ai.roles import field_fleets
from engine.ai.war_map import WarMap
from engine.fleets.moving import voyage
from engine.orders.fleets import MoveFleet
from engine.orders.war import Attack, Bombard, Invade
from engine.state.fleet import Fleet, Target, Task
from engine.state.war import Bombarded
from engine.war.landings import turns_to_land
from engine.war.sieges import bombardment, point_cost

_TASKS = {MoveFleet: Task.HOLD, Attack: Task.ATTACK, Bombard: Task.BOMBARD, Invade: Task.INVADE}


class Step(NamedTuple):
    order: MoveFleet | Attack | Bombard | Invade
    purpose: str  # a governor's words, which follow "sent fleet 3 to"

    def is_in_hand(self, fleet: Fleet) -> bool:
        """Returns whether the fleet has this order already."""
        target = self.order.target if isinstance(self.order, Bombard) else fleet.target
        return (fleet.task, fleet.goal, fleet.target) == (_TASKS[type(self.order)], self.order.system, target)


def next_step(war_map: WarMap, fleet: Fleet, mission: Mission) -> Step:
    id, system, name = fleet.id, mission.system, war_map.view.chart.systems[mission.system].name
    if mission.aim is Aim.RELIEVE:
        return Step(MoveFleet(id, system), f"relieve {name}, where the foe is outmatched")
    if mission.aim is Aim.GUARD:
        return Step(MoveFleet(id, system), f"guard {name}, since an enemy fleet is near it")
    if (vantage := _place_to_look_from(war_map, fleet, system)) is not None:
        return Step(MoveFleet(id, vantage), f"scout {name} before it strikes")
    if mission.aim is Aim.CLEAR:
        return Step(Attack(id, system), f"attack {name}, where the foe is outmatched")
    if mission.aim is Aim.RAID:
        if target := _worth_bombarding(war_map, fleet, system):
            return Step(Bombard(id, system, target), f"bombard {name}, which it has too few troops to take")
        return Step(Attack(id, system), f"blockade {name}, until it has the troops to take it")
    if _is_pressed(war_map, fleet, system):
        return Step(Bombard(id, system), f"bombard {name}, to bring its shield down sooner")
    if war_map.can_land(fleet.squads, system):
        return Step(Invade(id, system), f"invade {name}, where the foe is outmatched")
    return Step(Attack(id, system), f"besiege {name}, to wear its defenders down")


def _place_to_look_from(war_map: WarMap, fleet: Fleet, system: int) -> int | None:
    """Returns where to stop short, if a turn of two jumps would bring the fleet to its target blind."""
    trip = None if war_map.is_scouted(system) else voyage(war_map.view, fleet, system)
    return trip.route[0] if trip and len(trip.legs) == 1 and len(trip.route) > 1 else None


def _is_pressed(war_map: WarMap, fleet: Fleet, system: int) -> bool:
    """Returns whether a siege must be hurried, for want of supply or since an enemy stack is near."""
    view = war_map.view
    if fleet.system != system or turns_to_land(view, system) < 2 or _is_wrecked(war_map, fleet):
        return False
    pressed = system not in war_map.reached or war_map.stack_near(system) is not None
    return pressed and bombardment(view.rules, view.designs, [fleet]) > 0


def _worth_bombarding(war_map: WarMap, fleet: Fleet, system: int) -> Target | None:
    """Returns what to bombard at a blockaded colony, if all the empire's troops could not take it whole."""
    view, planner, census = war_map.view, war_map.planner, war_map.view.foreign[system].census
    if fleet.system != system or not (points := bombardment(view.rules, view.designs, [fleet])):
        return None
    army = [squad for each in field_fleets(view) for squad in each.squads]
    if war_map.can_land(army, system, planner.siege_turns):
        return None
    # Fewer people raise less militia, but there must be a colony left to take.
    left = census * planner.spares // 100
    too_many = sum(point_cost(view.rules, people) for people in range(left + 1, census + 1))
    if census >= planner.large_colony and points < too_many:
        return Target.CENSUS
    # A raider that may be driven off does what harm it can first.
    return Target.PRODUCTIVITY if war_map.stack_near(system) and not _is_wrecked(war_map, fleet) else None


def _is_wrecked(war_map: WarMap, fleet: Fleet) -> bool:
    """Returns whether the fleet has just stopped bombarding, since no Productivity was left."""
    bombarded = (event.system for event in war_map.view.empire.news if isinstance(event, Bombarded))
    return fleet.task is Task.ATTACK and fleet.system in bombarded

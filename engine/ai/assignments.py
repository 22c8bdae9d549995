"""Matches fleets to missions. A fleet takes the best that it can carry out, and keeps to it."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from engine.ai.fleet_groups import detach
from engine.ai.mission_orders import next_step
from engine.ai.missions import Aim, Mission
from engine.ai.planning_context import FLEETS, PlanningContext
from engine.ai.readiness import can_go_hungry
from engine.ai.roles import field_fleets, strength
from engine.ai.strongholds import strongholds
from engine.ai.threats import remembered_strengths
from engine.ai.war_map import Force, WarMap, cost_of, scaled
from engine.base.records import replace
from engine.fleets.moving import voyage
from engine.rules.fleets import UnitKind
from engine.state.fleet import HOSTILE_TASKS, Fleet
from engine.units.squads import is_warship, stranded, without
from engine.view.near_winners import is_last_chance
from engine.war.landings import turns_to_land

_DEFENSIVE = Aim.RELIEVE, Aim.GUARD


class Assignments:
    """This turn's missions, and the fleets that have taken them."""

    def __init__(self, context: PlanningContext, war_map: WarMap, missions: Sequence[Mission]) -> None:
        self.context, self.map, self.missions = context, war_map, missions
        self.view, self.planner = war_map.view, war_map.planner
        self.main: int | None = None  # the dearest fleet
        self.taken: dict[int, Mission] = {}  # by fleet
        self.edges: dict[int, int] = {}  # by fleet
        self._defences = [mission for mission in missions if mission.aim in _DEFENSIVE]
        self._beacons = [mission for mission in missions if mission.turns_left and mission.aim is Aim.RAID]
        self._strongholds = strongholds(self.view)
        self._sent: dict[int, Force] = {}  # by system

    def assign(self, fleet: Fleet, may_attack: bool) -> bool:
        """Gives the fleet a mission if it can carry one out, and a second to any wing that it can spare."""
        if may_attack and self._send_raiders(fleet):
            rest = self.context.view.empire.fleet(fleet.id)
            return rest is not None and self.assign(rest, may_attack)
        for mission in self._open_to(fleet, may_attack):
            if self._is_errand(fleet, mission):
                if self._is_seen_to(fleet, mission):
                    continue  # a new squadron each turn would turn back the last, and none would arrive
                if self._send_squadron(fleet, mission):
                    rest = self.context.view.empire.fleet(fleet.id)
                    return rest is not None and self.assign(rest, may_attack)
                is_main = fleet.id == self.main and self.map.enemies
                if is_main and self.view.chart.jumps_from(fleet.system)[mission.system] > 1:
                    continue  # the main fleet does not leave the front to chase raiders
            chosen = (may_attack and self._sally(fleet, mission)) or mission
            return self._send(self._after_second_front(fleet, chosen), chosen)
        return False

    def has_work_for(self, fleet: Fleet) -> bool:
        return any(self._open_to(fleet))

    def _send_raiders(self, fleet: Fleet) -> bool:
        """Sends the hardiest ships to blockade a Beacon that is too far beyond supply for the whole fleet."""
        for raid in self._beacons:
            jumps = self.view.chart.jumps_from(fleet.system)
            if jumps.get(raid.system, raid.turns_left + 1) > raid.turns_left or self._lasts(
                fleet, raid.system
            ):
                continue
            if self._is_filled(raid) or self._is_under_way(raid):
                continue
            hardy = tuple(
                s for s in self._escorts(fleet) if self._lasts(replace(fleet, squads=(s,)), raid.system)
            )
            if hardy and self._can_take(replace(fleet, squads=hardy), raid):
                sent = detach(self.context, fleet, hardy)
                return sent is not None and self._send(sent, raid)
        return False

    def _sally(self, fleet: Fleet, mission: Mission) -> Mission | None:
        """Returns an attack on the stack that the fleet would guard against, if it can beat that stack."""
        if mission.threat is None:
            return None
        attacks = (other for other in self.missions if other.system == mission.threat.system)
        return next((other for other in attacks if self._can_take(fleet, other)), None)

    def _can_take(self, fleet: Fleet, mission: Mission) -> bool:
        if self._is_filled(mission) or not self._is_equal_to(fleet, mission):
            return False
        return self.map.can_pass(fleet, mission.system)

    def _is_errand(self, fleet: Fleet, mission: Mission) -> bool:
        """Returns whether the foes to be driven off are too few to need the whole fleet."""
        # With a plan, it does not let a small stack near the home pin its whole fleet there.
        is_guard = mission.threat is not None and self.context.strategy is not None
        is_chase = mission.aim in (Aim.RELIEVE, Aim.CLEAR) and mission.system != fleet.goal
        return (is_guard or is_chase) and 2 * self._squadron_for(mission) < 100 * cost_of(
            self.view, fleet.squads
        )

    def _squadron_for(self, mission: Mission) -> int:
        """Returns what the ships for an errand should cost, in hundredths."""
        if mission.threat:
            return mission.threat.cost * self.planner.ample
        return cost_of(self.view, self.map.opposition(mission.system)) * self.planner.overkill

    def _is_seen_to(self, fleet: Fleet, errand: Mission) -> bool:
        return self._is_under_way(errand) or self._is_guarded(fleet, errand)

    def _is_guarded(self, fleet: Fleet, mission: Mission) -> bool:
        """Returns whether a squadron that was left there to guard the colony is still enough."""
        left = (f for f in field_fleets(self.view) if f.goal == mission.system and f.id != fleet.id)
        return mission.threat is not None and any(self._is_equal_to(guard, mission) for guard in left)

    def _is_under_way(self, mission: Mission) -> bool:
        """Returns whether a fleet that was sent on an earlier turn is bound there, and is still enough."""
        bound = (fleet for fleet in field_fleets(self.view) if fleet.destination == mission.system)
        return any(self._can_take(fleet, mission) for fleet in bound)

    def _open_to(self, fleet: Fleet, may_attack: bool = True) -> Iterator[Mission]:
        """Yields the missions that the fleet could carry out, the best for its distance first."""
        jumps, planner = self.view.chart.jumps_from(fleet.system), self.planner

        def merit(mission: Mission) -> int:
            # The mission in hand counts for more, so that no fleet turns back for a slightly better one.
            in_hand = mission.system == fleet.goal and (
                mission.aim in _DEFENSIVE or fleet.task in HOSTILE_TASKS
            )
            # A Beacon stands far behind the front, and no nearer prize would be of use once it has won.
            away = min(jumps[mission.system], 1) if mission.turns_left else jumps[mission.system]
            return mission.worth * (planner.resolve if in_hand else 100) // (1 + away) ** 2

        allowed = self.missions if may_attack else self._defences
        near = (
            m for m in allowed if m.system in jumps and jumps[m.system] <= (m.turns_left or planner.farthest)
        )
        for mission in sorted(near, key=lambda mission: (-merit(mission), mission.system)):
            if self._can_take(fleet, mission) and not self._is_left_to_another(fleet, mission):
                yield mission

    def _is_left_to_another(self, fleet: Fleet, mission: Mission) -> bool:
        """Returns whether a nearer fleet is on its way to take that colony, and is ample for it.

        Otherwise each dearer fleet would take the mission over, and turn back the one before it.
        """
        if mission.turns_left or mission.system == fleet.goal or mission.system not in self.view.foreign:
            return False
        jumps, conquest = self.view.chart.jumps_from(mission.system), mission._replace(aim=Aim.CONQUER)
        away = jumps[fleet.system]
        return any(
            other.destination == mission.system
            and other.id not in self.taken
            and jumps.get(other.system, away) < away
            and self._is_equal_to(other, conquest, self.planner.ample)
            for other in self._attackers
        )

    @cached_property
    def _attackers(self) -> list[Fleet]:
        return [f for f in field_fleets(self.view) if f.task in HOSTILE_TASKS and self.context.commands(f)]

    def _is_filled(self, mission: Mission) -> bool:
        if mission.system not in self._sent:
            return False
        return mission.aim not in _DEFENSIVE or self._edge(None, mission) >= self.planner.to_relieve

    def _edge(self, fleet: Fleet | None, mission: Mission) -> int:
        """Returns the edge that the fleet would have there. In a defence it fights beside any others."""
        system, ours = mission.system, fleet.squads if fleet else ()
        theirs = mission.threat.squads if mission.threat else self.map.opposition(system)
        if mission.aim in _DEFENSIVE:
            return self.map.edge((*ours, *self._sent.get(system, ()), *self.map.posted(system)), theirs)
        # A fleet fights at full strength on the turn that it leaves supply, and at less on the next.
        if fleet and system not in self.map.reached and not any(squad.unsupplied for squad in ours):
            is_far = self.view.chart.jumps_from(fleet.system)[system] > 1
            ours = scaled(ours, self.planner.unsupplied) if is_far else ours
        return self.map.edge(ours, theirs)

    def _is_equal_to(self, fleet: Fleet, mission: Mission, spare: int = 100) -> bool:
        """Returns whether the fleet is strong enough. With `spare`, it must have that percent of enough."""
        system, planner = mission.system, self.planner
        if (away := self.view.chart.jumps_from(fleet.system).get(system)) is None:
            return False
        if mission.aim is Aim.CONQUER and not self.map.can_land(fleet.squads, system, self._patience(system)):
            return False
        # A guard that cannot be there before the stack would only arrive to a lost fight.
        if mission.aim is Aim.GUARD and system not in self._strongholds and away > planner.alarm:
            return False
        is_hungry = mission.aim not in _DEFENSIVE and system not in self.map.reached
        is_idle_raid = mission.aim is Aim.RAID and away > 1 and not mission.turns_left
        if is_hungry and (is_idle_raid or not self._lasts(fleet, system)):
            return False
        is_venture = is_hungry and not mission.turns_left
        if is_venture and not self._outweighs_foes(scaled(fleet.squads, planner.unsupplied)):
            return False
        return self._edge(fleet, mission) * 100 >= self._edge_wanted(fleet, mission) * spare

    def _patience(self, system: int) -> int:
        """Returns the turns for which it would wait for a siege to wear the defenders down."""
        return self.planner.siege_turns if system in self.map.reached else 0

    def _edge_wanted(self, fleet: Fleet, mission: Mission) -> int:
        planner, begun = self.planner, fleet.goal == mission.system
        if mission.system in self._strongholds and mission.aim in _DEFENSIVE:
            return planner.last_stand if begun or mission.aim is Aim.GUARD else planner.to_stay
        if mission.aim is Aim.GUARD:
            return planner.to_stay if begun else 100
        if self._is_storm(mission):
            return self.view.rules.look_ahead.storms
        if begun:
            return 100
        if mission.aim is Aim.RELIEVE:
            return planner.to_relieve
        margin = self.context.mind.margin * 100 // self.context.temper.boldness
        if margin > 100:  # salvage repays part of a close fight, so less is asked above even odds
            margin = 100 + (margin - 100) * 100 // (100 + self.view.bonus("salvage"))
        return min(margin, planner.to_wear_down) if self._can_outlast(mission.system) else margin

    def _is_storm(self, mission: Mission) -> bool:
        """Returns whether an empire that looks ahead sees that it must put out this Beacon now, or lose."""
        host = self.view.foreign.get(mission.system) if self.context.strategy and mission.turns_left else None
        if host is None or host.seat is None or mission.aim is not Aim.RAID:
            return False
        return is_last_chance(self.view, host.seat, self.view.empire.seat)

    def _can_outlast(self, system: int) -> bool:
        """Returns whether it has so many more people than that colony's owner that even trades would win."""
        if (host := self.view.foreign.get(system)) is None or host.seat is None:
            return False
        theirs = sum([other.census for other in self.view.foreign.values() if other.seat == host.seat])
        return self.view.empire.census * 100 >= theirs * self.planner.outlasts

    def _lasts(self, fleet: Fleet, system: int) -> bool:
        """Returns whether the fleet could get there and see a siege through, with the rations in hand."""
        legs = trip.legs if (trip := voyage(self.view, fleet, system)) else ()
        stops = (leg[-1] for leg in legs[:-1])
        hungry = 1 + sum(stop not in self.map.reached and stop not in self.map.colonies for stop in stops)
        is_siege = system in self.view.foreign and all(raid.system != system for raid in self._beacons)
        hungry += (
            turns_to_land(self.view, system) // 2 if is_siege else 0
        )  # a blockade puts a Beacon out at once
        troops = tuple([s for s in fleet.squads if self.view.designs[s.design].kind is UnitKind.TROOPS])
        # Troops cost little and wear out first, so a planned war reckons with them apart.
        parts = (fleet, replace(fleet, squads=troops)) if troops and self.context.strategy else (fleet,)
        return all(can_go_hungry(self.view, part, hungry) for part in parts)

    def _send_squadron(self, fleet: Fleet, mission: Mission) -> bool:
        """Sends part of a large fleet against raiders or a weak blockade, which do not need the whole."""
        escorts = self._escorts(fleet)
        wanted = self._squadron_for(mission)
        squadron = scaled(escorts, min(100, 1 + wanted // max(1, cost_of(self.view, escorts))))
        trial = replace(fleet, squads=squadron)
        if not (self._is_equal_to(trial, mission) and self.map.can_pass(trial, mission.system)):
            return False
        sent = detach(self.context, fleet, squadron)
        return sent is not None and self._send(sent, mission)

    def _escorts(self, fleet: Fleet) -> Force:
        """Returns the sound warships that carry nothing."""
        designs = self.view.designs
        ships = (s for s in fleet.squads if designs[s.design].kind is UnitKind.SHIP and not s.is_worn)
        return tuple([s for s in ships if is_warship(designs, s) and not designs[s.design].carries])

    def _after_second_front(self, fleet: Fleet, mission: Mission) -> Fleet:
        """Sends a wing elsewhere if the rest is ample, since only so many ships can fight at one time."""
        view, planner = self.view, self.planner
        if cost_of(view, fleet.squads) < 2 * planner.wing:
            return fleet
        wings = [scaled(fleet.squads, 50), scaled(self._escorts(fleet), 50)]
        host = view.foreign.get(mission.system)
        # The siege of a large colony keeps all of its troops, for whatever garrison it may find.
        for wing in wings[1:] if host and host.census >= planner.large_colony else wings:
            rest = replace(fleet, squads=without(fleet.squads, wing))
            if cost_of(view, wing) < planner.wing or stranded(view.designs, wing):
                continue
            ample = planner.to_relieve if mission.aim is Aim.GUARD else planner.ample
            if stranded(view.designs, rest.squads) or not self._is_equal_to(rest, mission, ample):
                continue
            if mission.aim in _DEFENSIVE and self._edge(rest, mission) < planner.to_relieve:
                continue
            if not self._outweighs_foes(wing):
                continue
            if self._send_wing(fleet, wing, mission):
                return self.context.view.empire.fleet(fleet.id) or fleet
        return fleet

    def _send_wing(self, fleet: Fleet, wing: Force, first: Mission) -> bool:
        """Sends the wing on the best other mission, or only a squadron if that is a mere errand."""
        trial = replace(fleet.holding(), squads=wing)
        for mission in (other for other in self._open_to(trial) if other.system != first.system):
            if not self._is_errand(trial, mission):
                sent = detach(self.context, fleet, wing)
                return sent is not None and self._send(sent, mission)
            if not self._is_seen_to(fleet, mission) and self._send_squadron(fleet, mission):
                return True
        return False

    def _outweighs_foes(self, force: Force) -> bool:
        """Returns whether it could meet all the enemy's fleets at once. Only a rival with a plan asks."""
        return self.context.strategy is None or strength(self.view.designs, force) >= self._foes

    @cached_property
    def _foes(self) -> int:
        known = remembered_strengths(self.view)
        return 10 * sum([known.get(seat, 0) for seat in self.map.enemies])

    def _send(self, fleet: Fleet, mission: Mission) -> bool:
        step = next_step(self.map, fleet, mission)
        why = f"sent {FLEETS} to {step.purpose}"
        if not (step.is_in_hand(fleet) or self.context.give_first(step.order, why=why)):
            return False
        self.taken[fleet.id], self.edges[fleet.id] = mission, self._edge(fleet, mission)
        self._sent[mission.system] = self._sent.get(mission.system, ()) + fleet.squads
        return True

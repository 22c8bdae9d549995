"""Where the fleets that have no mission go: to the muster, to a siege, for troops or for repairs."""

from functools import cached_property

from engine.ai.assignments import Assignments
from engine.ai.fleet_groups import detach, empty_berths, spare_troops
from engine.ai.missions import Aim
from engine.ai.planning_context import FLEETS
from engine.ai.readiness import can_go_hungry, lacks_fuel
from engine.ai.roles import best_shipyard
from engine.ai.strongholds import beacon_post, staked_beacon, strongholds
from engine.ai.war_map import cost_of
from engine.base.records import replace
from engine.colonies.output import has_shipyard
from engine.diplomacy.memory import standing_ultimatum
from engine.fleets.repairs import sent_for_repair
from engine.orders.fleets import MoveFleet, ReturnForRepair
from engine.orders.war import Attack
from engine.rules.fleets import UnitKind
from engine.state.colony import Colony
from engine.state.fleet import HOSTILE_TASKS, Fleet, Readiness, Task
from engine.state.memory import Outcome
from engine.state.projects import ProjectKind
from engine.units.squads import cargo, is_warship, regrouped, size


class Muster:
    """`main` is the dearest fleet as the turn opened. The muster moves only for a clearly better place."""

    def __init__(self, assignments: Assignments, main: Fleet | None) -> None:
        self.assignments = assignments
        self.context, self.map = assignments.context, assignments.map
        self.view, self.planner = self.map.view, self.map.planner
        self._sails = (self.view.turn + self.view.empire.seat) % self.planner.sailings == 0
        self.main = main or Fleet(0, self.base, ())

    @cached_property
    def base(self) -> int:
        home = self.view.empire.home
        return home if home in self.map.colonies else best_shipyard(self.view).system

    @cached_property
    def front(self) -> int | None:
        """Returns the system that the empire faces, or None if it has nobody to fear.

        That is the main fleet's target, or a stack on the border, or the nearest colony of a likely foe.
        """
        view, jumps = self.view, self.view.chart.jumps_from(self.base)
        if (mission := self.assignments.taken.get(self.main.id)) and self.map.enemies:
            return mission.system
        colonies, stacks = self.map.colonies, self.map.enemy_stacks if self.map.enemies else self.map.stacks
        if not self.map.enemies:  # it does not trail after every passing squadron
            ours = 100 * cost_of(view, self.main.squads)
            stacks = [stack for stack in stacks if stack.cost * self.planner.overkill >= ours]
        for stack in stacks:
            if stack.system in jumps and not colonies.keys().isdisjoint(view.chart.neighbours[stack.system]):
                return stack.system
        foes = set(self.map.enemies)
        if not foes and view.turn >= self.context.mind.first_war - view.rules.colonies.year:
            foes = {known.seat for known in view.known_empires if not view.has_pact(known.seat)}
        if not self.map.enemies and (plan := self.context.strategy) and plan.target is not None:
            foes = {plan.target}
        hosts = (system for system in jumps if (host := view.foreign.get(system)) and host.seat in foes)
        nearest = next(hosts, None) if foes else None
        # Against an enemy whose colonies it has not found, it holds its ground and does not stand down.
        has_met_in_battle = any(r.war and r.a_destroyed + r.b_destroyed for r in view.relations)
        return self.main.goal if nearest is None and has_met_in_battle else nearest

    @cached_property
    def watch(self) -> int | None:
        """Returns the credits' worth of warships to keep awake, or None if all are needed.

        A rival may strike first, so any front keeps its whole fleet awake. A governor starts no war.
        """
        if beacon_post(self.view) is not None:
            return None  # a war on a lit Beacon comes with no warning
        if self.front is None:
            return self.planner.awake
        if not self.context.governing or self._is_warned():
            return None
        is_lean = lacks_fuel(self.context)
        if self.map.enemies and not is_lean:
            return None
        if (self.map.enemies or not is_lean) and self._has_work_for_all():  # natives can wait for energy
            return None
        # The reserve wakes when less than half of the watch is awake, which is when a stack outweighs it.
        near = (stack.cost for stack in self.map.stacks if self._is_near(stack.system))
        return max(self.planner.awake, (1 if is_lean else 2) * max(near, default=0))

    def _is_near(self, system: int) -> bool:
        jumps = self.view.chart.jumps_from(system)
        return any(jumps[colony] <= self.planner.alarm for colony in self.map.colonies if colony in jumps)

    def _is_warned(self) -> bool:
        view, seat, unmet = self.view, self.view.empire.seat, (Outcome.WAITING, Outcome.DEFIED)
        return any(standing_ultimatum(r, r.other(seat), view.turn, o) for r in view.relations for o in unmet)

    def _has_work_for_all(self) -> bool:
        """Returns whether the main fleet would have a mission, if the reserve joined it."""
        asleep = (f for f in self.view.empire.fleets if f.readiness is not Readiness.ACTIVE)
        spare = [squad for fleet in asleep if self.context.commands(fleet) for squad in fleet.squads]
        whole = replace(self.main, squads=regrouped((*self.main.squads, *spare)))
        return bool(spare) and self.assignments.has_work_for(whole)

    @cached_property
    def point(self) -> int:
        """Returns where fleets gather: the safe colony near the front that has most people behind it."""
        if (post := beacon_post(self.view)) is not None:
            return post  # the empire has staked the campaign on it
        if self.context.governing and (site := staked_beacon(self.view)) is not None:
            return site
        if self.front is None:
            return self.base
        colonies, jumps_from = self.map.colonies, self.view.chart.jumps_from
        # A governor's fleets wait only in supply, since their guns are halved anywhere else.
        posts = colonies.keys() & self.map.reached if self.context.governing else colonies.keys()
        if self.main.goal in posts and self.main.goal != self.base and self._keeps_post(self.front):
            return self.main.goal
        near = jumps_from(self.front)
        safe = (s for s in near if s in posts and self._is_safe(colonies[s]))
        choices = [system for system, _ in zip(safe, range(self.planner.chokepoints), strict=False)]

        def merit(system: int) -> int:
            onward = jumps_from(system)
            behind = (
                c.census for s, c in colonies.items() if s in near and near[system] + onward[s] == near[s]
            )
            resolve = self.planner.resolve if system == self.main.goal else 100
            return sum(behind) * resolve * (1 + (system in self.map.reached)) // (1 + near[system]) ** 2

        if self.main.id in self.assignments.taken and self.map.enemies:
            return next(iter(choices), self.base)
        return max(choices, key=merit, default=self.base)

    def _keeps_post(self, front: int) -> bool:
        """Returns whether the muster stays put. Two that followed each other's fleets would never rest."""
        main = self.main
        if self._sails or self.map.enemies or main.id in self.assignments.taken:
            return False
        if not (self.map.stacks or self.assignments.taken):
            return True
        is_near = front == main.goal or front in self.view.chart.neighbours[main.goal]
        return main.task is Task.HOLD and (is_near or main.destination is not None)

    def _is_safe(self, colony: Colony) -> bool:
        if colony.system in strongholds(self.view) and not colony.blockaded:
            return True
        return not colony.blockaded and not self.map.is_in_peril(self.main.squads, colony.system)

    def gather(self, fleet: Fleet) -> None:
        """Gives orders to a fleet that has no mission."""
        port = self.map.colonies.get(fleet.system) if fleet.destination is None else None
        if self.map.is_in_peril(fleet.squads, fleet.system) and fleet.system != self.point:
            self._move(
                fleet, self._refuge(fleet), f"drew {FLEETS} back to {{}}, from a fight that it would lose"
            )
        elif not (self._mend(fleet, port) or self._fetch_troops(fleet, port) or self._join_siege(fleet)):
            at_yard = port is not None and has_shipyard(self.view.rules, port)
            if at_yard and not self._sails and not self.map.enemy_stacks:
                return  # for more new ships to travel with
            place = self.point if self.map.can_pass(fleet, self.point) else self._refuge(fleet)
            self._move(fleet, place, f"called {FLEETS} to {{}}, where its forces gather")

    def _refuge(self, fleet: Fleet) -> int:
        """Returns the muster if the fleet can get there, or else the nearest colony that is safe for it."""
        if self.map.can_pass(fleet, self.point):
            return self.point
        colonies = (s for s in self.view.chart.jumps_from(fleet.system) if s in self.map.colonies)
        safe = (s for s in colonies if not self.map.is_in_peril(fleet.squads, s))
        if (nearest := next(safe, None)) is None or self.map.can_pass(fleet, nearest):
            return self.point if nearest is None else nearest
        # A fleet that is hemmed in would otherwise try a route to every colony.
        reach = self.map.within_passage(fleet)
        safe = (s for s in colonies if s in reach and not self.map.is_in_peril(fleet.squads, s))
        return next((s for s in safe if self.map.can_pass(fleet, s)), self.point)

    def _move(self, fleet: Fleet, system: int, why: str) -> None:
        if (fleet.goal, fleet.task) != (system, Task.HOLD):
            name = self.view.chart.systems[system].name
            self.context.give_first(MoveFleet(fleet.id, system), why=why.replace("{}", name))

    def _mend(self, fleet: Fleet, port: Colony | None) -> bool:
        if fleet.task is Task.REPAIR or (port and any(p.plan.kind is ProjectKind.REFIT for p in port.queue)):
            return any(squad.is_worn for squad in fleet.squads)
        # Wear does not weaken a unit, so in a war it is mended only when the fleet can take no more.
        is_spent = not self.map.enemies or not can_go_hungry(self.view, fleet, 1)
        worn = size(s for s in fleet.squads if s.crippled or s.stripped or (is_spent and s.is_worn))
        at_yard = port is not None and fleet.system == self.point and has_shipyard(self.view.rules, port)
        is_due = worn * self.planner.repairs > size(fleet.squads) or (worn > 0 and at_yard and self._sails)
        if not (is_due and self.context.can(order := ReturnForRepair(fleet.id))):
            return False
        if (sent := sent_for_repair(self.view, fleet)) and sent.destination is None:
            self.context.give(order, fleet.system, f"queued repairs for the worn units of {FLEETS}")
        else:
            self.context.give(order, why=f"sent {FLEETS} for repairs, since it has worn units")
        return True

    def _fetch_troops(self, fleet: Fleet, port: Colony | None) -> bool:
        """Keeps empty transports where troops are being raised, or sends them to where troops wait."""
        view, least = self.context.view, self.context.planners.arms.least_berths
        room = empty_berths(view, fleet)
        if (
            not self.map.enemies
            or fleet.id == self.main.id
            or room < max(least, cargo(view.designs, fleet.squads))
        ):
            return False
        units = (p.plan.what for p in port.queue if p.plan.kind is ProjectKind.UNIT) if port else ()
        if any(view.designs[str(design)].kind is UnitKind.TROOPS for design in units):
            return not (self._sails and cargo(view.designs, fleet.squads) >= least)
        if cargo(view.designs, fleet.squads) >= least and fleet.goal == self.point:
            return False
        if (source := self._troop_source(fleet)) is not None:
            self._move(fleet, source, f"sent {FLEETS} to {{}}, to load troops")
        return source is not None

    def _troop_source(self, fleet: Fleet) -> int | None:
        """Returns the nearest other colony that has troops to spare."""
        waiting, least = spare_troops(self.context.view), self.context.planners.arms.least_berths
        stocked = (s for s in self.view.chart.jumps_from(fleet.system) if waiting.get(s, 0) >= least)
        return next((s for s in stocked if s != fleet.system and self.map.can_pass(fleet, s)), None)

    def _join_siege(self, fleet: Fleet) -> bool:
        """Keeps the fleet at a siege that another is joining, or sends it to the main fleet's siege."""
        taken, main = self.assignments.taken, self.main
        sieges = {other.system for other in taken.values() if other.aim in (Aim.RAID, Aim.CONQUER)}
        # Otherwise it would pass the fleet that is coming, and the two would take turns there.
        if fleet.task in HOSTILE_TASKS and fleet.destination is None and fleet.system in sieges:
            return self._besiege(fleet, fleet.system)
        mission = taken.get(main.id)
        if not (mission and mission.aim is Aim.RAID and main.system == mission.system):
            return False
        if not cargo(self.view.designs, fleet.squads) and empty_berths(self.view, fleet):
            return False
        return self._besiege(fleet, mission.system)

    def _besiege(self, fleet: Fleet, system: int) -> bool:
        # Transports cannot be ordered to attack, and the siege may be waiting for their troops.
        is_armed = any(is_warship(self.view.designs, squad) for squad in fleet.squads)
        if (fleet.task, fleet.goal) == (Task.ATTACK if is_armed else Task.HOLD, system):
            return True
        order = Attack(fleet.id, system) if is_armed else MoveFleet(fleet.id, system)
        why = f"sent {FLEETS} to join the siege of {self.view.chart.systems[system].name}"
        return self.map.can_pass(fleet, system) and self.context.give_first(order, why=why)

    def send_transports_back(self, fleet: Fleet) -> None:
        """Has the empty transports of a fleet at the front go back for the troops that wait elsewhere."""
        view, least = self.context.view, self.context.planners.arms.least_berths
        if not self._sails or fleet.destination is not None or empty_berths(view, fleet) < least:
            return
        if (source := self._troop_source(fleet)) is None:
            return
        room = wanted = min(empty_berths(view, fleet), spare_troops(view)[source] + least)
        leaving = []
        for squad in fleet.squads:
            design = view.designs[squad.design]
            if design.carries > design.anti_ship and (count := min(squad.count, room // design.carries)):
                leaving.append(replace(squad, count=count))
                room -= count * design.carries
        can_spare = wanted - room >= least and 2 * cost_of(view, leaving) < cost_of(view, fleet.squads)
        if can_spare and (transports := detach(self.context, fleet, leaving)):
            self._fetch_troops(transports, None)

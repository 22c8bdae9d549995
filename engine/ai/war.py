"""The planner of war. A few strong fleets strike, and the rest gather at the front to become the next."""

from collections import defaultdict
from functools import cached_property

from engine.ai.fleet_groups import embark, lend_patrols, merge_by_role
from engine.ai.ownership import courted
from engine.ai.planning_context import FLEETS, PlanningContext
from engine.ai.roles import Role, best_shipyard, fleet_role, fleets_for, role_of, strength
from engine.base.amounts import UNIT
from engine.base.records import Frozen
from engine.colonies.output import has_shipyard
from engine.fleets.sight import dangers
from engine.fleets.supply import supplied, turns_left
from engine.orders.fleets import MoveFleet, ReturnForRepair, SplitFleet, Wake
from engine.orders.war import Attack, Invade
from engine.plots.finds import best_find, find_worth
from engine.state.fleet import HOSTILE_TASKS, Fleet, Readiness, Task
from engine.state.projects import Project, ProjectKind
from engine.state.war import Sighting
from engine.state.wars_and_treaties import enemies_of
from engine.units.squads import size
from engine.view.own import View


def plan_war(context: PlanningContext) -> None:
    if not context.view.empire.colonies:
        return
    for asleep in context.view.empire.fleets:
        if asleep.readiness is Readiness.RESERVE and context.outlook.cash > context.outlook.upkeep:
            context.give_first(
                Wake(asleep.id), why=f"woke {FLEETS} from reserve, since the upkeep can be paid"
            )
    merge_by_role(context)
    lend_patrols(context)
    front, designs = _Front(context), context.view.designs
    line = filter(context.commands, fleets_for(context.view, Role.LINE))
    powers = [(strength(designs, fleet.squads), fleet) for fleet in line]
    powers.sort(key=lambda pair: -pair[0])
    whole = sum(power for power, _ in powers)
    for place, (power, listed) in enumerate(powers):
        strikes = not place or power * context.planners.war.strikers >= whole or listed.task in HOSTILE_TASKS
        fleet = embark(context, listed)
        if fleet and not front.relieve(fleet, power) and not (strikes and front.strike(fleet, power)):
            front.gather(fleet)
    if context.governing:
        _explain_waiting(context, front)


def _explain_waiting(context: PlanningContext, front: "_Front") -> None:
    view = context.view
    line = [fleet for fleet in view.empire.fleets if fleet_role(view, fleet) is Role.LINE]
    if not all(map(context.commands, line)):
        context.hold_up(
            "leaves alone the warships that have your orders or lie in reserve. "
            "To give it one, wake it or order it to hold, and hand war back"
        )
    for system in sorted(courted(view)):
        context.hold_up(
            f"leaves {view.chart.systems[system].name} in peace, since you are courting its people"
        )
    if front.blockaded - front.claimed:
        context.hold_up("has no fleet near and strong enough to lift every blockade. It needs more warships")
    elif front.enemies and not front.claimed:
        context.hold_up(
            "knows of no enemy colony within reach that its fleets could take. "
            "It needs more warships and troops, or a depot nearer the enemy"
        )


def outmatches(context: PlanningContext, ours: int, theirs: int) -> bool:
    return ours * context.temper.boldness > theirs * context.mind.margin


def prize(view: View, system: int) -> int:
    """Returns what taking a foreign colony is worth, for its people and any crystite known to be there."""
    planner, find = view.rules.planners.war, best_find(view, system)
    crystite = find_worth(view, find).value * planner.find // (100 * UNIT) if find else 0
    # The most populous colony is usually the home, whose loss ends a war soonest.
    return planner.prey + view.foreign[system].census ** 3 // planner.prey + crystite


class _Front:
    """What the empire knows of its foes this turn, and which places already have a fleet on the way."""

    def __init__(self, context: PlanningContext) -> None:
        self.context, self.view, self.claimed = context, context.view, set[int]()
        self.planner = context.planners.war
        self.enemies = enemies_of(self.view.relations, self.view.empire.seat)
        self.blockaded = {colony.system for colony in self.view.empire.colonies if colony.blockaded}
        bound = (f for f in fleets_for(self.view, Role.LINE) if f.destination in self.blockaded)
        self.relieving = {fleet.goal: fleet.id for fleet in bound}

    @cached_property
    def reached(self) -> frozenset[int]:
        return supplied(self.view)

    @cached_property
    def sightings(self) -> dict[int, list[Sighting]]:
        """Returns the empire's sightings by system."""
        found = defaultdict(list)
        for sighting in self.view.empire.sightings:
            found[sighting.system].append(sighting)
        return found

    @cached_property
    def prey(self) -> dict[int, int]:
        """Returns each system that it would attack, with what taking it is worth."""
        view, mind = self.view, self.context.mind
        bullying = (
            view.turn >= mind.first_war * self.planner.bullies_from // 100
            and self.context.temper.boldness >= 100
        )
        hosts = (
            pair for pair in view.foreign.items() if pair[1].seat in self.enemies or pair[1].seat is None
        )
        prey = {system: prize(view, system) for system, host in hosts if host.seat is not None or bullying}
        for system in courted(view) if self.context.governing else ():
            prey.pop(system, None)
        empty = dangers(view) & self.reached - view.foreign.keys()
        if self.context.governing:
            # An attack there would fall on every force in the system, and a governor starts no war.
            empty -= {s.system for s in view.empire.sightings if s.owner >= 0 and s.owner not in self.enemies}
        return prey | {system: 1 for system in sorted(empty) if not view.empire.colony(system)}

    @cached_property
    def gathering_point(self) -> int:
        """Returns the system where fleets gather: the colony nearest to a foe, or the shipyard in peace."""
        view, base = self.view, best_shipyard(self.view).system
        jumps = view.chart.jumps_from(base)
        foes = [s for s, host in view.foreign.items() if host.seat in self.enemies and s in jumps]
        if not foes:
            return base
        near = view.chart.jumps_from(min(foes, key=jumps.__getitem__))
        safe = (c.system for c in view.empire.colonies if not c.blockaded and c.system in near)
        return min(safe, key=lambda s: (s not in self.reached, near[s], jumps[s]), default=base)

    def defence(self, system: int) -> int:
        """Returns the strength last seen there, plus a share of the strongest enemy fleet one jump away."""
        view, beside = self.view, self.view.chart.neighbours[system]
        seen = [s for s in self.sightings[system] if not view.is_ally(s.owner)]
        there = strength(view.designs, (squad for sighting in seen for squad in sighting.squads))
        if not seen and system in view.foreign:
            there = view.foreign[system].census * self.planner.unseen
        close = (s for near in beside for s in self.sightings[near] if s.owner in self.enemies)
        relief = max((strength(view.designs, s.squads) for s in close if _is_fresh(view, s.turn)), default=0)
        return there + relief * self.planner.relief // 100

    def garrison(self, system: int) -> int:
        squads = (squad for s in self.sightings[system] for squad in s.squads)
        return (
            strength(self.view.designs, squads, troops=True)
            or self.view.foreign[system].census * self.planner.unseen
        )

    def relieve(self, fleet: Fleet, power: int) -> bool:
        """Sends the fleet to the nearest blockaded colony that it can free.

        In a war it goes far only for the home.
        """
        if self.blockaded <= self.claimed:
            return False
        jumps, home = self.view.chart.jumps_from(fleet.system), self.view.empire.home
        reach = (
            1
            if self.enemies and (fleet.task in HOSTILE_TASKS or fleet.system == self.gathering_point)
            else self.planner.farthest
        )
        wanting = (
            s for s in self.blockaded - self.claimed if s in jumps and (jumps[s] <= reach or s == home)
        )
        wanting = (s for s in wanting if s == home or self.relieving.get(s, fleet.id) == fleet.id)
        for system in sorted(wanting, key=lambda s: (s != home, jumps[s], s)):
            if fleet.task not in HOSTILE_TASKS and self._detach(fleet, power, system):
                return True
            enough = power * 100 > self.defence(system) * self.planner.to_relieve
            if enough and self._go(fleet, MoveFleet(fleet.id, system), Task.HOLD):
                return True
        return False

    def _detach(self, fleet: Fleet, power: int, system: int) -> bool:
        """Sends a squadron from a large idle fleet against raiders, who do not need the whole fleet."""
        context, wanted = self.context, self.planner.overkill * self.defence(system)
        if fleet.destination is not None or not 0 < 2 * wanted < power:
            return False
        sound = (s for s in fleet.squads if not s.is_worn and not self.view.designs[s.design].carries)
        for squad in (s for s in sound if role_of(self.view.designs[s.design]) is Role.LINE):
            count = -(-wanted * squad.count // max(1, strength(self.view.designs, [squad])))
            if count <= squad.count and context.give_first(
                SplitFleet(fleet.id, Frozen({squad.design: count}))
            ):
                squadron = context.view.empire.fleets[-1]
                return self._go(squadron, MoveFleet(squadron.id, system), Task.HOLD)
        return False

    def strike(self, fleet: Fleet, power: int) -> bool:
        """Keeps the fleet on its target while it can win, or else finds it the best one nearby."""
        view, jumps = self.view, self.view.chart.jumps_from(fleet.system)
        troops, lasts = strength(view.designs, fleet.squads, troops=True), turns_left(view, fleet) or 0
        held = fleet.goal if fleet.task in HOSTILE_TASKS else None
        near = (
            s for s in self.prey if s in jumps and jumps[s] <= self.planner.farthest and s not in self.claimed
        )
        for system in sorted(near, key=lambda s: (s != held, (1 + jumps[s]) ** 2 * 100 // self.prey[s], s)):
            fed, host = system in self.reached, view.foreign.get(system)
            brought = power if fed else power * self.planner.unsupplied // 100
            if not (fed or lasts) or not outmatches(self.context, brought, self.defence(system)):
                continue
            if host and troops * 100 > self.garrison(system) * self.planner.to_invade:
                sent = self._go(fleet, Invade(fleet.id, system), Task.INVADE)
            else:
                # With no troops to take it, only an enemy's large colony is worth blockading, for a while.
                large = host and host.seat is not None and host.census >= self.planner.large_colony
                worthwhile = not host or bool(large and fed and view.turn % self.planner.blockade_turns)
                sent = worthwhile and self._go(fleet, Attack(fleet.id, system), Task.ATTACK)
            if sent:
                return True
        return False

    def gather(self, fleet: Fleet) -> None:
        context, port = self.context, self.context.view.empire.colony(fleet.system)
        if fleet.task is Task.REPAIR or (port and _is_refitting(port.queue) and fleet.destination is None):
            return
        worn = size(squad for squad in fleet.squads if squad.is_worn)
        why = f"sent {FLEETS} for repairs, since many units are worn"
        if worn * self.planner.repairs > size(fleet.squads) and context.give_first(
            ReturnForRepair(fleet.id), why=why
        ):
            return
        waits = (
            port
            and fleet.destination is None
            and (context.view.turn + context.view.empire.seat) % self.planner.sailings
        )
        if (fleet.goal, fleet.task) != (self.gathering_point, Task.HOLD) and not (
            waits and port and has_shipyard(self.view.rules, port)
        ):
            place = self.view.chart.systems[self.gathering_point].name
            why = f"called {FLEETS} to {place}, where its forces gather"
            context.give_first(MoveFleet(fleet.id, self.gathering_point), why=why)

    def _go(self, fleet: Fleet, order: Attack | Invade | MoveFleet, task: Task) -> bool:
        aim, name = "relieve" if task is Task.HOLD else task, self.view.chart.systems[order.system].name
        why = f"sent {FLEETS} to {aim} {name}, where the foe is outmatched"
        if (fleet.task, fleet.goal) == (task, order.system) or self.context.give_first(order, why=why):
            self.claimed.add(order.system)
            return True
        return False


def _is_fresh(view: View, turn: int) -> bool:
    return view.turn - turn < view.rules.planners.war.fresh


def _is_refitting(queue: tuple[Project, ...]) -> bool:
    return any(project.plan.kind is ProjectKind.REFIT for project in queue)

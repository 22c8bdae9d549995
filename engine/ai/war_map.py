"""What an empire knows of its foes this turn, and how its own forces would fare against them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from engine.ai.planning_context import PlanningContext
from engine.ai.roles import Role, is_field_fleet, role_of, strength
from engine.base.records import replace
from engine.fleets.moving import is_slow, voyage
from engine.fleets.sight import dangers, in_sight
from engine.fleets.supply import supplied
from engine.rules.fleets import UnitKind
from engine.rules.model import Rules
from engine.state.fleet import Fleet, Squad
from engine.state.war import Sighting
from engine.state.wars_and_treaties import enemies_of
from engine.units.squads import is_warship
from engine.units.strength import strength as shown_strength
from engine.view.own import View
from engine.war.counters import estimate
from engine.war.estimates import MOST_EDGE
from engine.war.landings import defenders_at_landing, ground_strength, known_garrison

Force = tuple[Squad, ...]


class Stack(NamedTuple):
    """Another empire's warships that were seen together of late, less its bases and its patrol."""

    system: int
    owner: int
    squads: Force
    cost: int


def cost_of(view: View, squads: Iterable[Squad]) -> int:
    """Returns the credits' worth of the warships and flights."""
    designs = view.designs
    return sum([s.count * designs[s.design].price for s in squads if is_warship(designs, s)])


def troop_strength(view: View, squads: Iterable[Squad]) -> int:
    """Returns the strength of the troops, on the scale by which a colony's defenders are counted."""
    return shown_strength(view.designs, squads, troops=True)


def scaled(squads: Iterable[Squad], percent: int) -> Force:
    return tuple([replace(s, count=count) for s in squads if (count := (s.count * percent + 50) // 100)])


def roving(view: View, seen: Sighting) -> Force:
    """Returns the units seen that could campaign: all but the bases, and the patrol of a colony."""
    host, designs, squads = view.foreign.get(seen.system), view.designs, []
    patrol = 2 * host.census if host and host.seat == seen.owner else 0
    for squad in seen.squads:
        design = designs[squad.design]
        posted = min(patrol, squad.count) if patrol and role_of(design) is Role.GUARD else 0
        patrol -= posted
        if design.kind is not UnitKind.BASE and squad.count > posted:
            squads.append(replace(squad, count=squad.count - posted) if posted else squad)
    return tuple(squads)


@lru_cache(maxsize=1024)
def _estimated_edge(rules: Rules, ours: Force, theirs: Force) -> int:
    return estimate(rules, ours, theirs).edge


class WarMap:
    """An edge is the percent of the foe's strength that a force has, so 100 is an even fight."""

    def __init__(self, context: PlanningContext) -> None:
        self.view, self.planner = context.view, context.planners.war
        self.enemies = enemies_of(self.view.relations, self.view.empire.seat)
        self.colonies = {colony.system: colony for colony in self.view.empire.colonies}
        self._landings: dict[tuple[int, int], int] = {}
        self._oppositions: dict[int, Force] = {}

    @cached_property
    def reached(self) -> frozenset[int]:
        return supplied(self.view)

    @cached_property
    def dangers(self) -> frozenset[int]:
        return dangers(self.view)

    @cached_property
    def sightings(self) -> dict[int, list[Sighting]]:
        """Returns the empire's sightings by system."""
        found = defaultdict(list)
        for sighting in self.view.empire.sightings:
            found[sighting.system].append(sighting)
        return found

    @cached_property
    def stacks(self) -> list[Stack]:
        """Returns the stacks of all but allies, the dearest first. A lesser pact can be broken in a turn."""
        return self._stacks(self.view.empire.sightings)

    @cached_property
    def enemy_stacks(self) -> list[Stack]:
        return self._stacks(seen for seen in self.view.empire.sightings if seen.owner in self.enemies)

    def _stacks(self, sightings: Iterable[Sighting]) -> list[Stack]:
        view, found = self.view, []
        for seen in sightings:
            if seen.owner < 0 or view.turn - seen.turn >= self.planner.fresh:
                continue
            if cost_of(view, seen.squads) < view.rules.warnings.massed or view.is_ally(seen.owner):
                continue
            squads = roving(view, seen)
            if (cost := cost_of(view, squads)) >= view.rules.warnings.massed:
                found.append(Stack(seen.system, seen.owner, squads, cost))
        return sorted(found, key=lambda stack: -stack.cost)

    def stack_near(self, system: int) -> Stack | None:
        """Returns the dearest enemy stack that is one jump from the system."""
        beside = self.view.chart.neighbours[system]
        return next((stack for stack in self.enemy_stacks if stack.system in beside), None)

    def is_scouted(self, system: int) -> bool:
        """Returns whether the empire has seen the system lately, or sees it now."""
        if system in self._posts or not self._posts.isdisjoint(self.view.chart.neighbours[system]):
            return True
        return any(self.view.turn - seen.turn < self.planner.fresh for seen in self.sightings[system])

    @cached_property
    def _posts(self) -> frozenset[int]:
        return self.view.empire.posts

    def defenders(self, system: int) -> Force:
        """Returns those who would fight a fleet that was sent there.

        A stack that was seen there long ago has probably left, and an unseen colony probably has a patrol.
        """
        view, host = self.view, self.view.foreign.get(system)
        squads: list[Squad] = []
        for seen in self.sightings[system]:
            if seen.owner < 0 or seen.owner in self.enemies or (host and seen.owner == host.seat):
                stale = seen.owner >= 0 and view.turn - seen.turn >= self.planner.stale
                squads += () if stale else seen.squads
        if host and not squads and not self.is_scouted(system):
            return (Squad(view.rules.war.native_ship, host.census * self.planner.unseen_ships),)
        return tuple(squads)

    def opposition(self, system: int) -> Force:
        """Returns the defenders, with a share of the dearest enemy stack that could come to their aid."""
        if system not in self._oppositions:
            near = self.stack_near(system)
            relief = scaled(near.squads, self.planner.relief) if near else ()
            self._oppositions[system] = self.defenders(system) + relief
        return self._oppositions[system]

    def posted(self, system: int) -> Force:
        """Returns the empire's own patrol, bases and flights in the system."""
        return self._posted.get(system, ())

    @cached_property
    def _posted(self) -> dict[int, Force]:
        found: dict[int, Force] = {}
        for fleet in self.view.empire.fleets:
            if fleet.destination is None and not is_field_fleet(self.view, fleet):
                found[fleet.system] = found.get(fleet.system, ()) + fleet.squads
        return found

    def edge(self, ours: Force, theirs: Force) -> int:
        """Returns our edge. Only a fight that could be close is worth the full estimate."""
        if not (against := strength(self.view.designs, theirs)):
            return MOST_EDGE
        rough, lopsided = strength(self.view.designs, ours) * 100 // against, self.planner.lopsided
        if rough >= lopsided or rough * lopsided <= 100 * 100:
            return min(MOST_EDGE, rough)
        return _estimated_edge(self.view.rules, ours, theirs)

    def can_land(self, squads: Sequence[Squad], system: int, after: int = 0) -> bool:
        """Returns whether these troops could take the colony, `after` so many turns with its shield down."""
        troops = troop_strength(self.view, squads)
        if system not in self.reached and not any(squad.unsupplied for squad in squads):
            troops = troops * self.planner.unsupplied // 100
        return troops > 0 and troops >= self.troops_needed(system, after)

    def troops_needed(self, system: int, after: int = 0) -> int:
        """Returns the strength that a landing needs. A garrison is hidden from afar, so one is supposed."""
        if (system, after) not in self._landings:
            view, sieges, host = self.view, self.view.rules.sieges, self.view.foreign[system]
            defenders = defenders_at_landing(view, system).besieged(sieges, after)
            defence = ground_strength(view, system, defenders)
            counted = system in self._posts or (view.bonus("spies") and system in in_sight(view))
            if not counted and not known_garrison(view, system):
                # The better a place is fortified, the more troops its owner is likely to keep there.
                defence += host.census * self.planner.unseen_troops * (2 + defenders.levels) // 2
            margin = self.planner.to_invade
            if view.bonus("drop_pods"):  # part of the margin is for the weak first round
                margin = (100 + margin) // 2
            self._landings[system, after] = defence * margin // 100
        return self._landings[system, after]

    def can_pass(self, fleet: Fleet, system: int) -> bool:
        """Returns whether the fleet has a way there on which it outmatches all that it is known to meet."""
        if (trip := voyage(self.view, fleet, system)) is None:
            return False
        return not any(self._bars(fleet, stop) for stop in trip.route[:-1] if stop in self.dangers)

    def _bars(self, fleet: Fleet, system: int) -> bool:
        return self.edge(fleet.squads, self.defenders(system)) < self.planner.to_pass

    def within_passage(self, fleet: Fleet) -> set[int]:
        """Returns the systems that some passable way leads to. No other is worth asking `can_pass` about."""
        view, slow = self.view, is_slow(self.view, fleet)
        gates, found, seen = view.aids.gates & view.chart.systems.keys(), [fleet.system], {fleet.system}
        for system in found:
            if system != fleet.system and system in self.dangers and self._bars(fleet, system):
                continue
            steps = {leg[0] for leg in view.chart.legs_from(system, slow, False, view.aids.pilots)}
            found += (new := steps.union(gates if system in gates else ()) - seen)
            seen |= new
        return seen

    def is_in_peril(self, squads: Sequence[Squad], system: int) -> bool:
        """Returns whether this force would be beaten there, by the foes present or by a stack next door."""
        near = self.stack_near(system)
        if near is None and system not in self.dangers:
            return False
        foes = self.defenders(system) + (near.squads if near else ())
        return self.edge((*squads, *self.posted(system)), foes) < self.planner.to_stay

"""What the screens ask of an empire's fleets and known systems, worked out once for each view."""

from collections.abc import Collection
from functools import cache, cached_property, partial

from engine.base.errors import Refused
from engine.fleets.colonising import landing_site
from engine.fleets.exploring import explore_chance
from engine.fleets.joining import meeting_place
from engine.fleets.moving import voyage, why_cannot_move
from engine.fleets.supply import doomed, supplied, supply_points, unsupplied_fleets
from engine.galaxy.chart import UnexploredLane
from engine.galaxy.worth import worth_points
from engine.orders.fleets import Explore
from engine.orders.order import Order
from engine.state.fleet import Fleet, Readiness, Task
from engine.state.galaxy import Lane
from engine.state.war import NATIVES, RAIDERS, Sighting
from engine.units.loading import is_only_cargo
from engine.units.patrols import is_guard, raid_risks
from engine.units.routine import Routine, routine
from engine.units.squads import exploring_bonus, is_garrison, is_idle, is_warship
from engine.units.strength import strength
from engine.view.names import name_of
from engine.view.own import View
from engine.war.border_threats import Massing, massings
from engine.war.expected_fights import besieged, is_hostile
from engine.war.fronts import front_lanes
from tui.look.inks import Ink
from tui.screens.star_map.beacons import beacon_marks
from tui.screens.star_map.holders import holders
from tui.screens.star_map.signs import (
    HOSTILE_MARK,
    HOSTILE_NATIVE_MARK,
    MOVING,
    NATIVE_FORCE_MARK,
    RAIDER_MARK,
    STRANGER_MARK,
    TASKS,
    bearing,
    with_strength,
)
from tui.text.numbers import counted
from tui.text.summaries import fleet_title, force_name
from tui.widgets.spans import Span

SHORT_NAME = 20  # columns, for a force that follows its owner's name


class Roster:
    def __init__(self, view: View) -> None:
        self.view = view
        self.settled = {colony.system for colony in view.empire.colonies}
        self.holders = holders(view)
        self.beacons = beacon_marks(view)
        self._scores: dict[int, int] = {}
        self.fleets_at: dict[int, list[Fleet]] = {}
        for fleet in view.empire.fleets:
            self.fleets_at.setdefault(fleet.system, []).append(fleet)
        self.seen: dict[int, list[Sighting]] = {}
        for sighting in view.empire.sightings:
            self.seen.setdefault(sighting.system, []).append(sighting)
        self.voyage = cache(partial(voyage, view))
        self.refusal = cache(self._refusal)
        self.runnable: dict[tuple[str, Fleet], bool] = {}  # whether a fleet can run an errand, by its verb
        self.picked = cache(self._picked)
        self.routine = cache(self._routine)
        self.strength = cache(self._strength)

    def _routine(self, fleet: Fleet) -> Routine | None:
        """Returns a fleet's everyday work. One that is out of supply needs looking at, whatever it does."""
        return None if fleet in self.wasting else routine(self.view, fleet)

    def _strength(self, force: Fleet | Sighting) -> int:
        return strength(self.view.designs, force.squads)

    def strength_at(self, system: int) -> int:
        """Returns the strength of the player's active fleets in a system, taken together."""
        active = (fleet for fleet in self.fleets_at.get(system, ()) if fleet.readiness is Readiness.ACTIVE)
        return strength(self.view.designs, (squad for fleet in active for squad in fleet.squads))

    @cached_property
    def front_lanes(self) -> list[Lane]:
        """Returns the lanes that are drawn red: those of a front, and those that hostile natives bar."""
        exits = self.view.chart.exits
        return [*front_lanes(self.view), *(lane for at in sorted(self.view.barred) for lane in exits[at])]

    @cached_property
    def fronts(self) -> set[int]:
        return {system for lane in self.front_lanes for system in (lane.a, lane.b)}

    @cached_property
    def in_danger(self) -> set[int]:
        """Returns the systems that are on a front, hold hostile forces or have warships massed near."""
        view = self.view
        hostile = (
            s.system for s in view.empire.sightings if s.turn == view.turn and is_hostile(view, s.owner)
        )
        return {*self.fronts, *hostile, *(massing.colony for massing in self.massings)}

    @cached_property
    def idle(self) -> list[Fleet]:
        active = (fleet for fleet in self.view.empire.fleets if fleet.readiness is Readiness.ACTIVE)
        unordered = (fleet for fleet in active if is_idle(fleet) and not is_garrison(self.view, fleet))
        return [fleet for fleet in unordered if not is_guard(self.view, fleet)]

    @cached_property
    def listed(self) -> list[Fleet]:
        """Returns the fleets, the strongest first. The dozens at routine work come last."""
        return sorted(self.view.empire.fleets, key=lambda f: (bool(self.routine(f)), -self.strength(f), f.id))

    @cached_property
    def explorers(self) -> list[Fleet]:
        fleets = self.view.empire.fleets
        return [f for f in fleets if exploring_bonus(self.view.rules, f) and not self.refusal(Explore(f.id))]

    @cached_property
    def supplied(self) -> Collection[int]:
        return supplied(self.view)

    @cached_property
    def wasting(self) -> set[Fleet]:
        return set(unsupplied_fleets(self.view))

    @cached_property
    def doomed(self) -> set[Fleet]:
        return set(doomed(self.view))

    @cached_property
    def supply_points(self) -> Collection[int]:
        return supply_points(self.view)

    @cached_property
    def raid_risks(self) -> dict[int, int]:
        return raid_risks(self.view)

    @cached_property
    def blockaded(self) -> set[int]:
        return {colony.system for colony in self.view.empire.colonies if colony.blockaded}

    @cached_property
    def massings(self) -> list[Massing]:
        return massings(self.view)

    @cached_property
    def besieged(self) -> set[int]:
        return besieged(self.view)

    def _refusal(self, order: Order) -> str | None:
        """Tries an order on the view alone, which is quick enough to try hundreds for one key."""
        try:
            order.change(self.view)
        except Refused as refused:
            return str(refused)
        return None

    def _picked(self, wanted: int | None) -> Fleet | None:
        empire = self.view.empire
        picked = None if wanted is None else empire.fleet(wanted)
        if picked or not self.listed:
            return picked
        # Until another empire is met, the Scouts matter more than the army.
        scouts = (fleet for fleet in empire.fleets if exploring_bonus(self.view.rules, fleet))
        return self.listed[0] if self.view.relations else next(scouts, self.listed[0])

    def alongside(self, fleet: Fleet) -> list[Fleet]:
        """Returns the fleets that could merge with this one."""
        return [
            f for f in self.fleets_at[fleet.system] if f.id != fleet.id and f.readiness is fleet.readiness
        ]

    def supply(self, fleet: Fleet) -> Span:
        if fleet in self.doomed:
            return Span("!dying", Ink.BAD, bold=True)
        return Span("! out", Ink.WARN, bold=True) if fleet in self.wasting else Span("ok", Ink.DIM)

    def force_mark(self, sighting: Sighting) -> Span:
        mark = HOSTILE_MARK if is_hostile(self.view, sighting.owner) else STRANGER_MARK
        mark = {RAIDERS: RAIDER_MARK, NATIVES: NATIVE_FORCE_MARK}.get(sighting.owner, mark)
        if sighting.owner == NATIVES and sighting.system in self.view.barred:
            mark = HOSTILE_NATIVE_MARK
        return Span(mark.text, Ink.DIM, stand_in=mark.stand_in) if sighting.turn < self.view.turn else mark

    def force_figure(self, sighting: Sighting) -> list[Span]:
        return with_strength(self.force_mark(sighting), self.strength(sighting))

    def force_name(self, sighting: Sighting, more: str = "") -> list[Span]:
        """Names a sighted force. An old sighting is dim, and has its turn."""
        stale = sighting.turn < self.view.turn
        words = f"{f' T{sighting.turn}' * stale} {name_of(self.view, sighting.owner)}{more}"
        return [self.force_mark(sighting), Span(words, Ink.DIM if stale else Ink.TEXT)]

    def force_title(self, sighting: Sighting, more: str = "") -> list[Span]:
        """Names a sighted force, after its strength."""
        return [*self.force_figure(sighting), *self.force_name(sighting, more)[1:]]

    def force_line(self, sighting: Sighting) -> list[Span]:
        return self.force_title(sighting, f": {force_name(self.view.rules, sighting.squads, SHORT_NAME)}")

    def ambush(self, fleet: Fleet, system: int) -> int | None:
        """Returns the first system on the way where hostile warships were seen."""
        stops = self.stops(fleet, system)[1:]
        foes = (seen for s in stops for seen in self.seen.get(s, ()) if is_hostile(self.view, seen.owner))
        held = (seen.system for seen in foes if any(is_warship(self.view.designs, s) for s in seen.squads))
        return min({*held, *self.view.barred.intersection(stops)}, key=stops.index, default=None)

    def place(self, system: int) -> list[Span]:
        holder = self.holders.get(system)
        name = Span(f" {self.view.chart.systems[system].name} ")
        return [
            holder.emblem if holder else Span(" "),
            name,
            *[span for seen in self.seen.get(system, ()) for span in (Span(" "), *self.force_figure(seen))][
                1:
            ],
        ]

    def dangers(self, system: int) -> list[Span]:
        supply = (
            Span("In supply.", Ink.DIM) if system in self.supplied else Span("! Out of supply.", Ink.WARN)
        )
        return [
            supply,
            *(s for seen in self.seen.get(system, ()) for s in (Span("  "), *self.force_line(seen))),
        ]

    def score(self, system: int) -> int:
        if system not in self._scores:
            self._scores[system] = worth_points(
                self.view.rules, self.view.empire.race, self.view.chart.systems[system]
            )
        return self._scores[system]

    def stops(self, fleet: Fleet, system: int) -> tuple[int, ...]:
        trip = self.voyage(fleet, system)
        return (fleet.system, *(trip.route if trip else ()))

    def arrival(self, fleet: Fleet, system: int) -> str:
        trip = self.voyage(fleet, system)
        if trip is None:
            return "no known route"
        jumps = len(trip.route)
        return f"{counted(jumps, 'jump')}, arrives turn {trip.arrival}" if jumps else "already there"

    def bound_for(self, fleet: Fleet) -> int | None:
        """Returns the system that a fleet will make for. One that is joining another aims afresh."""
        if fleet.joins is None or (leader := self.view.empire.fleet(fleet.joins)) is None:
            return fleet.destination
        place = meeting_place(self.view, fleet, leader)
        return None if place == fleet.system or is_only_cargo(self.view.designs, fleet) else place

    def unexplored_lane(self, fleet: Fleet) -> UnexploredLane | None:
        """Returns the lane that a fleet has orders to explore."""
        unexplored = self.view.chart.frontier.get(fleet.goal, ())
        return next(
            (unexplored_lane for unexplored_lane in unexplored if unexplored_lane.heading == fleet.heading),
            None,
        )

    def orders(self, fleet: Fleet) -> str:
        goal = self.view.chart.systems[fleet.goal].name
        if fleet.readiness is Readiness.RESERVE:
            return (
                f"In reserve, at {self.view.rules.ladder.reserve_upkeep}% of its upkeep. Waking takes a turn."
            )
        if fleet.readiness is Readiness.WAKING:
            return "Waking: ready for orders next turn."
        if fleet.joins is not None and (leader := self.view.empire.fleet(fleet.joins)):
            return self._joining(fleet, leader)
        if is_guard(self.view, fleet):
            return f"Guarding {goal}, which keeps itself patrolled."
        if (
            is_idle(fleet)
            and not is_garrison(self.view, fleet)
            and (reason := why_cannot_move(self.view, fleet))
        ):
            return f"Held at {goal}. {reason}"
        if fleet.heading:
            chance = explore_chance(self.view, fleet).text
            doing = f"Exploring {bearing(fleet.heading)} of {goal}, {chance} a turn"
        else:
            if fleet.task is Task.COLONISE:
                goal = self.view.chart.systems[fleet.goal].planet_name(landing_site(self.view, fleet))
            doing = f"{'Holding at' if is_idle(fleet) else TASKS.get(fleet.task, MOVING)[1]} {goal}"
            if fleet.task is Task.BOMBARD:
                doing += f"'s {fleet.target.title()}"
            elif fleet.task is Task.ATTACK and fleet.goal in self.view.foreign:
                doing += ", to blockade it"
        if fleet.onward:
            doing += f", then {', '.join(self.view.chart.name(each.system) for each in fleet.onward)}"
        return f"{doing}." if fleet.destination is None else f"{doing}: {self.arrival(fleet, fleet.goal)}."

    def _joining(self, fleet: Fleet, leader: Fleet) -> str:
        if is_only_cargo(self.view.designs, fleet):
            return f"Waiting for berths, to join {fleet_title(leader)}."
        return f"Joining {fleet_title(leader)} {self.meeting(fleet, leader)}."

    def meeting(self, fleet: Fleet, leader: Fleet) -> str:
        """Says where and when one fleet would catch up with another."""
        if (place := meeting_place(self.view, fleet, leader)) is None:
            return "by no known route"
        if place == fleet.system:
            return "once that is nearer" if leader.system != place else "here"
        return f"at {self.view.chart.systems[place].name}: {self.arrival(fleet, place)}"

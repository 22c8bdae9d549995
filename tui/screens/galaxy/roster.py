"""An empire's fleets and known systems in words and signs, worked out once for each view."""

from collections.abc import Collection
from functools import cache, cached_property, partial
from typing import TYPE_CHECKING

from engine.errors import Refused
from engine.fleets.colonising import landing_site
from engine.fleets.exploring import explore_chance
from engine.fleets.moving import voyage
from engine.fleets.patrols import raid_risks
from engine.fleets.supply import doomed, supplied, supply_points, wasting
from engine.fleets.units import berths, is_cargo, is_idle, scouts
from engine.galaxy.chart import Stub
from engine.galaxy.hexes import COMPASS
from engine.galaxy.worth import score
from engine.orders.fleets import Explore
from engine.orders.order import Order
from engine.rules.fleets import CONVOY, UnitKind
from engine.rules.model import Rules
from engine.state.fleet import HOSTILE_TASKS, Fleet, Heading, Readiness, Task
from engine.state.galaxy import System
from engine.state.war import NATIVES, RAIDERS, Sighting
from engine.view import View
from engine.war.massing import Massing, massings
from engine.war.prospects import besieged, is_hostile
from tui.screens.galaxy.territory import holders
from tui.summaries import owner_name, units
from tui.theme import Ink
from tui.widgets.planets import planet_ink
from tui.widgets.spans import Line, Span, fitting

if TYPE_CHECKING:
    from tui.screens.galaxy.errands import Errand

SHIPS_MARK, CONVOY_MARK = Span("▲", Ink.ACCENT, bold=True), Span("■", Ink.SAND, bold=True, stand_in="&")
RESERVE_MARK = Span("△", Ink.DIM, stand_in="z")
BELT = "∴"
RAIDER_MARK, HOSTILE_MARK, STRANGER_MARK = (
    Span("†", Ink.BAD, True, stand_in="R"),
    Span("►", Ink.BAD, True, stand_in="W"),
    Span("▻", Ink.VIOLET, True, stand_in="p"),
)
NATIVE_FORCE_MARK = Span("▵", Ink.SAND, bold=True, stand_in="n")
BLOCKADE_MARK = Span("#", Ink.BAD, bold=True)
# A task's word in a list, and the start of its sentence.
TASKS = {
    Task.EXPLORE: ("exploring", "Exploring from"),
    Task.COLONISE: ("settling", "Settling"),
    Task.TRADE: ("trading", "Trading at"),
    Task.ATTACK: ("attacking", "Attacking"),
    Task.BOMBARD: ("bombarding", "Bombarding"),
    Task.INVADE: ("invading", "Invading"),
    Task.PATROL: ("patrolling", "Patrolling"),
    Task.REPAIR: ("repairing", "Repairing at"),
}
MOVING = "moving", "Moving to"


def worlds(view: View, system: System) -> list[Span]:
    """A dot for each planet, then the belts."""
    colony = view.empire.colony(system.id)
    inks = (planet_ink(view.rules, system, n, colony) for n in range(len(system.planets)))
    planets = (Span("●", ink, stand_in="0") for ink in inks)
    return [*planets, Span(BELT * len(system.belts), Ink.SAND)]


def fleet_mark(fleet: Fleet) -> Span:
    if fleet.readiness is not Readiness.ACTIVE:
        return RESERVE_MARK
    return CONVOY_MARK if fleet.count(CONVOY) else SHIPS_MARK


def fleet_line(rules: Rules, fleet: Fleet) -> list[Span]:
    return [fleet_mark(fleet), Span(f" {units(rules, fleet)}")]


def brief_fleet_line(rules: Rules, fleet: Fleet, width: int) -> Line:
    """If all will not fit, its first design and how many units follow: `6 Hermes +2`."""
    design, count = fleet.squads[0].design, sum(squad.count for squad in fleet.squads)
    name, lead = rules.designs[design].name, sum(s.count for s in fleet.squads if s.design == design)
    rest = f" +{count - lead}" * (count > lead)
    wordings = f"{lead} {name}{rest}", f"{lead} {name.split()[0]}{rest}", f"{count} unit{'s' * (count > 1)}"
    return fitting(
        width, fleet_line(rules, fleet), *([fleet_mark(fleet), Span(f" {words}")] for words in wordings)
    )


def is_garrison(view: View, fleet: Fleet) -> bool:
    """Troops, flights and bases with no ship: they are where they belong, and want no orders."""
    kinds = {view.designs[squad.design].kind for squad in fleet.squads}
    return is_idle(fleet) and not kinds & {UnitKind.SHIP, UnitKind.CONVOY}


def is_posted(view: View, fleet: Fleet) -> bool:
    """Whether it will stay where it is, at work, until it is told otherwise."""
    working = fleet.task in (Task.PATROL, Task.TRADE) and fleet.destination is None
    return working or is_garrison(view, fleet)


def task_word(view: View, fleet: Fleet) -> Span:
    if fleet.readiness is not Readiness.ACTIVE:
        return Span(fleet.readiness.value, Ink.BLUE)
    if is_idle(fleet):
        return Span("garrison", Ink.DIM) if is_garrison(view, fleet) else Span("idle", Ink.WARN)
    return Span(TASKS.get(fleet.task, MOVING)[0], Ink.ORANGE if fleet.task in HOSTILE_TASKS else Ink.DIM)


def berth_span(view: View, fleet: Fleet) -> Span:
    """The flights and troops, and the room for them. A garrison needs none."""
    cargo = sum(squad.count for squad in fleet.squads if is_cargo(view.designs[squad.design]))
    room = berths(view.designs, fleet.squads)
    if cargo and not room and view.empire.colony(fleet.system):
        return Span("ashore", Ink.DIM)
    if cargo > room:
        return Span(f"{cargo}/{room}!", Ink.WARN)
    return Span(f"{cargo}/{room}" if room else "-", Ink.DIM)


def bearing(heading: Heading) -> str:
    return f"{'far ' if heading.far else ''}{COMPASS[heading.direction]}"


class Roster:
    def __init__(self, view: View) -> None:
        self.view = view
        self.settled = {colony.system for colony in view.empire.colonies}
        self.holders = holders(view)
        self._scores: dict[int, int] = {}
        self.at: dict[int, list[Fleet]] = {}
        for fleet in view.empire.fleets:
            self.at.setdefault(fleet.system, []).append(fleet)
        self.seen: dict[int, list[Sighting]] = {}
        for sighting in view.empire.sightings:
            self.seen.setdefault(sighting.system, []).append(sighting)
        self.voyage = cache(partial(voyage, view))
        self.refusal = cache(self._refusal)
        self.can_run = cache(self._can_run)
        self.picked = cache(self._picked)

    @cached_property
    def idle(self) -> list[Fleet]:
        active = (fleet for fleet in self.view.empire.fleets if fleet.readiness is Readiness.ACTIVE)
        return [fleet for fleet in active if is_idle(fleet) and not is_garrison(self.view, fleet)]

    @cached_property
    def listed(self) -> list[Fleet]:
        """Those at their posts come last, since a large empire has dozens."""
        return sorted(self.view.empire.fleets, key=partial(is_posted, self.view))

    @cached_property
    def explorers(self) -> list[Fleet]:
        fleets = self.view.empire.fleets
        return [f for f in fleets if scouts(self.view.rules, f) and not self.refusal(Explore(f.id))]

    @cached_property
    def supplied(self) -> Collection[int]:
        return supplied(self.view)

    @cached_property
    def wasting(self) -> set[Fleet]:
        return set(wasting(self.view))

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
        """A fleet's orders need only the view, and so hundreds can be tried for one key."""
        try:
            order.change(self.view)
        except Refused as refused:
            return str(refused)
        return None

    def _picked(self, wanted: int | None) -> Fleet | None:
        empire = self.view.empire
        picked = None if wanted is None else empire.fleet(wanted)
        return picked or min(empire.fleets, key=lambda f: not scouts(self.view.rules, f), default=None)

    def _can_run(self, errand: "Errand", fleet: Fleet) -> bool:
        return next(errand.open_to(self, fleet), None) is not None

    def alongside(self, fleet: Fleet) -> list[Fleet]:
        """The fleets that could merge with this one."""
        return [f for f in self.at[fleet.system] if f.id != fleet.id and f.readiness is fleet.readiness]

    def supply(self, fleet: Fleet) -> Span:
        if fleet in self.doomed:
            return Span("!dying", Ink.BAD, bold=True)
        return Span("! out", Ink.WARN, bold=True) if fleet in self.wasting else Span("ok", Ink.DIM)

    def force_mark(self, sighting: Sighting) -> Span:
        mark = HOSTILE_MARK if is_hostile(self.view, sighting.owner) else STRANGER_MARK
        mark = {RAIDERS: RAIDER_MARK, NATIVES: NATIVE_FORCE_MARK}.get(sighting.owner, mark)
        return Span(mark.text, Ink.DIM, stand_in=mark.stand_in) if sighting.turn < self.view.turn else mark

    def force_line(self, sighting: Sighting) -> list[Span]:
        """An old sighting is dim, and has its turn."""
        stale, count = sighting.turn < self.view.turn, sum(squad.count for squad in sighting.squads)
        words = f"{f' T{sighting.turn}' * stale} {owner_name(self.view, sighting.owner)}: {count}"
        return [
            self.force_mark(sighting),
            Span(f"{words} unit{'s' * (count > 1)}", Ink.DIM if stale else Ink.TEXT),
        ]

    def ambush(self, fleet: Fleet, system: int) -> int | None:
        """The first system on the way where hostile forces were seen."""
        stops = self.stops(fleet, system)[1:]
        return next(
            (s for s in stops if any(is_hostile(self.view, x.owner) for x in self.seen.get(s, ()))), None
        )

    def place(self, system: int) -> list[Span]:
        holder = self.holders.get(system)
        name = Span(f" {self.view.chart.systems[system].name} ")
        return [
            holder.emblem if holder else Span(" "),
            name,
            *map(self.force_mark, self.seen.get(system, ())),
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
            self._scores[system] = score(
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
        return f"{jumps} jump{'s' * (jumps > 1)}, arrives turn {trip.arrival}" if jumps else "already there"

    def stub(self, fleet: Fleet) -> Stub | None:
        """The lane that a fleet has orders to explore."""
        stubs = self.view.chart.frontier.get(fleet.goal, ())
        return next((stub for stub in stubs if stub.heading == fleet.heading), None)

    def orders(self, fleet: Fleet) -> str:
        goal = self.view.chart.systems[fleet.goal].name
        if fleet.readiness is Readiness.RESERVE:
            return (
                f"In reserve, at {self.view.rules.ladder.reserve_upkeep}% of its upkeep. Waking takes a turn."
            )
        if fleet.readiness is Readiness.WAKING:
            return "Waking: ready for orders next turn."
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
        return f"{doing}." if fleet.destination is None else f"{doing}: {self.arrival(fleet, fleet.goal)}."

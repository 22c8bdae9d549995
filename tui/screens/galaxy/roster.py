"""An empire's fleets and known systems in words and signs, worked out once for each view."""

from engine.fleets.colonising import landing_site
from engine.fleets.exploring import explore_chance
from engine.fleets.moving import Voyage, voyage
from engine.galaxy.chart import Stub
from engine.galaxy.hexes import COMPASS
from engine.galaxy.worth import score
from engine.rules.fleets import CONVOY
from engine.rules.model import Rules
from engine.state.fleet import Fleet, Heading, Readiness, Task
from engine.state.galaxy import System
from engine.view import View
from tui.screens.galaxy.territory import holders
from tui.summaries import units
from tui.theme import Ink
from tui.widgets.planets import planet_ink
from tui.widgets.spans import Span

SHIPS_MARK, CONVOY_MARK = Span("▲", Ink.ACCENT, bold=True), Span("■", Ink.SAND, bold=True)
RESERVE_MARK = Span("△", Ink.DIM)
BELT = "∴"
TASKS = {
    Task.HOLD: "moving",
    Task.EXPLORE: "exploring",
    Task.COLONISE: "settling",
    Task.TRADE: "trading",
    Task.PATROL: "patrolling",
    Task.REPAIR: "repairing",
    Task.ATTACK: "attacking",
    Task.BOMBARD: "bombarding",
    Task.INVADE: "invading",
}


def worlds(view: View, system: System) -> list[Span]:
    """A dot for each planet, then the belts."""
    colony = view.empire.colony(system.id)
    planets = (Span("●", planet_ink(view.rules, system, n, colony)) for n in range(len(system.planets)))
    return [*planets, Span(BELT * len(system.belts), Ink.SAND)]


def fleet_mark(fleet: Fleet) -> Span:
    if fleet.readiness is not Readiness.ACTIVE:
        return RESERVE_MARK
    return CONVOY_MARK if fleet.count(CONVOY) else SHIPS_MARK


def fleet_line(rules: Rules, fleet: Fleet) -> list[Span]:
    return [fleet_mark(fleet), Span(f" {units(rules, fleet)}")]


def task_word(fleet: Fleet) -> Span:
    if fleet.readiness is not Readiness.ACTIVE:
        return Span(fleet.readiness.value, Ink.BLUE)
    if fleet.task is Task.HOLD and fleet.destination is None:
        return Span("idle", Ink.WARN)
    return Span(TASKS[fleet.task], Ink.DIM)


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
        self._voyages: dict[tuple[int, int], Voyage | None] = {}

    def score(self, system: int) -> int:
        if system not in self._scores:
            self._scores[system] = score(
                self.view.rules, self.view.empire.race, self.view.chart.systems[system]
            )
        return self._scores[system]

    def voyage(self, fleet: Fleet, system: int) -> Voyage | None:
        if (fleet.id, system) not in self._voyages:
            self._voyages[fleet.id, system] = voyage(self.view, fleet, system)
        return self._voyages[fleet.id, system]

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
            still = "Holding at" if fleet.destination is None else "Moving to"
            doing = f"{ {Task.COLONISE: 'Settling', Task.TRADE: 'Trading at'}.get(fleet.task, still) } {goal}"
        return f"{doing}." if fleet.destination is None else f"{doing}: {self.arrival(fleet, fleet.goal)}."

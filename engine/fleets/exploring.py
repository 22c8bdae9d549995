"""Scouts roll to open unexplored lanes."""

from collections import defaultdict

from engine.dice import Dice
from engine.figures import Figure, Unit, count
from engine.fleets.units import scouts
from engine.galaxy.chart import Chart, chart_of
from engine.galaxy.hexes import heading_between
from engine.records import replace
from engine.rules.model import Rules
from engine.state.draft import Draft
from engine.state.empire import Empire
from engine.state.fleet import Fleet, Heading, Task
from engine.state.galaxy import Galaxy
from engine.state.news import Explored, FoundNothing


def finds_way(rules: Rules, roll: int, bonus: int) -> bool:
    return roll > 1 and roll + bonus > rules.fleets.explore_die


def explore_chance(rules: Rules, fleet: Fleet) -> Figure:
    die, bonus = rules.fleets.explore_die, scouts(rules, fleet)
    faces = sum(finds_way(rules, roll, bonus) for roll in range(1, die + 1))
    note = f"d{die} + Scouts must be above {die}, and a 1 always fails"
    return Figure("Chance to explore", 100 * faces // die, Unit.PERCENT, (count("Scouts", bonus),), note)


def steer_explorer(chart: Chart, home: int, fleet: Fleet) -> Fleet:
    """Gives an exploring fleet with no lane chosen the next one, or stands it down if none is left."""
    if fleet.task is not Task.EXPLORE:
        return fleet
    if any(stub.heading == fleet.heading for stub in chart.frontier.get(fleet.goal, ())):
        return fleet
    # Counting the jumps from home too keeps Scouts from following one chain of lanes ever outward.
    from_fleet, from_home = chart.jumps_from(fleet.system), chart.jumps_from(home)
    open_ends = [system for system in from_fleet if system in chart.frontier]
    if not open_ends:
        return replace(fleet, task=Task.HOLD, destination=None, heading=None)
    system = min(open_ends, key=lambda system: from_fleet[system] + from_home.get(system, 0))
    destination = None if system == fleet.system else system
    return replace(fleet, destination=destination, heading=chart.frontier[system][0].heading)


def explore(rules: Rules, galaxy: Galaxy, before: Empire, empire: Empire, dice: Dice) -> Empire:
    """Fleets that began the turn at their lane roll for it. Those at one lane share a roll."""
    ready = {fleet.id for fleet in before.fleets if fleet.task is Task.EXPLORE and fleet.destination is None}
    parties: dict[tuple[int, Heading], list[Fleet]] = defaultdict(list)
    for fleet in empire.fleets:
        if fleet.id in ready and fleet.heading:
            parties[fleet.system, fleet.heading].append(fleet)
    draft, explored = Draft(empire), set(empire.explored)
    for (system, heading), party in parties.items():
        beyond = _beyond(galaxy, system, heading)
        roll = dice.rolls("explore", empire.seat, system, beyond).die(rules.fleets.explore_die)
        bonus = sum(scouts(rules, fleet) for fleet in party)
        if not finds_way(rules, roll, bonus):
            draft.report(FoundNothing(system, roll, bonus))
            continue
        if beyond not in explored:
            draft.report(Explored(beyond, system))
            explored.add(beyond)
        draft.fleets.update({fleet.id: replace(fleet, system=beyond, heading=None) for fleet in party})
    empire = replace(draft.done(), explored=frozenset(explored))
    chart = chart_of(galaxy, empire.explored)
    return replace(empire, fleets=tuple(steer_explorer(chart, empire.home, fleet) for fleet in empire.fleets))


def _beyond(galaxy: Galaxy, system: int, heading: Heading) -> int:
    ends = (lane.beyond(system) for lane in galaxy.lanes if system in (lane.a, lane.b))
    return next(
        end for end in ends if heading_between(galaxy.systems[system], galaxy.systems[end]) == heading
    )

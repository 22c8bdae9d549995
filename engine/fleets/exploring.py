"""Scouts roll to open unexplored lanes."""

from collections import defaultdict
from collections.abc import Container, Sequence

from engine.base.dice import Dice
from engine.base.figures import Figure, Unit, count
from engine.base.records import replace
from engine.galaxy.hexes import system_toward
from engine.state.draft import Draft
from engine.state.empire import Empire
from engine.state.fleet import Fleet, Heading, Task
from engine.state.fleet_news import Imperilled
from engine.state.galaxy import Galaxy
from engine.state.hostility import WarnedOff
from engine.state.news import Explored, FoundNothing
from engine.units.squads import exploring_bonus, has_hull, regrouped, size, without_stranded
from engine.view.own import View


def _peril(view: View) -> int:
    """Returns the highest roll that is peril."""
    return 0 if view.bonus("probes") else view.rules.fleets.peril


def _finds_way(view: View, roll: int, bonus: int) -> bool:
    return roll > _peril(view) and roll + bonus > view.rules.fleets.explore_die


def explore_chance(view: View, fleet: Fleet) -> Figure:
    die, parts = view.rules.fleets.explore_die, _bonuses(view, [fleet])
    bonus = sum(part.value for part in parts)
    faces = sum(_finds_way(view, roll, bonus) for roll in range(1, die + 1))
    note = f"d{die} + Scouts must be above {die}"
    if peril := _peril(view):
        note += f", and a {peril}{' or less' * (peril > 1)} cripples the fleet"
    return Figure("Chance to explore", 100 * faces // die, Unit.PERCENT, parts, note)


def explore(
    view: View,
    galaxy: Galaxy,
    before: Empire,
    dice: Dice,
    barred: Container[int] = (),
    guarded: Container[int] = (),
) -> Empire:
    """Rolls for each fleet that began the turn at its lane. Fleets at one lane share a roll.

    Those that find a `barred` or `guarded` system chart it, and are turned back.
    """
    rules, empire = view.rules, view.empire
    ready = {fleet.id for fleet in before.fleets if fleet.task is Task.EXPLORE and fleet.destination is None}
    parties: dict[tuple[int, Heading], list[Fleet]] = defaultdict(list)
    for fleet in empire.fleets:
        if fleet.id in ready and fleet.heading:
            parties[fleet.system, fleet.heading].append(replace(fleet, insists=False))
    draft, explored = Draft(empire), set(empire.explored)
    for (system, heading), party in parties.items():
        draft.fleets.put(*party)
        beyond = system_toward(galaxy, system, heading)
        assert beyond is not None
        roll = dice.rolls("explore", empire.seat, system, beyond).die(rules.fleets.explore_die)
        bonus = sum(part.value for part in _bonuses(view, party))
        if roll <= _peril(view):
            for fleet in party:
                _imperil(view, draft, fleet)
        elif not _finds_way(view, roll, bonus):
            draft.report(FoundNothing(system, roll, bonus))
        else:
            if beyond not in explored:
                draft.report(Explored(beyond, system))
                explored.add(beyond)
            if beyond in barred:
                draft.report(WarnedOff(beyond, party[0].id))
            stop = system if beyond in barred or beyond in guarded else beyond
            draft.fleets.put(*(replace(fleet, system=stop, heading=None) for fleet in party))
    return replace(draft.done(), explored=frozenset(explored))


def _bonuses(view: View, party: Sequence[Fleet]) -> tuple[Figure, ...]:
    return count("Scouts", sum(exploring_bonus(view.rules, fleet) for fleet in party)), *view.bonus_parts(
        "explore"
    )


def _imperil(view: View, draft: Draft, fleet: Fleet) -> None:
    """Cripples the fleet's healthy ships, and destroys its crippled ones with all that they carried."""
    hit = (replace(s, crippled=has_hull(view.designs[s.design])) for s in fleet.squads if not s.crippled)
    left = without_stranded(view.designs, regrouped(hit))
    lost = size(fleet.squads) - size(left)
    draft.report(Imperilled(fleet.system, fleet.id, sum(s.count for s in left if s.crippled), lost))
    draft.set_fleet(replace(fleet, squads=left))

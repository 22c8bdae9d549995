"""The odds of a battle, found by fighting it many times with dice that no campaign uses."""

from collections import Counter
from collections.abc import Callable, Iterable

from engine.base.dice import Dice
from engine.base.records import Record, replace
from engine.rules.fleets import UnitKind
from engine.rules.model import Rules
from engine.state.fleet import Fleet
from engine.state.war import NATIVES, RAIDERS, Battle, Outcome
from engine.view.own import View
from engine.war.battle import Side, cost_lost, fight
from engine.war.combatants import in_space, on_ground
from engine.war.counters import Matchup, matchups, units_of
from engine.war.expected_fights import would_fight
from engine.war.landings import defenders_at_landing, defending_stacks, known_garrison
from engine.war.nearby_forces import threats_to
from engine.war.stacks import Stack

_TRIALS = 200
_SAMPLES = 21  # trials among which a typical one is chosen


class BattleOdds(Record, frozen=True):
    """Counts out of `trials`. The losses are the mean cost destroyed, in hundredths."""

    trials: int
    won: int
    lost: int
    drawn: int
    our_losses: int
    their_losses: int
    seen: int | None = None  # the turn of the oldest sighting that they rest on


def odds(
    rules: Rules,
    ours: Callable[[], Iterable[Stack]],
    theirs: Callable[[], Iterable[Stack]],
    trials: int = _TRIALS,
    seed: int = 0,
) -> BattleOdds:
    rolls, outcomes, losses = Dice(seed).rolls("odds"), Counter[Outcome](), [0, 0]
    for _ in range(trials):
        sides = Side(rules, ours(), recorded=False), Side(rules, theirs(), recorded=False)
        outcomes[fight(*sides, rolls)] += 1
        losses = [so_far + cost_lost(side.stacks) for so_far, side in zip(losses, sides, strict=True)]
    won, lost, drawn = (outcomes[outcome] for outcome in Outcome)
    return BattleOdds(trials, won, lost, drawn, losses[0] * 100 // trials, losses[1] * 100 // trials)


def attack_odds(
    view: View, fleets: Iterable[Fleet], system: int, landing: bool = False, attacking: bool = True
) -> BattleOdds | None:
    """Returns the odds against what the empire last saw there, or None if it saw nothing to fight.

    The foe is taken to be steady. Fleets that are not `attacking` only move there, and meet those who fight
    on sight. A landing also meets the militia and batteries, as they will be once the shield is down.
    """
    attackers, designs, pods = list(fleets), view.designs, view.bonus("drop_pods") > 0
    seen = [s for s in view.empire.sightings if s.system == system]
    seen = [s for s in seen if would_fight(view, system, s.owner, attacking)]
    if landing:
        holder = view.foreign[system].owner if system in view.foreign else NATIVES
        seen = [s for s in seen if s.owner == holder]

    def ours() -> list[Stack]:
        if landing:
            return [
                stack for fleet in attackers for stack in on_ground(designs, fleet, landing=True, pods=pods)
            ]
        return [stack for fleet in attackers for stack in in_space(designs, fleet, 0, can_retreat=True)]

    def theirs() -> list[Stack]:
        if landing:
            garrison = Fleet(0, system, tuple(known_garrison(view, system) if system in view.foreign else ()))
            militia = defending_stacks(view.rules, defenders_at_landing(view, system))
            return [*militia, *on_ground(designs, garrison)]
        stacks = []
        for sighting in seen:
            fleet = Fleet(0, system, sighting.squads)
            free = sighting.owner not in (RAIDERS, NATIVES)
            stacks += in_space(designs, fleet, sighting.owner, free)
        return stacks

    if not theirs() or not ours():
        return None
    return replace(
        odds(view.rules, ours, theirs), seen=min((sighting.turn for sighting in seen), default=None)
    )


def defence_odds(view: View, system: int) -> BattleOdds | None:
    """Returns the odds of the empire's units in a system, if the forces within a jump attack it together.

    Those are the hostile ones or, if none is, those of the strongest's owner. With no battle, it is None.
    """
    threats, designs = threats_to(view, system), view.designs
    first = threats[0].sighting.owner if threats else None
    coming = [t.sighting for t in threats if t.hostile] or [
        t.sighting for t in threats if t.sighting.owner == first
    ]

    def ours() -> list[Stack]:
        here = (fleet for fleet in view.empire.fleets if fleet.system == system)
        return [stack for fleet in here for stack in in_space(designs, fleet, 0, can_retreat=True)]

    def theirs() -> list[Stack]:
        stacks = []
        for seen in coming:
            mobile = tuple(squad for squad in seen.squads if designs[squad.design].kind is not UnitKind.BASE)
            free = seen.owner not in (RAIDERS, NATIVES)
            stacks += in_space(designs, Fleet(0, system, mobile), seen.owner, free)
        return stacks

    if not theirs() or not ours():
        return None
    return replace(odds(view.rules, ours, theirs), seen=min(seen.turn for seen in coming))


def attack_matchups(
    view: View, fleets: Iterable[Fleet], system: int, attacking: bool = True
) -> list[Matchup]:
    """Returns how the fleets match, at equal cost, each class of the units that they would fight there."""
    seen = (s for s in view.empire.sightings if s.system == system)
    foes = (squad for s in seen if would_fight(view, system, s.owner, attacking) for squad in s.squads)
    ours = units_of(view.rules, (squad for fleet in fleets for squad in fleet.squads))
    return matchups(view.rules.war, ours, units_of(view.rules, foes))


def typical_battle(
    rules: Rules,
    ours: Callable[[], Iterable[Stack]],
    theirs: Callable[[], Iterable[Stack]],
    outcome: Outcome,
    seed: int = 0,
) -> Battle | None:
    """Returns a trial that ended so, the middle one by luck, or None if no trial did."""
    rolls, found = Dice(seed).rolls("odds"), []
    for _ in range(_SAMPLES):
        one, other = Side(rules, ours()), Side(rules, theirs())
        if fight(one, other, rolls) is outcome and one.volleys:
            found.append(Battle(0, outcome, one.report([]), other.report([])))
    found.sort(key=lambda b: sum(v.roll for v in b.ours.volleys) - sum(v.roll for v in b.theirs.volleys))
    return found[len(found) // 2] if found else None

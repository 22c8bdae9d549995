"""Foes in one system fight, and the beaten fall back."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from engine.base.dice import Dice
from engine.base.lots import by_lot
from engine.base.records import replace
from engine.galaxy.chart import chart_of
from engine.galaxy.lane_speeds import is_restricted
from engine.rules.fleets import UnitKind
from engine.state.fleet import Fleet, Squad
from engine.state.game import GameState
from engine.state.relations import Cause
from engine.state.war import Battle, Tally
from engine.units.squads import regrouped, without, without_stranded
from engine.war.battle import Side, cost_destroyed, fight, reversed_outcome
from engine.war.combatants import in_space
from engine.war.salvage import with_salvage
from engine.war.stacks import Stack
from engine.war.war_state import WarState

Mustered = list[tuple[int, Fleet, list[Stack]]]


def fight_battles(game: GameState, dice: Dice) -> GameState:
    war_state = WarState(game)
    for system, owners in war_state.by_system().items():
        if len(owners) > 1:
            fight_at(war_state, system, owners, dice)
    return war_state.done()


def fight_at(war_state: WarState, system: int, owners: Sequence[int], dice: Dice) -> None:
    """Has each pair of foes fight once, in an order drawn by lot.

    Allies who share a foe fight as one side.
    """
    met: set[frozenset[int]] = set()
    owners = by_lot(dice, owners, "battle", system)
    for one, other in map(sorted, combinations(owners, 2)):
        if frozenset((one, other)) not in met and war_state.are_foes(system, one, other):
            ours = war_state.with_allies(system, owners, one, other)
            theirs = [
                owner for owner in war_state.with_allies(system, owners, other, one) if owner not in ours
            ]
            met |= {frozenset((a, b)) for a in ours for b in theirs}
            _battle(war_state, system, ours, theirs, dice)


def _battle(war_state: WarState, system: int, ours: list[int], theirs: list[int], dice: Dice) -> None:
    havens = {owner: _retreat_to(war_state, system, owner) for owner in (*ours, *theirs)}
    mustered: list[Mustered] = [
        [
            (o, f, in_space(war_state.designs, f, o, havens[o] is not None))
            for o in owners
            for f in war_state.at(system, o)
        ]
        for owners in (ours, theirs)
    ]
    sides = [
        Side(war_state.rules, (stack for _, _, stacks in fleets for stack in stacks)) for fleets in mustered
    ]
    outcome = fight(sides[0], sides[1], dice.rolls("battle", system, ours[0], theirs[0]))
    if not sides[0].volleys:
        return
    reports = []
    for side, owners, fleets in zip(sides, (ours, theirs), mustered, strict=True):
        stranded: list[Squad] = []
        for owner, fleet, stacks in fleets:
            stranded += _after_battle(war_state, owner, fleet, stacks, havens[owner])
        reports.append(side.report(owners, _carried(war_state, fleets, stranded)))
    one, other = reports
    wrecks = [sum(cost_destroyed(stacks) for _, _, stacks in fleets) for fleets in mustered]
    for owners, battle, wrecked in (
        (ours, Battle(system, outcome, one, other), wrecks[1]),
        (theirs, Battle(system, reversed_outcome(outcome), other, one), wrecks[0]),
    ):
        for owner in owners:
            war_state.report(owner, with_salvage(war_state, owner, battle, wrecked))
    for fleets, foes in zip(mustered, (theirs, ours), strict=True):
        for owner in dict.fromkeys(owner for owner, _, _ in fleets):
            lost = sum(cost_destroyed(stacks) for commander, _, stacks in fleets if commander == owner)
            for foe in foes:
                war_state.provoke(owner, foe, Cause.FIGHTING, lost)
                war_state.count_destroyed(owner, foe, lost)


def _carried(war_state: WarState, fleets: Mustered, stranded: Sequence[Squad]) -> Iterator[Tally]:
    """Yields the units lost with their carriers. Troops took no part, so their first number is given too."""
    lost = {squad.design for squad in stranded}
    for squad in (squad for _, fleet, _ in fleets for squad in fleet.squads if squad.design in lost):
        if (design := war_state.designs[squad.design]).kind is UnitKind.TROOPS:
            yield Tally(design.name, squad.count)
    for squad in stranded:
        yield Tally(war_state.designs[squad.design].name, destroyed=squad.count)


def _retreat_to(war_state: WarState, system: int, owner: int) -> int | None:
    """Returns the explored neighbour to retreat to: the empire's own, or else the nearest to home."""
    if owner < 0:
        return None
    draft = war_state.drafts[owner]
    chart = chart_of(war_state.game.galaxy, draft.empire.explored, draft.empire.names)
    lanes = chart.exits[system]
    if not lanes:
        return None
    jumps = chart.jumps_from(next(iter(draft.colonies), draft.empire.home))
    pilots = war_state.bonus(owner, "pilots") > 0
    best = min(
        lanes,
        key=lambda lane: (
            is_restricted(lane.kind, pilots),
            lane.beyond(system) not in draft.colonies,
            jumps.get(lane.beyond(system), len(jumps)),
        ),
    )
    return best.beyond(system)


def _after_battle(
    war_state: WarState, owner: int, fleet: Fleet, stacks: list[Stack], haven: int | None
) -> tuple[Squad, ...]:
    """Returns the flights and troops that were lost for want of a berth."""
    fleet = war_state.take_losses(owner, fleet, stacks)
    holder = war_state.holder(fleet.system)
    at_home = holder is not None and holder[0] == owner
    if haven is not None and any(stack.retreated for stack in stacks):
        staying = regrouped(s for stack in stacks if not stack.retreated for s in stack.left)
        going = without(fleet.squads, staying)
        carried = without_stranded(war_state.designs, going)
        if at_home:
            staying = without((*staying, *going), carried)  # those with no berth stay at the colony
        war_state.set_fleet(
            owner, Fleet(fleet.id, haven, carried, stance=fleet.stance, name=fleet.name, wanted=fleet.wanted)
        )
        if staying:
            war_state.set_fleet(
                owner, Fleet(war_state.drafts[owner].new_id(), fleet.system, staying, stance=fleet.stance)
            )
        return without(fleet.squads, (*staying, *carried))
    if not at_home and (carried := without_stranded(war_state.designs, fleet.squads)) != fleet.squads:
        war_state.set_fleet(owner, replace(fleet, squads=carried))
        return without(fleet.squads, carried)
    return ()

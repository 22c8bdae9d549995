"""What a fleet that holds a colony's space can do to it: bombard it, or land troops and take it."""

from collections.abc import Iterable, Mapping
from functools import partial
from itertools import product

from engine.base.dice import Dice
from engine.base.lots import by_merit
from engine.base.records import replace
from engine.colonies.levels import with_level
from engine.economy.growth import with_people
from engine.food.away_teams import returned_to_wild
from engine.rules.fleets import Ability, Design, UnitKind
from engine.rules.model import Rules
from engine.state.colony import Colony
from engine.state.fleet import HOSTILE_TASKS, Fleet, Target, Task
from engine.state.game import GameState
from engine.state.relations import Cause
from engine.state.war import Battle, Bombarded, Conquered, Outcome
from engine.state.wars_and_treaties import relation_between, with_relation
from engine.war.annexing import conquer, take_from
from engine.war.battle import Side, cost_destroyed, fight, reversed_outcome
from engine.war.blockades import besiegers
from engine.war.combatants import on_ground
from engine.war.garrisons import leave_garrison
from engine.war.landings import defending_stacks
from engine.war.restless import garrison_needed
from engine.war.war_state import WarState

_TASKS = Task.BOMBARD, Task.INVADE  # in this order


def bombardment(rules: Rules, designs: Mapping[str, Design], fleets: Iterable[Fleet]) -> int:
    """Returns the points that these fleets bring each turn: their ships' AS, and never their flights'."""
    points = 0  # times two percents
    for squad in (squad for fleet in fleets for squad in fleet.squads if not squad.stripped):
        if (design := designs[squad.design]).kind is UnitKind.SHIP:
            guns = design.anti_ship * (rules.war.gunship if Ability.GUNSHIP in design.abilities else 1)
            guns *= rules.war.crippled_power if squad.crippled else 100
            points += guns * squad.count * (rules.war.unsupplied_power if squad.unsupplied else 100)
    return points // 100**2


def point_cost(rules: Rules, value: int) -> int:
    """Returns the points that it takes to remove one from a Census or Productivity of this value."""
    return value * rules.war.bombard_cost


def lay_sieges(game: GameState, dice: Dice) -> GameState:
    besieged = {fleet.system for empire in game.empires for fleet in empire.fleets if _is_besieging(fleet)}
    if not besieged:
        return game
    war_state = WarState(game)
    for system, owners in war_state.by_system(besieged).items():
        seats = (owner for owner in owners if owner >= 0)
        order = by_merit(dice, seats, partial(_troops_cost, war_state, system), "siege", system)
        for task, seat in product(_TASKS, order):
            if (holder := war_state.holder(system)) is None:
                break
            ready = (f for f in war_state.at(system, seat) if f.task is task and f.destination is None)
            fleets = [fleet for fleet in ready if fleet.is_sent_against(holder[0])]
            if fleets and seat in besiegers(war_state, system, owners):
                if task is Task.BOMBARD:
                    _bombard(war_state, seat, system, fleets)
                else:
                    _land(war_state, seat, system, fleets, dice)
    _end_sieges(war_state)
    return war_state.done()


def _is_besieging(fleet: Fleet) -> bool:
    return fleet.task in _TASKS and fleet.destination is None


def _troops_cost(war_state: WarState, system: int, seat: int) -> int:
    invaders = (f for f in war_state.at(system, seat) if f.task is Task.INVADE and f.destination is None)
    stacks = (stack for fleet in invaders for stack in on_ground(war_state.designs, fleet))
    return sum(stack.squad.count * stack.design.price for stack in stacks)


def _end_sieges(war_state: WarState) -> None:
    """Has fleets hold at a colony that they have taken. One with more to take leaves a garrison."""
    for draft in war_state.drafts:
        for fleet in list(draft.fleets.values()):
            was_won = fleet.system in draft.colonies and not draft.empire.colony(fleet.system)
            if was_won and fleet.task in HOSTILE_TASKS and fleet.destination is None:
                if fleet.onward:
                    needed = garrison_needed(war_state.rules, draft.colonies[fleet.system])
                    leave_garrison(war_state.designs, draft, fleet, needed)
                else:
                    draft.set_fleet(fleet.holding())


def _bombard(war_state: WarState, seat: int, system: int, fleets: list[Fleet]) -> None:
    """Bombards a colony. Points that remove nothing yet are kept for as long as the blockade lasts."""
    holder = war_state.holder(system)
    assert holder is not None
    (owner, colony), target = holder, fleets[0].target
    points = bombardment(war_state.rules, war_state.designs, fleets)
    banked, spent, removed = colony.shelled + points, 0, 0
    while (value := _value(colony, target)) and banked >= (cost := point_cost(war_state.rules, value)):
        banked, spent, removed = banked - cost, spent + cost, removed + 1
        colony = replace(
            colony, morale=max(0, colony.morale - war_state.rules.war.bombard_morale), troubled=True
        )
        if target is Target.CENSUS:
            colony = with_people(colony, colony.race, -1)
        else:
            colony = replace(colony, productivity=value - 1)
    colony, wrecked = _wreck(war_state.rules, colony, removed * war_state.rules.sieges.wrecks)
    if colony.people:
        war_state.set_colony(owner, replace(colony, shelled=banked if value else 0))
    else:
        war_state.game = returned_to_wild(war_state.game, take_from(war_state, owner, system))
    event = Bombarded(system, target, points, removed, razed=not colony.people, wrecked=wrecked)
    war_state.report(seat, event)
    war_state.report(owner, replace(event, ours=True))
    war_state.provoke(seat, owner, Cause.BOMBARDMENT, spent)
    if not value or not colony.people:  # nothing is left to aim at
        for fleet in fleets:
            war_state.set_fleet(seat, replace(fleet, task=Task.ATTACK) if colony.people else fleet.holding())


def _wreck(rules: Rules, colony: Colony, levels: int) -> tuple[Colony, tuple[str, ...]]:
    """Takes levels off the colony's buildings, the highest first and then the newest, and names them."""
    wrecked: list[str] = []
    while colony.buildings and len(wrecked) < levels:
        built = max(reversed(colony.buildings), key=lambda built: built.level)
        colony = with_level(colony, built.building, built.planet, built.level - 1)
        wrecked.append(rules.buildings[built.building].name)
    return colony, tuple(wrecked)


def _value(colony: Colony, target: Target) -> int:
    return colony.census if target is Target.CENSUS else colony.productivity


def _land(war_state: WarState, seat: int, system: int, fleets: list[Fleet], dice: Dice) -> None:
    holder = war_state.holder(system)
    assert holder is not None
    (owner, colony), designs = holder, war_state.designs
    defenders = war_state.defenders(owner, colony)
    if defenders.shield(war_state.rules.sieges):
        return
    local = defending_stacks(war_state.rules, defenders)
    pods = war_state.bonus(seat, "drop_pods") > 0
    landed = [(seat, fleet, on_ground(designs, fleet, landing=True, pods=pods)) for fleet in fleets]
    garrison = [(owner, fleet, on_ground(designs, fleet)) for fleet in war_state.at(system, owner)]
    ours = Side(war_state.rules, (s for _, _, stacks in landed for s in stacks))
    theirs = Side(war_state.rules, (*local, *(s for _, _, stacks in garrison for s in stacks)))
    outcome = fight(ours, theirs, dice.rolls("landing", system, seat))
    if ours.volleys:
        one, other = ours.report([seat]), theirs.report([owner])
        war_state.report(seat, Battle(system, outcome, one, other, on_ground=True))
        war_state.report(owner, Battle(system, reversed_outcome(outcome), other, one, on_ground=True))
    for whose, fleet, stacks in (*landed, *garrison):
        war_state.take_losses(whose, fleet, stacks)
    war_state.provoke(seat, owner, Cause.FIGHTING, cost_destroyed([*ours.stacks, *theirs.stacks]))
    war_state.count_destroyed(seat, owner, cost_destroyed(ours.stacks))
    war_state.count_destroyed(owner, seat, cost_destroyed(theirs.stacks))
    if outcome is Outcome.WON:
        war_state.report(seat, Conquered(system, owner))
        war_state.report(owner, Conquered(system, seat, ours=True))
        war_state.provoke(seat, owner, Cause.CONQUEST, war_state.rules.diplomacy.conquest)
        conquer(war_state, seat, owner, system)
        _count_loss(war_state, seat, owner)
        return
    if whole := sum(stack.squad.count * stack.design.price for stack in local):
        worn = colony.worn + (100 - colony.worn) * cost_destroyed(local) // whole
        war_state.set_colony(owner, replace(colony, worn=worn))
    if outcome is Outcome.LOST:
        for fleet in war_state.at(system, seat):
            war_state.set_fleet(
                seat, replace(fleet, task=Task.ATTACK) if fleet.task is Task.INVADE else fleet
            )


def _count_loss(war_state: WarState, seat: int, owner: int) -> None:
    """Notes that the owner has lost a colony in its war with this empire."""
    if (war := relation_between(war_state.game.relations, seat, owner)) and war.war:
        lost = replace(war, a_lost=war.a_lost + (owner == war.a), b_lost=war.b_lost + (owner == war.b))
        war_state.game = with_relation(war_state.game, lost)

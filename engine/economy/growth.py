"""Once a year each colony rolls to grow, helped by the care that it had."""

from collections.abc import Mapping

from engine.amounts import UNIT
from engine.dice import Dice
from engine.figures import Figure, Unit, count, total
from engine.galaxy.systems import capacity
from engine.records import replace
from engine.rules.model import Rules
from engine.state.colony import Colony
from engine.state.draft import Draft
from engine.state.empire import Empire
from engine.state.galaxy import System
from engine.state.news import DidNotGrow, Grew
from engine.view import View


def growth_turn(rules: Rules, turn: int) -> int:
    """The turn at whose end colonies next roll to grow."""
    return turn + -turn % rules.colonies.year


def growth_bonus(rules: Rules, system: System, colony: Colony) -> Figure:
    average = colony.care // colony.cared_turns if colony.cared_turns else UNIT
    most = rules.colonies.care_shift
    shift = min(most, (2 * most * (average - UNIT) + UNIT) // (2 * UNIT))
    care = Figure("Care", shift, Unit.COUNT, (Figure("Per Census, over the year", average),))
    return total("Added to the roll", capacity(rules, system), care, unit=Unit.COUNT)


def grows(rules: Rules, roll: int, bonus: int) -> bool:
    return roll == rules.colonies.growth_die or roll + bonus > rules.colonies.growth_die


def growth_chance(view: View, colony: Colony, care: int) -> Figure:
    """The chance at the year's end, if every turn until then brings this much care."""
    rules, system = view.rules, view.chart.systems[colony.system]
    if colony.census >= capacity(rules, system).value:
        return Figure(
            "Chance to grow", 0, Unit.PERCENT, (count("Census", colony.census),), "the colony is full"
        )
    turns = growth_turn(rules, view.turn) - view.turn + 1
    bonus, die = growth_bonus(rules, system, _cared_for(colony, care, turns)), rules.colonies.growth_die
    faces = sum(grows(rules, roll, bonus.value) for roll in range(1, die + 1))
    note = f"d{die} plus this must be above {die}, and a {die} always grows"
    return Figure("Chance to grow", 100 * faces // die, Unit.PERCENT, (bonus,), note)


def grow(view: View, care: Mapping[int, int], dice: Dice) -> Empire:
    rules, draft = view.rules, Draft(view.empire)
    for colony in view.empire.colonies:
        if colony.system in care:
            colony = _cared_for(colony, care[colony.system], 1)
        if view.turn == growth_turn(rules, view.turn):
            colony = replace(_roll(view, draft, colony, dice), care=0, cared_turns=0)
        draft.colonies[colony.system] = colony
    return draft.done()


def _cared_for(colony: Colony, care: int, turns: int) -> Colony:
    return replace(
        colony, care=colony.care + care // colony.census * turns, cared_turns=colony.cared_turns + turns
    )


def _roll(view: View, draft: Draft, colony: Colony, dice: Dice) -> Colony:
    rules, system = view.rules, view.chart.systems[colony.system]
    if colony.census >= capacity(rules, system).value:
        return colony
    roll = dice.rolls("growth", view.empire.seat, colony.system).die(rules.colonies.growth_die)
    bonus = growth_bonus(rules, system, colony).value
    if not grows(rules, roll, bonus):
        draft.report(DidNotGrow(colony.system, roll, bonus))
        return colony
    draft.report(Grew(colony.system, colony.census + 1))
    race = view.empire.race
    return replace(
        colony, people=colony.people.having(race, colony.people.get(race, 0) + 1), morale=colony.morale + 1
    )

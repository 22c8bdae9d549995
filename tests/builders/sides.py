"""Sides of a battle, and loaded dice to fight it with."""

from engine.base.records import replace
from engine.rules.war import Stance
from engine.war.battle import Side, fight
from engine.war.combatants import in_space
from tests.builders.states import Scripted, fresh, rules_with
from tests.builders.wars import fleet

RULES = fresh().rules
ONE_ROUND = rules_with("""
war = { rounds = 1, most_rounds = 1 }
designs.lander = { name = "Lander", cost.credits = 3, carries = 2, abilities = ["assault"] }
designs.popgun = { name = "Popgun", cost.credits = 6, anti_ship = 1 }
""")


def side(units, rules=ONE_ROUND, stance=Stance.STEADY, can_retreat=False, **condition):
    force = fleet(1, 0, units, stance=stance)
    force = replace(force, squads=tuple(replace(squad, **condition) for squad in force.squads))
    return Side(rules, in_space(rules.designs, force, 0, can_retreat))


def fought(one, other, roll=3):
    return fight(one, other, Scripted(battle=roll).rolls("battle"))


def state(side):
    return {stack.squad.design: (stack.sound, stack.crippled) for stack in side.stacks}

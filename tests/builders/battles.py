"""Battles between typed forces, with the rolls fixed."""

from itertools import cycle
from types import SimpleNamespace

from engine.base.records import replace
from engine.state.fleet import Readiness
from engine.state.war import RAIDERS, Battle
from engine.war.battle import Side, fight
from engine.war.combatants import in_space
from tests.builders.states import rules_with
from tests.builders.wars import fleet


def _design(key, cost, defence, anti_ship, more=""):
    return f"""
[designs.{key}]
name = "{key.title()}"
about = "For trials."
cost = {{ credits = {cost}, industry = {cost} }}
defence = {defence}
anti_ship = {anti_ship}
{more}
"""


# Dart, Lance and Titan have the same points for their cost, so that only the size of hull tells them apart.
RULES = rules_with(
    _design("dart", 1, 1, 1)
    + _design("lance", 4, 4, 4)
    + _design("titan", 12, 12, 12)
    + _design("keen", 4, 6, 6)
    + _design("flak", 4, 4, 4, "anti_fighter = 8")
    + _design("nest", 4, 8, 0, "carries = 4")
    + _design("sled", 1, 2, 0, "carries = 1")
    + _design("wasp", 1, 1, 2, 'kind = "flight"')
    + _design("keep", 12, 12, 12, 'kind = "base"')
    + _design("fort", 4, 4, 4, 'kind = "base"')
)


def force(units, readiness=Readiness.ACTIVE, stance=None, **state):
    made = fleet(1, 0, units, readiness=readiness, **({"stance": stance} if stance else {}))
    return replace(made, squads=tuple(replace(squad, **state) for squad in made.squads))


def fought(ours, theirs, rolls=(3, 3)):
    """`rolls` are ours and theirs, in every round."""
    fleets = (force(units) if isinstance(units, str) else units for units in (ours, theirs))
    one, other = (Side(RULES, in_space(RULES.designs, f, n, True)) for n, f in enumerate(fleets))
    faces = cycle(rolls)
    outcome = fight(one, other, SimpleNamespace(die=lambda _: next(faces)))
    return Battle(0, outcome, one.report([0]), other.report([RAIDERS]))

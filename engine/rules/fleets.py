"""The rules of units and exploring."""

from enum import StrEnum

from engine.kinds import Goods, Name, Positive, Prose
from engine.records import Frozen, Record

CONVOY = "convoy"


class Ability(StrEnum):
    SCOUT = "scout"


class Design(Record, frozen=True):
    name: Name
    cost: Goods
    about: Prose = ""
    upkeep: Goods = Frozen()  # for each started group
    group: Positive = 1
    abilities: tuple[Ability, ...] = ()


class FleetRules(Record, frozen=True):
    explore_die: Positive

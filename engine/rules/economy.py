"""The rules of colonies, resources, regions and buildings."""

from typing import Annotated, Literal

from engine.kinds import Amount, Goods, Name, Percent, Positive, Prose, Ref, Shift, Small
from engine.records import Frozen, Record
from engine.rules.effects import Effects

CREDITS = "credits"
FOOD = "food"
ENERGY = "energy"
SMITHORE = "smithore"
CRYSTITE = "crystite"
INDUSTRY = "industry"
RESEARCH = "research"
CARE = "care"  # made like a resource, and never stocked

Hue = Literal[
    "red", "orange", "amber", "green", "teal", "cyan", "blue", "violet", "pink", "sand", "brown", "ice"
]


class Resource(Record, frozen=True):
    name: Name
    short: Name | None = None
    hue: Hue = "ice"
    held_by: Literal["empire", "colony"] = "empire"
    converts: Small = 0  # leftovers that make one credit; 0 for a resource that is stored
    spoils: Percent = 0
    sheltered: Amount = 0  # per colony, safe from spoiling

    @property
    def stored(self) -> bool:
        return not self.converts


class Region(Record, frozen=True):
    name: Name
    makes: Annotated[str, Ref("products", "resource")]
    per: Literal["output", "utilized", "census", "building"] = "building"
    amount: Amount = 100
    needs: Goods = Frozen()  # per unit made
    slider: bool = False


class Building(Record, frozen=True):
    name: Name
    cost: Goods
    about: Prose = ""
    queue: Literal["system", "planet"] = "planet"
    upkeep: Goods = Frozen()
    effects: Effects = Effects()


class Race(Record, frozen=True):
    name: Name
    diet: Goods  # per Census
    effects: Effects = Effects()


class ColonyRules(Record, frozen=True):
    gives: Goods
    even_share: Positive
    productivity_cost: Amount  # per level
    year: Positive
    growth_die: Positive
    care_shift: Shift
    refund: Percent
    horizon: Positive

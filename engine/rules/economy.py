"""The rules of colonies, resources, regions and what can be built."""

from typing import Annotated, Literal

from engine.kinds import (
    Amount,
    Goods,
    Name,
    Number,
    Percent,
    Positive,
    Prose,
    Ref,
    RegionKey,
    ResourceKey,
    Small,
)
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
BELT_MINE = "belt_mine"  # the region

Hue = Literal[
    "red",
    "orange",
    "amber",
    "green",
    "teal",
    "cyan",
    "blue",
    "violet",
    "pink",
    "sand",
    "brown",
    "ice",
    "grey",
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
    """Makes `amount` for each of `per`, times its slider's factor if it has one."""

    name: Name
    makes: Annotated[str, Ref("products", "resource")]
    per: Literal["output", "utilized", "census", "building", "belt"] = "building"
    amount: Amount = 100
    needs: Goods = Frozen()  # per unit made
    slider: bool = False


class Preset(Record, frozen=True):
    name: Name
    weights: Frozen[RegionKey, Small] = Frozen()  # with none, an even split


class Building(Record, frozen=True):
    name: Name
    cost: Goods
    about: Prose = ""
    queue: Literal["system", "planet"] = "planet"
    upkeep: Goods = Frozen()
    effects: Effects = Effects()


class GreatWork(Record, frozen=True):
    name: Name
    cost: Goods
    about: Prose = ""
    effects: Effects = Effects()  # on every colony of the empire that holds it


class ColonyRules(Record, frozen=True):
    gives: Goods
    even_share: Positive
    rates: Literal["exact", "classic"]
    year: Positive
    growth_die: Positive
    growth_adds: Literal["capacity", "census"]
    growth_morale: bool
    care_shift: Small
    starvation: Percent  # the chance that a full colony with no food loses Census
    disorder: Percent  # of Utilized Productivity kept out of good order
    breakaway: Percent  # the chance each turn at Morale 0
    productivity_cost: Amount  # per level
    propaganda_cost: Goods  # per Census
    outpost_cost: Goods
    belt_mine_cost: Goods
    taste: Percent  # more from MULEs on a liked planet, and less on a hated one
    refund: Percent
    horizon: Annotated[int, Number(1, 200)]


class LadderRules(Record, frozen=True):
    reserve_upkeep: Percent
    scrap_value: Percent
    strip_value: Percent
    refit_cost: Percent


class LeanRules(Record, frozen=True):
    goods: tuple[ResourceKey, ...]  # with none, there are no lean seasons
    first_year: Positive
    turns: Positive
    notice: Small
    yields: Percent

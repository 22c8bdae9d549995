"""The rules of colonies, resources, regions and what can be built."""

from typing import Annotated, Literal

from engine.base.field_types import (
    Amount,
    BuildingLevel,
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
from engine.base.records import Frozen, Record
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
    name: Name  # what the player sees
    short: Name | None = None  # its name where room is short
    hue: Hue = "ice"  # its colour on the screen
    held_by: Literal["empire", "colony"] = "empire"  # who keeps the stock
    converts: Small = 0  # leftovers that make one credit; 0 for a resource that is stored
    spoils: Percent = 0  # percent of unsheltered leftovers lost each turn
    sheltered: Amount = 0  # amount per colony that is safe from spoiling

    @property
    def stored(self) -> bool:
        return not self.converts


class Region(Record, frozen=True):
    """Turns inputs into a product. It makes `amount` for each of `per`, times its slider's factor."""

    name: Name  # what the player sees
    makes: Annotated[str, Ref("products", "resource")]  # a resource, or `care`
    # what it scales with; `belt` is each step of the mined belts' sizes
    per: Literal["output", "utilized", "census", "building", "belt"] = "building"
    amount: Amount = 100  # made for each of `per`
    needs: Goods = Frozen()  # inputs for each unit made
    slider: bool = False  # whether it takes a share of the colony's labour


class Preset(Record, frozen=True):
    name: Name  # what the player sees
    weights: Frozen[RegionKey, Small] = Frozen()  # of each slider; with none, an even split


class Building(Record, frozen=True):
    name: Name  # what the player sees
    cost: Goods  # of the first level
    about: Prose = ""  # a line of description
    queue: Literal["system", "planet"] = "planet"  # where it is built: one to a system, or one to a planet
    upkeep: Goods = Frozen()  # paid each turn, for each level
    effects: Effects = Effects()  # on its colony, for each level
    levels: BuildingLevel = 1  # the most that it can have

    @property
    def is_shipyard(self) -> bool:
        return self.effects.slips > 0

    @property
    def is_appraised(self) -> bool:
        """Returns whether it is judged by what it earns. Most of a system's buildings are not."""
        effects = self.effects
        return self.queue == "planet" or bool(effects.regions or effects.raw or effects.capital)


class LevelRules(Record, frozen=True):
    cost_rise: Annotated[int, Number(100, 1000)]  # what a level costs, in percent of the one before
    high_from: Annotated[int, Number(2, 100)]  # the first level that also takes `high_cost`
    high_cost: Goods  # added to that level's cost, and rising with the levels after it
    room: Small  # levels that a planet has room for, over all its buildings; 0 for no limit


class GreatWork(Record, frozen=True):
    name: Name  # what the player sees
    cost: Goods  # paid once
    about: Prose = ""  # a line of description
    effects: Effects = Effects()  # on every colony of the empire that holds it


class ColonyRules(Record, frozen=True):
    gives: Goods  # made by every colony each turn, from nothing
    even_share: Positive  # the percent of labour at which a region's factor is 1
    rates: Literal["exact", "classic"]  # `exact` shares out what a held-back region leaves unused
    year: Positive  # turns between growth rolls
    growth_die: Positive  # sides of the die, and the total to beat
    growth_adds: Literal["capacity", "census"]  # what is added to the growth roll
    growth_morale: bool  # whether a new point of Census brings one of Morale
    care_shift: Small  # the most by which care moves the growth roll, either way
    starvation: Percent  # the chance that a full colony with no food loses Census
    disorder: Percent  # percent of Utilized Productivity kept out of good order
    breakaway: Percent  # the chance each turn that a colony at Morale 0 leaves
    quiet_morale: Small  # Morale gained by a year free of hunger and attack
    first_census: Annotated[int, Number(1, 100)]  # of a colony that a convoy founds
    first_morale: Positive  # of such a colony, up to its Census
    productivity_cost: Amount  # credits for a point of Productivity, times the new level
    propaganda_cost: Goods  # of a point of Morale, per Census
    outpost_cost: Goods  # of opening another planet
    belt_mine_cost: Goods  # of a Belt Mine
    taste: Percent  # percent more from MULEs on a liked planet, and less on a hated one
    refund: Percent  # percent of stored goods that a cancelled project returns
    horizon: Annotated[int, Number(1, 200)]  # turns ahead that finishing turns are worked out
    good_order: Percent  # percent of its Census that a colony's Morale must reach for good order
    free_morale: Percent  # the Morale of a colony that breaks away, in percent of its Census
    dismay: Small  # Morale that hunger or a raid costs, but never the last
    specialist_share: Percent  # the least share of the labour at which a region's specialists count
    generalist_share: Percent  # the share that every slider must have for generalists to count


class RulingRules(Record, frozen=True):
    """Each colony but the free ones costs `cost`, times the number of such colonies, times its distance."""

    free: Small  # colonies that cost nothing to rule: those nearest to home
    cost: Amount  # credits a turn for each other colony, times the number of them
    near: Small  # percent of that which a colony costs at any distance
    per_hex: Small  # percent more for each hex between it and home
    most: Percent  # the most that ruling takes, in percent of Commerce's takings
    home_commerce: Amount  # credits below which no shortage cuts the home's Commerce


class SiteRules(Record, frozen=True):
    years: Small  # of average growth, after which a colony site's gain is estimated
    least_find: Positive  # the lowest crystite level that an empire remembers as a find
    find_neighbours: Small  # plots beside a find, each a level poorer, that count toward its worth


class LadderRules(Record, frozen=True):
    reserve_upkeep: Percent  # percent of its upkeep that a fleet in reserve pays
    scrap_value: Percent  # percent of its cost that scrapping recovers
    strip_value: Percent  # percent of its cost that stripping a ship recovers
    refit_cost: Percent  # percent of a unit's cost that a refit takes


class LeanRules(Record, frozen=True):
    goods: tuple[ResourceKey, ...]  # those that a season can strike; with none, there are no lean seasons
    first_year: Positive  # the first year that has one
    every: Positive  # years from one to the next
    turns: Positive  # how long one lasts
    shorter_at_first: Small  # turns fewer that the first one lasts, down to one
    notice: Small  # turns of warning
    yields: Percent  # percent of the usual yield that is left

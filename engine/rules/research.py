"""The rules of the designer, of doctrines, and of research."""

from enum import StrEnum
from typing import Annotated

from engine.base.field_types import (
    Amount,
    BuildingKey,
    Goods,
    Name,
    Number,
    Percent,
    Positive,
    Prose,
    Ref,
    Shift,
    Small,
)
from engine.base.records import Frozen, Record
from engine.rules.effects import Effects
from engine.rules.fleets import Ability, UnitKind

StudyKey = Annotated[str, Ref("studies", "study")]
RoleKey = Annotated[str, Ref("roles", "role")]
HullCost = Annotated[int, Number(1, 100)]


class Bracket(Record, frozen=True):
    """The upkeep of designs that cost this much or more."""

    cost: Positive  # the least cost of a design in this bracket
    credits: Amount  # upkeep for each started group
    group: Positive  # units that share one upkeep


class DesignerRules(Record, frozen=True):
    points_per_cost: Annotated[int, Number(1, 10)]  # points of stats for each credit of cost
    base_points: Annotated[int, Number(0, 100)]  # points that any design has besides
    level_percent: Percent  # percent more points for each Tech Level
    most_abilities: Small  # on one design
    crystite_level: Shift  # the Tech Level from which units also cost crystite
    crystite: Percent  # how much, in percent of the cost
    smithore: Percent  # smithore that a unit also costs, in percent of its cost
    fuel: Percent  # energy that ships, flights and bases burn each turn, in percent of their upkeep
    mess: Percent  # food that troops eat each turn, in percent of their upkeep
    upkeep: tuple[Bracket, ...]  # brackets, from the cheapest


class Hull(Record, frozen=True):
    """The limits of one kind of unit."""

    name: Name  # what the player sees
    most_cost: HullCost  # the dearest design of this kind
    group: Positive  # units that share 1 credit of upkeep, below the first bracket
    anti_fighter: bool = True  # whether it can have AF
    carries: bool = True  # whether it can have CV


class AbilityRules(Record, frozen=True):
    name: Name  # what the player sees
    about: Prose  # a line of description
    kinds: tuple[UnitKind, ...] = (UnitKind.SHIP,)  # of unit that can have it
    least_cost: HullCost = 1  # the cheapest design that can have it
    most_cost: HullCost = 100  # the dearest design that can have it
    excludes: tuple[Ability, ...] = ()  # abilities that it cannot be joined with
    upkeep: Amount = 0  # more credits of upkeep for each group
    points: Percent = 0  # percent more points of stats


class DesignPattern(Record, frozen=True):
    """A pattern for suggested designs. Its points are shared among the stats by these weights."""

    name: Name  # what the player sees
    cost: HullCost  # of the design, in credits
    kind: UnitKind = UnitKind.SHIP  # of unit
    defence: Positive = 1  # the weight of DV, in sharing out the points
    anti_ship: Small = 0  # the weight of AS
    anti_fighter: Small = 0  # the weight of AF
    carries: Small = 0  # the weight of CV
    abilities: tuple[Ability, ...] = ()  # that the design has


class Doctrine(Record, frozen=True):
    roles: tuple[RoleKey, ...]  # suggested in turn
    names: tuple[Name, ...]  # given to new designs
    scouts: Percent  # percent of the home forces' worth that explores
    garrison: Percent  # percent of it that is the garrison


class ResearchRules(Record, frozen=True):
    advance_cost: Positive  # an advance's cost, in percent of the empire's output
    variant_cost: Annotated[int, Number(1, 100)]  # a variant's cost, in percent of an advance's
    per_level: Positive  # advances to a Tech Level


class DiscoveryRules(Record, frozen=True):
    hand: Annotated[int, Number(0, 4)]  # cards dealt for each pick; with 0, every study is always on offer
    cost_rise: Percent  # percent by which each pick makes the next dearer
    dearest: Annotated[int, Number(100, 100_000)]  # the most that a card costs, in percent of its listed cost
    essential_wait: Small  # cards that go to the bottom after an essential one, before it is dealt again
    spoils: Percent  # percent chance that a conquered colony gives up one of its owner's discoveries
    home_spoils: Percent  # the same for its owner's home
    deal_worth: Small  # credits that a rival pays for a usual discovery, in percent of the research saved
    deal_price: Small  # credits that it asks for one, in percent of the research that the buyer saves


class Field(StrEnum):
    """A part of the deck of discoveries."""

    LAND = "land"  # plots, MULEs and kitchens
    INDUSTRY = "industry"  # regions, buildings and queues
    SOCIETY = "society"  # people, the Store and diplomacy
    SPACE = "space"  # lanes, sight and supply
    WAR = "war"


class Interest(StrEnum):
    """Something about an empire that makes a discovery worth more or less to it."""

    ANY = "any"  # the same to every empire
    FOOD = "food"  # each good: the MULEs that make it, and its price
    ENERGY = "energy"
    SMITHORE = "smithore"
    CRYSTITE = "crystite"
    PLOTS = "plots"  # land that is still to be claimed
    KITCHENS = "kitchens"  # colonies with a menu
    STORE = "store"  # goods that it buys and sells
    CREDITS = "credits"  # a thin treasury
    INDUSTRY = "industry"  # projects waiting in its queues
    RESEARCH = "research"  # the turns that are left to use it
    GROWTH = "growth"  # room for more Census
    MORALE = "morale"  # unhappy colonies
    EXPLORING = "exploring"  # lanes to unexplored systems
    FLEETS = "fleets"  # the size of its navy
    ATTACK = "attack"  # wars, and a warlike leader
    DEFENCE = "defence"  # wars, and tense neighbours
    DIPLOMACY = "diplomacy"  # empires that it has met and is at peace with
    NATIVES = "natives"  # free colonies that it has found


class Place(StrEnum):
    """Where a discovery is put to use."""

    SURFACE = "surface"
    KITCHEN = "kitchen"
    SLIDERS = "sliders"
    STORE = "store"
    QUEUES = "queues"
    GALAXY = "galaxy"
    FLEETS = "fleets"
    DESIGNER = "designer"
    DIPLOMACY = "diplomacy"


class Study(Record, frozen=True):
    """Research with a fixed cost and a lasting effect. What a study unlocks cannot be built without it."""

    name: Name  # what the player sees
    cost: Goods  # paid once
    about: Prose = ""  # a line of description
    field: Field | None = None  # its part of the deck; a study with none is always on offer
    # what rivals and governors pick it for, in percent of each interest; a usual card's add up to 100
    worth: Frozen[Interest, Small] = Frozen()
    used_in: Place | None = None  # where the player is sent when it is finished
    essential: Small = 0  # if not 0, it is dealt by this pick, and comes back soon if it is passed over
    needs: tuple[StudyKey, ...] = ()  # studies that must come first
    effects: Effects = Effects()  # on the whole empire
    buildings: tuple[BuildingKey, ...] = ()  # that it unlocks
    # kinds that it unlocks
    terraforms: tuple[Annotated[str, Ref("terraforms", "kind of terraforming")], ...] = ()
    climate: bool = False  # whether it unlocks the terraforming of whole planets

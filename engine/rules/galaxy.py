"""The rules of the map, its systems and the standard home."""

from enum import StrEnum
from typing import Annotated

from engine.base.field_types import (
    ROWS,
    BuildingKey,
    ImportanceKey,
    Key,
    Name,
    Number,
    Percent,
    PlanetTypeKey,
    Positive,
    Prose,
    Small,
    TerrainKey,
    TraitKey,
)
from engine.base.records import Frozen, Record
from engine.rules.economy import Hue
from engine.rules.effects import Effects
from engine.rules.foods import Life
from engine.rules.minds import STANDARD, MindKey
from engine.rules.surface import Blooms

FEWEST_SYSTEMS, MOST_SYSTEMS = 20, 2000
MOST_PLANETS, MOST_BELTS = 8, 4  # in one system
Size = Annotated[int, Number(FEWEST_SYSTEMS, MOST_SYSTEMS)]
BeltSize = Annotated[int, Number(1, 9)]


class LaneClass(StrEnum):
    MAJOR = "major"
    MINOR = "minor"
    RESTRICTED = "restricted"


class Importance(Record, frozen=True):
    name: Name  # what the player sees
    weight: Positive  # how common it is, against the others
    capacity: Positive  # before traits
    raw: Positive  # RAW before traits
    most_lanes: Annotated[int, Number(1, 6)]  # the most lanes that it rolls


class Trait(Record, frozen=True):
    name: Name  # what the player sees
    weight: Positive  # how common it is, against the others
    worth: Percent = 0  # points from the evaluator, beyond its Capacity and RAW
    productivity: Small = 0  # what a new colony starts with
    effects: Effects = Effects()  # on the colony in its system


class PlanetType(Record, frozen=True):
    """Settings of the surface generator. Those left out are the classic map's."""

    name: Name  # what the player sees
    hue: Hue  # its colour on the screen
    about: Prose = ""  # a line of description
    weight: Small = 10  # how common it is, against the others
    promise: Percent = 50  # colonists land on the planet with the highest
    worth: Percent = 3  # points from the evaluator
    river: Annotated[int, Number(0, ROWS - 1)] = 4  # squares of river in the Store's column
    mountains: Small = 10  # squares of mountain
    peaks: Small = 20  # shared among the mountains
    shares: Frozen[TerrainKey, Percent] = Frozen()  # percent of the land left over; the rest is plains
    blooms: Blooms = Blooms()  # of crystite
    life: Life = Life()  # its native foods
    becomes: PlanetTypeKey | None = None  # the type that terraforming turns it into


class HomeRules(Record, frozen=True):
    importance: ImportanceKey  # of the home system
    traits: tuple[TraitKey, ...]  # of the home system
    planet: PlanetTypeKey  # for a race with no home of its own
    lanes: Annotated[int, Number(1, 6)]  # that leave the home
    census: Positive  # at the start
    morale: Small  # at the start
    productivity: Small  # at the start
    outposts: Annotated[int, Number(0, 2)]  # the most that a harsh home gets free
    buildings: tuple[BuildingKey, ...]  # that stand at the start
    strength: Annotated[int, Number(0, 10)]  # its forces are worth this many times its output

    @property
    def in_range(self) -> tuple[int, int]:
        """Returns the fewest and the most systems that can lie within two jumps of the home.

        The fewest are its neighbours and one way onward. The most are four beyond each neighbour.
        """
        return self.lanes + 1, self.lanes * 5


class GalaxyRules(Record, frozen=True):
    sizes: Frozen[Key, Size]  # systems in each named size of map
    lane_odds: Frozen[LaneClass, Positive]  # how common each class of lane is
    trait_chance: Percent  # the chance that a system has a trait
    most_planets: Annotated[int, Number(1, MOST_PLANETS)]  # in a system
    most_belts: Annotated[int, Number(0, MOST_BELTS)]  # in a system
    largest_belt: BeltSize  # the greatest size of a belt
    natives_one_in: Small  # systems for each that has natives; 0 for no natives
    native_morale: Annotated[int, Number(1, 100)]  # natives' Morale, in percent of their Capacity, rounded up
    native_census: Small  # how far their Census is above that
    native_idle: Small  # how far their Productivity is below it
    rivals: Annotated[int, Number(0, 11)]  # unless the player chooses
    few_rivals: Annotated[int, Number(0, 11)]  # the same, on a small map
    core: Percent  # percent of the ordinary systems that are laid before the homes, and so lie between them


class WorthRules(Record, frozen=True):
    plain_census: Small  # the room that any system has, which scores nothing
    census: Percent  # points for each further Census that fits
    raw: Percent  # points for each RAW
    output: Small  # hundredths of a point for each unit of output when full
    liked: Percent  # points for a planet that the race likes
    belt: Percent  # points for each step of a belt's size


class BalanceRules(Record, frozen=True):
    """The rules of the balanced start. Tolerances are percents of a system's target, or of the total."""

    fewest_in_range: Annotated[int, Number(2, 12)]  # the fewest systems near a home
    most_in_range: Annotated[int, Number(2, 12)]  # the most systems near a home
    usual_in_range: Annotated[int, Number(2, 12)]  # the number of them at which `count_weight` adds nothing
    lowest_target: Percent  # the least worth aimed at for one system
    highest_target: Percent  # the most worth aimed at for one system
    tolerance: Percent  # percent by which a system may miss its target
    least_tolerance: Percent  # points by which it may miss, however small the target
    total_tolerance: Percent  # percent by which they may miss the constant together
    most_rolls: Annotated[int, Number(1, 1000)]  # tries for a system, before the closest is nudged
    home_weight: Annotated[int, Number(0, 1000)]  # percent at which a rolled home counts; 0 for none
    count_weight: Percent  # points for each system in range


class HeadStart(Record, frozen=True):
    """What each rival begins with, beyond the standard home. Scenarios and equal starts have none."""

    colonies: Annotated[int, Number(0, 6)] = 0  # in the best of the systems beside its home
    census: Annotated[int, Number(1, 100)] = 1  # of each, and its Morale and Productivity, as far as they fit
    credits: Small = 0  # beyond the usual stock


class Difficulty(Record, frozen=True):
    name: Name  # what the player sees
    player: Positive  # the total worth of the systems near the player's home
    rivals: Positive  # the same for rivals, on average
    skill: MindKey = STANDARD  # the rivals' skill, unless the player chooses
    novices: Percent = 0  # percent of the rivals, rounded down, who are novices if that skill is `standard`
    experts: Percent = 0  # the same for experts, as far as there are rivals left
    head_start: HeadStart = HeadStart()  # of each rival

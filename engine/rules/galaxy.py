"""The rules of the map, its systems and the standard home."""

from enum import StrEnum
from typing import Annotated

from engine.kinds import (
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
from engine.records import Frozen, Record
from engine.rules.economy import Hue
from engine.rules.effects import Effects
from engine.rules.foods import Life
from engine.rules.minds import STANDARD, MindKey
from engine.rules.surface import Blooms

FEWEST_SYSTEMS, MOST_SYSTEMS = 20, 2000
Size = Annotated[int, Number(FEWEST_SYSTEMS, MOST_SYSTEMS)]
BeltSize = Annotated[int, Number(1, 9)]


class LaneClass(StrEnum):
    MAJOR = "major"
    MINOR = "minor"
    RESTRICTED = "restricted"


class Importance(Record, frozen=True):
    name: Name
    weight: Positive
    capacity: Positive
    raw: Positive
    most_lanes: Annotated[int, Number(1, 6)]


class Trait(Record, frozen=True):
    name: Name
    weight: Positive
    worth: Percent = 0  # to the evaluator, beyond its Capacity and RAW
    productivity: Small = 0  # that a new colony starts with
    effects: Effects = Effects()


class PlanetType(Record, frozen=True):
    """Settings of the surface generator. Those left out are the classic map's."""

    name: Name
    hue: Hue
    about: Prose = ""
    weight: Small = 10
    promise: Percent = 50  # colonists land on the highest
    worth: Percent = 3  # to the evaluator
    river: Annotated[int, Number(0, ROWS - 1)] = 4  # squares of the Store's column
    mountains: Small = 10
    peaks: Small = 20
    shares: Frozen[TerrainKey, Percent] = Frozen()  # of the land left over; the rest is plains
    blooms: Blooms = Blooms()
    life: Life = Life()
    becomes: PlanetTypeKey | None = None  # when terraformed


class HomeRules(Record, frozen=True):
    importance: ImportanceKey
    traits: tuple[TraitKey, ...]
    planet: PlanetTypeKey
    lanes: Annotated[int, Number(1, 6)]
    census: Positive
    morale: Small
    productivity: Small
    outposts: Annotated[int, Number(0, 2)]  # the most that a harsh home gets free
    buildings: tuple[BuildingKey, ...]
    strength: Annotated[int, Number(0, 10)]  # its forces are worth this many times its output


class GalaxyRules(Record, frozen=True):
    sizes: Frozen[Key, Size]
    lane_odds: Frozen[LaneClass, Positive]
    trait_chance: Percent
    most_planets: Annotated[int, Number(1, 8)]
    most_belts: Annotated[int, Number(0, 4)]
    largest_belt: BeltSize
    natives_one_in: Small  # 0 for no natives
    rivals: Annotated[int, Number(0, 11)]
    few_rivals: Annotated[int, Number(0, 11)]


class WorthRules(Record, frozen=True):
    plain_census: Small
    census: Percent
    raw: Percent
    output: Small
    liked: Percent
    belt: Percent


class BalanceRules(Record, frozen=True):
    """Tolerances are percents: of each system's target, and of the whole constant."""

    fewest_in_range: Annotated[int, Number(2, 12)]
    most_in_range: Annotated[int, Number(2, 12)]
    usual_in_range: Annotated[int, Number(2, 12)]
    lowest_target: Percent
    highest_target: Percent
    tolerance: Percent
    total_tolerance: Percent
    most_rolls: Annotated[int, Number(1, 1000)]
    home_weight: Annotated[int, Number(0, 1000)]  # percent; 0 for the standard home
    count_weight: Percent  # points for each system in range


class Difficulty(Record, frozen=True):
    name: Name
    player: Positive
    rivals: Positive
    skill: MindKey = STANDARD  # the rivals', by default

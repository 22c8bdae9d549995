"""The rules of the map, its systems and the standard home."""

from enum import StrEnum
from typing import Annotated

from engine.kinds import (
    ROWS,
    BuildingKey,
    DesignKey,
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
from engine.rules.surface import Blooms

FEWEST_SYSTEMS, MOST_SYSTEMS = 20, 2000
Size = Annotated[int, Number(FEWEST_SYSTEMS, MOST_SYSTEMS)]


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
    productivity: Small = 0  # that a new colony starts with
    effects: Effects = Effects()


class PlanetType(Record, frozen=True):
    """Settings of the surface generator. Those left out are the classic map's."""

    name: Name
    hue: Hue
    about: Prose = ""
    weight: Small = 10
    promise: Percent = 50  # colonists land on the highest
    river: Annotated[int, Number(0, ROWS - 1)] = 4  # squares of the Store's column
    mountains: Small = 10
    peaks: Small = 20
    shares: Frozen[TerrainKey, Percent] = Frozen()  # of the land left over; the rest is plains
    blooms: Blooms = Blooms()
    becomes: PlanetTypeKey | None = None  # when terraformed


class HomeRules(Record, frozen=True):
    importance: ImportanceKey
    traits: tuple[TraitKey, ...]
    planet: PlanetTypeKey
    lanes: Annotated[int, Number(1, 6)]
    census: Positive
    morale: Small
    productivity: Small
    buildings: tuple[BuildingKey, ...]
    forces: Frozen[DesignKey, Small]


class GalaxyRules(Record, frozen=True):
    sizes: Frozen[Key, Size]
    lane_odds: Frozen[LaneClass, Positive]
    trait_chance: Percent
    most_planets: Annotated[int, Number(1, 8)]

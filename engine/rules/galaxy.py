"""The rules of the map, its systems and the standard home."""

from enum import StrEnum
from typing import Annotated

from engine.kinds import (
    BuildingKey,
    DesignKey,
    ImportanceKey,
    Key,
    Name,
    Number,
    Percent,
    PlanetTypeKey,
    Positive,
    Small,
    TraitKey,
)
from engine.records import Frozen, Record
from engine.rules.economy import Hue
from engine.rules.effects import Effects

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
    name: Name
    hue: Hue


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

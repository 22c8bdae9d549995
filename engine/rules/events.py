"""The rules of planet events: the deck, and weather."""

from enum import StrEnum
from typing import Annotated

from engine.kinds import (
    Level,
    Name,
    Number,
    Percent,
    PlanetTypeKey,
    Positive,
    Ref,
    ResourceKey,
    Shift,
    Small,
    TerrainKey,
)
from engine.records import Frozen, Record

CardKey = Annotated[str, Ref("cards", "card")]
WeatherKey = Annotated[str, Ref("weathers", "weather")]


class Act(StrEnum):
    """What a card does, beside changing the whole planet's yields."""

    SHINE = "shine"  # nothing more
    RAIN = "rain"  # strikes one row
    INFEST = "infest"  # strikes one MULE
    QUAKE = "quake"
    METEOR = "meteor"
    RUNAWAY = "runaway"
    RAID = "raid"  # does nothing to a patrolled system
    FIRE = "fire"


class Yields(Record, frozen=True):
    """For one turn, each plot of a good makes `adds` more, then `keeps` that percentage."""

    adds: Frozen[ResourceKey, Shift] = Frozen()
    keeps: Frozen[ResourceKey, Percent] = Frozen()

    def touch(self, good: str) -> bool:
        return self.adds.get(good, 0) != 0 or self.keeps.get(good, 100) != 100


class Card(Record, frozen=True):
    name: Name
    copies: Annotated[int, Number(0, 100)]
    act: Act = Act.SHINE
    struck: Yields = Yields()  # on the plots that it strikes
    planet: Yields = Yields()  # on all others


class Weather(Record, frozen=True):
    """Turns a square `of` some terrains, `beside` others, `into` one; or gives such a square back."""

    name: Name
    planets: tuple[PlanetTypeKey, ...]
    one_in: Positive  # turns
    of: tuple[TerrainKey, ...]
    beside: tuple[TerrainKey, ...]
    into: TerrainKey
    most: Small  # squares that weather may hold at once


class EventRules(Record, frozen=True):
    one_in: Small  # turns brings a planet a card; 0 for never
    weather: bool
    variation: Small  # the most by which a plot's yield strays each turn
    shift_chance: Percent  # that a quake moves a mountain
    shifts: tuple[TerrainKey, ...]
    shifts_onto: tuple[TerrainKey, ...]
    meteor_level: Level
    meteor_spares: Level  # and any richer plot

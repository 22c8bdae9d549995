"""The rules of planet events: the deck, and weather."""

from enum import StrEnum
from typing import Annotated

from engine.base.field_types import (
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
from engine.base.records import Frozen, Record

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
    """A change that lasts one turn. Each plot of a good makes `adds` more, then `keeps` that percentage."""

    adds: Frozen[ResourceKey, Shift] = Frozen()  # to each plot's yield of a good, for one turn
    keeps: Frozen[ResourceKey, Percent] = Frozen()  # percent of that yield that is then left

    def touch(self, good: str) -> bool:
        return self.adds.get(good, 0) != 0 or self.keeps.get(good, 100) != 100


class Card(Record, frozen=True):
    name: Name  # what the player sees
    copies: Annotated[int, Number(0, 100)]  # in each planet's deck
    act: Act = Act.SHINE  # what it does beside changing yields; `shine` does nothing more
    struck: Yields = Yields()  # on the plots that it strikes: a row for `rain`, a MULE for `infest`
    planet: Yields = Yields()  # on all other plots


class Weather(Record, frozen=True):
    """Turns a square `of` some terrains, `beside` others, `into` one; or gives such a square back."""

    name: Name  # what the player sees
    planets: tuple[PlanetTypeKey, ...]  # the types that have it
    one_in: Positive  # turns in which it changes a square once, on average
    of: tuple[TerrainKey, ...]  # terrains that it changes
    beside: tuple[TerrainKey, ...]  # terrains of which one must be next to the square
    into: TerrainKey  # what the square becomes
    most: Small  # squares that weather may hold at once


class EventRules(Record, frozen=True):
    one_in: Small  # turns in which a planet draws one card, on average; 0 for never
    weather: bool  # whether there is weather
    variation: Small  # the most by which a plot's yield strays each turn
    shift_chance: Percent  # the chance that a quake moves a mountain
    shifts: tuple[TerrainKey, ...]  # terrains that a quake can move
    shifts_onto: tuple[TerrainKey, ...]  # terrains that they can swap places with
    meteor_level: Level  # the crystite level of a crater
    meteor_spares: Level  # the crystite level from which a plot is never hit

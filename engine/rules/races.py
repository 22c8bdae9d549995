"""The peoples of the galaxy."""

from enum import StrEnum
from typing import Annotated

from engine.base.field_types import Goods, Name, Number, PlanetTypeKey, Prose, Ref, Small
from engine.base.records import Record
from engine.rules.economy import Hue
from engine.rules.effects import Effects

DoctrineKey = Annotated[str, Ref("doctrines", "doctrine")]


class Manner(StrEnum):
    """A diplomatic trait."""

    CHARISMATIC = "charismatic"
    REPULSIVE = "repulsive"


class Custom(Record, frozen=True):
    """A race's own rule, or its weakness. It holds throughout an empire of that race, and nowhere else."""

    name: Name  # what the player sees
    effects: Effects = Effects()  # throughout an empire of the race
    adopts: Small = 0  # the Census of another race from which the empire takes on that race's too; 0 is never

    @property
    def has_effects(self) -> bool:
        return self.effects != Effects()


class Race(Record, frozen=True):
    name: Name  # what the player sees
    diet: Goods  # eaten each turn, per Census
    about: Prose = ""  # a line of description
    empires: tuple[Name, ...] = ()  # what its empires are called, in order of use
    hue: Hue = "ice"  # its colour on the screen
    playable: bool = True  # whether empires can be of it; natives are of the races that are not
    home: PlanetTypeKey | None = None  # in place of the standard home's planet
    sisters: tuple[PlanetTypeKey, ...] = ()  # planets beside the home, for its Outposts
    likes: tuple[PlanetTypeKey, ...] = ()  # types on which its MULEs yield more
    hates: tuple[PlanetTypeKey, ...] = ()  # types on which its MULEs yield less
    offset: Annotated[int, Number(-50, 50)] = 0  # percent added to its constant, as a rival
    size: Annotated[int, Number(1, 1000)] = 100  # percent of a point of Capacity that one Census takes
    doctrine: DoctrineKey = "balanced"  # how it shapes its forces
    traits: tuple[Manner, ...] = ()  # its manner in diplomacy
    effects: Effects = Effects()  # on a colony, by its share of the Census
    rule: Custom | None = None  # its own rule
    weakness: Custom | None = None  # what it pays for that rule

    @property
    def empire(self) -> str:
        return self.empires[0] if self.empires else f"{self.name} Empire"

    def room(self, capacity: int) -> int:
        """Returns the Census that fits in this much Capacity."""
        return capacity * 100 // self.size

    def taste(self, planet_type: str) -> int:
        """Returns 1 for a type of planet that it likes, -1 for one that it hates, and otherwise 0."""
        return (planet_type in self.likes) - (planet_type in self.hates)

"""Systems and the lanes between them."""

from engine.base.field_types import Grid, ImportanceKey, Name, PlanetTypeKey, Shift, Small, SystemId, TraitKey
from engine.base.records import Record
from engine.rules.galaxy import BeltSize, LaneClass

NUMERALS = ("I", "II", "III", "IV", "V", "VI", "VII", "VIII")


class System(Record, frozen=True):
    """A star system. `q` and `r` are its axial hex coordinates."""

    id: SystemId
    name: Name
    q: Shift
    r: Shift
    importance: ImportanceKey
    planets: tuple[PlanetTypeKey, ...]
    traits: tuple[TraitKey, ...] = ()
    belts: tuple[BeltSize, ...] = ()

    def planet_name(self, planet: int) -> str:
        return f"{self.name} {NUMERALS[planet]}"


class Lane(Record, frozen=True):
    """Runs one or two hexes in a straight line."""

    a: SystemId
    b: SystemId
    kind: LaneClass

    def beyond(self, system: int) -> int:
        return self.b if system == self.a else self.a


class Galaxy(Record, frozen=True):
    systems: tuple[System, ...]
    lanes: tuple[Lane, ...]


class Deposit(Record, frozen=True):
    """The crystite under a planet that has been landed on, a digit per square. No view holds it."""

    system: SystemId
    planet: Small
    crystite: Grid


class Surface(Record, frozen=True):
    """A planet as a scenario drew it, which a landing finds instead of a generated one. No view holds it."""

    system: SystemId
    planet: Small
    terrain: Grid
    crystite: Grid

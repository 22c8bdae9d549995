"""A settled system and its planets."""

from typing import Annotated

from engine.base.field_types import (
    COLUMNS,
    MOST_SMALL,
    ROWS,
    Amount,
    BuildingKey,
    BuildingLevel,
    Count,
    Goods,
    GreatWorkKey,
    Grid,
    Number,
    Percent,
    PlanetTypeKey,
    Positive,
    RaceKey,
    RegionKey,
    ResourceKey,
    Seat,
    Shift,
    Small,
    Square,
    SystemId,
    TerrainKey,
)
from engine.base.records import Frozen, Record, replace
from engine.rules.commons import Commons
from engine.rules.minds import Layer
from engine.rules.surface import Blooms
from engine.state.food import Kitchen
from engine.state.projects import Project

UNCLAIMED, BARE = ".", "o"  # in `Site.plots`; any other letter is a MULE's outfit
UNREAD = "?"  # in `Site.readings`; otherwise a digit


class YieldModifier(Record, frozen=True):
    """An event's change to one plot's yield: it makes `adds` more, then `keeps` that percentage."""

    square: Square
    adds: Shift = 0
    keeps: Percent = 100


class WeatheredSquare(Record, frozen=True):
    """A square that weather has changed, and will give back."""

    square: Square
    was: TerrainKey
    now: TerrainKey


class Site(Record, frozen=True):
    """A planet that its colony has opened."""

    planet: Small
    terrain: Grid
    plots: Grid = UNCLAIMED * (ROWS * COLUMNS)
    readings: Grid = UNREAD * (ROWS * COLUMNS)
    queue: tuple[Project, ...] = ()
    cards_drawn: Count = 0
    sways: tuple[YieldModifier, ...] = ()  # only while a turn's economy runs
    covers: tuple[WeatheredSquare, ...] = ()  # the oldest first
    blooms: Blooms = Blooms()
    mined: frozenset[Square] = frozenset()  # read by a MULE and not by an assay, so known to nobody else
    craters: frozenset[Square] = frozenset()  # where meteors have replaced the deposit
    terraformed: PlanetTypeKey | None = None  # its type, if that is no longer the galaxy's


class Job(Record, frozen=True):
    """A piece of field work that did not fit into one turn: fitting a MULE for `good`, or else an assay."""

    planet: Small
    square: Square
    ticks: Positive
    good: ResourceKey | None = None


class Auction(Record, frozen=True):
    """A plot on sale until the turn ends. The bid has left the stock already."""

    planet: Small
    square: Square
    bid: Amount = 0


class Built(Record, frozen=True):
    building: BuildingKey
    planet: Small | None = None
    off: bool = False
    level: BuildingLevel = 1


class Rally(Record, frozen=True):
    """Where a colony sends its new ships: to a system, or to join a fleet."""

    system: SystemId | None = None
    fleet: Count | None = None


class Colony(Record, frozen=True):
    system: SystemId
    people: Frozen[RaceKey, Positive]
    morale: Small
    productivity: Small
    shares: Frozen[RegionKey, Percent]
    sites: tuple[Site, ...]
    locks: frozenset[RegionKey] = frozenset()
    stock: Goods = Frozen()  # of what a colony holds for itself: under blockade, everything
    blockaded: bool = False
    shelled: Count = 0  # points of bombardment that have removed nothing yet
    siege: Small = 0  # turns of siege that it has borne and not yet made good
    worn: Percent = 0  # of its militia and batteries, lost to sieges and landings
    restless: Small = 0  # turns left, after a conquest
    loyal_to: Seat | None = None  # the empire that it was taken from, while it is restless
    buildings: tuple[Built, ...] = ()
    great_works: tuple[GreatWorkKey, ...] = ()
    queue: tuple[Project, ...] = ()
    heir: SystemId | None = None  # gets this colony's growth once it is full
    keep_patrolled: bool = False
    kitchen: Kitchen = Kitchen()
    stamina: Annotated[int, Number(-100, 100)] = 0  # percent, from the last meal
    from_cantina: Percent = 0  # of the usual meal, which the last menu stands in for
    commons: Commons = Commons.FULL
    cheer: Annotated[int, Number(-99, 99)] = 0  # percent of a point of Morale, from its commons
    plenty: Annotated[int, Number(-100 * MOST_SMALL, 100 * MOST_SMALL)] = 0  # its commons' growth, this year
    hungry: bool = False  # last turn
    troubled: bool = False  # hungry or raided this year
    care: Amount = 0  # per Census, summed over the year so far
    cared_turns: Small = 0
    jobs: tuple[Job, ...] = ()
    ticks_used: Small = 0
    governed: frozenset[Layer] = frozenset()  # the layers left to its governor
    claimed: bool = False  # this turn's free plot
    bought_plots: Small = 0  # at auction, beyond the allowance
    auction: Auction | None = None
    belt_mines: frozenset[Small] = frozenset()  # places in the system's belts
    rally: Rally | None = None

    @property
    def census(self) -> int:
        return sum(self.people.values())

    @property
    def race(self) -> str:
        """Returns the most numerous race."""
        if len(self.people) == 1:
            return next(iter(self.people))
        return min(self.people, key=lambda race: (-self.people[race], race))

    def site(self, planet: int) -> Site | None:
        for site in self.sites:
            if site.planet == planet:
                return site
        return None

    def with_site(self, site: Site) -> "Colony":
        return replace(self, sites=tuple(site if old.planet == site.planet else old for old in self.sites))

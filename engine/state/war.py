"""What is known of others' forces, and the news of war."""

from collections import Counter
from enum import StrEnum

from engine.base.field_types import Amount, Count, DesignKey, Goods, Name, Percent, Seat, Small, SystemId
from engine.base.records import Frozen, Record
from engine.rules.war import HullClass
from engine.state.fleet import NATIVES as NATIVES
from engine.state.fleet import RAIDERS as RAIDERS
from engine.state.fleet import Owner as Owner
from engine.state.fleet import Squad, Target
from engine.state.news import News, Who

_COSTLY = 20  # the percent of a side's units


class Sighting(Record, frozen=True):
    """One owner's forces in a system, as they were when `turn` opened."""

    system: SystemId
    turn: Count
    owner: Owner
    squads: tuple[Squad, ...]


class MetDesign(Record, frozen=True):
    """The most units of another empire's design that were seen in one force, and when. It fades with time."""

    owner: Seat
    design: DesignKey
    count: Count
    turn: Count


class Tally(Record, frozen=True):
    """The units of one design in a battle, and their losses."""

    name: Name
    count: Count = 0
    crippled: Count = 0
    destroyed: Count = 0

    @property
    def unharmed(self) -> int:
        return max(0, self.count - self.crippled - self.destroyed)


class Rank(Record, frozen=True):
    """Where the units of one design stood when a round opened, and the damage that they dealt and took.

    Bases stand in a line of their own. Convoys, and flights whose carriers are gone, count as in reserve.
    """

    name: Name
    hull: HullClass
    cost: Count  # of one unit, in credits
    in_line: Count = 0
    in_reserve: Count = 0
    dealt: Amount = 0  # to hulls and flights, after the costs of the hulls have scaled it
    taken: Amount = 0
    anti_ship: Count = 0  # these two are the design's own
    defence: Count = 0


class Volley(Record, frozen=True):
    """One side's round: what it rolled and dealt, and then what it suffered.

    `anti_ship` is its fire before the costs of the hulls scale it, and `ranks` has what came of that.
    `anti_fighter` is 0 when the foe had no flights in the fight. Battles from 1.0.0 have no ranks.
    """

    roll: Small
    anti_ship: Amount
    anti_fighter: Amount = 0
    losses: tuple[Tally, ...] = ()
    retreated: bool = False
    ranks: tuple[Rank, ...] = ()


class Outcome(StrEnum):
    WON = "won"
    LOST = "lost"
    DRAWN = "drawn"


class Handicap(StrEnum):
    """A state that weakens a unit's fire from the start of a battle."""

    SUPPLY = "supply"
    CRIPPLED = "crippled"
    LAID_UP = "laid_up"
    UNREADY = "unready"


class Combatant(Record, frozen=True):
    """One side of a battle. `forces` counts what it began with, and its losses over the whole battle.

    In space it lists only those designs of troops of which some were lost with their carriers.
    """

    owners: tuple[Who, ...]  # the allies who fought as one side
    forces: tuple[Tally, ...]
    volleys: tuple[Volley, ...]
    handicaps: Frozen[Handicap, Percent] = Frozen()  # how much of its AS each took away

    @property
    def stranded(self) -> dict[str, int]:
        """Returns, by name, the flights and troops that were lost for want of a berth and not to fire."""
        lost = Counter({tally.name: tally.destroyed for tally in self.forces})
        for volley in self.volleys:
            lost.subtract({tally.name: tally.destroyed for tally in volley.losses})
        return dict(+lost)

    @property
    def lost_heavily(self) -> bool:
        lost = sum(tally.destroyed for tally in self.forces)
        return lost > 0 and lost * 100 >= _COSTLY * sum(tally.count for tally in self.forces)


class Battle(News, frozen=True):
    system: SystemId
    outcome: Outcome
    ours: Combatant
    theirs: Combatant
    on_ground: bool = False
    salvage: Amount = 0  # the credits that the wrecks brought

    @property
    def named(self) -> tuple[int, ...]:
        return (*self.ours.owners, *self.theirs.owners)


class Blockaded(News, frozen=True):
    system: SystemId
    lifted: bool = False


class Besieged(News, frozen=True):
    """The empire has begun to blockade another's colony."""

    system: SystemId


class Bombarded(News, frozen=True):
    """A colony was bombarded. `ours` says whose it was."""

    system: SystemId
    target: Target
    points: Count
    removed: Small
    ours: bool = False
    razed: bool = False
    wrecked: tuple[Name, ...] = ()  # a building for each level lost


class Conquered(News, frozen=True):
    system: SystemId
    other: Who
    ours: bool = False

    @property
    def named(self) -> tuple[int, ...]:
        return (self.other,)


class SiegeWore(News, frozen=True):
    """A siege went on for a turn. It gives what is left of the defenders, and `ours` says whose they are."""

    system: SystemId
    militia: Count
    batteries: Count
    shield: Count  # turns
    ours: bool = False


class Revolted(News, frozen=True):
    """A restless colony rose. If it was `ours` it went to `other`, or free. If not, it came from `other`."""

    system: SystemId
    other: Who | None = None
    chance: Percent = 0
    ours: bool = True

    @property
    def named(self) -> tuple[int, ...]:
        return () if self.other is None else (self.other,)


class Calmed(News, frozen=True):
    """A conquered colony is no longer restless."""

    system: SystemId


class Wearied(News, frozen=True):
    """War weariness took a point of Morale from this many colonies."""

    weariness: Percent
    colonies: Count


class Raided(News, frozen=True):
    system: SystemId
    ships: Small
    stolen: Goods = Frozen()
    convoys: Count = 0  # destroyed
    arrived: bool = False
    origin: SystemId | None = None  # of the hostile natives who sent them


class Capitulated(News, frozen=True):
    loser: Who
    victor: Who
    taken: Count = 0  # colonies that went to the victor
    freed: Count = 0  # those that broke away

    @property
    def named(self) -> tuple[int, ...]:
        return self.loser, self.victor


class MayCapitulate(News, frozen=True):
    victor: Who

    @property
    def named(self) -> tuple[int, ...]:
        return (self.victor,)

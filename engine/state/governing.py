"""What the governors remember between turns: which orders are the player's, and which are their own."""

from engine.base.field_types import Amount, BuildingKey, Count, Prose, Seat, Small, SystemId
from engine.base.records import Record
from engine.rules.minds import Layer
from engine.state.market import WareKey
from engine.state.news import News


class Holdup(Record, frozen=True):
    """Something that stops a governor. `reason` is a clause that also says what would let it go on."""

    layer: Layer
    reason: Prose
    last_met: Count  # the turn


class Switch(Record, frozen=True):
    """Names one building, whose switch the player or a governor has thrown."""

    system: SystemId
    building: BuildingKey
    planet: Small | None = None


class Governing(Record, frozen=True):
    """Whose each order is. With nothing recorded, a governor owns its layer's fleets and standing orders."""

    player_fleets: frozenset[Count] = frozenset()  # still carrying out an order of the player's
    player_wares: frozenset[WareKey] = frozenset()  # with a standing order of the player's
    player_wars: frozenset[Seat] = frozenset()  # the empires that the player chose to fight
    player_stances: frozenset[Count] = frozenset()  # the fleets whose stance the player chose
    stances: frozenset[Count] = frozenset()  # those whose stance a governor chose
    unpatrolled: frozenset[SystemId] = frozenset()  # where the player switched the patrol off
    fleets: frozenset[Count] = frozenset()  # left under a governor's orders when its layer was taken over
    wares: frozenset[WareKey] = frozenset()  # left with a governor's standing order in the same way
    projects: frozenset[Count] = frozenset()  # queued by a governor
    holdups: tuple[Holdup, ...] = ()  # those met in the last year
    paid: Amount = 0  # the credits that governors paid out as this turn opened, which have left the stock
    player_switches: tuple[Switch, ...] = ()  # the buildings that the player has switched, on or off
    rested: tuple[Switch, ...] = ()  # those that a governor switched off for a lean season
    rested_until: Count = 0  # the last turn on which they stay off


class Governed(News, frozen=True):
    """A governor's line in the news. `deed` is a clause, such as "queued Convoy, to settle more systems"."""

    layer: Layer
    deed: Prose
    system: SystemId | None = None
    held_up: bool = False  # it says what the governor cannot do, and what would let it

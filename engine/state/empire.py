"""All that one empire owns and knows."""

from collections.abc import Iterator

from engine.base.field_types import (
    Amount,
    Count,
    DesignKey,
    Goods,
    Key,
    Level,
    Name,
    Percent,
    Prose,
    RaceKey,
    ResourceKey,
    Seat,
    Series,
    Signed,
    Small,
    SystemId,
    SystemKey,
)
from engine.base.records import Frozen, Record, cached_property, replace
from engine.rules.fleets import Design
from engine.rules.leaders import AmbitionKey, PersonalityKey
from engine.rules.minds import IDLE, Layer, MindKey
from engine.rules.research import StudyKey
from engine.state.beacon import Beacon
from engine.state.colony import Colony
from engine.state.deck import Deck
from engine.state.dilemmas import Fortune
from engine.state.fleet import Fleet
from engine.state.food import Policy
from engine.state.governing import Governing
from engine.state.market import StandingOrder, WareKey
from engine.state.market_day import OwnTrade, SealedOrder
from engine.state.news import Assayed, Event
from engine.state.projects import Project, ProjectKind, Queue
from engine.state.secrets import KnownSecret
from engine.state.sources import Source
from engine.state.strategy import Strategy
from engine.state.victory import History
from engine.state.war import MetDesign, Sighting


class Find(Record, frozen=True):
    """The best crystite reading that an empire knows of on one planet."""

    system: SystemId
    planet: Small
    level: Level


class ChosenLeader(Record, frozen=True):
    """What a scenario says of a leader. The rest is drawn from the seed."""

    name: Name | None = None
    personality: PersonalityKey | None = None
    ambition: AmbitionKey | None = None
    face: Small | None = None


class Empire(Record, frozen=True, dict=True):
    seat: Seat
    name: Name
    race: RaceKey
    home: SystemId
    stock: Goods
    explored: frozenset[SystemId]
    colonies: tuple[Colony, ...] = ()  # in the order in which their queues are funded
    fleets: tuple[Fleet, ...] = ()
    queue: tuple[Project, ...] = ()
    standing: Frozen[WareKey, StandingOrder] = Frozen()
    sealed: Frozen[WareKey, SealedOrder] = Frozen()  # for this market day
    own_trades: Frozen[WareKey, OwnTrade] = Frozen()
    by_hand: Frozen[ResourceKey, Signed] = Frozen()  # what this turn's trades by hand have gained and cost
    assays: tuple[Assayed, ...] = ()  # done at once this turn, and not yet in others' news
    finds: tuple[Find, ...] = ()  # of crystite: its own, and those that it has heard of
    secrets: tuple[KnownSecret, ...] = ()
    bought_maps: frozenset[SystemId] = frozenset()  # the explored systems that it knows from a deal
    known_designs: frozenset[DesignKey] = frozenset()  # researched ones: its own, and those it has seen
    sightings: tuple[Sighting, ...] = ()
    met_designs: tuple[MetDesign, ...] = ()  # kept after the sightings have been replaced
    advances: Count = 0
    studies: tuple[StudyKey, ...] = ()
    deck: Deck = Deck()
    granted: tuple[Source, ...] = ()  # sources of effects that are no building, work, trait, race or study
    fortune: Fortune = Fortune()  # its dilemmas
    blueprints: Frozen[Key, Design] = Frozen()  # the next advance and variant, if the player has shaped them
    prototypes: frozenset[DesignKey] = frozenset()  # never built, so they can still be reshaped
    breakthroughs: tuple[ProjectKind, ...] = ()  # only between a turn's economy and its research rolls
    policy: Policy = Policy()  # for its kitchens
    rations: Amount = 0
    mind: MindKey = IDLE  # who gives its orders; the player's is idle
    strategy: Strategy | None = None  # only a mind that looks ahead has one
    leader: ChosenLeader = ChosenLeader()
    governed: frozenset[Layer] = frozenset()  # those of the whole empire that are left to governors
    budget: Percent | None = None  # of the spare credits, for its governors
    governing: Governing = Governing()
    beacon: Beacon | None = None
    peak_census: Count = 0
    next_id: Count = 1  # for fleets and projects
    names: Frozen[SystemKey, Name] = Frozen()  # on its own charts only
    history: History = Frozen()
    past_stocks: Frozen[ResourceKey, Series] = Frozen()  # whole units as recent turns ended, the latest last
    stray_names: tuple[Prose, ...] = ()  # those in an older save's news that no empire has
    known_out: frozenset[Seat] = frozenset()  # the other empires of whose fall it has heard
    out_on: Count | None = None  # the turn on which it lost its last colony and convoy
    news: tuple[Event, ...] = ()  # of the turn just ended

    @cached_property
    def census(self) -> int:
        return sum([count for colony in self.colonies for count in colony.people.values()])

    @property
    def posts(self) -> frozenset[int]:
        """Returns the systems where the empire has a colony or units."""
        return frozenset([c.system for c in self.colonies] + [fleet.system for fleet in self.fleets])

    def colony(self, system: int | None) -> Colony | None:
        for colony in self.colonies:
            if colony.system == system:
                return colony
        return None

    def with_colony(self, colony: Colony) -> "Empire":
        return replace(
            self, colonies=tuple([colony if c.system == colony.system else c for c in self.colonies])
        )

    def fleet(self, id: int) -> Fleet | None:
        for fleet in self.fleets:
            if fleet.id == id:
                return fleet
        return None

    def with_fleet(self, fleet: Fleet) -> "Empire":
        return replace(self, fleets=tuple([fleet if old.id == fleet.id else old for old in self.fleets]))

    def with_news(self, *events: Event) -> "Empire":
        return replace(self, news=(*self.news, *events))

    def with_source(self, source: Source, turn: int) -> "Empire":
        """Grants a source of effects, and forgets those that ended before this turn."""
        return replace(self, granted=(*(old for old in self.granted if old.counts_on(turn)), source))

    def queues(self) -> Iterator[tuple[Queue, tuple[Project, ...]]]:
        """Yields every queue, in the order of funding."""
        yield Queue(), self.queue
        for colony in self.colonies:
            yield from queues_of(colony)


def queues_of(colony: Colony) -> Iterator[tuple[Queue, tuple[Project, ...]]]:
    yield Queue(colony.system), colony.queue
    for site in colony.sites:
        yield Queue(colony.system, site.planet), site.queue

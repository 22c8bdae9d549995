"""What one empire knows of all the others."""

from engine.base.figures import Figure
from engine.base.records import Frozen, Record, cache_last, cached_property
from engine.colonies.defenders import Defenders, defenders_of
from engine.colonies.effects import ColonyView, empire_bonuses
from engine.colonies.output import utilized_of
from engine.colonies.sources import held_sources
from engine.colonies.supply_reach import supply_reach
from engine.galaxy.chart import Chart
from engine.rules.look_ahead import Effort
from engine.rules.model import Rules
from engine.state.beacon import Beacon
from engine.state.bonds import known_politics
from engine.state.colony import Colony
from engine.state.council import Motion
from engine.state.empire import Empire
from engine.state.fleet import Squad
from engine.state.galaxy import Galaxy, System
from engine.state.game import GameState
from engine.state.leaders import Leader, leader_of
from engine.state.market_day import SealedOrder
from engine.state.politics import Politics
from engine.state.relations import Relation, Treaty
from engine.state.victory import CensusHold, Measure
from engine.state.war import NATIVES, RAIDERS
from engine.state.wars_and_treaties import is_out
from engine.voting.interests import votes_of
from engine.voting.leanings import leaning
from engine.voting.tally import Tally, tallies, tally


class ForeignColony(Record, frozen=True):
    """A colony of someone else's. `seat` is None for one that answers to no empire."""

    seat: int | None
    race: str
    census: int
    name: str  # of its empire or, if it has none, its own
    native: bool = False
    trade: int = 0  # the credits that a convoy earns there each turn

    @property
    def owner(self) -> int:
        """Returns the code that its forces have as their owner: its seat, or NATIVES."""
        return NATIVES if self.seat is None else self.seat


class KnownEmpire(Record, frozen=True):
    """An empire that has been met, and is not out."""

    seat: int
    name: str
    race: str


class Standing(Record, frozen=True):
    """All that empires learn of each other's fortunes by meeting. `scores` has one for each turn's end."""

    census: int
    scores: str


class Visitor(Record, frozen=True):
    """Someone else's fleet at one of the empire's colonies. `owner` is a seat, or RAIDERS.

    A fleet's orders are secret, so it is known to be `attacking` only once the colony is blockaded.
    """

    owner: int
    squads: tuple[Squad, ...]
    attacking: bool


_Hosts = list[tuple[int, ForeignColony]]  # some colonies by system, as another empire would see them


class ForeignView:
    """What an empire knows of the others. Most phases never ask, so each part is worked out when wanted."""

    def __init__(self, game: GameState, seat: int, chart: Chart, relations: tuple[Relation, ...]) -> None:
        self._game, self._empire, self._chart, self._relations = game, game.empires[seat], chart, relations

    @cached_property
    def colonies(self) -> Frozen[int, ForeignColony]:
        """Returns the others' colonies in explored systems, by system."""
        game, empire = self._game, self._empire
        foreign = _within(empire.seat, empire.explored, *self._seen)
        for colony in game.independents if empire.names else ():
            if colony.system in foreign:  # they are called after the star, as this empire has named it
                host = _independent(game.rules, self._chart.systems[colony.system], colony)
                foreign = foreign.having(colony.system, host)
        return foreign

    @cached_property
    def markets(self) -> frozenset[int]:
        """Returns the empires at whose colonies this one's convoys can trade."""
        if not self._relations:
            return frozenset()
        rules, empire = self._game.rules.without_designs, self._empire
        held = held_sources(rules, empire, self._game.turn)
        freely = empire_bonuses(rules, self._chart.systems, empire, held, "free_trade").total("free_trade")
        open_to = (r for r in self._relations if Treaty.TRADE in r.treaties or (freely and not _is_shut(r)))
        return frozenset([relation.other(empire.seat) for relation in open_to])

    @cached_property
    def great_works(self) -> frozenset[str]:
        """Returns the great works that others hold, which everyone knows of."""
        holdings = (*(other.colonies for other in self._others), self._game.independents)
        return frozenset([key for colonies in holdings for colony in colonies for key in colony.great_works])

    @cached_property
    def beacons(self) -> Frozen[int, Beacon]:
        """Returns every Beacon by its empire's seat, this one's included. Everyone knows of them all."""
        return Frozen({empire.seat: empire.beacon for empire in self._game.empires if empire.beacon})

    @property
    def holds(self) -> tuple[CensusHold, ...]:
        """Returns the sides that hold the winning Census, which everyone knows."""
        return self._game.census_holds

    @cached_property
    def known_empires(self) -> tuple[KnownEmpire, ...]:
        met = () if is_out(self._empire) else self._met()
        return tuple(KnownEmpire(other.seat, other.name, other.race) for other in met if not is_out(other))

    @cached_property
    def standings(self) -> Frozen[int, Standing]:
        """Returns the standing of each known empire, by seat."""
        met = (self._game.empires[known.seat] for known in self.known_empires)
        return Frozen({e.seat: Standing(e.census, e.history.get(Measure.SCORE, "")) for e in met})

    @cached_property
    def tributaries(self) -> frozenset[int]:
        """Returns which of this empire and those that it has met are tributaries."""
        known = {self._empire.seat, *(other.seat for other in self._met())}
        bonds = (relation for relation in self._game.relations if relation.overlord is not None)
        return frozenset(known.intersection(bond.a if bond.overlord == bond.b else bond.b for bond in bonds))

    @cached_property
    def politics(self) -> Politics:
        return known_politics(self._game, self._empire.seat, self._circle)

    @cached_property
    def tallies(self) -> tuple[Tally, ...]:
        """Returns how each motion before the Council would go. Its debates are open to every member."""
        return tallies(self._game)

    def poll(self, motion: Motion) -> Tally:
        """Returns how a member's motion would go, if it were put to the Council."""
        return tally(self._game, motion)

    def own_leaning(self, motion: Motion) -> Figure:
        return leaning(self._game, votes_of(self._game), self._empire.seat, motion)

    @property
    def is_decided(self) -> bool:
        return self._game.verdict is not None

    @cached_property
    def public_relations(self) -> tuple[Relation, ...]:
        """Returns the wars, treaties and bonds among the empire and those that it has met, and no more."""
        return tuple(
            Relation(
                r.a,
                r.b,
                0,
                r.war,
                r.treaties,
                truce_until=r.truce_until,
                allied_on=r.allied_on,
                overlord=r.overlord,
            )
            for r in self._game.relations
            if r.a in self._circle and r.b in self._circle
        )

    @cached_property
    def _circle(self) -> frozenset[int]:
        return frozenset([self._empire.seat, *(known.seat for known in self.known_empires)])

    @cached_property
    def belligerents(self) -> frozenset[int]:
        """Returns the empires that this one has met and that are at war with each other."""
        met = {other.seat for other in self._met()}
        wars = ((war.a, war.b) for war in self._game.relations if war.war)
        return frozenset(seat for war in wars if met.issuperset(war) for seat in war)

    @cached_property
    def visitors(self) -> Frozen[int, tuple[Visitor, ...]]:
        """Returns the others' fleets at the empire's own colonies, by system. It always sees those."""
        game, found = self._game, dict[int, tuple[Visitor, ...]]()
        blockaded = {colony.system: colony.blockaded for colony in self._empire.colonies}
        for owner, fleets in (
            (RAIDERS, game.raiders),
            *((other.seat, other.fleets) for other in self._others),
        ):
            for fleet in fleets:
                if fleet.system in blockaded:
                    hostile = fleet.destination is None and fleet.is_sent_against(self._empire.seat)
                    visitor = Visitor(owner, fleet.squads, hostile and blockaded[fleet.system])
                    found[fleet.system] = (*found.get(fleet.system, ()), visitor)
        return Frozen(found)

    @cached_property
    def allied_posts(self) -> frozenset[int]:
        """Returns the explored systems where allies have colonies or units."""
        return self._empire.explored & {post for ally in self._met(Treaty.ALLIANCE) for post in ally.posts}

    @cached_property
    def allied_supply(self) -> Frozen[int, int]:
        """Returns the allies' supply points in explored systems, with the reach of each."""
        rules, systems, reaches = self._game.rules.without_designs, self._chart.systems, {}
        for ally in self._met(Treaty.ALLIANCE):
            held = held_sources(rules, ally, self._game.turn)
            for colony in ally.colonies:
                if system := systems.get(colony.system):
                    reaches[colony.system] = supply_reach(ColonyView(rules, system, colony, held))
        return Frozen({system: reach for system, reach in reaches.items() if reach is not None})

    def defenders(self, system: int) -> Defenders:
        """Returns the militia and defences of another's colony in an explored system."""
        game, host = self._game, self.colonies.get(system)
        if host is None:
            return Defenders()
        rules, place = game.rules.without_designs, game.galaxy.systems[system]
        if host.seat is None:
            free = next(colony for colony in game.independents if colony.system == system)
            return defenders_of(ColonyView(rules, place, free), None)
        owner = game.empires[host.seat]
        colony, held = owner.colony(system), held_sources(rules, owner, game.turn)
        assert colony is not None
        return defenders_of(ColonyView(rules, place, colony, held), owner.home)

    @property
    def galaxy_size(self) -> int:
        """Returns the number of systems, which is one of the campaign's settings."""
        return len(self._game.galaxy.systems)

    def empire_name(self, seat: int) -> str:
        """Returns any empire's name. Call `engine.view.names.name_of`, which keeps strangers nameless."""
        return self._game.empires[seat].name

    def leader(self, seat: int) -> Leader:
        """Returns any empire's leader. Call `engine.view.names.known_leader`, which keeps strangers out."""
        return leader_of(self._game, seat)

    def rumour(self, seat: int) -> Effort | None:
        """Returns what a known empire is busy with, if it follows a plan. Its target and date stay secret."""
        plan, rules = self._game.empires[seat].strategy, self._game.rules.look_ahead
        if plan is None or seat == self._empire.seat or seat not in self._circle:
            return None
        return rules.efforts.of(plan.effort_on(self._game.turn, rules.muster))

    def sealed_order(self, seat: int, good: str) -> SealedOrder | None:
        """Returns any empire's order. Call `orders_seen`, which keeps to those that informers read."""
        return self._game.empires[seat].sealed.get(good)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ForeignView) and self._known == other._known

    def __hash__(self) -> int:
        return hash(self._known)

    @property
    def _known(self) -> tuple[object, ...]:
        allied = (
            self.allied_posts,
            self.allied_supply,
            self.politics,
            self.public_relations,
            self.beacons,
            self.holds,
        )
        return self.colonies, self.great_works, self.known_empires, self.standings, self.visitors, *allied

    @property
    def _others(self) -> list[Empire]:
        return [other for other in self._game.empires if other is not self._empire]

    @property
    def _seen(self) -> list[_Hosts]:
        rules, galaxy = self._game.rules, self._game.galaxy
        partners = self.markets
        seen = [
            _hosts(o.seat, rules, o.name, o.colonies, o.seat in partners) for o in self._others if o.colonies
        ]
        return [*seen, _independents(rules, galaxy, self._game.independents)]

    def _met(self, treaty: Treaty | None = None) -> list[Empire]:
        bound = (relation for relation in self._relations if treaty is None or treaty in relation.treaties)
        return [self._game.empires[relation.other(self._empire.seat)] for relation in bound]


def _is_shut(relation: Relation) -> bool:
    """Returns whether a war or an embargo keeps each side's convoys out."""
    return relation.war or relation.opposed or any(pledge.embargo for pledge in relation.pledges)


@cache_last(lambda seat, rules, name, colonies, trades: (seat, trades))
def _hosts(seat: int, rules: Rules, name: str, colonies: tuple[Colony, ...], trades: bool) -> _Hosts:
    hosts = []
    for colony in colonies:
        trade = utilized_of(rules, colony) if trades and not colony.blockaded else 0
        hosts.append((colony.system, ForeignColony(seat, colony.race, colony.census, name, False, trade)))
    return hosts


@cache_last(lambda *_: None)
def _independents(rules: Rules, galaxy: Galaxy, colonies: tuple[Colony, ...]) -> _Hosts:
    return [(c.system, _independent(rules, galaxy.systems[c.system], c)) for c in colonies]


@cache_last(lambda seat, *_: seat)
def _within(seat: int, explored: frozenset[int], *seen: _Hosts) -> Frozen[int, ForeignColony]:
    return Frozen({system: host for hosts in seen for system, host in hosts if system in explored})


def _independent(rules: Rules, system: System, colony: Colony) -> ForeignColony:
    race = rules.races[colony.race]
    if race.playable:
        return ForeignColony(None, colony.race, colony.census, f"Free {system.name}")
    name = f"{race.empire} of {system.name}"
    return ForeignColony(
        None, colony.race, colony.census, name, native=True, trade=utilized_of(rules, colony)
    )

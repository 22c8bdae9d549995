"""What one empire knows. Screens and forecasts see the game only through this."""

from functools import cached_property, lru_cache
from typing import NamedTuple

from engine.diplomacy.relations import has_treaty, is_out
from engine.economy.output import at_work
from engine.economy.seasons import LeanSeason, announced
from engine.estate import Estate, Sources
from engine.fleets.depots import supply_reach
from engine.galaxy.chart import Chart, chart_of
from engine.records import Frozen, Record, remembers, replace
from engine.rules.fleets import Design
from engine.rules.model import Rules
from engine.state.colony import Colony
from engine.state.empire import Empire
from engine.state.galaxy import Galaxy, System
from engine.state.game import PLAYER, Game
from engine.state.market import Market
from engine.state.relations import Courtship, Relation, Treaty
from engine.state.victory import History, Verdict
from engine.store.trading import Counter


class Foreign(Record, frozen=True):
    """Someone else's colony. `seat` is None for one that answers to no empire."""

    seat: int | None
    race: str
    census: int
    name: str  # of its empire or, if it has none, its own
    native: bool = False
    trade: int = 0  # the credits that a convoy earns there each turn


class Envoy(Record, frozen=True):
    """An empire that has been met, and is not out."""

    seat: int
    name: str
    race: str


class View(Record, frozen=True, dict=True):
    turn: int
    rules: Rules  # with the researched designs that this empire knows
    empire: Empire
    chart: Chart
    foreign: Frozen[int, Foreign]  # by system, among those explored
    foreign_works: frozenset[str]  # a great work is news everywhere
    seasons: tuple[LeanSeason, ...]
    market: Market
    empires: int  # how many began the campaign
    relations: tuple[Relation, ...]  # its own
    envoys: tuple[Envoy, ...]
    courtships: tuple[Courtship, ...]  # its own
    verdict: Verdict | None = None
    histories: tuple[History, ...] = ()  # of every seat, once there is a verdict
    allied_posts: frozenset[int] = frozenset()  # explored systems where allies have colonies or units
    allied_supply: Frozen[int, int] = Frozen()  # their supply points among those, with the reach of each

    @property
    def designs(self) -> Frozen[str, Design]:
        return self.rules.designs

    def is_ally(self, owner: int) -> bool:
        return has_treaty(self.relations, self.empire.seat, owner, Treaty.ALLIANCE)

    def welcomes_convoys(self, system: int) -> bool:
        """Whether natives live there, or a partner in trade."""
        host = self.foreign.get(system)
        if host is None or host.seat is None:
            return host is not None and host.native
        return has_treaty(self.relations, self.empire.seat, host.seat, Treaty.TRADE)

    @property
    def counter(self) -> Counter:
        return Counter(self.rules, self.market, self.empires)

    @cached_property
    def great_works(self) -> tuple[str, ...]:
        return tuple([key for colony in self.empire.colonies for key in colony.great_works])

    @cached_property
    def perks(self) -> Sources:
        return _perks(self.rules.civil, self.great_works, self.empire.studies)

    def of(self, empire: Empire) -> "View":
        """The same view, of this later state of the empire."""
        return self if empire is self.empire else replace(self, empire=empire)

    def estate(self, colony: Colony) -> Estate:
        return Estate(self.rules.civil, self.chart.systems[colony.system], colony, self.perks)


_NO_POINTS = Frozen[int, int]()


def view_of(game: Game, seat: int) -> View:
    empire = game.empires[seat]
    chart = chart_of(game.galaxy, empire.explored, empire.names)
    relations = tuple(relation for relation in game.relations if seat in (relation.a, relation.b))
    met = [] if is_out(empire) else [game.empires[relation.other(seat)] for relation in relations]
    verdict = (game.downfall if seat == PLAYER else None) or game.verdict
    allies = [game.empires[r.other(seat)] for r in relations if Treaty.ALLIANCE in r.treaties]
    partners = {relation.other(seat) for relation in relations if Treaty.TRADE in relation.treaties}
    abroad = [
        _seen(other.seat, game.rules, game.galaxy, other.name, other.colonies, other.seat in partners)
        for other in game.empires
        if other is not empire
    ]
    abroad.append(_seen(None, game.rules, game.galaxy, "", game.independents, False))
    foreign = _within(seat, empire.explored, *abroad)
    for colony in game.independents if empire.names else ():
        if colony.system in foreign:  # they are called after the star, as this empire has named it
            host = _foreign(game.rules, None, "", chart.systems[colony.system], colony, False)
            foreign = foreign.having(colony.system, host)
    return View(
        turn=game.turn,
        rules=_knowing(game.rules, game.designs, empire.known_designs)
        if empire.known_designs
        else game.rules,
        empire=empire,
        chart=chart,
        foreign=foreign,
        foreign_works=frozenset([key for part in abroad for key in part.great_works]),
        seasons=announced(game.rules, game.seed, game.turn),
        market=game.market,
        verdict=verdict,
        histories=tuple(other.history for other in game.empires) if verdict else (),
        empires=len(game.empires),
        relations=relations,
        envoys=tuple(Envoy(other.seat, other.name, other.race) for other in met if not is_out(other)),
        courtships=tuple(courtship for courtship in game.courtships if courtship.seat == seat),
        allied_posts=frozenset(system for ally in allies for system in ally.posts & empire.explored),
        allied_supply=_supply_points(game.rules, chart, allies) if allies else _NO_POINTS,
    )


def _supply_points(rules: Rules, chart: Chart, allies: list[Empire]) -> Frozen[int, int]:
    charted = (colony for ally in allies for colony in ally.colonies if colony.system in chart.systems)
    reaches = ((c.system, supply_reach(Estate(rules, chart.systems[c.system], c))) for c in charted)
    return Frozen({system: reach for system, reach in reaches if reach is not None})


@lru_cache(maxsize=64)
def _knowing(rules: Rules, researched: Frozen[str, Design], known: frozenset[str]) -> Rules:
    return _with_designs(rules, tuple((key, design) for key, design in researched.items() if key in known))


@lru_cache(maxsize=64)
def _with_designs(rules: Rules, designs: tuple[tuple[str, Design], ...]) -> Rules:
    return replace(rules, designs=Frozen({**rules.designs, **dict(designs)}))


@lru_cache(maxsize=256)
def _perks(rules: Rules, great_works: tuple[str, ...], studies: tuple[str, ...]) -> Sources:
    works, learnt = (rules.great_works[key] for key in great_works), (rules.studies[key] for key in studies)
    return (*((w.name, w.effects) for w in works), *((s.name, s.effects) for s in learnt))


class _Seen(NamedTuple):
    """Some colonies, as another empire would see them."""

    hosts: list[tuple[int, Foreign]]
    great_works: list[str]


@remembers(lambda seat, rules, galaxy, name, colonies, trades: (seat, trades))
def _seen(
    seat: int | None, rules: Rules, galaxy: Galaxy, name: str, colonies: tuple[Colony, ...], trades: bool
) -> _Seen:
    hosts = [(c.system, _foreign(rules, seat, name, galaxy.systems[c.system], c, trades)) for c in colonies]
    return _Seen(hosts, [key for colony in colonies for key in colony.great_works])


@remembers(lambda seat, *_: seat)
def _within(seat: int, explored: frozenset[int], *abroad: _Seen) -> Frozen[int, Foreign]:
    return Frozen({system: host for part in abroad for system, host in part.hosts if system in explored})


def _foreign(
    rules: Rules, seat: int | None, name: str, system: System, colony: Colony, trades: bool
) -> Foreign:
    race = colony.race
    native = seat is None and not rules.races[race].playable
    welcoming = native or (trades and not colony.blockaded)
    trade = at_work(rules, colony) if welcoming else 0
    if seat is None:
        name = f"{rules.races[race].empire} of {system.name}" if native else f"Free {system.name}"
    return Foreign(seat, race, colony.census, name, native, trade)

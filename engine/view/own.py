"""What one empire knows. Screens and forecasts see the game only through this."""

from functools import lru_cache

from engine.base.figures import Figure
from engine.base.records import Frozen, Record, cached_property, replace
from engine.colonies.effects import Bonuses, ColonyView, bonus_by_colony, colony_view_of, empire_bonuses
from engine.colonies.lean_seasons import LeanSeason, announced
from engine.colonies.sources import held_sources
from engine.galaxy.chart import Chart, chart_of
from engine.galaxy.lane_speeds import Aids
from engine.rules.effects import ColonyEffect, EmpireEffect
from engine.rules.fleets import Design
from engine.rules.model import Rules
from engine.state.chronicle import Chronicle
from engine.state.colony import Colony
from engine.state.council import Council
from engine.state.empire import Empire
from engine.state.game import PLAYER, GameState
from engine.state.hostility import barred_to
from engine.state.market import Market
from engine.state.politics import Politics
from engine.state.relations import Courtship, Relation, Treaty
from engine.state.sources import Sources
from engine.state.victory import History, Verdict
from engine.state.wars_and_treaties import PACTS, has_treaty
from engine.store.trading import OwnTerms, Trader
from engine.view.foreign import ForeignColony, ForeignView, KnownEmpire


class View(Record, frozen=True, dict=True):
    turn: int
    rules: Rules  # with the researched designs that this empire knows
    empire: Empire
    chart: Chart
    foreign_view: ForeignView
    seasons: tuple[LeanSeason, ...]
    market: Market
    empires: int  # how many began the campaign
    relations: tuple[Relation, ...]  # its own
    courtships: tuple[Courtship, ...]  # its own
    verdict: Verdict | None = None
    histories: tuple[History, ...] = ()  # of every seat, once there is a verdict
    chronicle: Chronicle = Chronicle()  # only the player keeps one
    council: Council = Council()
    hostile_natives: frozenset[int] = frozenset()  # the explored systems that have them
    barred: frozenset[int] = frozenset()  # those of them that it has neither paid nor befriended

    @property
    def designs(self) -> Frozen[str, Design]:
        return self.rules.designs

    @property
    def foreign(self) -> Frozen[int, ForeignColony]:
        return self.foreign_view.colonies

    @property
    def known_empires(self) -> tuple[KnownEmpire, ...]:
        return self.foreign_view.known_empires

    @property
    def politics(self) -> Politics:
        return self.foreign_view.politics

    @property
    def is_at_war(self) -> bool:
        return any(relation.war for relation in self.relations)

    def is_ally(self, owner: int) -> bool:
        return has_treaty(self.relations, self.empire.seat, owner, Treaty.ALLIANCE)

    def has_pact(self, owner: int) -> bool:
        """Returns whether a treaty forbids attacks between the two."""
        return has_treaty(self.relations, self.empire.seat, owner, *PACTS)

    def welcomes_convoys(self, system: int) -> bool:
        """Returns whether natives who do not bar the empire live there, or an empire that it trades with."""
        host = self.foreign.get(system)
        if host is None or host.seat is None:
            return host is not None and host.native and system not in self.barred
        return host.seat in self.foreign_view.markets

    @property
    def lean_yield(self) -> int:
        """Returns the percent of the empire's yield that a lean season leaves."""
        return max(self.rules.lean.yields, min(100, self.rules.lean.yields + self.bonus("hardiness")))

    @cached_property
    def counter(self) -> Trader:
        rules, pledges = (
            self.rules.deals,
            [pledge for relation in self.relations for pledge in relation.pledges],
        )
        embargoes = sum([pledge.embargo and pledge.by != self.empire.seat for pledge in pledges])
        surcharge = min(rules.most_spread, embargoes * rules.embargo_spread)
        ties = self._spread_from_ties()
        terms = OwnTerms(self.bonus("markup") + ties, self.bonus("markdown") + ties, self.bonus("guarantee"))
        return Trader(self.rules, self.market, self.empires, surcharge, terms)

    @cached_property
    def great_works(self) -> tuple[str, ...]:
        return tuple([key for colony in self.empire.colonies for key in colony.great_works])

    @cached_property
    def held_sources(self) -> Sources:
        return held_sources(self.rules, self.empire, self.turn)

    def bonus(self, effect: EmpireEffect) -> int:
        """Returns what all the sources add to one effect, for the empire's fleets and proposals."""
        return self._bonuses(effect).total(effect)

    def bonus_parts(self, effect: EmpireEffect) -> list[Figure]:
        """Returns what each source adds to `bonus`."""
        return self._bonuses(effect).parts(effect)

    def colonies_with(self, effect: ColonyEffect) -> Frozen[int, int]:
        """Returns the system of each colony that has the effect, with how much."""
        empire, rules = self.empire, self.rules.without_designs
        return bonus_by_colony(
            empire.seat, effect, rules, self.chart.systems, empire.colonies, self.held_sources
        )

    @cached_property
    def aids(self) -> Aids:
        """Returns what speeds the empire's fleets. A blockade shuts a colony's gate and its sling."""
        gates, slings = frozenset(self.colonies_with("gate")), frozenset(self.colonies_with("sling"))
        shut = [c.system for c in self.empire.colonies if c.blockaded] if gates or slings else ()
        return Aids(self.bonus("pilots") > 0, gates.difference(shut), slings.difference(shut))

    def _spread_from_ties(self) -> int:
        """Returns the points that a war adds to the spread, less those that Trade treaties take off."""
        each, in_war = self.bonus("partners"), self.bonus("war_spread")
        treaties = each and sum([Treaty.TRADE in relation.treaties for relation in self.relations])
        return (in_war if in_war and self.is_at_war else 0) - each * treaties

    def _bonuses(self, effect: EmpireEffect) -> Bonuses:
        rules = self.rules.without_designs
        return empire_bonuses(rules, self.chart.systems, self.empire, self.held_sources, effect)

    def of(self, empire: Empire) -> "View":
        """Returns the same view with this later state of the empire."""
        return self if empire is self.empire else replace(self, empire=empire)

    def at(self, colony: Colony) -> ColonyView:
        return colony_view_of(
            self.rules.without_designs, self.chart.systems[colony.system], colony, self.held_sources
        )


def view_of(game: GameState, seat: int) -> View:
    empire = game.empires[seat]
    chart = chart_of(game.galaxy, empire.explored, empire.names)
    relations = tuple([relation for relation in game.relations if relation.a == seat or relation.b == seat])
    verdict = (game.downfall if seat == PLAYER else None) or game.verdict
    return View(
        turn=game.turn,
        rules=_knowing(game.rules, game.designs, known) if (known := empire.known_designs) else game.rules,
        empire=empire,
        chart=chart,
        foreign_view=ForeignView(game, seat, chart, relations),
        seasons=announced(game.rules, game.seed, game.turn),
        market=game.market,
        empires=len(game.empires),
        relations=relations,
        courtships=tuple([courtship for courtship in game.courtships if courtship.seat == seat]),
        verdict=verdict,
        council=game.council,
        hostile_natives=game.hostile_natives & empire.explored,
        barred=barred_to(game, seat) & empire.explored,
        chronicle=game.chronicle if seat == PLAYER else Chronicle(),
        histories=tuple(other.history for other in game.empires) if verdict else (),
    )


@lru_cache(maxsize=64)
def _knowing(rules: Rules, researched: Frozen[str, Design], known: frozenset[str]) -> Rules:
    return _with_designs(rules, tuple((key, design) for key, design in researched.items() if key in known))


@lru_cache(maxsize=64)
def _with_designs(rules: Rules, designs: tuple[tuple[str, Design], ...]) -> Rules:
    return replace(rules, designs=Frozen({**rules.designs, **dict(designs)}))

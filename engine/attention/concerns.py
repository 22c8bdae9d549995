"""All that a careful player would see before ending the turn. What stops a run is in `attention`."""

from collections.abc import Iterator
from enum import IntEnum, auto

from engine.ai.attention import can_explore
from engine.base.amounts import FULL
from engine.base.records import Record, replace
from engine.economy.lean_seasons import lean_gap
from engine.fleets.supply import turns_left, wasting
from engine.forecast.this_turn import Forecast
from engine.plots.allowances import may_hold_more
from engine.research.suggested_designs import shapeable, suggestion
from engine.rules.economy import INDUSTRY, RESEARCH
from engine.rules.fleets import CONVOY
from engine.rules.minds import Layer
from engine.state.colony import BARE, UNCLAIMED, Colony
from engine.state.empire import queues_of
from engine.state.fleet_news import Perished
from engine.state.food import FoodScarce
from engine.state.news import Designed, Hungry, Setback
from engine.state.relations import WarBegun
from engine.state.war import Conquered, MayCapitulate
from engine.units.squads import is_idle
from engine.view.names import name_of
from engine.view.own import View
from engine.war.border_threats import massings


class ConcernKind(IntEnum):
    """Worst first."""

    STARVING = auto()
    PERISHING = auto()
    SCRAPPING = auto()
    EXTINCTION = auto()
    FALLEN = auto()
    WAR = auto()
    CAPITULATION = auto()
    BLOCKADE = auto()
    MASSING = auto()
    UNSUPPLIED = auto()
    BRINK = auto()
    SHORTAGE = auto()
    SWITCHED_OFF = auto()
    OFFER = auto()
    LEAN = auto()
    AUCTION = auto()
    CONVOY = auto()
    SCOUTS = auto()
    NO_RESEARCH = auto()
    EMPTY_QUEUE = auto()
    BARE_PLOT = auto()
    FREE_PLOT = auto()
    DESIGN = auto()
    SPOILING = auto()

    @property
    def is_harm(self) -> bool:
        return self <= ConcernKind.EXTINCTION


class Concern(Record, frozen=True):
    """`what` is a good's key, a design's key or an empire's name. What `amount` measures goes by matter."""

    matter: ConcernKind
    system: int | None = None
    planet: int | None = None
    square: int | None = None
    fleet: int | None = None
    what: str = ""
    amount: int = 0
    harm: Hungry | Setback | Perished | FoodScarce | None = None


_HARMS = {
    Hungry: ConcernKind.STARVING,
    Perished: ConcernKind.PERISHING,
    Setback: ConcernKind.SCRAPPING,
    FoodScarce: ConcernKind.EXTINCTION,
}


def concerns(view: View, forecast: Forecast) -> dict[ConcernKind, list[Concern]]:
    """By matter, worst first. Those that a governor will see to are left out, but never a harm."""
    found = [
        Concern(_HARMS[type(h)], h.system, fleet=h.fleet if isinstance(h, Perished) else None, harm=h)
        for h in forecast.harms
    ]
    found += [*_from_abroad(view), *_shortages(view, forecast)]
    governed = view.empire.governed
    if Layer.WAR not in governed:
        found += _threats(view)
    if Layer.STORE not in governed:
        found += _stocks(view, forecast)
    if Layer.EXPANSION not in governed:
        found += _idle_fleets(view)
    if Layer.RESEARCH not in governed and view.empire.colonies:
        found += _research(view, forecast)
    for colony in view.empire.colonies:
        if Layer.QUEUES not in colony.governed:
            found += _empty_queue(colony, forecast)
        if Layer.PLOTS not in colony.governed:
            found += _plots(view, colony)
    grouped: dict[ConcernKind, list[Concern]] = {}
    for concern in sorted(found, key=lambda concern: concern.matter):
        grouped.setdefault(concern.matter, []).append(concern)
    return grouped


def _from_abroad(view: View) -> Iterator[Concern]:
    """No governor answers another empire."""
    names = {envoy.seat: envoy.name for envoy in view.envoys}
    declared = {event.other for event in view.empire.news if isinstance(event, WarBegun)}
    for relation in view.relations:
        if (name := names.get(relation.other(view.empire.seat))) is None:
            continue
        if relation.war and relation.other(view.empire.seat) in declared:
            yield Concern(ConcernKind.WAR, what=name)
        if not relation.war and relation.tension > view.rules.warnings.brink:
            yield Concern(ConcernKind.BRINK, what=name, amount=relation.tension)
        if relation.offer or relation.bargain:
            yield Concern(ConcernKind.OFFER, what=name)
    for event in view.empire.news:
        if isinstance(event, MayCapitulate):
            yield Concern(ConcernKind.CAPITULATION, what=name_of(view, event.victor))


def _threats(view: View) -> Iterator[Concern]:
    for event in view.empire.news:
        if isinstance(event, Conquered) and event.ours:
            yield Concern(ConcernKind.FALLEN, event.system)
    besieged = [colony.system for colony in view.empire.colonies if colony.blockaded]
    yield from (Concern(ConcernKind.BLOCKADE, system) for system in besieged)
    ships: dict[int, int] = {}
    for massing in massings(view):
        if massing.colony not in besieged:
            ships[massing.colony] = ships.get(massing.colony, 0) + massing.ships
    yield from (Concern(ConcernKind.MASSING, system, amount=count) for system, count in ships.items())
    for fleet in wasting(view):
        if is_idle(fleet) and turns_left(view, fleet) == 1:
            yield Concern(ConcernKind.UNSUPPLIED, fleet.system, fleet=fleet.id)


def _shortages(view: View, forecast: Forecast) -> Iterator[Concern]:
    """They are the player's while either remedy is: buying, or a slider."""
    empire = view.empire
    if Layer.STORE in empire.governed and all(Layer.SLIDERS in c.governed for c in empire.colonies):
        return
    for good, supply in sorted(forecast.supply().items(), key=lambda item: item[1].met):
        if supply.met < FULL:
            yield Concern(ConcernKind.SHORTAGE, what=good, amount=supply.met)
    for setback in forecast.switched_off:
        yield Concern(ConcernKind.SWITCHED_OFF, setback.system, harm=setback)


def _stocks(view: View, forecast: Forecast) -> Iterator[Concern]:
    for season in view.seasons:
        if gap := lean_gap(forecast, season):
            yield Concern(ConcernKind.LEAN, what=season.good, amount=gap)
    for good in view.rules.wares:
        account = forecast.ledger[good]
        warnings = view.rules.warnings
        if account.spoiled >= max(warnings.spoiled, account.made * warnings.spoiled_share // 100):
            yield Concern(ConcernKind.SPOILING, what=good, amount=account.spoiled)


def _idle_fleets(view: View) -> Iterator[Concern]:
    for fleet in filter(is_idle, view.empire.fleets):
        if fleet.count(CONVOY):
            yield Concern(ConcernKind.CONVOY, fleet.system, fleet=fleet.id)
        elif can_explore(view, fleet.id):
            yield Concern(ConcernKind.SCOUTS, fleet.system, fleet=fleet.id)


def _research(view: View, forecast: Forecast) -> Iterator[Concern]:
    if not (account := forecast.ledger[RESEARCH]).invested:
        yield Concern(ConcernKind.NO_RESEARCH, amount=account.converted)
    # A design is raised on the turn that it arrives, since leaving it as suggested is a fair answer.
    arrived = {event.design for event in view.empire.news if isinstance(event, Designed)}
    for key in filter(arrived.__contains__, shapeable(view) if arrived else ()):
        if replace(view.designs[key], about="") == replace(suggestion(view, key), about=""):
            yield Concern(ConcernKind.DESIGN, what=key)


def _empty_queue(colony: Colony, forecast: Forecast) -> Iterator[Concern]:
    if all(project.paused for _, queue in queues_of(colony) for project in queue):
        flow, row = forecast.place(colony.system)
        if unused := int(flow.converted[1 + row, forecast.layout.index[INDUSTRY]]):
            yield Concern(ConcernKind.EMPTY_QUEUE, colony.system, amount=unused)


def _plots(view: View, colony: Colony) -> Iterator[Concern]:
    """A blockade shuts the Store, and so leaves nothing to do on the land."""
    if colony.blockaded:
        return
    if (auction := colony.auction) and not auction.bid:
        yield Concern(ConcernKind.AUCTION, colony.system, auction.planet, auction.square)
    coming = {(job.planet, job.square) for job in colony.jobs if job.good}
    bare = [
        (site.planet, square)
        for site in colony.sites
        if BARE in site.plots
        for square, plot in enumerate(site.plots)
        if plot == BARE and (site.planet, square) not in coming
    ]
    if bare:
        yield Concern(ConcernKind.BARE_PLOT, colony.system, *bare[0], amount=len(bare))
    # The Store's own square counts as unclaimed.
    roomy = next((site for site in colony.sites if site.plots.count(UNCLAIMED) > 1), None)
    if roomy and not colony.claimed and may_hold_more(view.at(colony)):
        yield Concern(ConcernKind.FREE_PLOT, colony.system, roomy.planet)

"""Concerns about the economy: harm that ending the turn would do, shortages, and the Store."""

from collections.abc import Iterator

from engine.ai.ownership import is_commanded
from engine.attention.concerns import Concern, ConcernKind, Stop
from engine.attention.news_stakes import stake_of
from engine.attention.stakes import Scale, Weight
from engine.base.amounts import FULL, UNIT
from engine.base.records import replace
from engine.economy.cover import lack_next_turn
from engine.economy.lean_gap import lean_gap
from engine.economy.store_trades import can_trade
from engine.forecast.this_turn import Forecast
from engine.rules.minds import Layer
from engine.state.beacon import stages_left
from engine.state.fleet import Fleet
from engine.state.fleet_news import Perished
from engine.state.food import FoodScarce
from engine.state.news import Hungry, News, Setback
from engine.store.price_figures import percent_of_opening
from engine.view.own import View

_HARMS = {
    Hungry: ConcernKind.STARVING,
    Perished: ConcernKind.PERISHING,
    Setback: ConcernKind.SCRAPPING,
    FoodScarce: ConcernKind.EXTINCTION,
}


def harms(view: View, forecast: Forecast) -> Iterator[Concern]:
    """Yields what ending the turn would damage or switch off, whoever governs."""
    empire = view.empire
    cut_off = {colony.system for colony in empire.colonies if colony.blockaded}
    governors_buy_all = _governors_supply(view) and not empire.governing.player_wares
    for harm in forecast.harms:
        stop, in_vain = Stop.ALWAYS, False
        if isinstance(harm, Hungry | Setback) and harm.system in cut_off:
            # No purchase mends it, so the player may run on through it. To lift the blockade is war's work.
            is_famine_at_home = isinstance(harm, Hungry) and harm.system == empire.home
            is_governed = Layer.WAR in empire.governed and not is_famine_at_home
            stop = Stop.MENTION if is_governed else Stop.UNTIL_ACCEPTED
        elif isinstance(harm, Hungry | Setback) and governors_buy_all:
            # They have bought what can be had, so a second stop would offer nothing new.
            stop, in_vain = Stop.UNTIL_ACCEPTED, True
        # The forecast has moved the fleets, but the player must find this one where it is now.
        fleet = _fleet_harmed(view, forecast, harm)
        if isinstance(harm, Perished) and fleet and is_commanded(view, fleet):
            stop = Stop.MENTION  # its governor has weighed the loss
        here = replace(harm, system=fleet.system) if fleet else harm
        kind, id = _HARMS[type(harm)], fleet.id if fleet else None
        yield Concern(kind, here.system, fleet=id, harm=here, stop=stop, despite_governors=in_vain)
    for setback in forecast.switched_off:
        # Under blockade, only lifting it helps, and the blockade has a concern of its own.
        stop = Stop.NEVER if setback.system in cut_off else Stop.UNTIL_ACCEPTED
        if stop is Stop.UNTIL_ACCEPTED and _governors_supply(view) and not _is_grave(view, setback):
            stop = Stop.MENTION  # it runs again by itself, once they have found its upkeep
        yield Concern(ConcernKind.SWITCHED_OFF, setback.system, harm=setback, stop=stop)


def _is_grave(view: View, setback: Setback) -> bool:
    return stake_of(Scale(view), setback).weight is Weight.GRAVE


def _fleet_harmed(view: View, forecast: Forecast, harm: News) -> Fleet | None:
    ids = []
    if isinstance(harm, Perished):
        ids = [harm.fleet]
    elif isinstance(harm, Setback):
        there = (fleet for fleet in forecast.view.empire.fleets if fleet.system == harm.system)
        ids = [f.id for f in there if any(view.designs[s.design].name == harm.name for s in f.squads)]
    return next((fleet for fleet in view.empire.fleets if fleet.id in ids), None)


def _governors_supply(view: View) -> bool:
    """Returns whether governors hold both remedies for a lack: buying, and the sliders."""
    empire = view.empire
    return Layer.STORE in empire.governed and all(Layer.SLIDERS in c.governed for c in empire.colonies)


def shortages(view: View, forecast: Forecast) -> Iterator[Concern]:
    """Yields the goods that are short, unless governors see to them."""
    if _governors_supply(view):
        return
    for good, supply in sorted(forecast.supply().items(), key=lambda item: item[1].met):
        if supply.met < FULL:
            yield Concern(ConcernKind.SHORTAGE, what=good, amount=supply.met)


def stocks(view: View, forecast: Forecast) -> Iterator[Concern]:
    """Yields the stocks that will not last the next turn or a lean season, or will spoil in quantity.

    A governor of the Store sees to them all, but for what it keeps for a Beacon until it spoils.
    """
    if Layer.STORE not in view.empire.governed:
        yield from _stocks(view, forecast)
    elif view.empire.beacon:
        kept = {good for stage in stages_left(view.rules, view.empire.beacon) for good in stage.cost}
        for concern in _stocks(view, forecast):
            if concern.kind is ConcernKind.SPOILING and concern.what in kept:
                yield concern


def _stocks(view: View, forecast: Forecast) -> Iterator[Concern]:
    scarce = set(forecast.short)  # what spoils of these is no surplus
    for good in view.rules.wares:
        if lack := lack_next_turn(forecast, good):
            scarce.add(good)
            yield Concern(ConcernKind.RUNNING_OUT, what=good, amount=lack)
    for season in view.seasons:
        if gap := lean_gap(forecast, season):
            scarce.add(season.good)
            yield Concern(ConcernKind.LEAN, what=season.good, amount=gap)
    warnings = view.rules.warnings
    for good in view.rules.wares:
        account = forecast.ledger[good]
        least = max(warnings.spoiled, account.made * warnings.spoiled_share // 100)
        if good not in scarce and account.spoiled >= least:
            yield Concern(ConcernKind.SPOILING, what=good, amount=account.spoiled)


def dear_wares(view: View) -> Iterator[Concern]:
    """Yields the wares that the player could sell dear, each with its price as a percent of its first."""
    for good in view.rules.wares if can_trade(view.empire) else ():
        percent = percent_of_opening(view.counter, good)
        if percent >= view.rules.warnings.dear and view.empire.stock.get(good, 0) >= UNIT:
            yield Concern(ConcernKind.DEAR_WARE, what=good, amount=percent, listed=False)

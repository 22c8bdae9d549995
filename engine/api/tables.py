"""The player's view and forecast as plain values in units. Scripts rely on every key: add, never remove."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

import msgspec

from engine.api.conquest import defenders_table, restless_table, war_table
from engine.api.council import council_table
from engine.api.deals import deals_table
from engine.api.dilemmas import dilemma_table
from engine.api.discoveries import discoveries_table
from engine.api.leaders import leaders_table
from engine.api.market_day import market_day_table
from engine.api.memory import memory_table
from engine.api.politics import questions_table, web_table
from engine.api.race import race_table
from engine.api.secrets import secrets_table
from engine.base.amounts import FULL, UNIT
from engine.base.field_types import RowAndColumn, Rows
from engine.campaign import Campaign
from engine.chronicle.reading import entries_of, first_turn
from engine.colonies.output import output
from engine.diplomacy import natives
from engine.diplomacy.treaty_chances import standing_rebuff
from engine.economy.colony_sites import best_landing, site_payback
from engine.explain.troubles import colony_troubles
from engine.fleets.reinforcing import muster
from engine.plots.auctions import appraisal
from engine.plots.finds import best_find
from engine.plots.payback import Payback, mule_payback
from engine.projects.queue_listings import listings
from engine.rules.economy import CREDITS
from engine.state.colony import Colony, Site
from engine.state.fleet import Fleet, Squad
from engine.state.galaxy import System
from engine.state.market import StandingOrder
from engine.state.relations import Bargain, Relation
from engine.state.war import Sighting
from engine.store import price_figures
from engine.store.prices import mule_price
from engine.surface.yields import can_make, mules
from engine.units.launching import rally_of
from engine.units.routine import routine
from engine.units.strength import strength
from engine.victory.foregone import foregone_result
from engine.victory.score import score
from engine.view.foreign import KnownEmpire
from engine.view.own import View

Table = dict[str, Any]


def number(amount: int) -> int | float:
    """Returns an amount in units."""
    return amount / UNIT if amount % UNIT else amount // UNIT


def held(view: View, good: str) -> int:
    """Returns what the whole empire holds of a good, including the stocks of blockaded colonies."""
    return sum(stock.get(good, 0) for stock in (view.empire.stock, *(c.stock for c in view.empire.colonies)))


def view_table(campaign: Campaign) -> Table:
    view = campaign.view
    origin = campaign.game.origin
    empire, own = view.empire, KnownEmpire(view.empire.seat, view.empire.name, view.empire.race)
    return _plain(
        name=campaign.game.name,
        turn=view.turn,
        score=score(view.rules, empire).value,
        verdict=_verdict(view),
        end_offer=_end_offer(view),
        code=origin.code if origin else None,
        daily=origin.daily if origin else None,
        race=race_table(view),
        web=web_table(view),
        secrets=secrets_table(view),
        council=council_table(view),
        questions=questions_table(campaign.now.decisions),
        dilemma=dilemma_table(view, campaign.now.decisions, number),
        troubles=[
            {"system": system, "kind": trouble.kind.name.lower()}
            for system, troubles in colony_troubles(view, campaign.forecast).items()
            for trouble in troubles
        ],
        stock={good: number(held(view, good)) for good in view.rules.resources},
        governors_paid=number(empire.governing.paid),
        colonies=[_colony(view, colony) for colony in empire.colonies],
        systems=[_system(view, system) for system in view.chart.systems.values()],
        empires=[{"seat": e.seat, "name": e.name, "race": e.race} for e in (own, *view.known_empires)],
        leaders=leaders_table(view),
        relations=[_relation(view, relation) for relation in _living(view)],
        fleets=[_fleet(view, fleet) for fleet in empire.fleets],
        sightings=[_sighting(view, seen) for seen in empire.sightings],
        projects=[
            {"id": listing.project.id, "name": listing.name, "system": queue.system, "planet": queue.planet}
            for queue, projects in empire.queues()
            if projects
            for listing in listings(view, queue)
        ],
        discoveries=discoveries_table(view),
        prices={good: _stall(view, good) for good in view.rules.wares},
        mules={"ready": view.market.mules, "price": number(mule_price(view.rules, view.market).value)},
        standing_orders={good: _band(band) for good, band in empire.standing.items()},
        market_day=market_day_table(view, campaign.forecast),
        lean_seasons=[{"good": s.good, "first": s.first, "last": s.last} for s in view.seasons],
        auctions=_auctions(view),
        kitchens=[_kitchen(c) for c in empire.colonies if c.kitchen.focus or c.kitchen.finds],
        chronicle={"since": first_turn(view), "entries": entries_of(view)},
    )


def forecast_table(campaign: Campaign) -> Table:
    ahead, goods = campaign.forecast, campaign.view.rules.resources
    return _plain(
        stock={good: number(held(ahead.closed, good)) for good in goods},
        made={good: number(ahead.ledger[good].made) for good in goods},
        ruling=number(ahead.ledger[CREDITS].ruling),
        short=[good for good in goods if good in ahead.short],
        hungry=[hunger.system for hunger in ahead.hungry],
        projects=[{"id": id, "turn": finish.turn} for id, finish in sorted(campaign.now.finishing.items())],
    )


def mule_paybacks_table(view: View, colony: Colony, site: Site, square: int) -> Table:
    fitted = mules(view.rules, site).get(square)
    return {
        good: payback_table(mule_payback(view, colony, site, square, good))
        for good in view.rules.outfits
        if good != fitted and can_make(view.at(colony).local_rules, site, square, good)
    }


def payback_table(payback: Payback) -> Table:
    return {"gain": number(payback.gain.value), "cost": number(payback.cost.value), "turns": payback.turns}


def _plain(**table: object) -> Table:
    """Returns the table with no enum or tuple in it, and nothing that is shared with the game."""
    return msgspec.json.decode(msgspec.json.encode(table), type=Table)


def _end_offer(view: View) -> Table | None:
    if (result := foregone_result(view)) is None:
        return None
    return {
        "won": result.won,
        "default": "play on",
        "rival": result.rival,
        "rival_score": result.rival_score,
    }


def _verdict(view: View) -> Table | None:
    if (verdict := view.verdict) is None:
        return None
    return {
        "turn": verdict.turn,
        "way": verdict.way,
        "won": view.empire.seat in verdict.winners,
        "winners": [one.name for one in verdict.winning],
        "scores": {one.name: one.score for one in verdict.standings},
    }


def _colony(view: View, colony: Colony) -> Table:
    rows = Rows()
    return {
        "system": colony.system,
        "name": view.chart.systems[colony.system].name,
        "census": colony.census,
        "morale": colony.morale,
        "productivity": colony.productivity,
        "output": output(view.at(colony)).value,
        "shares": colony.shares,
        "rally": {"system": rally.system, "fleet": rally.fleet}
        if (rally := rally_of(view, colony))
        else None,
        "restless": restless_table(view, colony),
        "sites": [
            {
                "planet": site.planet,
                "terrain": rows.write(site.terrain, True),
                "plots": rows.write(site.plots, True),
                "readings": rows.write(site.readings, True),
            }
            for site in colony.sites
        ],
    }


def _system(view: View, system: System) -> Table:
    own, foreign = view.empire.colony(system.id), view.foreign.get(system.id)
    landing, find = None if own or foreign else best_landing(view, system.id), best_find(view, system.id)
    headings = (unexplored_lane.heading for unexplored_lane in view.chart.frontier.get(system.id, ()))
    return {
        "id": system.id,
        "name": system.name,
        "planets": system.planets,
        "settled": bool(own or foreign),
        "owner": view.empire.seat if own else foreign and foreign.seat,
        "defenders": defenders_table(view, system.id) if own or foreign else None,
        "hostile_natives": _hostile_natives(view, system.id),
        "site": None if landing is None else _site(view, system.id, landing),
        "find": find and {"planet": find.planet, "level": find.level},
        "lanes": view.chart.neighbours[system.id],
        "unexplored": [{"direction": heading.direction, "far": heading.far} for heading in headings],
    }


def _site(view: View, system: int, planet: int) -> Table:
    return payback_table(site_payback(view, system, planet)) | {"planet": planet}


def _hostile_natives(view: View, system: int) -> Table | None:
    if system not in view.hostile_natives:
        return None
    return {
        "barred": system in view.barred,
        "toll": natives.toll(view, system),
        "paid_until": natives.courtship_of(view, system).paid_until,
        "favour_wanted": natives.favour_wanted(view, system),
    }


def _living(view: View) -> list[Relation]:
    seats = {known_empire.seat for known_empire in view.known_empires}
    return [relation for relation in view.relations if relation.other(view.empire.seat) in seats]


def _relation(view: View, relation: Relation) -> Table:
    return {
        "other": relation.other(view.empire.seat),
        "tension": relation.tension,
        "war": relation.war,
        **war_table(view, relation),
        **memory_table(view, relation),
        **deals_table(view, relation),
        "treaties": sorted(relation.treaties),
        "offer": relation.offer,
        "refusals": [
            {"treaty": rebuff.treaty, "until": rebuff.until}
            for rebuff in relation.rebuffs
            if standing_rebuff(view, relation, rebuff.treaty)
        ],
        "bargain": relation.bargain and _bargain(relation.bargain),
    }


def _bargain(terms: Bargain) -> Table:
    return {"buyer": terms.buyer, "good": terms.good, "units": terms.units, "credits": number(terms.credits)}


def _fleet(view: View, fleet: Fleet) -> Table:
    return {
        "id": fleet.id,
        "system": fleet.system,
        "task": fleet.task,
        "readiness": fleet.readiness,
        "destination": fleet.destination,
        "routine": routine(view, fleet),
        "name": fleet.name,
        "joins": fleet.joins,
        "onward": [objective.system for objective in fleet.onward],
        "makeup": fleet.wanted,
        "missing": {line.design: line.missing for line in muster(view, fleet) if line.missing}
        if fleet.wanted
        else {},
        **_force(view, fleet.squads),
    }


def _sighting(view: View, seen: Sighting) -> Table:
    owner = (
        seen.owner if any(known_empire.seat == seen.owner for known_empire in view.known_empires) else None
    )
    return {"system": seen.system, "turn": seen.turn, "owner": owner, **_force(view, seen.squads)}


def _force(view: View, squads: tuple[Squad, ...]) -> Table:
    return {
        "units": _units(squads),
        "strength": strength(view.designs, squads),
        "troop_strength": strength(view.designs, squads, troops=True),
    }


def _units(squads: Iterable[Squad]) -> dict[str, int]:
    units = Counter[str]()
    for squad in squads:
        units[squad.design] += squad.count
    return dict(units)


def _stall(view: View, good: str) -> Table:
    stall, shipped = view.market.stalls[good], view.rules.wares[good].shipped
    return {
        "price": stall.price / FULL,
        "asks": None if shipped else price_figures.asks(view.counter, good).value / FULL,
        "pays": price_figures.pays(view.counter, good).value / FULL,
        "shelf": stall.stock,
    }


def _band(band: StandingOrder) -> Table:
    return {
        "buy_below": band.buy_below and number(band.buy_below),
        "most_price": band.most_price and band.most_price / FULL,
        "sell_above": band.sell_above and number(band.sell_above),
        "least_price": band.least_price and band.least_price / FULL,
    }


def _auctions(view: View) -> list[Table]:
    return [
        {
            "system": colony.system,
            "planet": auction.planet,
            "square": RowAndColumn().write(auction.square, True),
            "appraisal": number(appraisal(view, site, auction.square).value),
            "bid": number(auction.bid),
        }
        for colony in view.empire.colonies
        if (auction := colony.auction) and (site := colony.site(auction.planet))
    ]


def _kitchen(colony: Colony) -> Table:
    kitchen = colony.kitchen
    return {
        "system": colony.system,
        "automatic": kitchen.automatic,
        "focus": kitchen.focus,
        "service": kitchen.service,
        "foods": [
            {"planet": f.planet, "food": f.food.number, "name": f.food.name, "larder": number(f.larder)}
            for f in kitchen.finds
        ],
    }

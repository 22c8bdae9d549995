"""The player's view as plain sentences, fit for a screen reader, or as JSON."""

from collections.abc import Iterator
from typing import Any

from engine.api.defence import defence_tables
from engine.api.game import Game
from engine.api.moves import moves_tables
from engine.api.stakes import concern_table, event_table, stakes_table
from engine.api.tables import view_table
from engine.attention.decisions import PlotAuction
from engine.attention.ranking import attention_list
from engine.base.amounts import percent, price_text, units
from engine.campaign import Campaign, Moment
from engine.colonies.output import output
from engine.diplomacy.web import web_of
from engine.explain.kitchens import meal
from engine.food.gathering_odds import is_scarce
from engine.food.menus import dish_problem
from engine.food.surplus import kind_price
from engine.projects.queue_listings import listings, queue_name
from engine.research.deck import hand_of, price_percent, study_cost
from engine.research.studies import study_text
from engine.rules.kitchens import FoodKind
from engine.rules.wording import goods_text
from engine.state.colony import Colony
from engine.state.fleet import Fleet, Readiness
from engine.state.war import Sighting
from engine.store import price_figures
from engine.store.prices import mule_price
from engine.surface.grid import square_name
from engine.units.strength import strength
from engine.victory.race import race
from engine.victory.score import score
from engine.view.names import name_of
from engine.view.own import View
from tui.news import stories
from tui.news.concerns import sentence
from tui.news.politics import web_lines
from tui.news.questions import waiting_lines
from tui.news.to_do import rows_of, summary
from tui.screens.store.words import effect_text, market_day_lines, standing_text
from tui.text.beacons import beacon_text
from tui.text.galaxy_codes import code_text
from tui.text.race import contender_text, place_text, race_notes
from tui.text.secrets import next_step, whereabouts
from tui.text.stocks import holds_text, lacks_text
from tui.text.summaries import forces, seen_when, worth_of
from tui.text.summaries import units as ships
from tui.text.ways_to_win import goals, verdict_text
from tui.voice.audience import quotes_of

WHOLE = 1000  # columns, so that no line is cut


def report_json(campaign: Campaign, advice: bool = False) -> dict[str, Any]:
    view = campaign.view
    told, listed = stories(view), [concern for concern in campaign.now.concerns if concern.listed]
    stakes = stakes_table(campaign) | {
        "attention": [concern_table(one) | {"text": summary(view, [one], WHOLE)} for one in listed],
        "news": [event_table(one.event, one.stake) | {"text": one.text} for one in told if one.event],
    }
    news = [story.text for story in told]
    return {
        **view_table(campaign),
        **moves_tables(view),
        "defence_odds": defence_tables(view),
        "warnings": _warnings(campaign),
        "news": news,
        "quotes": [
            {"seat": one.leader.seat, "occasion": one.occasion.value, "line": one.line}
            for one in quotes_of(view).values()
        ],
        "stakes": stakes,
        **({"advice": Game(campaign).advice()} if advice else {}),
    }


def report_text(campaign: Campaign, advice: bool = False) -> Iterator[str]:
    view, forecast = campaign.view, campaign.forecast
    yield f"{campaign.game.name}: Turn {view.turn}"
    if (origin := campaign.game.origin) and origin.code:
        yield code_text(origin.code, origin.daily)
    yield from _section("Warnings", _warnings(campaign))
    yield from _section("Advice", _advice(campaign) if advice else [])
    rows = rows_of(attention_list(campaign.now.concerns))
    yield from _section("Needs attention", [summary(view, row, WHOLE) for row in rows])
    yield from _section(
        "Lean seasons",
        [
            f"{view.rules.resources[s.good].name} MULEs yield {view.lean_yield}% "
            f"on turns {s.first} to {s.last}."
            for s in view.seasons
        ],
    )
    yield from _section("News", [story.text for story in stories(view)])
    yield from _section("Leaders say", [quote.text for quote in quotes_of(view).values()])
    yield from _section("Score", list(_score(view)))
    yield from _section("The race", _race(view))
    yield from _section("Awaiting your answer", waiting_lines(view, campaign.now.decisions))
    yield from _section("Wars and treaties", web_lines(view, web_of(view)))
    yield from _section("Stocks", list(_stocks(campaign)))
    yield from _section(
        "Colonies", [line for colony in view.empire.colonies for line in _colony(campaign, colony)]
    )
    yield from _section("Kitchens", list(_kitchens(view)))
    yield from _section("Store", list(_store(view)))
    yield from _section(
        "Standing orders",
        [
            f"{standing_text(view.rules, good, band)} {effect_text(forecast.deals, good)}"
            for good, band in view.empire.standing.items()
        ],
    )
    yield from _section("Market day", list(market_day_lines(view, forecast)))
    yield from _section("Auctions", list(_auctions(campaign.now)))
    yield from _section("Projects", list(_projects(campaign)))
    yield from _section("Discoveries in hand", _hand(view))
    yield from _section(
        "Secrets",
        [
            f"{view.rules.secrets[k.kind].name} {whereabouts(view, k)}. {next_step(view, k)}"
            for k in view.empire.secrets
        ],
    )
    yield from _section("Fleets", [_fleet(view, fleet) for fleet in view.empire.fleets])
    yield from _section("Known forces", [_sighting(view, seen) for seen in view.empire.sightings])
    yield from _section("Explored", [_system(view, system) for system in view.chart.systems])


def _advice(campaign: Campaign) -> list[str]:
    from engine.adviser.choosing import advise
    from tui.news.advice import advice_line

    lines = [f"{place}. {advice_line(advice)}" for place, advice in enumerate(advise(campaign), 1)]
    return lines or ["Nothing more is worth doing now."]


def _stocks(campaign: Campaign) -> Iterator[str]:
    shared = campaign.books.shared
    for good, resource in campaign.view.rules.resources.items():
        account, short = shared.accounts[good], " Short." * (good in shared.short)
        yield f"{resource.name}: {units(account.opening)}, next turn {units(account.closing)}.{short}"
    for book in campaign.books.blockaded:
        lacks = f" It is short of {lacks_text(book)}." * bool(book.short)
        yield f"{book.name}, blockaded, holds {holds_text(book)}.{lacks}"


def _score(view: View) -> Iterator[str]:
    points = score(view.rules, view.empire)
    yield f"{points.text}: {', '.join(f'{part.label} {part.text}' for part in points.parts)}."
    if view.verdict:
        yield verdict_text(view, view.verdict)
        yield from (f"{one.name} scored {one.score}." for one in view.verdict.standings)
    else:
        yield from goals(view).values()


def _race(view: View) -> list[str]:
    now = race(view)
    beacons = (beacon_text(view, *each) for each in view.foreign_view.beacons.items())
    place = "; ".join([place_text(now), *race_notes(now)]) + "."
    return [place, *map(contender_text, now.contenders), *beacons]


def _warnings(campaign: Campaign) -> list[str]:
    return [sentence(campaign.view, concern) for concern in campaign.now.concerns if concern.kind.is_harm]


def _section(heading: str, lines: list[str]) -> list[str]:
    return ["", heading, *(f"  {line}" for line in lines)] if lines else []


def _colony(campaign: Campaign, colony: Colony) -> Iterator[str]:
    view = campaign.view
    yield (
        f"{view.chart.systems[colony.system].name}: Census {colony.census}, Morale {colony.morale}, "
        f"Productivity {colony.productivity}, Output {output(view.at(colony)).value}."
    )
    for line in (*campaign.forecast.regions(colony.system), *campaign.forecast.mules(colony.system)):
        if line.full:
            held_back = f", held to {percent(line.rate)} by {line.limit}" if line.limit else ""
            yield f"  {line.name}: {units(line.made)} {line.makes}{held_back}."


def _kitchens(view: View) -> Iterator[str]:
    for colony in (colony for colony in view.empire.colonies if colony.kitchen.focus or colony.kitchen.finds):
        kitchen, colony_view, finds = colony.kitchen, view.at(colony), colony.kitchen.finds
        yield (
            f"{colony_view.system.name}{' runs itself' * kitchen.automatic}: stamina {colony.stamina:+}%. "
            f"Away teams: {kitchen.focus or 'at home'}. Foods found: {len(finds)}."
        )
        menu = [dish for dish in kitchen.menu if not dish_problem(view, colony_view, dish)]
        lists = {
            f"Menu, for {kitchen.service}": [
                c.name for c in meal(colony_view, menu, kitchen.service).courses
            ],
            "Larder": [f"{units(find.larder)} {find.food.name}" for find in finds if find.larder],
            "Scarce": [find.food.name for find in finds if find.wild and is_scarce(view.rules, find)],
        }
        yield from (f"  {label}: {', '.join(items)}." for label, items in lists.items() if items)
    if view.empire.rations:
        yield f"Rations in stock: {units(view.empire.rations)}."


def _store(view: View) -> Iterator[str]:
    market = view.market
    for good, ware in view.rules.wares.items():
        stall, asks = market.stalls[good], price_figures.asks(view.counter, good).text
        shelf = f"asks {asks} and has {stall.stock}" if stall.stock else "and has sold out"
        yield (
            f"{view.rules.resources[good].name}: {price_text(stall.price)}. The Store pays "
            f"{price_figures.pays(view.counter, good).text}, {'and sells none' if ware.shipped else shelf}."
        )
    price = mule_price(view.rules, market).text
    yield f"MULEs: {market.mules} ready and {market.building} being built, at {price} credits."
    kinds = (f"{kind} {kind_price(view.rules, market, kind).text}" for kind in FoodKind)
    yield f"Native foods: {', '.join(kinds)}."


def _auctions(now: Moment) -> Iterator[str]:
    view = now.view
    for lot in (decision.subject for decision in now.decisions):
        if isinstance(lot, PlotAuction):
            planet = view.chart.systems[lot.system].planet_name(lot.auction.planet)
            yield (
                f"{planet}, {square_name(lot.auction.square)}: appraised at {units(lot.appraisal)} credits; "
                f"you bid {units(lot.auction.bid)}."
            )


def _hand(view: View) -> list[str]:
    rules, percent = view.rules, price_percent(view.rules, view.empire)
    return [
        f"{rules.studies[key].name} ({key}), {goods_text(rules, study_cost(rules, key, percent))}. "
        + study_text(rules, key)
        for key in hand_of(view.empire)
    ]


def _projects(campaign: Campaign) -> Iterator[str]:
    view = campaign.view
    for queue, projects in view.empire.queues():
        for listing in listings(view, queue) if projects else ():
            finish = campaign.now.finishing.get(listing.project.id)
            if finish is None:
                when = "paused" if listing.project.paused else "will be dropped"
            else:
                awaited = finish.waits_for or "an earlier stage"
                when = f"done on turn {finish.turn}" if finish.turn else f"waits for {awaited}"
            cost = goods_text(view.rules, listing.cost)
            yield f"{queue_name(view, queue)}: {listing.name}, for {cost}; {when}."


def _fleet(view: View, fleet: Fleet) -> str:
    systems = view.chart.systems
    squads, power = ships(view.rules, fleet), strength(view.designs, fleet.squads)
    doing = fleet.task if fleet.readiness is Readiness.ACTIVE else fleet.readiness
    bound = "" if fleet.destination is None else f" at {systems[fleet.destination].name}"
    orders = f"Orders: {doing}{bound}. Stance: {fleet.stance}."
    return f"Fleet {fleet.id} at {systems[fleet.system].name}: {squads}. Strength {power}. {orders}"


def _sighting(view: View, seen: Sighting) -> str:
    where = f"{name_of(view, seen.owner)} at {view.chart.systems[seen.system].name}"
    force = f"{forces(view.rules, seen.squads)}. Strength {strength(view.designs, seen.squads)}"
    return f"{where}, seen {seen_when(view, seen.turn)}: {force}."


def _system(view: View, id: int) -> str:
    chart, system = view.chart, view.chart.systems[id]
    lanes = ", ".join(chart.systems[lane.beyond(id)].name for lane in chart.exits[id]) or "none"
    worth = ", ".join(f"{figure.label} {figure.text}" for figure in worth_of(view, system))
    return f"{system.name}: {worth}. Lanes to: {lanes}. Unexplored lanes: {len(chart.frontier.get(id, ()))}."

"""The player's view as plain sentences, fit for a screen reader, or as JSON."""

from collections.abc import Iterator
from typing import Any

from engine.amounts import UNIT, percent, units
from engine.campaign import Campaign
from engine.economy.output import output
from engine.rules.wording import goods_text
from engine.state.colony import Colony
from engine.state.fleet import Fleet, Readiness
from engine.view import View
from engine.works.queues import listings, queue_name
from tui.news import stories, warning
from tui.summaries import units as ships
from tui.summaries import worth_of


def number(amount: int) -> int | float:
    """An amount in units, for JSON."""
    return amount / UNIT if amount % UNIT else amount // UNIT


def report_json(campaign: Campaign) -> dict[str, Any]:
    view = campaign.view
    return {
        "name": campaign.game.name,
        "turn": view.turn,
        "stock": {good: number(_held(view, good)) for good in view.rules.resources},
        "colonies": [{**_facts(view, colony), "shares": colony.shares} for colony in view.empire.colonies],
        "warnings": _warnings(campaign),
        "lean_seasons": [{"good": s.good, "first": s.first, "last": s.last} for s in view.seasons],
        "news": [story.text for story in stories(view)],
    }


def report_text(campaign: Campaign) -> Iterator[str]:
    view, forecast = campaign.view, campaign.forecast
    yield f"{campaign.game.name}: Turn {view.turn}"
    yield from _section("Warnings", _warnings(campaign))
    yield from _section(
        "Lean seasons",
        [
            f"{view.rules.resources[s.good].name} MULEs yield {view.rules.lean.yields}% "
            f"on turns {s.first} to {s.last}."
            for s in view.seasons
        ],
    )
    yield from _section("News", [story.text for story in stories(view)])
    yield from _section(
        "Stocks",
        [
            f"{resource.name}: {units(_held(view, good))}, next turn {units(forecast.ledger[good].closing)}."
            + (" Short." if good in forecast.short else "")
            for good, resource in view.rules.resources.items()
        ],
    )
    yield from _section(
        "Colonies", [line for colony in view.empire.colonies for line in _colony(campaign, colony)]
    )
    yield from _section("Projects", list(_projects(campaign)))
    yield from _section("Fleets", [_fleet(view, fleet) for fleet in view.empire.fleets])
    yield from _section("Explored", [_system(view, system) for system in view.chart.systems])


def _warnings(campaign: Campaign) -> list[str]:
    return [warning(campaign.view, harm) for harm in campaign.forecast.harms]


def _held(view: View, good: str) -> int:
    return sum(stock.get(good, 0) for stock in (view.empire.stock, *(c.stock for c in view.empire.colonies)))


def _section(heading: str, lines: list[str]) -> list[str]:
    return ["", heading, *(f"  {line}" for line in lines)] if lines else []


def _facts(view: View, colony: Colony) -> dict[str, Any]:
    system = view.chart.systems[colony.system]
    return {
        "name": system.name,
        "census": colony.census,
        "morale": colony.morale,
        "productivity": colony.productivity,
        "output": output(view.estate(colony)).value,
    }


def _colony(campaign: Campaign, colony: Colony) -> Iterator[str]:
    facts = _facts(campaign.view, colony)
    yield f"{facts.pop('name')}: {', '.join(f'{key.capitalize()} {value}' for key, value in facts.items())}."
    for line in (*campaign.forecast.regions(colony.system), *campaign.forecast.mules(colony.system)):
        if line.full:
            held_back = f", held to {percent(line.rate)} by {line.limit}" if line.limit else ""
            yield f"  {line.name}: {units(line.made)} {line.makes}{held_back}."


def _projects(campaign: Campaign) -> Iterator[str]:
    view = campaign.view
    for queue, projects in view.empire.queues():
        for listing in listings(view, queue) if projects else ():
            finish = campaign.now.finishing.get(listing.project.id)
            if finish is None:
                when = "paused" if listing.project.paused else "will be dropped"
            else:
                when = f"done on turn {finish.turn}" if finish.turn else f"waits for {finish.waits_for}"
            cost = goods_text(view.rules, listing.cost)
            yield f"{queue_name(view, queue)}: {listing.name}, for {cost}; {when}."


def _fleet(view: View, fleet: Fleet) -> str:
    systems = view.chart.systems
    squads = ships(view.rules, fleet)
    doing = fleet.task if fleet.readiness is Readiness.ACTIVE else fleet.readiness
    bound = "" if fleet.destination is None else f" at {systems[fleet.destination].name}"
    return f"Fleet {fleet.id} at {systems[fleet.system].name}: {squads}. Orders: {doing}{bound}."


def _system(view: View, id: int) -> str:
    chart, system = view.chart, view.chart.systems[id]
    lanes = ", ".join(chart.systems[lane.beyond(id)].name for lane in chart.exits[id]) or "none"
    worth = ", ".join(f"{figure.label} {figure.text}" for figure in worth_of(view, system))
    return f"{system.name}: {worth}. Lanes to: {lanes}. Unexplored lanes: {len(chart.frontier.get(id, ()))}."

"""Builds the parties, from what is left once the price of the next peace is put by."""

from collections import Counter

from sparring.seat import Seat, Table
from sparring.snatch.census import own_census
from sparring.snatch.parties import MARINE_STRENGTH, MARINES, REIVER, SHIPS, TROOPS, garrison
from sparring.snatch.strikes import Strikes
from sparring.warlike.home import buy_smithore

_FEWEST_PARTIES, _CENSUS_A_PARTY = 12, 3.5  # that it wants
_UPKEEP = 0.55  # the share of its income at which it builds no more ships
_TURNS_WORK = 40  # credits' worth that the home can build in a turn
_SHIPYARD = 12  # the industry that needs no labour
_YARD, _YARDS = 9, 3  # the Output at which another colony builds parties too, and how many do
_MARINE = 2  # its cost
_PARTY = SHIPS * REIVER.cost + TROOPS * _MARINE
_RICH = 60  # spare credits, from which the governors may have the home
_AGRICULTURE = 8  # percent of the home's labour


def set_labour(seat: Seat, *, industry: int, research: int = 0) -> None:
    rest = {"industry": industry, "research": research, "agriculture": _AGRICULTURE}
    seat.give("set_shares", systems=[seat.home], weights=rest | {"commerce": 100 - sum(rest.values())})


def build_parties(seat: Seat, reiver: str, strikes: Strikes, reserve: float) -> None:
    marines_wanted = Counter(strikes.marines_wanted)
    for colony in seat.view["colonies"]:
        if (restless := colony["restless"]) and restless["revolt_chance"] and colony["productivity"]:
            marines_wanted[colony["system"]] += garrison(colony) - int(restless["garrison"] / MARINE_STRENGTH)
    for system, count in marines_wanted.items():
        if count and system != seat.home and not unit_orders(seat, system):
            order_units(seat, system, MARINES, min(count, TROOPS))
    books = seat.game.books()["ledger"]["credits"]
    spare = books["opening"] - books["upkeep"] - books["invested"] - books["used"]
    spare -= max(0, reserve - books["made"])
    ships = sum(fleet["units"].get(reiver, 0) for fleet in seat.view["fleets"])
    wanted = SHIPS * max(_FEWEST_PARTIES, own_census(seat) / _CENSUS_A_PARTY)
    growing = ships < wanted and books["upkeep"] < _UPKEEP * books["made"]
    if unit_orders(seat, seat.home) < 2:
        spare -= _build_at_home(seat, reiver, strikes, int(min(spare, _TURNS_WORK)), growing=growing)
    yards = [colony for colony in seat.view["colonies"][1:] if colony["output"] >= _YARD and growing]
    for colony in sorted(yards, key=lambda colony: -colony["output"])[:_YARDS]:
        if spare > _TURNS_WORK and not unit_orders(seat, colony["system"]):
            order_units(seat, colony["system"], reiver, SHIPS)
            order_units(seat, colony["system"], MARINES, TROOPS)
            spare -= _PARTY
    if growing:
        buy_smithore(seat)
    if not growing and spare > _RICH:
        seat.give("govern", layers=["queues", "sliders"], systems=[seat.home])
    else:
        set_labour(
            seat, industry=industry_share(seat.view["colonies"][0], books["made"] - books["upkeep"] + spare)
        )


def _build_at_home(seat: Seat, reiver: str, strikes: Strikes, budget: int, *, growing: bool) -> int:
    """Orders Marines for the empty berths at home, and ships with the rest. Returns what that costs."""
    waiting = Counter[str]()
    for fleet in seat.view["fleets"]:
        if fleet["system"] == seat.home and fleet["id"] not in strikes.posts:
            waiting.update(fleet["units"])
    berths = REIVER.carries * (waiting[reiver] + growing * SHIPS * budget / _PARTY)
    marines = max(0, min(budget // _MARINE, int(berths - waiting[MARINES])))
    ships = max(0, budget - marines * _MARINE) // REIVER.cost * growing
    order_units(seat, seat.home, MARINES, marines)
    order_units(seat, seat.home, reiver, ships)
    return marines * _MARINE + ships * REIVER.cost


def industry_share(home: Table, credits: float) -> int:
    """Returns the share of the home's labour whose industry would match next turn's credits."""
    lacking = max(0, min(credits - 15, _TURNS_WORK) - _SHIPYARD)
    return int(max(3, min(30, 25 * (lacking / max(1, home["output"])) ** 2)))


def unit_orders(seat: Seat, system: int) -> int:
    names = (project["name"] for project in seat.view["projects"] if project["system"] == system)
    return sum(REIVER.name in name or "Marines" in name for name in names)


def order_units(seat: Seat, system: int, design: str, count: int) -> None:
    if count > 0:
        seat.give("add_project", queue={"system": system}, plan={"kind": "unit", "what": design}, count=count)

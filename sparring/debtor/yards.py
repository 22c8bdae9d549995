"""Spends on Productivity, then on boats and Marines, and on defences once it is rich."""

from collections import Counter

from sparring.seat import Seat
from sparring.snatch.census import own_census
from sparring.snatch.parties import MARINES, REIVER
from sparring.snatch.yards import industry_share, order_units, set_labour, unit_orders
from sparring.warlike.home import buy_smithore

_BOAT = 8  # credits, with its Marines
_FEWEST, _MOST, _A_CENSUS = 70, 100, 1.4  # the boats that it wants
_RICH, _MORE = 1500, 40  # spare credits, and the boats that it adds once it has them
_UPKEEP = 0.55  # the share of its income at which it builds no more
_TURNS_WORK, _MOST_MARINES = 56, 20  # credits' worth that the home builds in a turn, and Marines in an order
_YARD, _YARDS, _BATCH = 9, 4, 2  # the Output at which another colony builds boats, how many do, and how many
_ARMED = 30  # boats, until which only the quickest Productivity is worth buying
_QUICK, _SLOW = 10, 22  # credits for each point of output, the most that it pays for Productivity
_FORTIFYING, _WALLS_PURSE = 50, 700  # the turn, and the spare credits, after which it builds defences
_SHIELD, _WORTH_WALLS = 4, 3  # the levels that it wants, at a colony of this Census


def build(seat: Seat, reiver: str, boats: int, lacking: Counter[int]) -> None:
    books = seat.game.books()["ledger"]["credits"]
    spare = books["opening"] - books["upkeep"] - books["invested"] - books["used"]
    wanted = max(_FEWEST, min(_MOST, _A_CENSUS * own_census(seat))) + _MORE * (spare > _RICH)
    growing = boats < wanted and books["upkeep"] < _UPKEEP * books["made"]
    spare = _raise_productivity(seat, spare, _QUICK if boats < _ARMED else _SLOW)
    outlying = seat.view["colonies"][1:]
    for colony in outlying:
        if colony["productivity"] and not unit_orders(seat, system := colony["system"]):
            order_units(seat, system, MARINES, min(lacking[system], colony["output"] // 2 + 1))
    if unit_orders(seat, seat.home) < 2:
        count = int(max(0, min(spare, _TURNS_WORK)) // _BOAT) * growing
        order_units(seat, seat.home, MARINES, min(_MOST_MARINES, REIVER.carries * count + lacking[seat.home]))
        order_units(seat, seat.home, reiver, count)
        spare -= _BOAT * count
    for colony in sorted(outlying, key=lambda colony: -colony["output"])[:_YARDS]:
        if growing and colony["output"] >= _YARD and spare > 30 and not unit_orders(seat, colony["system"]):
            order_units(seat, colony["system"], MARINES, REIVER.carries * _BATCH)
            order_units(seat, colony["system"], reiver, _BATCH)
            spare -= _BOAT * _BATCH
    if spare > _WALLS_PURSE and seat.turn > _FORTIFYING:
        _fortify(seat)
    if growing:
        buy_smithore(seat)
        purse = books["made"] - books["upkeep"] + spare
        set_labour(seat, industry=industry_share(seat.view["colonies"][0], purse))
    else:
        seat.give("govern", layers=["queues", "sliders"], systems=[seat.home])


def _building(seat: Seat, name: str) -> set[int]:
    return {project["system"] for project in seat.view["projects"] if name in project["name"]}


def _raise_productivity(seat: Seat, spare: float, dearest: float) -> float:
    """Buys the levels that repay soonest, and returns the credits that are left."""
    busy = _building(seat, "Productivity")
    levels = [
        (price / max(1.5, colony["output"] / max(1, level)), price, colony["system"])
        for colony in seat.view["colonies"]
        for level, price in [(colony["productivity"], 10 * (colony["productivity"] + 1))]
        if level < colony["census"] and not colony["restless"] and colony["system"] not in busy
    ]
    for rate, price, system in sorted(levels):
        if rate <= dearest and price <= spare:
            seat.give("add_project", queue={"system": system}, plan={"kind": "productivity"})
            spare -= price
    return spare


def _fortify(seat: Seat) -> None:
    busy = _building(seat, "Defences")
    bare = {s["id"] for s in seat.view["systems"] if s["defenders"] and s["defenders"]["shield"] < _SHIELD}
    for colony in seat.view["colonies"][1:]:
        if colony["system"] in bare - busy and colony["census"] >= _WORTH_WALLS:
            plan = {"kind": "building", "what": "defences"}
            seat.give("add_project", queue={"system": colony["system"]}, plan=plan)

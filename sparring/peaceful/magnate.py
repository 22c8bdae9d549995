"""Trades and allies as the statesman does, and turns the hoard into score: great works, then anything."""

from sparring.peaceful.courting import credits, hand_over
from sparring.peaceful.statesman import Statesman
from sparring.seat import Seat, Table

_BUILDING = 50  # the turn from which it builds great works
_PURSE = 300  # credits that it keeps for votes and for peace
_SPREE = 8  # turns left, from which it buys whatever scores
_POINTS = {"productivity": 5}  # and a building scores a twentieth of its cost


class Magnate:
    race = "ilune"

    def __init__(self) -> None:
        self._statesman = Statesman()

    def __call__(self, seat: Seat) -> None:
        self._statesman(seat)
        if not seat.colonies or seat.turn < _BUILDING:
            return
        seat.give("set_budget", percent=100)
        spare = _build_a_great_work(seat, credits(seat) - _PURSE)
        if seat.view["race"]["turns_left"] <= _SPREE:
            _buy_score(seat, spare)
        hand_over(seat)


def _build_a_great_work(seat: Seat, spare: float) -> float:
    """Queues the dearest that it can pay for, and returns the credits that are left."""
    works = [o for o in seat.game.offers(look_ahead=False) if o["plan"]["kind"] == "great_work"]
    if any(project["name"] == work["name"] for project in seat.view["projects"] for work in works):
        return 0
    for work in sorted(works, key=lambda work: -work["cost"]["credits"]):
        if work["cost"]["credits"] <= spare and seat.give("add_project", queue={}, plan=work["plan"]):
            return float(spare - work["cost"]["credits"])
    return spare


def _buy_score(seat: Seat, spare: float) -> None:
    wishes: list[tuple[Table, Table]] = []
    for colony in seat.view["colonies"]:
        system = {"system": colony["system"]}
        for queue in (system, system | {"planet": colony["sites"][0]["planet"]}):
            offers = seat.game.offers(**queue, look_ahead=False)
            useful = [
                o for o in offers if o["plan"]["kind"] in ("productivity", "building") and not o["refusal"]
            ]
            wishes += [(queue, max(useful, key=_points_a_credit))] if useful else []
    for queue, offer in sorted(wishes, key=lambda wish: -_points_a_credit(wish[1])):
        price = offer["cost"].get("credits", 0)
        if price <= spare and seat.give("add_project", queue=queue, plan=offer["plan"]):
            spare -= price


def _points_a_credit(offer: Table) -> float:
    cost = sum(offer["cost"].values())
    return float(_POINTS.get(offer["plan"]["kind"], cost / 20) / cost)

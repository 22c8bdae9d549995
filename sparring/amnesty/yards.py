"""Turns a hoard into more boats, at every colony that can build them."""

from sparring.seat import Seat
from sparring.snatch.census import own_census
from sparring.snatch.parties import MARINES, REIVER
from sparring.snatch.yards import order_units, unit_orders

_BOAT = 8  # credits, with its Marines
_A_CENSUS = 3.5  # the boats that it wants
_UPKEEP = 0.45  # the share of its income at which it builds no more
_PURSE = 120  # credits that it leaves for the other yards
_OUTPUT = 5  # of a colony, for each boat in an order


def build_more(seat: Seat, reiver: str, boats: int) -> None:
    books = seat.game.books()["ledger"]["credits"]
    if boats >= _A_CENSUS * own_census(seat) or books["upkeep"] >= _UPKEEP * books["made"]:
        return
    spare = books["opening"] - books["upkeep"] - books["invested"] - books["used"] - _PURSE
    for colony in sorted(seat.view["colonies"], key=lambda colony: -colony["output"]):
        count = int(min(colony["output"] / _OUTPUT, spare / _BOAT))
        if count > 0 and not unit_orders(seat, colony["system"]):
            order_units(seat, colony["system"], MARINES, REIVER.carries * count)
            order_units(seat, colony["system"], reiver, count)
            spare -= _BOAT * count
    seat.look()

"""Pays for peace by the longest tribute that the rules allow, since a new war cancels what is left of it."""

from math import ceil

from sparring.peaceful.courting import credits
from sparring.seat import ME, Seat, Table
from sparring.snatch.truces import price_of_peace, spoils

_ARMISTICE = [{"kind": "treaty", "treaty": "armistice"}]
_TURNS = 20
_PREMIUMS = (1.34, 1.5, 1.8)  # times the price, that it tries in turn: a promise counts for less than cash
_SIEGE = 2  # turns of war that it bears to see a shield fall
_WORTH_A_SIEGE = 5


def settle(seat: Seat) -> list[int]:
    """Heeds each warning and ends each war that it can. Returns the rivals with which it tried for peace."""
    tried = []
    for relation in seat.view["relations"]:
        other, warning = relation["other"], relation["their_warning"]
        if not relation["war"]:
            if warning and warning["until"] >= seat.turn:
                seat.give("answer_warning", other=other, heed=True)
        elif not _besieging(seat, relation):
            if terms := _terms(seat, relation):
                seat.give("offer_deal", other=other, **terms)
            seat.look()
            tried.append(other)
    return tried


def _besieging(seat: Seat, relation: Table) -> bool:
    if relation["aggressor"] != ME or seat.turn - relation["began"] > _SIEGE:
        return False
    invaded = {fleet["system"] for fleet in seat.view["fleets"] if fleet["task"] == "invade"}
    sieges = [
        s["defenders"] for s in seat.view["systems"] if s["id"] in invaded and s["owner"] == relation["other"]
    ]
    falling = [defenders for defenders in sieges if defenders["batteries"] and defenders["shield"] <= 1]
    return bool(sum(1 + defenders["militia"] / 1.5 for defenders in falling) >= _WORTH_A_SIEGE)


def _terms(seat: Seat, relation: Table) -> Table | None:
    other = relation["other"]
    judgement = seat.game.weigh_deal(other, gives=_ARMISTICE)["judgement"]
    if not judgement:
        return None
    price = -judgement["value"]
    if price <= 0:
        return {"gives": _ARMISTICE, "takes": spoils(seat, other)}
    if relation["aggressor"] == ME or credits(seat) < price:
        for premium in _PREMIUMS:
            gives = [
                *_ARMISTICE,
                {"kind": "tribute", "amount": ceil(price * premium / _TURNS), "turns": _TURNS},
            ]
            if seat.game.weigh_deal(other, gives=gives)["accepts"]:
                return {"gives": gives}
    return price_of_peace(seat, other)

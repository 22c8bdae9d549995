"""Ends every war at once, and keeps a truce with each rival that might begin one."""

from collections.abc import Collection

import engine
from sparring.peaceful.courting import credits
from sparring.seat import Seat, Table
from sparring.snatch.census import count_may_begin, is_counting

_ARMISTICE = [{"kind": "treaty", "treaty": "armistice"}]
_GRACE, _COALITIONS = 35, 69  # the last turns before rivals, and coalitions, can turn on it
_COUNT = 8  # turns
_BOILING = 92  # the Tension from which a war may begin by itself
_MOST_CEDED = 4  # colonies, for a peace that it cannot otherwise pay for


def make_peace(seat: Seat) -> None:
    """Signs an Armistice with every enemy, and takes all that each will give for it."""
    for other in sorted(seat.enemies):
        if seat.game.weigh_deal(other, gives=_ARMISTICE)["accepts"]:
            seat.give("offer_deal", other=other, gives=_ARMISTICE, takes=spoils(seat, other))
        elif terms := price_of_peace(seat, other):
            seat.give("offer_deal", other=other, **terms)
        seat.look()


def spoils(seat: Seat, other: int) -> list[Table]:
    """Returns the largest colonies that a beaten enemy would cede, and credits for the rest of its wish."""
    takes: list[Table] = []

    def weigh(*more: Table) -> Table:
        return seat.game.weigh_deal(other, gives=_ARMISTICE, takes=[*takes, *more])

    theirs = [system for system in seat.view["systems"] if system["owner"] == other]
    for system in sorted(theirs, key=lambda system: -system["defenders"]["militia"]):
        if weigh(colony := {"kind": "colony", "system": system["id"]})["accepts"]:
            takes.append(colony)
    left = weigh()["judgement"]["value"]
    sums = ({"kind": "credits", "amount": int(left * part)} for part in (0.9, 0.6, 0.4, 0.2, 0.1))
    money = next((item for item in sums if item["amount"] and weigh(item)["accepts"]), None)
    return [*takes, money] if money else takes


def price_of_peace(seat: Seat, other: int) -> Table | None:
    """Returns the terms on which an enemy would sign, with as few colonies in them as will do."""
    gives = list(_ARMISTICE)
    spare = sorted(seat.view["colonies"][1:], key=lambda colony: colony["census"] / (10 + colony["output"]))
    verdict = seat.game.weigh_deal(other, gives=gives)
    for colony in spare[:_MOST_CEDED]:
        if verdict["accepts"] or verdict["asking"]:
            break
        item = {"kind": "colony", "system": colony["system"]}
        if (sweeter := seat.game.weigh_deal(other, gives=[*gives, item]))["judgement"]:
            gives.append(item)
            verdict = sweeter
    terms: Table | None = {"gives": gives} if verdict["accepts"] else verdict["asking"]
    return terms


def renew_truces(seat: Seat, struck: Collection[int], *, finishing: bool) -> None:
    """Declares war and makes peace on one turn, which costs less than a warning asks."""
    if seat.turn < _GRACE or is_counting(seat):
        return
    due = finishing or count_may_begin(seat)
    silent = {leader["seat"] for leader in seat.view["leaders"] if leader["personality"] == "treacherous"}
    for relation in seat.view["relations"]:
        other = relation["other"]
        if relation["war"] or other in struck or relation["truce"] > (_COUNT if due else 1):
            continue
        looming = relation["their_warning"] or other in silent or relation["tension"] >= _BOILING
        if (due or looming or seat.turn >= _COALITIONS) and (terms := _price_of_truce(seat, other)):
            paid = sum(item["amount"] for item in terms["gives"] if item["kind"] == "credits")
            if paid <= credits(seat) and seat.give("declare_war", other=other):
                seat.give("offer_deal", other=other, **terms)


def _price_of_truce(seat: Seat, other: int) -> Table | None:
    trial = seat.game.copy()  # only to read the price: nothing in a deal is rolled
    try:
        trial.give("declare_war", other=other)
    except engine.Refused:
        return None
    verdict = trial.weigh_deal(other, gives=_ARMISTICE)
    terms: Table | None = {"gives": _ARMISTICE} if verdict["accepts"] else verdict["asking"]
    return terms

"""Allies with everyone early, to be elected by old friends or else to share their victory."""

from sparring.peaceful.courting import (
    PACTS,
    buy,
    court,
    credits,
    give_gift,
    hand_over,
    keep_the_peace,
    rivals,
)
from sparring.peaceful.landlord import buy_colony
from sparring.peaceful.merchant import buy_maps, send_convoys
from sparring.seat import ME, Seat, Table

_WOOING = 24  # the turn from which it pays for Alliances
_PRICE = 400  # credits, the most that it pays for one
_SAVING = 76  # the turn from which governors are held back
_PURSE = 2500  # credits that it saves for votes and colonies
_WITHIN_A_GIFT = range(21, 36)  # Tensions that a gift brings within the limit of an Alliance
_SHOPPING = 12  # turns left, from which it buys the Census that a shared victory needs
_LEAST_SHARE = 0.78  # of an ally's Census, with a margin over what the rules ask


class Statesman:
    race = "ilune"  # who are charming, and gain by every Trade treaty

    def __call__(self, seat: Seat) -> None:
        _befriend_everyone(seat)


def _befriend_everyone(seat: Seat) -> None:
    if not seat.colonies:
        return
    seat.give("set_budget", percent=40 if seat.turn >= _SAVING and credits(seat) < _PURSE else 100)
    keep_the_peace(seat, allies=True, loyal=True)
    left = _canvass(seat)
    for rival in sorted(rivals(seat), key=lambda rival: rival["census"]):
        other = rival["other"]
        if left == 1:
            give_gift(seat, rival)
        if left is not None and _buy_vote(seat, rival, left):
            continue
        if _outgrows_us(seat, rival) and buy_colony(seat, other, credits(seat)):
            continue
        wooing = seat.turn >= _WOOING and "alliance" not in rival["treaties"]
        if wooing and rival["tension"] in _WITHIN_A_GIFT and seat.turn >= 2 * _WOOING:
            give_gift(seat, rival)
        buy_maps(seat, other)
        price = credits(seat) if rival["war"] or seat.turn >= _SAVING else min(credits(seat), _PRICE)
        court(seat, rival, (*PACTS, "alliance") if wooing else PACTS, pay=price)
    send_convoys(seat)
    hand_over(seat)


def _canvass(seat: Seat) -> int | None:
    """Stands for ruler and obliges every sponsor. Returns the turns to its election, if one is coming."""
    if not (council := seat.view["council"]):
        return None
    if council["may_stand"]:
        seat.give("stand_for_ruler")
    for motion in council["agenda"]:
        if motion["resolution"] and motion["target"] is None:
            seat.give("cast_vote", vote="for", resolution=motion["resolution"])
    standing = any(motion["candidate"] == ME for motion in council["agenda"])
    return council["meets"] - seat.turn if standing else None


def _buy_vote(seat: Seat, rival: Table, left: int) -> bool:
    """A friend's vote is cheap, and safe from other buyers once it is bought."""
    most = credits(seat) if left == 0 else credits(seat) / 2
    return buy(seat, rival["other"], [{"kind": "backing", "empire": ME, "vote": "for"}], most)


def _outgrows_us(seat: Seat, rival: Table) -> bool:
    race = seat.view["race"]
    own = next(empire["census"] for empire in race["empires"] if empire["seat"] == ME)
    ending = race["turns_left"] <= _SHOPPING or bool(race["countdowns"])
    return ending and "alliance" in rival["treaties"] and own < _LEAST_SHARE * rival["census"]

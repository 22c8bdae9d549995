"""Makes friends of everyone, allies with them as the election nears, and buys the votes that it lacks."""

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
from sparring.seat import ME, Seat, Table

_FIRST_ELECTION = 96
_SAVING = 40  # turns before the election, from which governors are held back
_WOOING = 14  # and from which it seeks Alliances
_PAYING = 3  # and from which it pays for them
_PURSE = 1300  # credits kept for Alliances, gifts and votes


def buy_the_council(seat: Seat, *, growing: bool = True) -> None:
    if not seat.colonies:
        return
    council = seat.view["council"]
    left = _turns_to_election(seat)
    seat.give("set_budget", percent=40 if left <= _SAVING and credits(seat) < 2 * _PURSE else 100)
    keep_the_peace(seat, allies=left <= _WOOING)
    if council:
        _vote_with_sponsors(seat, council)
        if council["may_stand"]:
            seat.give("stand_for_ruler")
    by_size = sorted(rivals(seat), key=lambda rival: rival["census"])
    for rival in by_size:
        if left == 1:
            give_gift(seat, rival)
        if left == 0 and _buy_vote(seat, rival["other"]):
            continue
        # The largest will not be bought, but its people can be, and their votes with them.
        spare = credits(seat) - (_PURSE if left > 1 else _PURSE / 2 * left)
        if growing and rival is by_size[-1] and not rival["war"] and buy_colony(seat, rival["other"], spare):
            continue
        treaties = (*PACTS, "alliance") if left <= _WOOING else PACTS
        court(seat, rival, treaties, pay=credits(seat) if left <= _PAYING or rival["war"] else 0)
    hand_over(seat, *["expansion"] * (not growing))


def _turns_to_election(seat: Seat) -> int:
    council = seat.view["council"]
    meets: int = council["meets"] if council else 10 * _FIRST_ELECTION
    while meets < _FIRST_ELECTION:
        meets += 12
    return meets - seat.turn


def _vote_with_sponsors(seat: Seat, council: Table) -> None:
    """A sponsor is grateful for a vote, and only a target resents one."""
    for motion in council["agenda"]:
        if motion["resolution"] and motion["target"] is None:
            seat.give("cast_vote", vote="for", resolution=motion["resolution"])


def _buy_vote(seat: Seat, other: int) -> bool:
    return buy(seat, other, [{"kind": "backing", "empire": ME, "vote": "for"}], credits(seat))

"""Puts an Enforced Peace to the Council, and buys the votes that it needs."""

from sparring.peaceful.courting import buy, credits
from sparring.seat import ME, Seat, Table

_VOTE = [{"kind": "vote", "resolution": "peace", "vote": "for"}]
_LOBBYING = 1  # turns before the meeting from which it buys votes


def motion(seat: Seat) -> Table | None:
    agenda = seat.view["council"]["agenda"] if seat.view["council"] else []
    return next((item for item in agenda if item.get("resolution") == "peace"), None)


def turns_to_meeting(seat: Seat) -> int:
    return int(seat.view["council"]["meets"]) - seat.turn


def lobby(seat: Seat) -> None:
    council = seat.view["council"]
    if council and council["may_propose"] and not motion(seat):
        seat.give("propose_resolution", resolution="peace")
        seat.look()
    if not (peace := motion(seat)) or turns_to_meeting(seat) > _LOBBYING:
        return
    seat.give("cast_vote", resolution="peace", vote="for")
    seat.look()
    for voter in sorted(peace["voters"], key=lambda voter: -sum(r["value"] for r in voter["reasons"])):
        needed = voter["vote"] == "defy" or not (motion(seat) or peace)["passes"]
        if voter["seat"] not in {ME, *seat.enemies} and voter["vote"] != "for" and needed:
            buy(seat, voter["seat"], _VOTE, credits(seat))
            seat.look()


def bound(seat: Seat) -> set[int]:
    """Returns the rivals whose wars the peace would end, as the votes stand."""
    peace = motion(seat)
    voters = peace["voters"] if peace and peace["passes"] else []
    return {voter["seat"] for voter in voters if voter["vote"] != "defy"} - {ME}

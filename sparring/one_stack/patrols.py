"""Keeps raiders off the colonies that are too young to build their own patrols."""

from collections import Counter

from sparring.seat import Seat

_CORVETTE = "macedon"
_LENT = 6


def post_patrols(seat: Seat) -> None:
    """Puts idle corvettes on patrol, and lends some from the largest patrol to one bare colony."""
    patrols = [fleet for fleet in seat.view["fleets"] if fleet["units"].keys() == {_CORVETTE}]
    guards = Counter[int]()
    for fleet in patrols:
        post = fleet["system"] if fleet["destination"] is None else fleet["destination"]
        guards[post] += fleet["units"][_CORVETTE]
        if fleet["task"] == "hold":
            # The governor of expansion builds no Scouts that would join an idle fleet.
            seat.give("patrol", fleet=fleet["id"], system=post)
    blockaded = {trouble["system"] for trouble in seat.view["troubles"] if trouble["kind"] == "blockade"}
    bare = [system for system in sorted(seat.colonies - blockaded) if 2 * guards[system] < _LENT]
    lenders = [f for f in patrols if f["destination"] is None and f["units"][_CORVETTE] >= 2 * _LENT]
    if bare and lenders and seat.give("split_fleet", fleet=lenders[0]["id"], units={_CORVETTE: _LENT}):
        seat.give("patrol", fleet=max(fleet["id"] for fleet in seat.look()["fleets"]), system=bare[0])

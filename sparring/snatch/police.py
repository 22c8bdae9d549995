"""Keeps raiders off the colonies, with corvettes from home where a colony cannot build its own."""

from collections import Counter

from sparring.seat import Seat

_CORVETTE = "macedon"
_FEWEST, _SENT = 3, 5  # corvettes that will do for a colony, and that are sent to a bare one
_RANGE = 4  # jumps from home
_BATCH = 12  # the most in one order


def police(seat: Seat) -> None:
    guards, raiders = Counter[int](), Counter[int]()
    for seen in seat.view["sightings"]:
        raiders[seen["system"]] += seen["strength"] * (seen["owner"] is None)
    for fleet in seat.view["fleets"]:
        if fleet["units"].keys() == {_CORVETTE}:
            post = fleet["system"] if fleet["destination"] is None else fleet["destination"]
            guards[post] += fleet["units"][_CORVETTE]
            if fleet["task"] == "hold" and post != seat.home:
                seat.give("patrol", fleet=fleet["id"], system=post)
    pool, spare = _pool(seat)
    jumps, lacking = seat.jumps_from(seat.home), 0
    for colony in sorted(seat.view["colonies"][1:], key=lambda colony: -colony["census"]):
        system = colony["system"]
        if colony["productivity"]:
            seat.give("keep_patrolled", system=system)
        if jumps.get(system, _RANGE + 1) > _RANGE or guards[system] >= max(_FEWEST, raiders[system] + 1):
            continue
        count = int(_SENT + 1.4 * raiders[system])
        if count > spare:
            lacking += count
            continue
        spare -= count
        split = seat.give("split_fleet", fleet=pool, units={_CORVETTE: count})
        patrol = max(fleet["id"] for fleet in seat.look()["fleets"]) if split else pool
        seat.give("wake", fleet=patrol)
        seat.give("patrol", fleet=patrol, system=system)
    if lacking and not any("Macedon" in name for name in seat.queued_at_home):
        seat.build_at_home(_CORVETTE, min(_BATCH, max(_FEWEST, lacking - spare)))


def _pool(seat: Seat) -> tuple[int | None, int]:
    """Returns the fleet at home that has most corvettes, and how many."""
    here = [
        f for f in seat.view["fleets"] if f["system"] == seat.home and f["destination"] in (None, seat.home)
    ]
    counts = {fleet["id"]: fleet["units"].get(_CORVETTE, 0) for fleet in here}
    return max(counts.items(), key=lambda pair: pair[1], default=(None, 0))

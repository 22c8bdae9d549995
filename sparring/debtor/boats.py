"""Keeps each Reiver as a fleet of its own, so that a landing can be of any size."""

from collections import Counter

from sparring.seat import Seat, Table
from sparring.snatch.parties import MARINES, REIVER, garrison


def aboard(fleet: Table) -> int:
    return int(fleet["units"].get(MARINES, 0))


def launch(seat: Seat, reiver: str) -> tuple[list[Table], Counter[int]]:
    """Divides and loads the Reivers. Returns them, and the Marines that each colony still lacks."""
    _divide(seat, reiver)
    boats = [fleet for fleet in seat.view["fleets"] if reiver in fleet["units"]]
    lacking = Counter[int]()
    for colony in seat.view["colonies"]:
        here = [fleet for fleet in seat.view["fleets"] if fleet["system"] == colony["system"]]
        moored = sorted((fleet for fleet in here if reiver in fleet["units"]), key=aboard)
        ashore = [fleet for fleet in here if reiver not in fleet["units"] and aboard(fleet)]
        spare = _load(seat, moored, ashore, sum(map(aboard, ashore)) - garrison(colony))
        lacking[colony["system"]] = sum(REIVER.carries - aboard(boat) for boat in moored) - spare
    return boats, lacking


def _divide(seat: Seat, reiver: str) -> None:
    divided = False
    for fleet in seat.view["fleets"]:
        ships, marines = fleet["units"].get(reiver, 0), aboard(fleet)
        mixed = bool(fleet["units"].keys() - {reiver, MARINES})
        if ships > 1 or (ships and mixed):
            seat.give("wake", fleet=fleet["id"])
            for _ in range(ships if mixed else ships - 1):
                troops = {MARINES: min(REIVER.carries, marines)} if marines > 0 else {}
                seat.give("split_fleet", fleet=fleet["id"], units={reiver: 1} | troops)
                marines -= REIVER.carries
            divided = True
    if divided:
        seat.look()


def _load(seat: Seat, moored: list[Table], ashore: list[Table], spare: int) -> int:
    """Lands the garrison that a colony lacks, or takes aboard what it can spare. Returns what is left."""
    for boat in moored:
        count = min(aboard(boat), -spare)
        if count > 0 and seat.give("split_fleet", fleet=boat["id"], units={MARINES: count}):
            boat["units"][MARINES] -= count
            spare += count
    for boat in reversed(moored):
        if not boat["strength"] or boat["task"] == "reserve":
            seat.give("wake", fleet=boat["id"])
        for troops in ashore:
            count = min(spare, aboard(troops), REIVER.carries - aboard(boat))
            if count > 0 and seat.give(
                "transfer", fleet=troops["id"], into=boat["id"], units={MARINES: count}
            ):
                troops["units"][MARINES] -= count
                boat["units"][MARINES] = aboard(boat) + count
                spare -= count
    return spare

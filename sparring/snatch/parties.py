"""Forms landing parties of Reivers and Marines at the colonies, and leaves garrisons from them."""

from collections import Counter
from math import ceil

from sparring.hulls import Hull
from sparring.seat import Seat, Table

REIVER = Hull("Reiver", 4, (1, 3), defence=5, anti_ship=4, carries=2, abilities=("atmospheric", "supply"))
MARINES = "marines"
SHIPS = 4  # in a party
TROOPS = SHIPS * REIVER.carries
MARINE_STRENGTH = 3


def garrison(colony: Table) -> int:
    """Returns the Marines that keep a colony from revolt."""
    needed: float = colony["restless"]["garrison_needed"] if colony["restless"] else 0
    return ceil(needed / MARINE_STRENGTH)


def muster(seat: Seat, reiver: str) -> list[Table]:
    """Merges, loads and divides the Reivers at each colony, and returns every party."""
    for colony in seat.view["colonies"]:
        here = [fleet for fleet in seat.view["fleets"] if fleet["system"] == colony["system"]]
        parties = {fleet["id"]: Counter(fleet["units"]) for fleet in here if reiver in fleet["units"]}
        ashore = {f["id"]: f["units"].get(MARINES, 0) for f in here if f["id"] not in parties}
        _merge_the_small(seat, parties, reiver)
        _load(seat, colony, parties, ashore, reiver)
    for fleet in seat.look()["fleets"]:
        ships, troops = fleet["units"].get(reiver, 0), fleet["units"].get(MARINES, 0)
        for _ in range(min((ships + 1) // SHIPS - 1, troops // TROOPS)):
            seat.give("split_fleet", fleet=fleet["id"], units={reiver: SHIPS, MARINES: TROOPS})
    return [fleet for fleet in seat.look()["fleets"] if reiver in fleet["units"]]


def _merge_the_small(seat: Seat, parties: dict[int, Counter[str]], reiver: str) -> None:
    small = [party for party, units in parties.items() if units[reiver] < SHIPS]
    if sum(parties[party][reiver] for party in small) < SHIPS - 1:
        small += [party for party in parties if party not in small][:1]
    for party in small[1:]:
        if seat.give("merge_fleets", fleet=party, into=small[0]):
            parties[small[0]] += parties.pop(party)


def _load(
    seat: Seat, colony: Table, parties: dict[int, Counter[str]], ashore: dict[int, int], reiver: str
) -> None:
    """Lands the Marines that a restless colony lacks, or takes aboard those that it can spare."""
    spare = sum(ashore.values()) - garrison(colony)
    for party, units in parties.items():
        seat.give("wake", fleet=party)  # a shortage may have put it into reserve
        if strays := {key: count for key, count in units.items() if key not in (reiver, MARINES)}:
            seat.give("split_fleet", fleet=party, units=strays)
        landed = min(units[MARINES], -spare)
        if landed > 0 and seat.give("split_fleet", fleet=party, units={MARINES: landed}):
            spare += landed
        for fleet, marines in ashore.items():
            count = min(spare, marines, REIVER.carries * units[reiver] - units[MARINES])
            if count > 0 and seat.give("transfer", fleet=fleet, into=party, units={MARINES: count}):
                units[MARINES] += count
                ashore[fleet] -= count
                spare -= count


def is_fit(seat: Seat, party: Table, reiver: str) -> bool:
    """A party leaves home only when it is nearly whole, and then fights on for as long as it can."""
    ships, troops = party["units"][reiver], party["units"].get(MARINES, 0)
    if party["system"] == seat.home:
        return bool(ships >= SHIPS - 1 and troops >= 1.4 * ships)
    return bool(ships >= 2 and troops >= 2)

"""Weighs one rival's colonies, and shares the boats among as many as they can take together."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from sparring.debtor.boats import aboard
from sparring.seat import Seat, Table
from sparring.snatch.parties import MARINE_STRENGTH

_UNSEEN, _PATROL = 4, 20  # the strength that it expects of a guard never seen, and at most of an old one
_SHIELDED = (1, 0.85, 0.6)  # the share of its worth that a colony keeps, by the turns of its shield
_REACH, _FAR = 8, 30  # jumps: the most that a boat is sent, and to a system off the charts
_MOST_TOGETHER = 22  # boats, or a third of them all if that is more


@dataclass(frozen=True)
class Prize:
    boats: float
    marines: float
    worth: float  # about its Census, and one more

    def falls_to(self, boats: Sequence[Table]) -> bool:
        return len(boats) >= max(1, self.boats) and sum(map(aboard, boats)) >= self.marines


class Chart:
    """The jumps from every boat."""

    def __init__(self, seat: Seat, boats: Sequence[Table]) -> None:
        self._jumps = {system: seat.jumps_from(system) for system in {boat["system"] for boat in boats}}

    def away(self, boat: Table, system: int) -> int:
        return self._jumps[boat["system"]].get(system, _FAR)


@dataclass(frozen=True)
class Plan:
    prizes: dict[int, Prize]  # by system, those that the boats could take
    posts: dict[int, int]  # by boat
    jumps: int  # until the last that is needed arrives

    @property
    def worth(self) -> float:
        return sum(prize.worth for prize in self.prizes.values())


def find_prizes(seat: Seat, other: int) -> dict[int, Prize]:
    guards = Counter[int]()
    for seen in seat.view["sightings"]:
        if seen["owner"] == other:
            fresh = seen["turn"] >= seat.turn - 1
            guards[seen["system"]] += seen["strength"] if fresh else min(seen["strength"], _PATROL)
    prizes = {}
    for system in seat.view["systems"]:
        defenders = system["defenders"]
        if system["owner"] == other and defenders["shield"] < len(_SHIELDED):
            guard = guards.get(system["id"], _UNSEEN)
            prizes[system["id"]] = Prize(
                # A patrol's small hulls do little harm to a Reiver, but a stronger guard has larger ones.
                boats=min(guard / 3, 0.6 + guard / 4.2) + max(0, guard - _PATROL) / 10,
                marines=defenders["troops_needed"] / MARINE_STRENGTH,
                worth=(1 + min(10, defenders["militia"] / 1.5)) * _SHIELDED[defenders["shield"]],
            )
    return prizes


def parties(
    prizes: dict[int, Prize], boats: list[Table], chart: Chart, old: dict[int, int], reach: int, most: float
) -> dict[int, list[Table]]:
    """Gives the cheapest prizes for their worth the nearest boats, and returns each party by its prize.

    A boat prefers its `old` post, and goes no more than `reach` jumps. No party has over `most` boats.
    """
    free = {boat["id"]: boat for boat in boats}

    def cost(system: int) -> float:
        prize, nearest = prizes[system], min((chart.away(boat, system) for boat in boats), default=_FAR)
        return (max(prize.boats, prize.marines / 2) + 0.4 * nearest) / prize.worth

    found = {}
    for system in sorted(prizes, key=cost):
        group: list[Table] = []
        for boat in sorted(
            free.values(), key=lambda b: chart.away(b, system) - (old.get(b["id"]) == system) / 2
        ):
            if prizes[system].falls_to(group) or chart.away(boat, system) > reach:
                break
            group.append(boat)
        if prizes[system].falls_to(group) and len(group) <= most:
            found[system] = [free.pop(boat["id"]) for boat in group]
    return found


def posts_of(found: dict[int, list[Table]]) -> dict[int, int]:
    return {boat["id"]: system for system, party in found.items() for boat in party}


def share_out(prizes: dict[int, Prize], boats: list[Table], chart: Chart, old: dict[int, int]) -> Plan:
    """Makes up a party for each prize that it can, and spreads the other boats among them."""
    found = parties(prizes, boats, chart, old, _REACH, max(_MOST_TOGETHER, len(boats) / 3))
    posts = posts_of(found)
    jumps = max((chart.away(party[-1], system) for system, party in found.items()), default=0)
    sought = {system: prizes[system] for system in sorted(found)}
    extra = Counter[int]()
    for boat in [boat for boat in boats if boat["id"] not in posts] if sought else ():
        posts[boat["id"]] = min(sought, key=lambda system: chart.away(boat, system) + 0.7 * extra[system])
        extra[posts[boat["id"]]] += 1
    return Plan(sought, posts, jumps)

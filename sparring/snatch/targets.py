"""Weighs the rivals' colonies, and gives each party one to make for."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from sparring.seat import ME, Seat, Table
from sparring.warlike.submission import censuses

Jumps = dict[int, dict[int, int]]  # by party, and then by system
FAR = 12  # jumps, from which a colony is out of reach

_FRESH = 3  # turns for which a sighting is trusted
_PATROL = 15  # the strength that is likely to be left of an older one
_IN_SPACE, _ON_GROUND = 1.3, 1.1  # the margins that it wants
_MOST_TOGETHER = 6  # parties
_PICKY = 22  # the turn after which it prefers the largest rival, whose Census it must nearly double
# How many jumps nearer a colony is taken to be: for each Census, as a party's present target, as a colony
# of the rival that most parties are bound for, and as one of the largest rival.
_SIZE, _KEPT, _FOCUS, _LARGEST = 0.5, 0.7, 1.5, 4


@dataclass(frozen=True)
class Target:
    system: int
    owner: int
    census: float  # as its militia suggests
    guard: float
    troops_needed: float

    def falls_to(self, parties: Sequence[Table]) -> bool:
        ships, troops = (sum(party[key] for party in parties) for key in ("strength", "troop_strength"))
        return bool(ships >= _IN_SPACE * self.guard and troops >= self.troops_needed)


def find_targets(seat: Seat) -> dict[int, Target]:
    """Returns the rivals' colonies that have no shield, and so can fall in one turn."""
    guards, garrisons = Counter[tuple[int, int]](), Counter[tuple[int, int]]()
    for seen in seat.view["sightings"]:
        place, fresh = (seen["system"], seen["owner"]), seen["turn"] >= seat.turn - _FRESH
        guards[place] += seen["strength"] if fresh else min(seen["strength"], _PATROL)
        garrisons[place] += seen["troop_strength"]
    targets = {}
    for system in seat.view["systems"]:
        place, defenders = (system["id"], system["owner"]), system["defenders"]
        if system["owner"] not in (None, ME) and not defenders["shield"]:
            troops = max(1, _ON_GROUND * defenders["troops_needed"] + garrisons[place] / 2)
            targets[system["id"]] = Target(*place, max(1, defenders["militia"] / 1.5), guards[place], troops)
    return targets


def assign(
    seat: Seat, parties: list[Table], targets: dict[int, Target], jumps: Jumps, old: dict[int, int]
) -> dict[int, int]:
    """Returns each party's target. Those that can take none alone go together against the harder ones."""
    census = censuses(seat)
    largest = max((count for other, count in census.items() if other != ME), default=1) or 1
    bound = Counter(targets[system].owner for system in old.values() if system in targets)
    focus = max(bound, key=lambda other: bound[other], default=None)

    def appeal(party: int, target: Target) -> float:
        leading = _LARGEST * census.get(target.owner, 0) / largest * (seat.turn > _PICKY)
        habit = _FOCUS * (target.owner == focus) + _KEPT * (old.get(party) == target.system)
        return _SIZE * target.census + leading + habit - jumps[party][target.system]

    pairs = [
        (-appeal(party["id"], target), party["id"], system)
        for party in parties
        for system, target in targets.items()
        if jumps[party["id"]].get(system, FAR) < FAR and target.falls_to([party])
    ]
    posts: dict[int, int] = {}
    for _, party, system in sorted(pairs):
        if party not in posts and system not in posts.values():
            posts[party] = system
    hard = [target for system, target in targets.items() if system not in posts.values()]
    for target in sorted(hard, key=lambda target: target.guard - 3 * target.census):
        away = {p["id"]: jumps[p["id"]].get(target.system, FAR) for p in parties if p["id"] not in posts}
        free = sorted((p for p in parties if away.get(p["id"], FAR) < FAR), key=lambda p: away[p["id"]])
        groups = (free[:size] for size in range(2, _MOST_TOGETHER + 1))
        posts |= {party["id"]: target.system for party in next(filter(target.falls_to, groups), [])}
    return posts

"""Raises small landing parties that carry their own provisions, and gives each a colony to take."""

from collections import Counter

from sparring.hulls import Hull
from sparring.seat import Seat, Table
from sparring.warlike.home import buy_smithore

RANGER = Hull("Ranger", 2, (1, 4), defence=3, anti_ship=3, carries=1, abilities=("atmospheric", "supply"))
_MARINES = "marines"
_SHIPS, _TROOPS = 6, 3  # in a squad
_FEWEST, _MOST = 8, 14  # squads
_POOR, _RICH = 40, 200  # credits in hand, below which it orders none and above which it wants more
_KEPT = 2  # jumps that a squad's present target is taken to be nearer
_CROWDED = 9  # and that a victim with its share of the squads is taken to be farther


class Squads:
    def __init__(self) -> None:
        self._ids: set[int] = set()
        self._wanted = _FEWEST

    @property
    def lacking(self) -> int:
        return self._wanted - len(self._ids)

    def fleets(self, seat: Seat) -> list[Table]:
        return [fleet for fleet in seat.view["fleets"] if fleet["id"] in self._ids]

    def raise_more(self, seat: Seat, ranger: str) -> None:
        """Makes squads of the Rangers and Marines at home, and orders those that are lacking."""
        kit = Counter({ranger: _SHIPS, _MARINES: _TROOPS})
        self._ids &= {fleet["id"] for fleet in seat.view["fleets"] if fleet["troop_strength"]}
        for fleet in seat.view["fleets"]:
            if kit.keys() & fleet["units"].keys():
                seat.give("wake", fleet=fleet["id"])  # a shortage may have put it into reserve
        for _ in range(self.lacking):
            if not kit <= _units(self._idle(seat)):
                break
            self._ids.add(_draw(seat, self._idle(seat), kit))
        credits, held = seat.view["stock"]["credits"], _units(self._idle(seat))
        if credits > _RICH:
            self._wanted = min(_MOST, max(self._wanted, len(self._ids) + 2))
        if self.lacking <= 0 or credits < _POOR:
            return
        buy_smithore(seat)
        for key, name in (ranger, RANGER.name), (_MARINES, "Marines"):
            count = min(self.lacking * kit[key] - held[key], 2 * kit[key])
            if count > 0 and not any(name in project for project in seat.queued_at_home):
                seat.build_at_home(key, count)

    def _idle(self, seat: Seat) -> list[Table]:
        """Returns the other fleets at home, but none whose Marines are stripped."""
        here = (f for f in seat.view["fleets"] if f["system"] == seat.home and f["id"] not in self._ids)
        return [fleet for fleet in here if fleet["troop_strength"] >= 2 * fleet["units"].get(_MARINES, 0)]


def _units(fleets: list[Table]) -> Counter[str]:
    return sum((Counter(fleet["units"]) for fleet in fleets), Counter[str]())


def _draw(seat: Seat, fleets: list[Table], kit: Counter[str]) -> int:
    """Makes a new fleet of the kit from these fleets, and returns it."""
    squad = 0
    for key, lacking in kit.items():
        for fleet in fleets:
            if not (count := min(lacking, fleet["units"].get(key, 0))):
                continue
            lacking -= count
            if squad:
                seat.give("transfer", fleet=fleet["id"], into=squad, units={key: count})
            elif seat.give("split_fleet", fleet=fleet["id"], units={key: count}):
                squad = max(other["id"] for other in seat.look()["fleets"])
            else:
                squad = fleet["id"]
    seat.give("patrol", fleet=squad, system=seat.home)  # so that no new ship joins it
    seat.look()
    return squad


def assign(seat: Seat, squads: list[Table], victims: set[int], old: dict[int, int]) -> dict[int, int]:
    """Gives squads the colonies that they can take, alone or in pairs, and shares them among victims."""
    guards = Counter[int]()
    for seen in seat.view["sightings"]:
        guards[seen["system"]] += seen["strength"] * (seen["owner"] in victims)
    unshielded = [s for s in seat.view["systems"] if s["owner"] in victims and not s["defenders"]["shield"]]
    posts: dict[int, int] = {}
    sent = Counter[int]()
    for size in 1, 2:
        choices = [
            (
                jumps.get(system["id"], 99) - _KEPT * (old.get(squad["id"]) == system["id"]),
                squad["id"],
                system,
            )
            for squad in squads
            for jumps in [seat.jumps_from(squad["system"])]
            for system in unshielded
            if size * squad["strength"] >= guards[system["id"]]
            and size * squad["troop_strength"] >= system["defenders"]["troops_needed"]
        ]
        while True:
            manned = Counter(posts.values())
            choices = [c for c in choices if c[1] not in posts and manned[c[2]["id"]] < size]
            if not choices:
                break
            full = {other for other in victims if sent[other] * len(victims) >= len(squads)}
            _, squad, system = min(choices, key=lambda c: c[0] + _CROWDED * (c[2]["owner"] in full))
            posts[squad] = system["id"]
            sent[system["owner"]] += 1
    return posts

"""Turns spare credits into the recipe's ships, and troops to go with them."""

from collections import Counter
from typing import Protocol

from sparring.hulls import Hull
from sparring.seat import ME, Seat, Table

TROOPSHIP = Hull("Ferry", 3, (1, 3), defence=4, carries=5, abilities=("atmospheric", "supply"))
TROOPS = Hull("Legion", 1, (1, 8), defence=3, anti_ship=2, kind="troops", abilities=())

_BUDGET = 50  # the percent of spare credits that governors keep for growth
_LEAN_BUDGET = 15  # and while the reserve is not full
_RICH = 2  # turns of income in hand, at which governors spend freely
_MOST_UPKEEP = 60  # percent of income
_STRENGTH_A_TURN = 10  # times the turn, is a stack that is ample against unseen foes
_AMPLE = 2.5  # times the strongest rival, beyond which growth is the better buy
TROOP_STRENGTH = 2.4  # of one unit
_LEAN_RESERVE = 3  # turns of upkeep
_ESCORT = 2  # credits of warships for each unit of troops
_BATCH = 3  # credits in one colony's order, for each point of its Productivity
_YARD_WORK = 12  # credits more in each order
_LARGE = 4  # the Productivity of a colony that builds without being given a shipyard
_SHIPYARD = 24  # credits
_INCOME_A_YARD = 35  # credits a turn that keep one more shipyard busy


class Builder(Protocol):
    def build(self, seat: Seat, keys: dict[Hull, str], stack: Table | None, landing: int) -> None:
        """Orders what the stack lacks. `landing` is the troop strength wanted."""


class Yards:
    def __init__(
        self,
        kit: dict[Hull, int],
        troopship: Hull = TROOPSHIP,
        troops: Hull = TROOPS,
        pace: int = _STRENGTH_A_TURN,
    ) -> None:
        self._kit, self._troopship, self._troops, self._pace = kit, troopship, troops, pace
        self._landing = {troops: troopship.carries, troopship: 1}  # riders first, so that no ship sails empty
        self._income = 0.0
        self._yards: set[int] = set()

    def build(self, seat: Seat, keys: dict[Hull, str], stack: Table | None, landing: int) -> None:
        """Orders a batch at each yard that has finished its last. `landing` is the troop strength wanted."""
        ledger = seat.game.books()["ledger"]["credits"]
        self._income = max(ledger["made"], 0.9 * self._income)  # a lean season is no reason to stop
        credits = ledger["closing"] - reserve(seat, ledger["upkeep"])
        foes = [empire["strength"] or 0 for empire in seat.view["race"]["empires"] if empire["seat"] != ME]
        ample = max([self._pace * seat.turn, *(_AMPLE * strength for strength in foes)])
        needs_ships = 100 * ledger["upkeep"] < _MOST_UPKEEP * self._income and not (
            stack and stack["strength"] > ample
        )
        budget = _BUDGET if needs_ships and credits < _RICH * self._income else 100
        seat.give("set_budget", percent=budget if credits > 0 else _LEAN_BUDGET)
        afloat = (fleet for fleet in seat.view["fleets"] if fleet["routine"] != "garrison")
        held = sum((Counter(fleet["units"]) for fleet in afloat), Counter[str]())
        owned = Counter({hull: held[key] for hull, key in keys.items()})
        # Stripped troops have no strength, so they are not counted by the head.
        troops = sum(f["troop_strength"] for f in seat.view["fleets"] if keys[self._troopship] in f["units"])
        troops += TROOP_STRENGTH * sum(
            units_left(p["name"]) for p in seat.view["projects"] if self._troops.name in p["name"]
        )
        names = ["Shipyard", *(hull.name for hull in keys)]
        busy = Counter(p["system"] for p in seat.view["projects"] if any(name in p["name"] for name in names))
        blockaded = {trouble["system"] for trouble in seat.view["troubles"] if trouble["kind"] == "blockade"}
        jumps = seat.jumps_from(stack["system"]) if stack else {}
        able = [c for c in seat.view["colonies"] if c["productivity"] and c["system"] not in blockaded]
        self._yards = {c["system"] for c in able if c["productivity"] >= _LARGE} | self._yards & seat.colonies
        able.sort(key=lambda colony: jumps.get(colony["system"], 0) - colony["productivity"])
        for colony in able:
            system = colony["system"]
            lacks_troops = troops < landing
            if credits <= 0 or not (needs_ships or lacks_troops):
                return
            # A shipyard makes more industry than a small colony does, so it pays for any kit.
            shipyard = {"kind": "building", "what": "shipyard"}
            wanted = credits > _SHIPYARD and len(self._yards) * _INCOME_A_YARD < self._income + credits / 4
            if wanted and seat.give("add_project", queue={"system": system}, plan=shipyard):
                self._yards.add(system)
                credits -= _SHIPYARD
                continue
            if system not in self._yards or busy[system] > len(self._kit):
                continue
            warships = sum(hull.cost * owned[hull] for hull in self._kit)
            escorted = not needs_ships or warships >= _ESCORT * owned[self._troops]
            kit = self._landing if lacks_troops and escorted else _to_even_out(self._kit, owned)
            price = sum(hull.cost * count for hull, count in kit.items())
            batch = _BATCH * colony["productivity"] + _YARD_WORK
            kits = max(1, int(min(credits, batch if kit is not self._landing else 3 * price) // price))
            for hull, count in kit.items():
                plan = {"kind": "unit", "what": keys[hull]}
                if seat.give("add_project", queue={"system": system}, plan=plan, count=kits * count):
                    owned[hull] += kits * count
                    credits -= kits * count * hull.cost
                    troops += kits * count * TROOP_STRENGTH * (hull is self._troops)


def reserve(seat: Seat, upkeep: float) -> float:
    """Returns the credits to keep, since a lean season stops Commerce and unpaid units are stripped."""
    return upkeep * (_LEAN_RESERVE if seat.view["lean_seasons"] else 1)


def units_left(project: str) -> int:
    """Returns how many units a project with this name is still to make."""
    first = project.split()[0]
    return int(first) if first.isdecimal() else 1


def _to_even_out(kit: dict[Hull, int], owned: Counter[Hull]) -> dict[Hull, int]:
    """Returns the kit without the units that losses among the others have left far too many of."""
    if any(hull.rides for hull in kit):
        return kit  # flights reach the stack only with new carriers
    fewest = min(owned[hull] // count for hull, count in kit.items())
    return {hull: count for hull, count in kit.items() if owned[hull] // count <= fewest * 5 // 4 + 2}

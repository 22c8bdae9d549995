"""Turns spare credits into the recipe's ships, and troops to go with them."""

from collections import Counter

from sparring.hulls import Hull
from sparring.seat import Seat, Table

TROOPSHIP = Hull("Ferry", 4, (1, 3), defence=6, carries=5, abilities=("atmospheric", "assault"))
TROOPS = Hull("Legion", 3, (1, 3), defence=5, anti_ship=4, kind="troops", abilities=())
_LANDING = {TROOPS: TROOPSHIP.carries, TROOPSHIP: 1}  # riders come first, so that no ship sails empty

_BUDGET = 50  # the percent of spare credits that governors keep for growth
_RICH = 2  # turns of income in hand, at which governors spend freely and colonies take a second order
_MOST_UPKEEP = 70  # percent of income
_TROOPS_SHARE = 30  # percent of the cost of the warships
_MOST_TROOPS = 60
_BATCH = 5  # credits in one colony's order, for each point of its Productivity
_YARD_WORK = 24  # credits more in each order of a rich empire
_SHIPYARD = 24  # credits


class Yards:
    def __init__(self, kit: dict[Hull, int]) -> None:
        self._kit = kit

    def build(self, seat: Seat, keys: dict[Hull, str], stack: Table | None) -> None:
        """Orders a batch at each colony that has finished its last, the best and nearest first."""
        ledger = seat.game.books()["ledger"]["credits"]
        if 100 * ledger["upkeep"] > _MOST_UPKEEP * ledger["made"]:
            seat.give("set_budget", percent=100)
            return
        credits = ledger["closing"]
        rich = credits > _RICH * ledger["made"]
        seat.give("set_budget", percent=100 if rich else _BUDGET)
        afloat = (fleet for fleet in seat.view["fleets"] if fleet["routine"] != "garrison")
        held = sum((Counter(fleet["units"]) for fleet in afloat), Counter[str]())
        owned = Counter({hull: held[key] for hull, key in keys.items()})
        names = ["Shipyard", *(hull.name for hull in keys)]
        busy = Counter(p["system"] for p in seat.view["projects"] if any(name in p["name"] for name in names))
        blockaded = {trouble["system"] for trouble in seat.view["troubles"] if trouble["kind"] == "blockade"}
        jumps = seat.jumps_from(stack["system"]) if stack else {}
        able = [c for c in seat.view["colonies"] if c["productivity"] >= 2 and c["system"] not in blockaded]
        able.sort(key=lambda colony: jumps.get(colony["system"], 0) - colony["productivity"])
        for colony in able:
            system = colony["system"]
            # A shipyard makes more industry than a small colony does, so it pays for any kit.
            shipyard = {"kind": "building", "what": "shipyard"}
            if credits > 2 * _SHIPYARD and seat.give("add_project", queue={"system": system}, plan=shipyard):
                credits -= _SHIPYARD
                continue
            if busy[system] > rich * len(self._kit) or credits <= 0:
                continue
            kit = _LANDING if self._lacks_troops(owned) else _to_even_out(self._kit, owned)
            price = sum(hull.cost * count for hull, count in kit.items())
            kits = max(1, int(min(credits, _BATCH * colony["productivity"] + _YARD_WORK * rich) // price))
            for hull, count in kit.items():
                plan = {"kind": "unit", "what": keys[hull]}
                if seat.give("add_project", queue={"system": system}, plan=plan, count=kits * count):
                    owned[hull] += kits * count
                    credits -= kits * count * hull.cost

    def _lacks_troops(self, owned: Counter[Hull]) -> bool:
        warships = sum(hull.cost * owned[hull] for hull in self._kit)
        troops = min(owned[TROOPS], owned[TROOPSHIP] * TROOPSHIP.carries)
        return troops < _MOST_TROOPS and 100 * troops * TROOPS.cost <= _TROOPS_SHARE * warships


def _to_even_out(kit: dict[Hull, int], owned: Counter[Hull]) -> dict[Hull, int]:
    """Returns the kit without the units that losses among the others have left far too many of."""
    if any(hull.rides for hull in kit):
        return kit  # flights reach the stack only with new carriers
    fewest = min(owned[hull] // count for hull, count in kit.items())
    return {hull: count for hull, count in kit.items() if owned[hull] // count <= fewest * 5 // 4 + 2}

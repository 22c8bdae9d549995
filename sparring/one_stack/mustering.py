"""Gathers new units into the stack."""

from collections import Counter, defaultdict
from math import sqrt

from sparring.hulls import Hull
from sparring.seat import Seat, Table

# What the Humans begin with or a governor builds: warships with their berths, and troops.
_FIRST_SHIPS = {"demeter": 3, "minotaur": 1, "crete": 0, "phalanx": 0, "sparta": 0, "argo": 4, "troy": 3}
_FIRST_TROOPS = ("marines", "militia")
_BATTERED = 0.65  # of full strength; a fleet that is only out of supply has 0.7
_RESTLESS = 10  # turns for which a conquered colony needs a garrison
_HOLDERS = 6  # of the recipe's troops, to hold ten Census
_GUARD = 60  # the most strength that a patrol is left


def is_guard(fleet: Table) -> bool:
    return bool(fleet["task"] == "patrol" and fleet["strength"] <= _GUARD and not fleet["troop_strength"])


class Army:
    def __init__(self) -> None:
        self._colonies: set[int] = set()
        self._garrisoned: dict[int, int] = {}  # by system, the turn until which its troops stay
        self.troops = ""  # the key of their design
        self._stack: int | None = None
        self._hulls: dict[str, Hull] = {}
        self._berths: dict[str, int] = {}
        self._flights: list[str] = []

    def muster(self, seat: Seat, keys: dict[Hull, str]) -> Table | None:
        """Makes one fleet of the army in each system, sends each to the stack, and returns the stack."""
        self._berths = _FIRST_SHIPS | {key: hull.carries for hull, key in keys.items() if not hull.rides}
        self._hulls = {key: hull for hull, key in keys.items() if hull.kind != "troops"}
        self._flights = [key for hull, key in keys.items() if hull.kind == "flight"]
        self.troops = next(key for hull, key in keys.items() if hull.kind == "troops")
        for fleet in seat.view["fleets"]:
            if fleet["task"] == "hold" and fleet["routine"] is None:
                seat.give("wake", fleet=fleet["id"])  # a shortage may have put it into reserve
        if [fleet for fleet in seat.view["fleets"] if self._split_from_others(seat, fleet)]:
            seat.look()
        by_system = defaultdict(list)
        for fleet in seat.view["fleets"]:
            by_system[fleet["system"]].append(fleet)
        joined = [self._join(seat, fleets) for fleets in by_system.values()]
        if self._leave_garrisons(seat) or any(joined):
            seat.look()
        army = [fleet for fleet in seat.view["fleets"] if self._is_army(fleet)]
        if not army:
            return None
        stack: Table = max(
            army, key=lambda fleet: fleet["strength"] * (2 if fleet["id"] == self._stack else 1)
        )
        self._stack = stack["id"]
        for fleet in army:
            if fleet["system"] == stack["system"] or fleet["joins"] == stack["id"]:
                continue
            if not seat.give("join_fleet", fleet=fleet["id"], into=stack["id"]):
                self.send(seat, fleet, "move_fleet", stack["system"])
        return stack

    def is_battered(self, fleet: Table) -> bool:
        """Returns whether so many ships are crippled that the fleet is well below its full strength."""
        units = [(self._hulls[key], count) for key, count in fleet["units"].items() if key in self._hulls]
        guns = sum(hull.anti_ship * count for hull, count in units)
        armour = sum(hull.defence * count for hull, count in units)
        return bool(fleet["strength"] < _BATTERED * sqrt(guns * armour))

    def squadron(self, stack: Table, strength: int) -> dict[str, int]:
        """Returns the share of the stack's warships and flights that has about this strength."""
        warships = (key for key, hull in self._hulls.items() if "supply" not in hull.abilities)
        shares = {key: round(stack["units"].get(key, 0) * strength / stack["strength"]) for key in warships}
        berths = sum(self._berths.get(key, 0) * count for key, count in shares.items())
        shares |= {key: min(shares[key], berths) for key in self._flights}
        return {key: count for key, count in shares.items() if count}

    def send(self, seat: Seat, fleet: Table, order: str, system: int) -> bool:
        """Gives the order, and leaves behind any riders whose berths have been lost."""
        if seat.give(order, fleet=fleet["id"], system=system):
            return True
        if fleet["system"] not in seat.colonies or (over := -self._room(Counter(fleet["units"]))) <= 0:
            return False
        staying = Counter[str]()
        for key in dict.fromkeys((*_FIRST_TROOPS, *self._flights, self.troops)):
            staying[key] = min(fleet["units"].get(key, 0), over - staying.total())
        seat.give("split_fleet", fleet=fleet["id"], units=dict(+staying))
        return seat.give(order, fleet=fleet["id"], system=system)

    def _leave_garrisons(self, seat: Seat) -> bool:
        """Leaves troops at each colony that the stack has just taken, and returns whether it did."""
        new = [colony for colony in seat.view["colonies"] if colony["system"] not in self._colonies]
        self._colonies, held = seat.colonies, False
        for colony in new:
            for fleet in seat.view["fleets"]:
                if (fleet["id"], fleet["system"]) == (self._stack, colony["system"]):
                    count = min(fleet["units"].get(self.troops, 0), -(-colony["census"] * _HOLDERS // 10))
                    if count and seat.give("split_fleet", fleet=fleet["id"], units={self.troops: count}):
                        self._garrisoned[colony["system"]] = seat.turn + _RESTLESS
                        held = True
        return held

    def _ships(self, fleet: Table) -> dict[str, int]:
        """Returns the ships that the army may take from the fleet."""
        if is_guard(fleet) and fleet["id"] != self._stack:
            return {}
        return {key: count for key, count in fleet["units"].items() if key in self._berths}

    def _is_army(self, fleet: Table) -> bool:
        ours = {*self._berths, *self._flights, *_FIRST_TROOPS, self.troops}
        return bool(self._ships(fleet)) and fleet["units"].keys() <= ours

    def _room(self, units: Counter[str]) -> int:
        return sum(self._berths.get(key, -1) * count for key, count in units.items())

    def _split_from_others(self, seat: Seat, fleet: Table) -> bool:
        """Takes the army's ships out of a patrol or a party of Scouts, which new ships may have joined."""
        ships = self._ships(fleet)
        return (
            bool(ships)
            and not self._is_army(fleet)
            and seat.give("split_fleet", fleet=fleet["id"], units=ships)
        )

    def _join(self, seat: Seat, fleets: list[Table]) -> bool:
        """Merges the army's fleets in one system and fills their berths. Returns whether any changed."""
        army = sorted(filter(self._is_army, fleets), key=lambda fleet: fleet["id"] != self._stack)
        if not army:
            return False
        lead, units = army[0], Counter[str](army[0]["units"])
        for fleet in army[1:]:
            if seat.give("merge_fleets", fleet=fleet["id"], into=lead["id"]):
                units.update(fleet["units"])
        needed_here = self._garrisoned.get(lead["system"], 0) > seat.turn
        for key in (*[self.troops] * (not needed_here), *self._flights):
            for fleet in fleets:
                count = 0 if fleet in army else min(self._room(units), fleet["units"].get(key, 0))
                if count > 0 and seat.give(
                    "transfer", fleet=fleet["id"], into=lead["id"], units={key: count}
                ):
                    units[key] += count
                    fleet["units"][key] -= count
                    if not any(fleet["units"].values()):
                        fleet["units"] = {}
        return units != Counter(lead["units"])

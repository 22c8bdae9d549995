"""Guards a Beacon with a great stack of the cheapest hulls, kept in reserve, and buys no peace for it.

Bombers can hardly hurt such hulls, and experts build mostly small carriers. Rivals that could overwhelm it
together often hang back one by one, and take the outlying colonies while the count runs.
"""

from functools import cached_property

from sparring.hulls import Drawings, Hull
from sparring.peaceful.courting import court, credits, rivals
from sparring.peaceful.merchant import buy_maps, send_convoys
from sparring.seat import Seat, Table
from sparring.truce import colonies
from sparring.truce.hornets import (
    Hornets,
    buy_power,
    cancel_hulls,
    equip_home,
    garrison,
    staff_the_home,
    stations,
)
from sparring.truce.land import WARES, Wares
from sparring.truce.player import COSTS, LENS
from sparring.truce.spire import Spire

SKIFF = Hull("Skiff", 1, (1, 6), defence=3, anti_ship=2)
BUOY = Hull("Buoy", 1, (1, 6), defence=3, anti_ship=2, kind="base")  # bases have a line of their own
_AT_HOME = {SKIFF: 1400, BUOY: 550}
_AT_STATION = {SKIFF: 180}
_STATIONS = 2  # other colonies that get a guard, for their energy
_BATCH = {SKIFF: 45, BUOY: 30}  # hulls in one order at home
_YARD = 12  # the same elsewhere, which is a shipyard's work in a turn
_TRADING, _GROWING, _LAST_HULL = 24, 66, 79  # turns on which it begins to trade, and ends care and building
_CARE, _POOR = 60, 5  # the share for Agriculture, and the output from which a colony gives half of that
_FEWEST, _LAST_CHANCE = 1700, 84  # it builds on until it has so many at home, or until this turn
_PURSE = 200  # credits that it keeps from the yards
_CHARGING = 2  # turns for which it stores energy
_PATIENCE = 2  # turns of waiting for which it lets the Lens take a turn longer
_THREAT, _NEAR = 400, 2  # the strength and the jumps of an enemy that wake a guard
_POWER = 520  # energy in stock, under which the Beacon needs all of it


class Scarecrow(Hornets):
    @cached_property
    def _drawings(self) -> Drawings:
        return Drawings((SKIFF, BUOY))

    def build(self, seat: Seat, use: Wares, surplus: Wares) -> None:
        super().build(seat, use, surplus)
        if self._built < LENS:
            seat.look()
            if seat.turn <= _GROWING:
                _grow(seat)
            if seat.turn >= _TRADING:
                _trade(seat)

    def _is_ready(self, seat: Seat, spire: Spire, surplus: Wares) -> bool:
        """Returns whether the guard is built, and the Lens could follow closely."""
        delay = max((COSTS[LENS][w] - spire.forecast["stock"][w]) / max(5, surplus[w]) for w in WARES)
        return (
            max(0, delay) <= (self._charged - _CHARGING) / _PATIENCE
            and all(season["good"] != "energy" for season in seat.view["lean_seasons"])
            and len(seat.view["discoveries"]["known"]) >= colonies.DISCOVERIES
        )

    def _arm(self, seat: Seat) -> None:
        keys = self._drawings.keys
        stand_guard(seat, set(keys.values()), _NEAR if self._built >= LENS else 0)
        hulls = sum(garrison(seat, key, seat.home) for key in keys.values())
        enough = hulls >= (_FEWEST if seat.turn >= _LAST_HULL else sum(_AT_HOME.values()))
        if self._charged or self._built >= LENS or enough or seat.turn >= _LAST_CHANCE:
            self._charged += 1
        if self._charged or seat.enemies:  # before the Spire, its credits must buy the peace
            cancel_hulls(seat, keys)
        elif self._waited or (self._built and credits(seat) > 3 * _PURSE):
            buy_power(seat)
            equip_home(seat)
            _order_hulls(seat, keys)


def stand_guard(seat: Seat, keys: set[str], near: int) -> None:
    """Keeps each guard in reserve, unless an enemy's fleet is there, or so `near` and it can pay to wake."""
    threats = [
        sighting["system"]
        for sighting in seat.view["sightings"]
        if sighting["owner"] in seat.enemies and sighting["strength"] >= _THREAT
    ]
    rich = seat.view["stock"]["energy"] >= _POWER and credits(seat) >= 3 * _PURSE
    for fleet in [f for f in seat.view["fleets"] if keys & f["units"].keys() and f["destination"] is None]:
        jumps = seat.jumps_from(fleet["system"])
        nearest = min((jumps[system] for system in threats if system in jumps), default=near + 1)
        seat.give("wake" if nearest <= near * rich else "mothball", fleet=fleet["id"])
        seat.give("set_stance", fleet=fleet["id"], stance="aggressive")


def _grow(seat: Seat) -> None:
    """Gives care to the outlying colonies, whose labour makes little else."""
    for colony in seat.view["colonies"][1:]:
        share = _CARE if colony["output"] < _POOR else _CARE // 2
        seat.give("set_share", system=colony["system"], region="agriculture", share=share)


def _trade(seat: Seat) -> None:
    for rival in rivals(seat):
        if "trade" not in rival["treaties"] and not rival["war"]:
            court(seat, rival, pay=credits(seat) / 2)
        buy_maps(seat, rival["other"])
    send_convoys(seat)


def _order_hulls(seat: Seat, keys: dict[Hull, str]) -> None:
    """Builds at home and at the stations. While it is rich, every other yard builds for the home."""
    guarded = stations(seat, _STATIONS)
    for system in sorted(seat.colonies):
        queue: Table = {"system": system}
        queued = [project["name"] for project in seat.view["projects"] if project["system"] == system]
        if system == seat.home:
            wanted = {h: _BATCH[h] for h in keys if garrison(seat, keys[h], system) < _AT_HOME[h]}
        elif system in guarded and garrison(seat, keys[SKIFF], system) < _AT_STATION[SKIFF]:
            seat.give("set_rally_point", systems=[system])
            wanted = {SKIFF: _YARD}
        elif system not in guarded and credits(seat) > 2 * _PURSE:
            seat.give("set_rally_point", systems=[system], system=seat.home)
            wanted = {SKIFF: _YARD}
        else:
            continue
        seat.give("add_project", queue=queue, plan={"kind": "building", "what": "shipyard"})
        for hull, count in wanted.items():
            if credits(seat) > _PURSE and sum(hull.name in name for name in queued) < 2:
                seat.give("add_project", queue=queue, plan={"kind": "unit", "what": keys[hull]}, count=count)
    staff_the_home(seat, _PURSE)

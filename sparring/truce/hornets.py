"""Guards a Beacon with a great garrison of flights, which only flak can hurt, and buys no peace for it.

Flights need no berths at a colony, and rivals carry little flak. A battle that runs out of rounds is drawn,
and a draw is no blockade.
"""

from collections import Counter
from collections.abc import Collection
from functools import cached_property

from sparring.hulls import Drawings, Hull
from sparring.peaceful.courting import buy, credits, on_table, rivals
from sparring.seat import Seat, Table
from sparring.truce import colonies, land
from sparring.truce.land import WARES, Wares
from sparring.truce.lobby import Lobbyist
from sparring.truce.player import COSTS, LENS, LIT, SPIRE
from sparring.truce.spire import Spire

HORNET = Hull("Hornet", 1, (1, 10), defence=4, anti_ship=1, kind="flight")
_DRAWING = 46  # the turn from which it researches the flight
_NEST, _OUTLYING = 1500, 300  # that it wants at home, and at most at another colony
_LAST_FLIGHT, _LAST_CHANCE = 96, 107  # turns on which it stops building, and goes ahead with what it has
_POWER_STATIONS = 3  # other colonies that get a garrison
_CHEAP = 45  # industry, the most that it gives to a building
_BATCH = 90  # flights in one order
_PURSE = 300  # credits that it keeps from the yards
_CHARGING = 3  # turns for which it stores energy
_POWER = ("photonics", "cold_storage", "land_registry", "apprenticeships")
_BUILDING = {"food": 230, "energy": 380, "smithore": 140, "crystite": 120}  # a turn, while the yards work


class Hornets(Lobbyist):
    _charged = 0  # turns since the last flight was ordered
    _stays_held = True

    @cached_property
    def _drawings(self) -> Drawings:
        return Drawings((HORNET,))

    def build(self, seat: Seat, use: Wares, surplus: Wares) -> None:
        if self._built == LIT or not (self._waited or self._built == LENS):
            super().build(seat, use, surplus)
        else:
            self._save_up(seat, use, surplus)
        if seat.turn >= _DRAWING and self._draw(seat):
            seat.give("govern", layers=["war"], on=False)
            self._arm(seat)

    def _draw(self, seat: Seat) -> bool:
        """Researches its designs, and returns whether they are ready."""
        seat.look()
        self._drawings.research(seat)
        if not self._drawings.done:
            colonies.set_sliders(seat, studying=True)
        return self._drawings.done

    def _arm(self, seat: Seat) -> None:
        key = self._drawings.keys[HORNET]
        flights = lay_up(seat, key, awake=self._built >= LENS and "energy" not in _lean(seat))
        if self._charged or self._built >= LENS or flights >= _NEST or seat.turn >= _LAST_FLIGHT:
            self._charge(seat)
        elif self._waited:
            buy_power(seat)
            equip_home(seat)
            _order_flights(seat, key)

    def _charge(self, seat: Seat) -> None:
        """Stops building flights, so that the Lens and the count have the goods."""
        self._charged += 1
        cancel_hulls(seat, [HORNET])

    def treat(self, seat: Seat, turns: int) -> None:
        if self._built < LENS:
            super().treat(seat, turns)

    def prices(self, seat: Seat, made: Wares, use: Wares) -> Wares:
        if self._built >= LENS or self._charged:
            lacking = self._lacking(seat, stages=LIT)
            food = self._built < LIT and made["food"] < 300
            return {w: 1.5 if lacking[w] else 0.05 for w in WARES} | {
                "food": 1.5 if food else 0.3,
                "energy": 1,
            }
        if self._waited:
            return {w: min(3, max(0.15, (_BUILDING[w] / (made[w] + 10)) ** 2)) for w in WARES}
        return super().prices(seat, made, use)

    def _save_up(self, seat: Seat, use: Wares, surplus: Wares) -> None:
        """Sells its surplus to pay for flights, and once they are built keeps it for the Lens."""
        if self._built == LENS:
            plan = {"kind": "beacon", "what": "lens"}
            seat.give("add_project", queue={"system": seat.home}, plan=plan)
        for ware in WARES:
            owed = (COSTS[SPIRE][ware] - self._paid[ware]) * (self._built == SPIRE) + COSTS[LENS][ware]
            band: Wares = {}
            if not self._charged:
                kept = 2 * use[ware] + 50 if ware in ("food", "energy") else owed + 100
                band |= {"sell_above": int(kept), "least_price": 0.1}
            if ware != "crystite":
                wanted = use[ware] + 3 + 100 * (ware == "smithore")
                if self._charged:
                    wanted += 3 * owed if ware == "energy" else owed
                band |= {"buy_below": int(wanted), "most_price": 3 if credits(seat) > _PURSE else 1}
            seat.give("set_standing_order", good=ware, band=band or None)
        if self._built == SPIRE:
            self._time_the_spire(seat, surplus)
        self._count_paid(seat)

    def _is_ready(self, seat: Seat, spire: Spire, surplus: Wares) -> bool:
        """Returns whether the flights are built, and the Lens could follow at once."""
        # There is one lean season a year, so one in another ware leaves the count its power.
        ready = (
            spire.finishes
            and self._charged >= _CHARGING
            and all(spire.forecast["stock"][w] >= COSTS[LENS][w] for w in WARES)
            and _lean(seat) in ({"food"}, {"smithore"})
            and len(seat.view["discoveries"]["known"]) >= colonies.DISCOVERIES
        )
        return ready or seat.turn >= _LAST_CHANCE


def lay_up(seat: Seat, key: str, *, awake: bool) -> int:
    """Keeps the garrisons in reserve until they must be awake, and returns how many flights they have."""
    fleets = [fleet for fleet in seat.view["fleets"] if key in fleet["units"]]
    for fleet in fleets:
        seat.give("wake" if awake else "mothball", fleet=fleet["id"])
        seat.give("set_stance", fleet=fleet["id"], stance="aggressive")
    return garrison(seat, key, seat.home)


def garrison(seat: Seat, key: str, system: int) -> int:
    return sum(fleet["units"].get(key, 0) for fleet in seat.view["fleets"] if fleet["system"] == system)


def _order_flights(seat: Seat, key: str) -> None:
    """Builds at home, and at the colonies whose plots could best power the Beacon."""
    guarded = {seat.home, *stations(seat, _POWER_STATIONS)}
    for colony in [colony for colony in seat.view["colonies"] if colony["system"] in guarded]:
        queue, home = {"system": colony["system"]}, colony["system"] == seat.home
        seat.give("add_project", queue=queue, plan={"kind": "building", "what": "shipyard"})
        wanted = home or garrison(seat, key, colony["system"]) < _OUTLYING
        if wanted and credits(seat) > _PURSE and sum(HORNET.name in n for n in _queued(seat, colony)) < 2:
            seat.give("add_project", queue=queue, plan={"kind": "unit", "what": key}, count=_BATCH)
    staff_the_home(seat, _PURSE)


def stations(seat: Seat, count: int) -> set[int]:
    """Returns so many of the other colonies, those with the most MULEs."""
    plots = Counter(field.system for field in land.fields(seat) for _ in field.mules)
    del plots[seat.home]
    return {system for system, _ in plots.most_common(count)}


def cancel_hulls(seat: Seat, hulls: Collection[Hull]) -> None:
    for project in seat.view["projects"]:
        if any(hull.name in project["name"] for hull in hulls):
            seat.give("cancel_project", project=project["id"])


def staff_the_home(seat: Seat, purse: int) -> None:
    """Puts the home's labour into its yard, as far as the purse allows."""
    industry = 85 if credits(seat) > 2 * purse else 50
    weights = {"industry": industry, "commerce": 100 - industry}
    if len(seat.view["discoveries"]["known"]) < colonies.DISCOVERIES:
        weights["research"] = 30
    seat.give("set_shares", systems=[seat.home], weights=weights)


def equip_home(seat: Seat) -> None:
    """Builds the cheap levels of Foundries, for more flights, and of Accumulators."""
    home = seat.view["colonies"][0]
    for site in home["sites"]:
        queue = {"system": seat.home, "planet": site["planet"]}
        for offer in seat.game.offers(**queue, look_ahead=False):
            wanted = offer["plan"].get("what") in ("accumulator", "foundry") and not offer["refusal"]
            if wanted and offer["cost"]["industry"] <= _CHEAP and credits(seat) > _PURSE:
                seat.give("add_project", queue=queue, plan=offer["plan"])


def buy_power(seat: Seat) -> None:
    if seat.turn % 4:
        return
    for other in [rival["other"] for rival in rivals(seat) if not rival["war"]]:
        items = [entry["item"] for entry in on_table(seat, other, "can_take", "discovery")]
        any(buy(seat, other, [item], credits(seat) - _PURSE) for item in items if item["study"] in _POWER)


def _lean(seat: Seat) -> set[str]:
    return {season["good"] for season in seat.view["lean_seasons"]}


def _queued(seat: Seat, colony: Table) -> list[str]:
    return [project["name"] for project in seat.view["projects"] if project["system"] == colony["system"]]

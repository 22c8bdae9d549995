"""Keeps a trading convoy at every colony that will have one, since a convoy has no upkeep."""

from sparring.peaceful.courting import buy, court, credits, hand_over, keep_the_peace, rivals
from sparring.seat import Seat

_TRADING = 10  # the turn from which convoys can be spared
_LAST_ORDER = 108  # and after which one would not repay
_SMALL = 3  # militia, under which a rival's colony is not worth a convoy
_BATCH = 3  # convoys in one order
_MAPS = 6  # turns between purchases of maps
_MAP_PRICE = 60  # credits


class Merchant:
    race = "ilune"

    def __call__(self, seat: Seat) -> None:
        _trade_everywhere(seat)


def _trade_everywhere(seat: Seat) -> None:
    if not seat.colonies:
        return
    seat.give("set_budget", percent=100)
    keep_the_peace(seat)
    for rival in rivals(seat):
        buy_maps(seat, rival["other"])
        court(seat, rival, pay=credits(seat))
    send_convoys(seat)
    hand_over(seat)


def buy_maps(seat: Seat, other: int) -> bool:
    return seat.turn % _MAPS == 0 and buy(seat, other, [{"kind": "maps"}], _MAP_PRICE)


def send_convoys(seat: Seat) -> None:
    """Sends idle convoys to the largest colonies that have none, and builds more for the rest."""
    partners = {r["other"] for r in seat.view["relations"] if "trade" in r["treaties"]}
    sizes = {c["system"]: min(c["census"], c["productivity"]) * 3 // 2 for c in seat.view["colonies"]}
    sizes |= {s["id"]: s["defenders"]["militia"] for s in seat.view["systems"] if s["owner"] in partners}
    convoys = [fleet for fleet in seat.view["fleets"] if fleet["units"].keys() == {"convoy"}]
    served = {
        f["system"] if f["destination"] is None else f["destination"] for f in convoys if f["task"] == "trade"
    }
    free = [s for s in sorted(sizes, key=lambda s: -sizes[s]) if sizes[s] >= _SMALL and s not in served]
    for fleet in convoys:
        if fleet["task"] == "hold":
            sent = next((s for s in free if seat.give("trade", fleet=fleet["id"], system=s)), None)
            free = [system for system in free if system != sent]
    idle = sum(fleet["task"] == "hold" for fleet in convoys)
    queued = any("Convoy" in name for name in seat.queued_at_home)
    if free and _TRADING <= seat.turn <= _LAST_ORDER and not queued and idle <= _BATCH:
        seat.build_at_home("convoy", min(len(free), _BATCH))

"""Buys discoveries and wares from its rivals, to light a Beacon before they can."""

from sparring.peaceful.courting import (
    PACTS,
    buy,
    court,
    credits,
    hand_over,
    keep_the_peace,
    on_table,
    rivals,
    worth,
)
from sparring.seat import ME, Seat, Table

_STAGES = ("footing", "spire", "lens")
_DISCOVERIES = (9, 12, 13)
_SHOPPING = 30  # the turn from which it buys discoveries
_WOOING = 34  # and Alliances
_ALLIANCE = 400  # credits, the most that it pays for one
_LEFT_OVER = 40  # units, under which a ware may be holding the stage up
_RESERVE = 80  # credits
_PEACE = 500  # credits


class FastBeacon:
    def __init__(self) -> None:
        self._site: int | None = None

    def __call__(self, seat: Seat) -> None:
        if not seat.colonies:
            return
        mine = [beacon for beacon in seat.view["race"]["beacons"] if beacon["seat"] == ME]
        built = mine[0]["stages"] if mine else 0
        known = len(seat.view["discoveries"]["known"])
        keep_the_peace(seat, allies=True, loyal=True)
        _study(seat, known)
        building = built < len(_STAGES) and known >= _DISCOVERIES[built] and self._queue(seat, built)
        seat.give("set_budget", percent=100)
        # The second stage turns everyone against it, so from the first it saves up to buy peace.
        reserve = _PEACE if built else _RESERVE
        lacking = self._lacking(seat) if building else ["energy"] * (built == len(_STAGES))
        for rival in rivals(seat):
            other, spare = rival["other"], credits(seat) - reserve
            wanted = _DISCOVERIES[min(built + building, len(_STAGES) - 1)]
            # An ally that would share the victory does not turn on it.
            if seat.turn >= _WOOING and not built and not rival["war"]:
                buy(seat, other, [{"kind": "treaty", "treaty": "alliance"}], min(spare, _ALLIANCE))
            if seat.turn >= _SHOPPING and known < wanted and _buy_discovery(seat, other, spare):
                known += 1
            elif rival["war"]:
                _buy_peace(seat, other)
            else:
                _buy_wares(seat, other, lacking, spare)
            court(seat, rival, (*PACTS, "alliance") if seat.turn >= _WOOING else PACTS)
        hand_over(seat, *["research"] * (known < _DISCOVERIES[-1]))

    def _queue(self, seat: Seat, built: int) -> bool:
        if self._site not in seat.colonies:
            self._site = _safest(seat)
        plan = {"kind": "beacon", "what": _STAGES[built]}
        if seat.give("add_project", queue={"system": self._site}, plan=plan):
            seat.give("move_project", project=max(p["id"] for p in seat.look()["projects"]), place=0)
            seat.give("move_colony", system=self._site, place=0)
        return True

    def _lacking(self, seat: Seat) -> list[str]:
        """Returns the wares of which the queues leave nothing."""
        ledger = seat.game.books()["ledger"]
        wares = ("crystite", "smithore", "energy", "food")
        return [w for w in wares if ledger[w]["closing"] - ledger[w]["made"] < _LEFT_OVER]


def _safest(seat: Seat) -> int:
    foreign = {s["id"] for s in seat.view["systems"] if s["owner"] not in (None, ME)}

    def safety(colony: Table) -> tuple[int, int]:
        jumps = seat.jumps_from(colony["system"])
        return min((far for system, far in jumps.items() if system in foreign), default=0), colony["census"]

    return int(max(seat.view["colonies"], key=safety)["system"])


def _study(seat: Seat, known: int) -> None:
    hand = seat.view["discoveries"]
    if known < _DISCOVERIES[-1] and hand["on_offer"] and not hand["pick"]:
        card = min(hand["on_offer"], key=lambda card: card["cost"]["research"])
        seat.give("add_project", queue={}, plan={"kind": "study", "what": card["study"]})


def _buy_discovery(seat: Seat, other: int, most: float) -> bool:
    items = [entry["item"] for entry in on_table(seat, other, "can_take", "discovery")]
    items.sort(key=lambda item: -worth(seat, other, takes=[item]))
    return any(buy(seat, other, [item], most) for item in items[:1])


def _buy_wares(seat: Seat, other: int, wares: list[str], most: float) -> None:
    on_sale = {entry["item"]["good"]: entry["most"] for entry in on_table(seat, other, "can_take", "goods")}
    items, left = [], most
    for ware in wares:
        price = 1.5 * max(seat.view["prices"][ware]["price"], 0.7)
        if (amount := min(on_sale.get(ware, 0), int(left / price))) > 0:
            items.append({"kind": "goods", "good": ware, "amount": amount})
            left -= amount * price
    if items:
        buy(seat, other, items, most)


def _buy_peace(seat: Seat, other: int) -> None:
    """Every peace brings a truce, which is as long as a Beacon must shine."""
    armistice = [{"kind": "treaty", "treaty": "armistice"}]
    if not seat.give("propose", other=other, treaty="armistice") or other in seat.enemies:
        buy(seat, other, armistice, 10 * credits(seat))

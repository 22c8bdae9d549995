"""Buys safety. A war that is ended on the turn that it is declared costs little, and brings a truce."""

from collections.abc import Sequence

from sparring.peaceful.courting import PACTS, credits, on_table, rivals, sell, worth
from sparring.seat import Seat, Table

TRUCE = 10  # turns
_ARMISTICE = [{"kind": "treaty", "treaty": "armistice"}]
_TERM = 20  # turns, the longest that a tribute may run
_TRUSTED = 0.75  # of a promise
_DEAR = 80  # credits for each Census, the price of peace once a Beacon has two stages
_COLONY = 100  # credits, about what a rival allows for one
_MOST_COLONIES = 9  # that fit on the table beside the Armistice and the money
_UPKEEP = 50  # credits a turn
_GRACE = 35  # the last turn on which no expert declares war
_BOILING = 85  # the Tension from which war may come with no warning


def stay_safe(seat: Seat) -> None:
    """Ends every war at once, and keeps a truce with whoever would give no warning of one."""
    treacherous = {
        leader["seat"] for leader in seat.view["leaders"] if leader["personality"] == "treacherous"
    }
    for rival in rivals(seat):
        other = rival["other"]
        sudden = other in treacherous or rival["tension"] > _BOILING
        if rival["war"] or (sudden and seat.turn >= _GRACE and not rival["truce"]):
            renew(seat, rival)
        else:
            any(seat.give("propose", other=other, treaty=t) for t in PACTS if t not in rival["treaties"])


def renew(seat: Seat, rival: Table, *, on_credit: int = 0, ceding: Sequence[Table] = ()) -> bool:
    """Declares war, and buys peace. It pays cash first, unless it may put so much a turn `on_credit`."""
    other = rival["other"]
    for treaty in rival["treaties"]:
        seat.give("break_treaty", other=other, treaty=treaty)
    seat.give("declare_war", other=other)
    gives = [item for item in _colonies_for(seat, other) if item in ceding][:_MOST_COLONIES] if ceding else []
    owed = -worth(seat, other, gives=gives, takes=_ARMISTICE) - (0 if on_credit else credits(seat))
    if owed > 0 and (income := on_credit or _income(seat, other)):
        amount = min(income, int(owed / (_TERM * _TRUSTED)) + 1)
        gives.append({"kind": "tribute", "amount": amount, "turns": _TERM})
    if (owed := -worth(seat, other, gives=gives, takes=_ARMISTICE)) > 0:
        gives.append({"kind": "credits", "amount": int(owed) + 1})
    accepts = seat.game.weigh_deal(other, gives=gives, takes=_ARMISTICE)["accepts"]
    return accepts and seat.give("offer_deal", other=other, gives=gives, takes=_ARMISTICE)


def shortfall(seat: Seat, *, turns: int = 0) -> float:
    """Returns what it would lack for a dear truce with every rival, after saving for some turns."""
    others = [rival["other"] for rival in rivals(seat)]
    income = _income(seat, others[0]) if others else 0
    return _price(seat) * len(others) - credits(seat) - (income - _UPKEEP) * (_TERM * _TRUSTED + turns)


def shed_colonies(seat: Seat, spare: set[int]) -> None:
    """Sells each rival those that it will take, since peace is priced by the Census that pays for it."""
    for rival in rivals(seat):
        other = rival["other"]
        items = [item for item in _colonies_for(seat, other) if item["system"] in spare][:_MOST_COLONIES]
        if items and not rival["war"] and not sell(seat, other, items):
            seat.give("offer_deal", other=other, gives=items)


def see_it_out(seat: Seat, spare: set[int], turns: int) -> None:
    """Buys the last truces, the nearest rival's first, with a tribute that the victory will cut short."""
    jumps = seat.jumps_from(seat.home)
    owners = {system["id"]: system["owner"] for system in seat.view["systems"]}
    exposed = [rival for rival in rivals(seat) if not rival["truce"]]
    exposed.sort(
        key=lambda r: min((n for s, n in jumps.items() if owners[s] == r["other"]), default=len(jumps))
    )
    for index, rival in enumerate(exposed):
        seat.look()
        # A tribute that is missed twice ends the truce, so it keeps some income back while that matters.
        income = max(0, _income(seat, rival["other"]) - _UPKEEP * (turns > 2))
        price, means = _price(seat), credits(seat) + income * _TERM * _TRUSTED
        ceded = spare & seat.colonies if price * (len(exposed) - index) > means else set()
        if rival["war"] or price <= means + _COLONY * len(ceded):
            renew(seat, rival, on_credit=income, ceding=[{"kind": "colony", "system": s} for s in ceded])


def _price(seat: Seat) -> int:
    return _DEAR * sum(int(colony["census"]) for colony in seat.view["colonies"])


def _income(seat: Seat, other: int) -> int:
    return sum(entry["most"] for entry in on_table(seat, other, "can_give", "tribute"))


def _colonies_for(seat: Seat, other: int) -> list[Table]:
    return [entry["item"] for entry in on_table(seat, other, "can_give", "colony")]

"""Plays as the magnate does, but puts the early hoard into shipyards and people, who are votes."""

from sparring.peaceful.courting import buy, credits, hand_over, on_table, rivals
from sparring.peaceful.magnate import Magnate
from sparring.seat import Seat, Table

_GROWING = 30  # the turn from which it spends on growth
_SAVING = 80  # and from which it saves for votes
_LAST_HABITAT = 105  # the turn after which nobody would come to live in one
_RESERVE = 200  # credits
_PURSE = 1500  # credits, once it is saving
_CHEAPEST = 50  # credits, under which it does not look at what could be built
_STUDIES = ("agronomy", "medicine", "arcologies")  # in the order that leads to the Habitat
_POOR = 2  # RAW, up to which a colony's people are worth more than their work
_NURSERY = {"agriculture": 70, "industry": 5, "research": 20, "commerce": 5}


class Elder:
    race = "ilune"

    def __init__(self) -> None:
        self._magnate = Magnate()

    def __call__(self, seat: Seat) -> None:
        if not seat.colonies:
            return
        growing = seat.turn >= _GROWING
        if growing:
            _buy_study(seat)
        self._magnate(seat)
        _pick_study(seat)
        if growing and seat.turn % 2 == 0:
            _build(seat, credits(seat) - (_RESERVE if seat.turn < _SAVING else _PURSE))
        hand_over(seat)
        if growing:
            _raise_children(seat)


def _buy_study(seat: Seat) -> None:
    hand = seat.view["discoveries"]
    wanted = next((study for study in _STUDIES if study not in hand["known"]), None)
    if wanted in (None, hand["pick"]):
        return
    for rival in rivals(seat):
        for entry in on_table(seat, rival["other"], "can_take", "discovery"):
            if entry["item"]["study"] == wanted and buy(seat, rival["other"], [entry["item"]], credits(seat)):
                return


def _pick_study(seat: Seat) -> None:
    hand = seat.view["discoveries"]
    for card in hand["on_offer"]:
        if card["study"] in _STUDIES and not hand["pick"]:
            seat.give("add_project", queue={}, plan={"kind": "study", "what": card["study"]})


def _build(seat: Seat, spare: float) -> None:
    """A shipyard's industry lets even the poorest colony build, so it comes before any Habitat."""
    for colony in seat.view["colonies"]:
        queued = [p["name"] for p in seat.view["projects"] if p["system"] == colony["system"]]
        if spare < _CHEAPEST or any(name.startswith(("Shipyard", "Habitat")) for name in queued):
            continue
        offers = _offers(seat, colony)
        wanted = [(queue, offer) for queue, offer in offers if offer["name"] == "Shipyard"]
        if not wanted and seat.turn <= _LAST_HABITAT:
            wanted = [(q, o) for q, o in offers if o["name"].startswith("Habitat") and (o["gain"] or 0) > 0]
        if not wanted:
            continue
        queue, offer = min(wanted, key=lambda wish: wish[1]["cost"]["credits"])
        if offer["cost"]["credits"] < spare and seat.give("add_project", queue=queue, plan=offer["plan"]):
            spare -= offer["cost"]["credits"]
            seat.give("move_project", project=max(p["id"] for p in seat.look()["projects"]), place=0)


def _offers(seat: Seat, colony: Table) -> list[tuple[Table, Table]]:
    """Returns all that the colony could add, each with its queue."""
    system = {"system": colony["system"]}
    queues = [system, *(system | {"planet": site["planet"]} for site in colony["sites"])]
    return [(q, o) for q in queues for o in seat.game.offers(**q, look_ahead=False) if not o["refusal"]]


def _raise_children(seat: Seat) -> None:
    """A poor colony rolls for growth like any other, and sends the gain to its heir once it is full."""
    for colony in seat.view["colonies"][1:]:
        if colony["output"] <= _POOR * min(colony["census"], colony["productivity"]):
            seat.give("set_shares", systems=[colony["system"]], weights=_NURSERY)
            seat.give("set_commons", systems=[colony["system"]], commons="feast")

"""What every peaceful recipe does: it leaves the empire to governors, and keeps its rivals sweet."""

from collections.abc import Sequence

from sparring.seat import Seat, Table

PACTS = ("trade", "non_aggression")
_TOKEN = [{"kind": "credits", "amount": 8}]  # the least that calms
_CALM = 15  # the Tension down to which a token is worth its price
_GIFT = 15  # points, the most that count
_GIFT_PRICE = 8  # credits a point
_UNEASY = 45  # the Tension from which a gift is worth its price


def hand_over(seat: Seat, *kept: str) -> None:
    """Gives governors every layer but those that are kept. An order by hand takes a layer back."""
    colonial = [layer for layer in ("plots", "sliders", "queues", "kitchen") if layer not in kept]
    seat.give("govern", layers=colonial, systems=sorted(seat.colonies))
    seat.give("govern", layers=[x for x in ("store", "research", "expansion", "war") if x not in kept])


def rivals(seat: Seat) -> list[Table]:
    """Returns the relation with each rival that is still in the game, with its `census` and `score`."""
    race = {empire["seat"]: empire for empire in seat.view["race"]["empires"] if empire["census"]}
    return [race[r["other"]] | r for r in seat.view["relations"] if r["other"] in race]


def credits(seat: Seat) -> float:
    return float(seat.game.books()["ledger"]["credits"]["opening"])


def keep_the_peace(seat: Seat, *, allies: bool = False, loyal: bool = False) -> None:
    """Signs what is offered, pays what is demanded, and fights nobody's war."""
    for question in seat.view["questions"]:
        if question["kind"] == "call_to_arms":
            seat.give("answer_call", other=question["other"], accept=loyal)
    for rival in rivals(seat):
        other = rival["other"]
        if rival["their_warning"]:
            seat.give("answer_warning", other=other, heed=True)
        if rival["offer"] and (allies or rival["offer"] != "alliance"):
            seat.give("answer", other=other, accept=True)


def court(seat: Seat, rival: Table, treaties: tuple[str, ...] = PACTS, *, pay: float = 0) -> None:
    """Asks for the first treaty that is lacking, and pays up to `pay` for it if it is refused."""
    other = rival["other"]
    lacking = ["armistice"] if rival["war"] else [t for t in treaties if t not in rival["treaties"]]
    if rival["tension"] >= _UNEASY and not rival["war"]:
        give_gift(seat, rival)
    any(seat.give("propose", other=other, treaty=treaty) for treaty in lacking)
    for treaty in lacking if pay else ():
        if buy(seat, other, [{"kind": "treaty", "treaty": treaty}], pay):
            return
    # Unlike gifts, deals can take a point off the Tension every turn.
    if not rival["war"] and rival["tension"] > _CALM:
        seat.give("offer_deal", other=other, gives=_TOKEN)


def give_gift(seat: Seat, rival: Table) -> bool:
    most = min(_GIFT, int(credits(seat) // _GIFT_PRICE))
    return any(seat.give("gift", other=rival["other"], points=points) for points in range(most, 7, -1))


def buy(seat: Seat, other: int, items: list[Table], most: float) -> bool:
    """Pays a rival's asking price for the items, if that is in credits and no more than `most`."""
    terms = seat.game.weigh_deal(other, takes=items)
    if terms["accepts"]:
        return seat.give("offer_deal", other=other, takes=items)
    asking = terms["asking"]
    if not asking or any(item["kind"] not in ("credits", "tribute") for item in asking["gives"]):
        return False
    price = sum(item["amount"] * item.get("turns", 1) for item in asking["gives"])
    return price <= most and seat.give("offer_deal", other=other, **asking)


def on_table(seat: Seat, other: int, side: str, *kinds: str) -> list[Table]:
    """Returns the entries of these kinds that could go on one side of the table, `can_give` or `can_take`."""
    entries = seat.game.deal_table(other)[side]
    return [entry for entry in entries if entry["item"]["kind"] in kinds and not entry["problem"]]


def worth(seat: Seat, other: int, *, gives: Sequence[Table] = (), takes: Sequence[Table] = ()) -> float:
    """Returns a rival's judgement, in credits, of what it `gives` or `takes` alone."""
    judgement = seat.game.weigh_deal(other, gives=gives, takes=takes)["judgement"]
    return float(judgement["value"]) if judgement else 0


def sell(seat: Seat, other: int, items: list[Table]) -> int:
    """Sells the items for all that the rival will pay, and returns the credits."""
    purse = sum(entry["most"] for entry in on_table(seat, other, "can_take", "credits"))
    value = worth(seat, other, gives=items)
    for margin in (1, 0.95, 0.85, 0.7):
        price = int(min(purse, value * margin))
        takes = [{"kind": "credits", "amount": price}]
        if (
            price >= 0.7 * value
            and price
            and seat.game.weigh_deal(other, gives=items, takes=takes)["accepts"]
        ):
            return price * seat.give("offer_deal", other=other, gives=items, takes=takes)
    return 0

"""Sells its rivals all that costs it nothing, every turn, and buys the discoveries that pay."""

from sparring.peaceful.courting import (
    buy,
    court,
    credits,
    hand_over,
    keep_the_peace,
    on_table,
    rivals,
    sell,
    worth,
)
from sparring.seat import Seat, Table

_FREE = ("maps", "design", "discovery", "delicacies", "vote", "goods")
_MOST_ITEMS = 10
_LEAST = 3  # credits, under which an item is not worth its place
_THOROUGH = 4  # turns between looks at what seldom changes
_GOOD_BUYS = (
    "banking",
    "agronomy",
    "photonics",
    "medicine",
    "guild_charters",
    "apprenticeships",
    "deep_boring",
)


def fleece(seat: Seat) -> None:
    if not seat.colonies:
        return
    seat.give("set_budget", percent=100)
    keep_the_peace(seat)
    for rival in rivals(seat):
        other = rival["other"]
        if not rival["war"] and not _buy_discovery(seat, other) and (items := _wares(seat, other)):
            sell(seat, other, items)
        court(seat, rival, pay=credits(seat) if rival["war"] else 0)
    hand_over(seat)


def _wares(seat: Seat, other: int) -> list[Table]:
    """Returns what the rival values most, of the things that would otherwise spoil or lie idle."""
    ledger = seat.game.books()["ledger"]
    items = []
    for entry in on_table(seat, other, "can_give", *_FREE):
        item = entry["item"]
        if item["kind"] == "goods":
            item["amount"] = min(entry["most"], int(ledger[item["good"]]["spoiled"] * 2))
        elif item["kind"] == "delicacies":
            item["amount"] = entry["most"] // 2
        elif seat.turn % _THOROUGH:
            continue
        if item.get("amount", 1):
            items.append((worth(seat, other, gives=[item]), item))
    chosen: list[Table] = []
    for value, item in sorted(items, key=lambda pair: -pair[0])[:_MOST_ITEMS]:
        if value >= _LEAST and worth(seat, other, gives=[*chosen, item]):
            chosen.append(item)
    return chosen


def _buy_discovery(seat: Seat, other: int) -> bool:
    items = [entry["item"] for entry in on_table(seat, other, "can_take", "discovery")]
    return any(buy(seat, other, [item], credits(seat)) for item in items if item["study"] in _GOOD_BUYS)

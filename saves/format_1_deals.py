"""The part of the migration from format 1 that turns bargains into deals."""

from typing import Any

from engine.base.field_types import normal_key
from engine.base.schema import with_normal_keys
from engine.rules.tables import Table


def with_waiting_deal(old: Table) -> Table:
    """Returns a relation with its bargain as an offer. Only the player, who is `a`, ever had one waiting."""
    relation = with_normal_keys(old)
    if bargain := relation.pop("bargain", None):
        relation["deal"] = {"by": relation["b"], "terms": _terms(bargain, relation["b"])}
    return relation


def with_news_of_deals(empire: Table, seat: int) -> Table:
    if "news" not in empire:
        return empire
    news = [_dealt(e, seat) if normal_key(e["event"]) == "haggled" else e for e in empire["news"]]
    return {**empire, "news": news}


def _dealt(event: Table, seat: int) -> Table:
    dealt = {"event": "dealt", "other": event["other"]}
    if "bargain" not in event:
        return dealt | {"step": "refused"}
    step = "struck" if event.get("struck") else "offered"
    return dealt | {"step": step, "terms": _terms(event["bargain"], seat)}


def _terms(old: Any, seat: int) -> Table:
    bargain = with_normal_keys(old)
    goods = [{"kind": "goods", "amount": bargain["units"], "good": bargain["good"]}]
    credits = [{"kind": "credits", "amount": bargain["credits"]}] if bargain["credits"] else []
    return (
        {"gives": credits, "takes": goods} if bargain["buyer"] == seat else {"gives": goods, "takes": credits}
    )

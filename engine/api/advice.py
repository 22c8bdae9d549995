"""The adviser's items, as plain values. Add keys, and never remove one."""

from engine.adviser.advice import Advice
from engine.adviser.choosing import advise
from engine.api.tables import Table, number
from engine.base.field_types import RowAndColumn
from engine.campaign import Campaign
from engine.orders.catalogue import written_order


def advice_tables(campaign: Campaign) -> list[Table]:
    return [_table(advice) for advice in advise(campaign)]


def _table(advice: Advice) -> Table:
    where = advice.where
    return {
        "topic": advice.topic.value,
        "kind": advice.kind,
        "text": advice.deed,
        "reason": advice.reason,
        "stake": number(advice.worth),
        "screen": where.page,
        "system": where.system,
        "planet": where.planet,
        "square": None if where.square is None else RowAndColumn().write(where.square, True),
        "fleet": where.fleet,
        "orders": [written_order(order) for order in advice.orders],
        "final": advice.is_final,
        "takes_over": [layer.value for layer in advice.takes],
    }

"""Steps 5 to 7 on a stock and regions that a modder makes up."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from typing import Annotated

from engine.base import schema
from engine.base.errors import require, within
from engine.base.field_types import MOST_RESOURCES, NAME, Amount, Name, Ref, normal_key
from engine.base.records import Frozen, Record
from engine.economy.rates import fractional_rates

_Stocked = Annotated[str, Ref("stock", "resource (not in [stock])")]


class Consumer(Record, frozen=True):
    name: Name
    needs: Frozen[_Stocked, Amount] = Frozen()


class WhatIf(Record, frozen=True):
    stock: Frozen[Name, Amount]
    regions: tuple[Consumer, ...] = ()


class Solution(Record, frozen=True):
    """The answer to a what-if. Its lists are by region, in the file's order."""

    rates: tuple[Fraction, ...]
    limits: tuple[str | None, ...]
    left: Mapping[str, int]  # to the nearest hundredth
    used: Mapping[str, int]


def read_what_if(table: object) -> WhatIf:
    """Reads a what-if, keeping the resources' names as they were typed in the stock. Raises BadData."""
    stock = schema.with_normal_keys(table).get("stock")
    typed = list(stock) if isinstance(stock, dict) else []
    with within("stock"):
        require(
            len(typed) <= MOST_RESOURCES, f"expected at most {MOST_RESOURCES} resources, found {len(typed)}"
        )
        shown = {normal_key(name): NAME.read(name, {}) for name in typed}

    def as_typed(goods: Mapping[str, int]) -> Frozen[str, int]:
        return Frozen({shown[good]: amount for good, amount in goods.items()})

    what_if = schema.read(WhatIf, table, {"stock": shown})
    return WhatIf(
        as_typed(what_if.stock), tuple(Consumer(r.name, as_typed(r.needs)) for r in what_if.regions)
    )


def solve(what_if: WhatIf, exact: bool) -> Solution:
    goods = list(what_if.stock)
    index = {good: place for place, good in enumerate(goods)}
    demand = [{index[good]: amount for good, amount in region.needs.items()} for region in what_if.regions]
    held = fractional_rates(list(what_if.stock.values()), demand, exact)
    # Regions with the same limit run at the same rate, which saves summing a fraction for each.
    rate_under = {limit: rate for rate, limit in held}
    needed: dict[int | None, Counter[str]] = {limit: Counter() for limit in rate_under}
    for region, (_, limit) in zip(what_if.regions, held, strict=True):
        needed[limit].update(region.needs)
    left = {
        good: round(amount - sum(rate * needed[limit][good] for limit, rate in rate_under.items()))
        for good, amount in what_if.stock.items()
    }
    limits = tuple(None if limit is None else goods[limit] for _, limit in held)
    used = {good: amount - left[good] for good, amount in what_if.stock.items()}
    return Solution(tuple(Fraction(rate) for rate, _ in held), limits, left, used)

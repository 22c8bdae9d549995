"""Where on each of a colony's sliders a shortage begins."""

from collections import Counter
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from engine.base.amounts import UNIT
from engine.base.records import replace
from engine.colonies.output import paid_output
from engine.colonies.sliders import moved, share_range
from engine.economy.statement import Statement


def shortages_by_share(
    statement: Statement, system: int, held_back: frozenset[str] = frozenset()
) -> dict[str, dict[int, frozenset[str]]]:
    """Returns, for each slider and each share that it can reach, the goods that work would be short of.

    A slider changes only its own colony's needs, so no further forecast is made. `held_back` has the wares
    whose standing orders would stop selling what the work needs.
    """
    (flow, row), view = statement.place(system), statement.view
    colony, rules = flow.sheet.colonies[row], view.at(flow.sheet.colonies[row]).local_rules

    @cache
    def inputs(region: str, share: int) -> dict[str, int]:
        paid = paid_output(view.at(replace(colony, shares=colony.shares.having(region, share))), region)
        return {good: paid * amount // UNIT for good, amount in rules.regions[region].needs.items()}

    def needs(shares: Mapping[str, int]) -> Counter[str]:
        whole = Counter[str]()
        for region, share in shares.items():
            whole.update(inputs(region, share))
        return whole

    room = needs(colony.shares)
    for good, stock, need in zip(statement.layout.goods, flow.for_producers, flow.rates.need, strict=True):
        room[good] += stock - need
    for deal in statement.deals if flow.sheet.pool is None else ():
        if deal.units < 0 and deal.good in held_back:
            room[deal.good] -= deal.units * UNIT

    def short(region: str, share: int) -> frozenset[str]:
        same = share == colony.shares[region]
        wanted = needs(colony.shares if same else moved(rules, colony.shares, colony.locks, region, share))
        return frozenset(good for good, most in room.items() if wanted[good] > most)

    reach = {region: share_range(colony.shares, colony.locks, region) for region in rules.sliders}
    return {
        region: {share: short(region, share) for share in range(lowest, highest + 1)}
        for region, (lowest, highest) in reach.items()
    }


class ShortageLine(NamedTuple):
    """The share at which a good first runs short. It stays short on one `side`: 1 above, or -1 below."""

    share: int
    side: int
    good: str


def shortage_lines(by_share: Mapping[int, frozenset[str]]) -> list[ShortageLine]:
    return [
        ShortageLine(share, side, good)
        for share, short in by_share.items()
        for side in (1, -1)
        for good in sorted(short - by_share.get(share - side, short))
    ]

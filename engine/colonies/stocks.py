"""Who holds the goods. A blockaded colony holds its own, and is an economy to itself."""

from collections.abc import Mapping

from engine.base.amounts import added, portion, subtracted
from engine.base.records import Frozen, replace
from engine.rules.model import Rules
from engine.state.draft import Draft
from engine.state.empire import Empire


def shared_part(rules: Rules, goods: Mapping[str, int]) -> Frozen[str, int]:
    """Returns the goods that an empire, and not a colony, would hold."""
    return Frozen(
        {good: amount for good, amount in goods.items() if rules.resources[good].held_by == "empire"}
    )


def storable_part(rules: Rules, goods: Mapping[str, int]) -> Frozen[str, int]:
    return Frozen({good: amount for good, amount in goods.items() if rules.resources[good].stored})


def stock_at(empire: Empire, system: int | None) -> Mapping[str, int]:
    """Returns the stock that pays for things at this colony."""
    colony = empire.colony(system)
    return colony.stock if colony and colony.blockaded else empire.stock


def receive(rules: Rules, draft: Draft, system: int | None, goods: Mapping[str, int]) -> None:
    """Adds goods (or takes them, if negative) at a colony, each to the stock that holds it there."""
    if not goods:
        return
    colony = None if system is None else draft.colonies.get(system)
    pooled = {} if colony and colony.blockaded else shared_part(rules, goods)
    draft.empire = replace(draft.empire, stock=added(draft.empire.stock, pooled))
    if colony:
        draft.colonies[colony.system] = replace(colony, stock=added(colony.stock, subtracted(goods, pooled)))


def set_blockades(rules: Rules, empire: Empire, systems: frozenset[int]) -> Empire:
    """Cuts these colonies off, each with its share of the goods by Census, and merges the others back."""
    changing = [colony for colony in empire.colonies if colony.blockaded != (colony.system in systems)]
    if not changing:
        return empire
    draft, stock = Draft(empire), empire.stock
    for colony in changing:
        if colony.blockaded:
            returned = shared_part(rules, colony.stock)
            stock = added(stock, returned)
            draft.colonies[colony.system] = replace(
                colony, blockaded=False, stock=subtracted(colony.stock, returned)
            )
    whole, census = stock, sum(colony.census for colony in draft.colonies.values() if not colony.blockaded)
    for colony in changing:
        if not colony.blockaded:
            share = portion(whole, colony.census, census)
            stock = subtracted(stock, share)
            draft.colonies[colony.system] = replace(colony, blockaded=True, stock=added(colony.stock, share))
    return replace(draft.done(), stock=stock)

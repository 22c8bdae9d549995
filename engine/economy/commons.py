"""Short commons and feasts: what they eat, which feasts are served, and what each turn of them leaves."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache

from engine.base.amounts import FULL
from engine.base.field_types import MOST_SMALL
from engine.base.records import Frozen, replace
from engine.colonies.output import meals_of
from engine.colonies.upkeep import building_upkeep, unit_upkeep
from engine.economy.morale import set_morale
from engine.rules.commons import Commons
from engine.rules.economy import CREDITS
from engine.rules.model import Rules
from engine.state.colony import Colony
from engine.state.draft import Draft
from engine.state.fleet import Fleet
from engine.view.own import View

POINT = 100  # the cheer that makes a point of Morale
_MOST_PLENTY = 100 * MOST_SMALL


def eaten_on(view: View, colony: Colony, commons: Commons) -> Counter[str]:
    """Returns what the colony would eat on these commons, by resource."""
    return _eaten(view.rules.without_designs, colony.people, commons, colony.from_cantina).copy()


@lru_cache(maxsize=1024)
def _eaten(rules: Rules, people: Frozen[str, int], commons: Commons, from_cantina: int) -> Counter[str]:
    eaten = Counter[str]()
    for good, part in meals_of(rules, people, commons, from_cantina):
        eaten[good] += part.value
    return eaten


def feast_extra(view: View, colony: Colony) -> Counter[str]:
    """Returns how much more a feast eats than full commons."""
    return eaten_on(view, colony, Commons.FEAST) - eaten_on(view, colony, Commons.FULL)


def store_worth(view: View, goods: Mapping[str, int]) -> int:
    """Returns the goods' worth at the Store's prices. What the Store does not trade counts for nothing."""
    stalls = view.market.stalls
    priced = sum(amount * stalls[good].price for good, amount in goods.items() if good in stalls)
    return goods.get(CREDITS, 0) + priced // FULL


def as_served(
    view: View, colonies: list[Colony], stock: Mapping[str, int], fleets: Iterable[Fleet]
) -> list[Colony]:
    """Returns one economy's colonies, with full commons in place of each feast that its stock cannot cover.

    Feasts are served in the order of funding, from what everyone's meals and all upkeep leave.
    """
    if all(colony.commons is not Commons.FEAST for colony in colonies):
        return colonies
    spare = Counter(dict(stock))
    bills = [*unit_upkeep(view.rules, fleets)]
    for colony in colonies:
        plain = Commons.FULL if colony.commons is Commons.FEAST else colony.commons
        spare.subtract(eaten_on(view, colony, plain))
        bills += building_upkeep(view.rules, colony)
    for good, bill in bills:
        spare[good] -= bill.value
    served = []
    for colony in colonies:
        extra = feast_extra(view, colony) if colony.commons is Commons.FEAST else Counter()
        if all(amount <= spare[good] for good, amount in extra.items()):
            spare.subtract(extra)
            served.append(colony)
        else:
            served.append(replace(colony, commons=Commons.FULL))
    return served


def note_commons(view: View, draft: Draft, served: Iterable[Colony]) -> None:
    """Counts this turn's commons toward each colony's growth roll and its Morale."""
    for diner in served:
        if diner.commons is Commons.FULL:
            continue
        fare, colony = view.at(diner).local_rules.commons.of(diner.commons), draft.colonies[diner.system]
        cheer, morale = colony.cheer + fare.morale, colony.morale
        if abs(cheer) >= POINT:
            step = 1 if cheer > 0 else -1
            cheer, morale = cheer - step * POINT, max(min(morale, 1), min(colony.census, morale + step))
        # A colony at full Morale cannot save cheer for later.
        cheer = min(cheer, 0) if morale == colony.census else cheer
        plenty = max(-_MOST_PLENTY, min(_MOST_PLENTY, colony.plenty + fare.growth))
        set_morale(view.rules, draft, replace(colony, cheer=cheer, plenty=plenty), morale)

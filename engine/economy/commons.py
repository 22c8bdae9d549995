"""Short commons and feasts: what they eat, which feasts are served, and what each turn of them leaves."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from engine.base.amounts import FULL
from engine.base.field_types import MOST_SMALL
from engine.base.records import Frozen, replace
from engine.colonies.output import meals_of
from engine.colonies.upkeep import building_bill
from engine.economy.morale import set_morale
from engine.rules.commons import Commons
from engine.rules.economy import CREDITS
from engine.rules.model import Rules
from engine.state.colony import Colony
from engine.state.draft import Draft
from engine.view.own import View

POINT = 100  # the cheer that makes a point of Morale
_MOST_PLENTY = 100 * MOST_SMALL


def eaten_on(view: View, colony: Colony, commons: Commons) -> Mapping[str, int]:
    """Returns what the colony would eat on these commons, by resource."""
    return _eaten(view.rules.without_designs, colony.people, commons, colony.from_cantina)


@lru_cache(maxsize=2048)
def _eaten(rules: Rules, people: Frozen[str, int], commons: Commons, from_cantina: int) -> Mapping[str, int]:
    eaten: dict[str, int] = {}
    for good, part in meals_of(rules, people, commons, from_cantina):
        eaten[good] = eaten.get(good, 0) + part.value
    return eaten


def eaten_beyond(view: View, colony: Colony, commons: Commons, other: Commons) -> dict[str, int]:
    """Returns how much more the colony would eat on these commons than on the other. It may be below 0."""
    usual = eaten_on(view, colony, other)
    return {good: amount - usual[good] for good, amount in eaten_on(view, colony, commons).items()}


def feast_extra(view: View, colony: Colony) -> dict[str, int]:
    """Returns how much more a feast eats than full commons."""
    beyond = eaten_beyond(view, colony, Commons.FEAST, Commons.FULL)
    return {good: amount for good, amount in beyond.items() if amount > 0}


def store_worth(view: View, goods: Mapping[str, int]) -> int:
    """Returns the goods' worth at the Store's prices. What the Store does not trade counts for nothing."""
    stalls = view.market.stalls
    priced = sum(amount * stalls[good].price for good, amount in goods.items() if good in stalls)
    return goods.get(CREDITS, 0) + priced // FULL


def as_served(
    view: View, colonies: list[Colony], stock: Mapping[str, int], unit_bill: Mapping[str, int]
) -> list[Colony]:
    """Returns one economy's colonies, with full commons in place of each feast that its stock cannot cover.

    Feasts are served in the order of funding, from what everyone's meals and all upkeep leave.
    """
    rules, feast, full = view.rules.without_designs, Commons.FEAST, Commons.FULL
    if all(colony.commons is not feast for colony in colonies):
        return colonies
    spare = dict.fromkeys(rules.resources, 0) | dict(stock)

    def pay(bill: Mapping[str, int]) -> None:
        for good, amount in bill.items():
            spare[good] -= amount

    pay(unit_bill)
    for colony in colonies:
        pay(eaten_on(view, colony, full if colony.commons is feast else colony.commons))
        pay(building_bill(rules, colony.buildings))
    served = []
    for colony in colonies:
        if colony.commons is feast:
            extra = feast_extra(view, colony)
            if all(amount <= spare[good] for good, amount in extra.items()):
                pay(extra)
            else:
                colony = replace(colony, commons=full)
        served.append(colony)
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

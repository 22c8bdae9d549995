"""The rules of units and exploring."""

from enum import StrEnum
from typing import Literal

from engine.amounts import UNIT
from engine.kinds import Goods, Name, Positive, Prose, RaceKey, Shift, Small
from engine.records import Frozen, Record
from engine.rules.economy import CREDITS

CONVOY = "convoy"
DEPOT = "depot"


class UnitKind(StrEnum):
    SHIP = "ship"
    FLIGHT = "flight"
    TROOPS = "troops"
    BASE = "base"
    CONVOY = "convoy"


class Ability(StrEnum):
    ATMOSPHERIC = "atmospheric"  # needs no shipyard
    SCOUT = "scout"
    EXPLORER = "explorer"
    GUNSHIP = "gunship"
    MARINES = "marines"
    ASSAULT = "assault"
    SLOW = "slow"
    SUPPLY = "supply"
    SHUTTLE = "shuttle"


class Design(Record, frozen=True):
    """The four stats are DV, AS, AF and CV. With no `race` and no `seat`, everyone can build it."""

    name: Name
    cost: Goods
    kind: UnitKind = UnitKind.SHIP
    about: Prose = ""
    level: Shift = 0  # Tech Level
    upkeep: Goods = Frozen()  # for each started group
    group: Positive = 1
    defence: Positive = 1
    anti_ship: Small = 0
    anti_fighter: Small = 0
    carries: Small = 0  # flights and troops, in any mix
    abilities: tuple[Ability, ...] = ()
    race: RaceKey | None = None
    seat: Small | None = None  # of the empire that researched it

    @property
    def price(self) -> int:
        """In whole credits."""
        return self.cost.get(CREDITS, 0) // UNIT


class FleetRules(Record, frozen=True):
    explore_die: Positive
    detour: Small  # turns that a route will add to avoid one hostile force
    sight: Small  # jumps


class SupplyRules(Record, frozen=True):
    """Stores are in turns for one unit, and a fleet shares them."""

    least_productivity: Small  # Utilized, for a colony to be a supply point
    reach: Small
    full_reach: Small  # of a depot at such a colony
    without_depot: Literal["full", "itself", "nothing"]  # what such a colony supplies
    ship_stores: Small
    shuttle_stores: Small
    harsh: bool
    levels_clear: bool

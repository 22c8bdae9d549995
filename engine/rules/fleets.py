"""The rules of units and exploring."""

from enum import StrEnum
from functools import cached_property
from typing import Literal

from engine.base.amounts import UNIT
from engine.base.field_types import Goods, Name, Percent, Positive, Prose, RaceKey, Shift, Small
from engine.base.records import Frozen, Record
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
    SWIFT = "swift"
    SUPPLY = "supply"
    SHUTTLE = "shuttle"


class Design(Record, frozen=True, dict=True):
    """A kind of unit. Its four stats are DV, AS, AF and CV. With no `race` or `seat`, anyone can build it."""

    name: Name  # what the player sees
    cost: Goods  # paid once
    kind: UnitKind = UnitKind.SHIP  # of unit
    about: Prose = ""  # a line of description
    level: Shift = 0  # Tech Level
    upkeep: Goods = Frozen()  # paid each turn for each started group
    group: Positive = 1  # units that share one upkeep
    defence: Positive = 1  # DV
    anti_ship: Small = 0  # AS
    anti_fighter: Small = 0  # AF
    carries: Small = 0  # CV: flights and troops, in any mix
    abilities: tuple[Ability, ...] = ()  # what else it can do
    race: RaceKey | None = None  # the only race that can build it
    seat: Small | None = None  # the empire that researched it; the game sets this
    licensed: tuple[Small, ...] = ()  # the other empires that may build it; the game sets this

    @cached_property
    def price(self) -> int:
        """Returns its cost in whole credits."""
        return self.cost.get(CREDITS, 0) // UNIT


class FleetRules(Record, frozen=True):
    explore_die: Positive  # sides of the die, and the total to beat
    detour: Small  # turns that a route will add to avoid one hostile force
    sight: Small  # jumps that colonies and units see
    peril: Small  # the highest face of the die that cripples the fleet
    scout_points: Positive  # that a Scout adds to the exploring roll
    explorer_points: Positive  # that an Explorer adds, in percent of its cost
    glut: Percent  # percent less that each further convoy earns at one empire's colonies than the last


class SupplyRules(Record, frozen=True):
    """The rules of supply. A fleet shares its provisions, which are counted in turns for one unit."""

    least_productivity: Small  # the Utilized Productivity that makes a colony a supply point
    reach: Small  # jumps that such a colony, or a depot, supplies
    full_reach: Small  # jumps that a depot at such a colony supplies
    without_depot: Literal["full", "itself", "nothing"]  # what such a colony supplies with no depot
    ship_stores: Small  # provisions held by a supply ship; a unit uses one a turn
    cramped_below: Small  # the cost below which guns take up most of that room
    cramped_stores: Small  # provisions held by such a ship, if it has any AS
    shuttle_stores: Small  # provisions held by a shuttle flight
    harsh: bool  # whether the first supply level cripples and the second destroys
    levels_clear: bool  # whether levels clear on regaining supply, with no refit
    crippled_stores: Percent  # percent of its provisions that a crippled unit holds

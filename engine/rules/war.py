"""The rules of battles, sieges and raids."""

from enum import StrEnum
from typing import Annotated, Literal

from engine.base.field_types import DesignKey, Number, Percent, Positive, Small
from engine.base.records import Frozen, Record


class Stance(StrEnum):
    AGGRESSIVE = "aggressive"
    STEADY = "steady"
    EVASIVE = "evasive"


class HullClass(StrEnum):
    """What a design is in battle. Ships that are not carriers go by their cost."""

    LIGHT = "light"
    MIDDLING = "middling"
    HEAVY = "heavy"
    CARRIER = "carrier"
    FLIGHT = "flight"
    BASE = "base"
    TROOPS = "troops"
    CONVOY = "convoy"


class Tactics(Record, frozen=True):
    scouts: Literal["anti_ship", "anti_fighter", "defence"]  # the stat that each Scout raises
    retreat: Percent  # percent of its cost lost at which a fleet retreats


class WarRules(Record, frozen=True):
    rounds: Annotated[int, Number(1, 20)]  # the most in a battle, not counting those with ships in reserve
    most_rounds: Annotated[int, Number(1, 50)]  # the most in a battle, counting those too
    line: Small  # credits' worth of ships and flights that fight in a round; 0 for no limit
    base_line: Small  # the same for bases
    hangars: Small  # the most flights without a berth that a side launches in a battle; 0 for no limit
    # in hundredths, the power of (own cost / target's cost) that scales guns against a dearer hull
    gun_exponent: Annotated[int, Number(0, 100)]
    # in hundredths, the power of (target's cost / `flight_par`) that scales a flight's AS
    flight_exponent: Annotated[int, Number(0, 100)]
    flight_par: Positive  # the cost of a hull against which a flight does just its AS
    heavy_on_carriers: Percent  # percent of its damage that a heavy hull does to a carrier
    middling_from: Positive  # the least cost of a middling hull; cheaper ones are light
    heavy_from: Positive  # the least cost of a heavy hull
    die: Annotated[int, Number(1, 100)]  # sides of the die that each side rolls in a round
    die_bonus: Percent  # added to the roll
    damage: Percent  # percent of the total AS or AF, for each point rolled
    finishing: Annotated[int, Number(1, 1000)]  # damage that destroys a crippled ship, in percent of its DV
    scout_bonus: Percent  # percent that a Scout adds to its stance's stat
    scout_hull: Positive  # the dearest Scout that gets all of that bonus; twice the cost gets half
    stances: Frozen[Stance, Tactics]  # how a fleet fights in each
    blockade_tension: Percent  # Tension for each blockaded colony, each turn
    bombard_cost: Positive  # AS that destroys a point of Census or Productivity, times its value
    gunship: Positive  # times its AS that a Gunship bombards with
    conquered_morale: Percent  # a conquered colony's Morale, in percent of its Census
    capitulation: Percent  # percent of its peak Census that an empire without its home must lose
    native_ship: DesignKey  # what natives defend their space with
    native_troops: DesignKey  # what natives defend their ground with
    native_fleet: Annotated[int, Number(1, 100)]  # ships that natives have for each Census
    native_garrison: Annotated[int, Number(0, 100)]  # units of troops that they have for each Census
    crippled_power: Percent  # percent of its firepower that a crippled unit keeps
    unsupplied_power: Percent  # the same for a unit out of supply
    # the same in the first round, for a fleet that is waking or troops that are landing
    unready_power: Percent
    reserve_power: Percent  # the same for a fleet in reserve
    crippled_worth: Percent  # percent of its cost that a crippled unit counts for, in deciding to retreat
    bombard_morale: Small  # Morale lost with each point that a bombardment removes


class RaidRules(Record, frozen=True):
    chance: Percent  # of a raid each turn, on a system with no full patrol
    patrol: Literal["capacity", "income"]  # what a full patrol is measured against
    ship: DesignKey  # what raiders fly
    die: Positive  # sides of the die for the number of ships
    bolder_every: Positive  # turns played for each ship more
    grows_every: Positive  # turns between the gains of those who stay
    most: Small  # the most ships in a band
    theft: Percent  # percent of the colony's share of the stocks that they steal each turn
    growth: Positive  # ships that those who stay gain each time


class HostileNativeRules(Record, frozen=True):
    share: Percent  # percent of natives who are hostile
    from_turn: Positive  # the first turn on which they fight or raid
    warship: DesignKey  # what they keep besides the ships of all natives
    warships: Annotated[int, Number(0, 100)]  # how many of those they have for each Census
    rebuilds: Small  # lost units of each design that they replace in a turn
    raid_times: Annotated[int, Number(1, 100)]  # times the usual chance of a raid, one jump from them
    raid_ships: Small  # ships that such a raid has above the usual
    toll: Positive  # credits for each of their Census
    toll_turns: Positive  # turns of peace that a toll buys
    gift_times: Positive  # times the usual price that a point of their favour costs
    friendship: Positive  # the favour at which they leave an empire in peace

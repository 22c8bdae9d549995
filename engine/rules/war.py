"""The rules of battles, sieges and raids."""

from enum import StrEnum
from typing import Annotated, Literal

from engine.kinds import DesignKey, Number, Percent, Positive, Small
from engine.records import Frozen, Record


class Stance(StrEnum):
    AGGRESSIVE = "aggressive"
    STEADY = "steady"
    EVASIVE = "evasive"


class Tactics(Record, frozen=True):
    scouts: Literal["anti_ship", "anti_fighter", "defence"]  # the stat that each Scout raises
    retreat: Percent  # of its worth lost


class WarRules(Record, frozen=True):
    rounds: Annotated[int, Number(1, 20)]
    die: Annotated[int, Number(1, 100)]
    die_bonus: Percent
    damage: Percent  # of the total AS or AF, for each point rolled
    scout_bonus: Percent
    stances: Frozen[Stance, Tactics]
    blockade_tension: Percent  # for each colony, each turn
    bombard_cost: Positive  # times the current Census or Productivity
    gunship: Positive  # times its AS, when bombarding
    conquered_morale: Percent  # of the Census
    capitulation: Percent  # of the peak Census lost
    native_ship: DesignKey
    native_troops: DesignKey


class RaidRules(Record, frozen=True):
    chance: Percent
    patrol: Literal["capacity", "income"]  # what a full patrol is measured against
    ship: DesignKey
    die: Positive  # for the number of ships
    bolder_every: Positive  # turns, for each ship more
    grows_every: Positive  # turns, for each ship that those who stay gain
    most: Small
    theft: Percent  # of the colony's share of the stocks, each turn

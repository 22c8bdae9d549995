"""The rules that make conquest slow and dear."""

from typing import Annotated

from engine.base.field_types import Amount, Name, Number, Percent, Positive, Small
from engine.base.records import Record


class Defender(Record, frozen=True):
    """A kind of unit that a colony has for nothing, and that fights only against a landing."""

    name: Name  # what the player sees
    defence: Annotated[int, Number(1, 100)]  # its DV
    anti_ship: Annotated[int, Number(1, 100)]  # its AS
    worth: Annotated[int, Number(1, 100)]  # the credits that it counts for in a battle


class SiegeRules(Record, frozen=True):
    militia: Defender  # what a colony's people raise
    battery: Defender  # what its defences hold
    per_census: Small  # units of militia for each 100 Census
    per_morale: Small  # units of militia for each 100 Morale
    home_defences: Small  # levels of defences that an empire's own home has without building them
    batteries: Small  # for each level of defences
    shield: Small  # turns of siege for which each level of defences keeps troops from landing
    wear: Percent  # percent of the militia and batteries that each turn of siege takes
    most_wear: Percent  # the most that a siege alone takes
    bombarded: Small  # more turns of siege that a turn of bombardment counts for
    wrecks: Small  # levels of buildings wrecked with each point that a bombardment removes
    recovery: Positive  # turns of siege that each turn without one makes good
    margin: Small  # percent of the defenders' strength that a landing is reckoned to need
    home_holds: bool  # whether an empire's home never breaks away while it is blockaded


class RestlessRules(Record, frozen=True):
    turns: Small  # for which a conquered colony is restless
    output: Percent  # percent of its Utilized Productivity that it keeps
    ruling: Amount  # credits a turn that each of its Census adds to the cost of ruling
    garrison: Small  # strength of troops that it needs for each 100 Census
    revolt: Percent  # its chance of a revolt each turn with no garrison; part of one lowers it in proportion


class WearinessRules(Record, frozen=True):
    """Weariness runs from 0 to 100."""

    grace: Small  # turns of a war that weary nobody
    attacker: Percent  # weariness for each later turn, for the side that began the war
    defender: Percent  # the same for the side that was attacked
    shared: Percent  # the same for both, in a war that neither began
    defender_most: Percent  # the most that time alone wearies a side that did not begin the war
    colony: Percent  # weariness for each colony lost to that enemy
    morale: Percent  # percent of its Census that a weariness of 100 takes off a colony's highest Morale
    every: Positive  # turns between the losses of a point, for a colony whose Morale is above that


class CapitulationRules(Record, frozen=True):
    ruin: Percent  # percent of its peak Census whose loss beats an empire even while it holds its home
    overrun: Small  # colonies lost in its wars, beyond those taken, that beat a dwarfed empire; 0 for never
    dwarfed: Small  # percent of its own and its allies' Census that its enemies must have for that
    # percent of its own and its allies' strength in space that its enemies must have; if overrun, of cost too
    outmatched: Small
    will: Small  # the will to fight with which each side begins a war; no rival capitulates while it has any
    turn_of_war: Small  # the will that each turn of the war takes
    colony_lost: Small  # the will that each colony lost to that enemy takes
    colony_taken: Small  # the will that each colony taken from it gives back
    rally: Small  # turns for which an empire fights on after its home falls, while that is restless
    breakaway: Percent  # chance that each of its colonies goes free, unless the victor has a fleet there
    spoils: Percent  # percent of its stocks that the victor gets

"""The rules of the Beacon, and of how rivals pursue and stop each way to win."""

from engine.base.field_types import Goods, Name, Percent, Positive, Prose, Small
from engine.base.records import Record


class BeaconStage(Record, frozen=True):
    name: Name  # what the player sees
    cost: Goods  # what it takes to build, in a system's queue
    discoveries: Small = 0  # how many the empire must have made to begin it
    about: Prose = ""  # a line of description


class BeaconRules(Record, frozen=True):
    power: Goods  # what a finished Beacon draws each turn, before the economy runs
    hold: Positive  # the turns for which it must shine; never fewer than `victory.notice`
    slip: Small  # the turns of that count which a turn without power takes back
    demand_turns: Positive  # the Store expects what a stage still lacks to be wanted over this many turns
    alarm: Positive  # the stages built at which everyone is warned, and rivals act


class BeaconPlanner(Record, frozen=True):
    from_turn: Small  # the first turn on which a rival begins a Beacon
    patience: Small  # the turns of building that a leader of the usual eagerness will face
    behind: Small  # percent of that patience, for a rival that does not lead in Census
    dominant: Percent  # its share of the known Census from which it goes for the Census instead
    spares: Percent  # of all that it makes of a ware, the least that it expects to have for a stage
    buys: Percent  # of its spare credits, spent each turn on what a stage lacks
    dearest: Small  # percent of a ware's usual price above which it buys none for a stage
    reserve: Small  # the turns of power that it keeps in stock
    corners: Percent  # of its spare credits, spent each turn on what another's Beacon needs
    last_stage: Small  # the turns that it expects another's last stage to take
    strikes: Small  # what a blockade or the capture of another's Beacon is worth to the planner of war


class StoppingRules(Record, frozen=True):
    will: Small  # percent of its usual will for war, against a side that is about to win
    resolve: Small  # the points that this takes off its wish for peace with that side
    truce: Small  # percent of the usual price that it asks for that peace, whose truce may lose it the game

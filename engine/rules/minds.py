"""How computer empires and governors play."""

from enum import StrEnum
from typing import Annotated

from engine.base.field_types import Amount, Name, Percent, Positive, Ref, RegionKey, ResourceKey, Small
from engine.base.records import Frozen, Record

IDLE, NOVICE, STANDARD, EXPERT = "idle", "novice", "standard", "expert"
MindKey = Annotated[str, Ref("minds", "skill")]


class Layer(StrEnum):
    """What one planner looks after."""

    PLOTS = "plots"
    SLIDERS = "sliders"
    QUEUES = "queues"
    KITCHEN = "kitchen"
    STORE = "store"
    RESEARCH = "research"
    EXPANSION = "expansion"
    WAR = "war"
    DIPLOMACY = "diplomacy"


# What a governor can run: at one colony, and for the whole empire.
COLONY_LAYERS = frozenset({Layer.PLOTS, Layer.SLIDERS, Layer.QUEUES, Layer.KITCHEN})
EMPIRE_LAYERS = frozenset({Layer.STORE, Layer.RESEARCH, Layer.EXPANSION, Layer.WAR})


class Mind(Record, frozen=True):
    """A skill, or a sparring strategy. `research` and `arms` are percents of the usual effort."""

    name: Name  # what the player sees
    sparring: bool = False  # whether it is a one-note strategy for `simulate` to try
    ignores: tuple[Layer, ...] = ()  # layers in which it gives no orders
    replans: Positive = 3  # turns between looks at one colony
    looks_ahead: Small = 0  # turns between its weighings of whole plans; 0 for never
    sloth: Small = 0  # it sits out one turn in this many; 0 for never
    foresight: bool = True  # whether it assays, bids, and stocks up for lean seasons
    corners: bool = False  # whether it buys the Store out before a lean season
    only: ResourceKey | None = None  # the one good that it mines, beyond bare need
    exports: ResourceKey | None = None  # a good that it makes beyond its needs, to sell or to work up
    swarms: bool = False  # whether it builds only the cheapest warship
    reorders: bool = True  # whether it queues what repays soonest first, and moves projects up
    counters: bool = True  # whether it shapes designs, and builds against the forces that it has met
    shares: Frozen[RegionKey, Small] = Frozen()  # if given, the labour of every colony
    research: Small = 100  # percent of the usual effort in research
    arms: Small = 100  # percent of the usual effort in arms
    industry: Small = 100  # percent of the usual effort to turn a hoard into shipyards and ships
    vigilance: Small = 0  # percent of the strength that it has seen, short of which it mobilises
    suspicion: Small = 0  # strength that it supposes an unseen neighbour to add each turn
    margin: Positive = 130  # percent of the enemy's strength that it wants before attacking
    first_war: Small = 25  # the earliest turn on which it declares war
    grace: Small = 41  # the earliest turn for a war on a person


class Temper(Record, frozen=True):
    """A race's temper, in percents of the usual."""

    research: Small = 100  # percent of the usual effort in research
    arms: Small = 100  # percent of the usual effort in arms
    boldness: Positive = 100  # percent of the usual readiness to attack


class GovernorRules(Record, frozen=True):
    budget: Percent  # percent of the spare credits that they spend, until the player sets it
    new_colonies: bool  # whether new colonies start governed


class WarningRules(Record, frozen=True):
    brink: Percent  # the Tension above which war is said to be near
    tense: Percent  # the Tension from which an offer of Non-aggression stops a run of turns
    massed: Small  # credits of another empire's warships beside a colony that count as a threat
    spoiled: Amount  # the least that must spoil in a turn to be worth a warning
    spoiled_share: Percent  # the percent of what is made that it must also reach
    dear: Small  # percent of its opening price from which a ware is said to be dear
    fair_chance: Percent  # the chance of a yes from which a treaty is pointed out
    quiet_turns: Small  # turns that a standing warning must be gone before it is new again

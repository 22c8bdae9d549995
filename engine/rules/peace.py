"""The rules of a war's balance, the price of peace, truces and tributaries."""

from engine.base.field_types import Amount, Percent, Positive, Small
from engine.base.records import Record


class WarBalanceRules(Record, frozen=True):
    colony: Small  # points for each colony taken in the war
    losses: Small  # the most points for the cost of the units destroyed
    skirmish: Positive  # credits of losses at which half of those points are at stake
    blockade: Small  # points for each colony under blockade
    falling: Small  # points for each colony that is about to fall
    home: Small  # how many times a home counts, when it is blockaded or about to fall
    weariness: Percent  # percent of the gap in weariness that counts


class ArmisticeRules(Record, frozen=True):
    winning: Small  # percent of the other side's lead that comes off the chance
    losing: Small  # percent of the proposer's lead that is added to it
    weary: Small  # percent of the other side's weariness that is added to it
    home: Small  # points off, if the other side is about to take the proposer's home
    fresh: Small  # turns for which a war is new: its attacker is keen, and its victim outraged
    keen: Small  # points off an attacker's wish for peace, for each of those turns that is left
    outrage: Small  # the same for a side that did not begin the war
    per_colony: Small  # more outrage for each colony lost, which fades over those turns with the enemy's lead


class PeacePriceRules(Record, frozen=True):
    pride: Small  # the points of weariness and defeat at which an empire would take a bare peace
    distrust: Small  # percent of its grudges for broken treaties, deals and truces that comes off that wish
    point: Amount  # credits that a point is worth, for each Census of the side that pays


class TributaryRules(Record, frozen=True):
    tribute: Amount  # credits that a tributary pays each turn, for each Census
    term: Positive  # turns between assessments of that tribute
    spared: Percent  # the chance that a rival lets a beaten empire live on as its tributary
    worth: Small  # turns of tribute at which an empire values having a tributary
    shame: Small  # turns of tribute at which an empire counts the cost of becoming one
    beaten: Small  # the points by which an empire must trail in a war to become one
    rises: Small  # a rival rises when its strength is this percent of its overlord's
    distracted: Small  # the same, while its overlord is at war


class PeacePlannerRules(Record, frozen=True):
    every: Positive  # turns between a rival's approaches to one enemy
    lead: Small  # the lead from which it asks for terms
    presses_on: Small  # the weariness below which a rival with that lead fights on
    worn_out: Small  # its attacker's weariness, at which a defender with that lead asks anyway; 0: never
    stalemate: Small  # the weariness from which a rival without that lead offers a bare Armistice
    colonies: Small  # the most colonies that it asks for
    tribute_turns: Positive  # the term of the tribute that it asks for


class PeaceRules(Record, frozen=True):
    truce: Small  # turns for which a peace binds both sides
    balance: WarBalanceRules  # how a war's balance is counted
    armistice: ArmisticeRules  # what the war adds to the chance of a bare Armistice
    price: PeacePriceRules  # what peace is worth
    tributaries: TributaryRules  # beaten empires that live on
    planner: PeacePlannerRules  # when rivals seek peace, and on what terms

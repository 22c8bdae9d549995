"""The rules of Tension, treaties, bargains and courting natives."""

from engine.base.field_types import Percent, Positive, Small
from engine.base.records import Record


class Limits(Record, frozen=True):
    """The highest Tension at which each treaty can be proposed."""

    armistice: Small  # the highest Tension at which an Armistice can be proposed
    non_aggression: Small  # the same for Non-aggression
    trade: Small  # the same for Trade
    alliance: Small  # the same for an Alliance


class BargainRules(Record, frozen=True):
    reserve: Positive  # turns of its own need that a rival never sells
    plenty: Positive  # turns of need above which it buys no more
    share: Percent  # percent of its spare goods, or of its credits, that it parts with in one deal
    own_need: Percent  # percent on its price, if the sale leaves it less than plenty
    buyers_need: Percent  # percent on its price, if the buyer holds less than a turn's need


class NativeRules(Record, frozen=True):
    wariness: Percent  # points taken off the favour, for the chance that natives join
    gift_census: Positive  # a point of favour costs a credit for each started group of this many Census
    trade: Percent  # favour for each turn of a convoy's trade
    most: Percent  # the most favour from gifts, and as much again from trade


class DiplomacyRules(Record, frozen=True):
    first_tension: Percent  # Tension at first contact
    conquest: Percent  # Tension for each colony taken
    armistice: Percent  # the Tension that an Armistice leaves
    weary: Percent  # the Tension at which even an empire that is winning offers peace
    manner: Percent  # points for a Charismatic proposer, and against a Repulsive one
    eagerness: Percent  # the chance each turn that a computer empire thinks of an offer
    broken: Percent  # Tension with the other party to a broken treaty
    distrust: Percent  # Tension with everyone else who knows the breaker
    drift_every: Positive  # turns between the steps that time and borders take
    calm: Percent  # the Tension down to which time takes a point a step
    crowding: Percent  # the most that borders add in a step, at a point a lane
    crowded: Percent  # the Tension above which borders add nothing
    trade: Percent  # Tension taken off in a turn with a convoy's trade or a deal
    least_deal: Small  # credits' worth that a deal must bring a rival, to do that
    gift: Positive  # credits that buy a point of Tension off
    goodwill: Percent  # the most points that remembered gifts can take off
    forget_every: Positive  # turns for a point of goodwill to be forgotten
    limits: Limits  # for each treaty
    bargains: BargainRules  # how rivals deal in goods
    natives: NativeRules  # how natives are courted
    refusal_stands: Small = 0  # turns after a refusal in which the player gets the same answer
    reopens: Percent = 0  # points by which the treaty's chance must rise for them to think again sooner

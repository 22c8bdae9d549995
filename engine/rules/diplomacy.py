"""The rules of Tension, treaties, bargains and courting natives."""

from engine.kinds import Percent, Positive, Small
from engine.records import Record


class Limits(Record, frozen=True):
    """The highest Tension at which each treaty can be proposed."""

    armistice: Small
    non_aggression: Small
    trade: Small
    alliance: Small


class BargainRules(Record, frozen=True):
    reserve: Positive  # turns of its own need that a rival never sells
    plenty: Positive  # turns of need above which it buys no more
    share: Percent  # of its spare goods, or of its credits, that it parts with in one deal
    own_need: Percent  # on its price, if the sale leaves it less than plenty
    buyers_need: Percent  # on its price, if the buyer holds less than a turn's need


class NativeRules(Record, frozen=True):
    wariness: Percent
    gift_census: Positive  # a point of favour costs a credit for each started group of this many Census
    trade: Percent  # favour for each turn of a convoy's trade
    most: Percent  # favour from gifts, and as much again from trade


class DiplomacyRules(Record, frozen=True):
    first_tension: Percent
    conquest: Percent  # Tension for each colony taken
    armistice: Percent  # the Tension that it leaves
    weary: Percent  # the Tension at which even an empire that is winning offers peace
    manner: Percent  # points for a Charismatic proposer, and against a Repulsive one
    eagerness: Percent  # the chance each turn that a computer empire thinks of an offer
    broken: Percent  # Tension with the other party to a broken treaty
    distrust: Percent  # and with everyone else
    drift_every: Positive  # turns between the steps that time and borders take
    calm: Percent  # time takes a point a step, down to this
    crowding: Percent  # the most that borders add in a step, at a point a lane
    crowded: Percent  # borders alone raise it no higher
    trade: Percent  # taken off in a turn with a convoy's trade or a deal
    gift: Positive  # credits for a point
    goodwill: Percent  # the most points that remembered gifts can take off
    forget_every: Positive  # turns for a point of that to be forgotten
    limits: Limits
    bargains: BargainRules
    natives: NativeRules

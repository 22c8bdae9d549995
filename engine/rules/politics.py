"""The rules of coalitions, calls to arms and protectors."""

from engine.base.field_types import Percent, Positive, Small
from engine.base.records import Record


class CoalitionRules(Record, frozen=True):
    allowed: bool  # whether empires can form coalitions
    from_turn: Small  # the first turn on which one can form against a mere lead
    runaway: Positive  # a leader runs away at this percent of the Census of the next largest empire
    safe: Positive  # the danger has passed when it is down to this percent
    strong_enough: Small  # percent of the target's Census that the members need together, to go to war
    muster: Small  # turns after it forms before rivals call it to war, unless a member is at war already
    holds: Small  # turns after a call to war for which it stands, whatever the lead
    resolve: Small  # the points that those turns take off a member's wish for peace with the target
    rest: Positive  # turns between its calls to war, and between invitations to the player
    anger: Percent  # Tension between the target and each empire that joins
    desertion: Percent  # Tension between each member and an empire that leaves
    councils: Positive  # turns between a rival's decisions on coalitions, subsidies and protectors
    subsidy: Percent  # percent of its spare credits that a rival at peace sends to a member at war


class CallRules(Record, frozen=True):
    refusal: Percent  # Tension between the caller and an empire that refuses its call
    hopeless: Small  # a rival refuses if the enemy has this percent of its and the caller's Census; 0: never


class ProtectionRules(Record, frozen=True):
    small: Percent  # the most Census that a ward can have, as a percent of its protector's; 0 allows none
    term: Positive  # turns that protection lasts
    fee: Small  # credits that a ward pays for each of its Census
    wards: Positive  # the most wards that a rival takes
    fear: Positive  # a rival seeks a protector against a tense neighbour with this percent of its Census
    tense: Percent  # the Tension from which a neighbour is feared, and above which no protector is found


class PoliticsRules(Record, frozen=True):
    coalitions: CoalitionRules  # how empires draw together against a leader
    calls: CallRules  # how calls to arms are answered
    protection: ProtectionRules  # how a small empire finds a protector

"""The rules of scoring and winning."""

from engine.base.field_types import Percent, Positive, Small
from engine.base.records import Record


class VictoryRules(Record, frozen=True):
    last_turn: Positive  # when this turn ends, the best score wins
    by_census: bool  # whether a campaign can be won by Census
    by_council: bool  # whether the Council can elect a ruler
    by_beacon: bool  # whether the Beacon can be built, and win
    notice: Small  # the fewest turns of warning before any victory
    share: Positive  # holding `share` in every `share_of` of the galaxy's Census wins sooner
    share_of: Positive  # see `share`
    lead_from: Small  # the turn from which a commanding lead wins as that share does, or 0 for never
    lead: Positive  # percent of every other empire's Census that an empire needs of its own, for that lead
    lead_share: Percent  # percent of the galaxy's Census that it needs as well
    settled: Percent  # percent of the systems that must be settled for a victory by Census
    counts_free: bool  # whether the galaxy's Census includes natives and colonies that have broken away
    counts_tributaries: bool  # whether a tributary's Census counts for an overlord that is at least as large
    herald: Percent  # percent of the way to both figures from which everyone is told who leads
    partner: Percent  # percent of its largest ally's Census that an ally needs to count
    ally_score: Percent  # percent of each other ally's score that is added to the best of them
    allied_turns: Small  # the turns for which an Alliance must have stood, to share a victory
    share_price: Small  # credits for each of its Census that a leader asks for an Alliance, times its share
    share_chance: Percent  # the points that a leader takes off the chance of a proposed Alliance
    share_opinion: Small  # the opinion of an ally that a rival needs, to share a victory; 0 if it never asks
    reckoning: Small  # turns before its victory from which it ends an Alliance for want of that opinion
    conqueror: Positive  # percent of the usual arms, will and stamina for war, when going for the Census
    least_colonies: Small  # the colonies that an empire needs to win on score


class ConcessionRules(Record, frozen=True):
    allowed: bool  # whether the player may end a campaign whose result is no longer in doubt
    from_turn: Positive  # the first turn on which that can be
    lead: Positive  # percent of the other's score that the leader needs, with no turn left
    lead_a_turn: Small  # the points that this rises by, for each turn that is left
    early_turns: Small  # the turns left above which a defeat needs a greater lead still
    early_lead: Small  # the points that it then rises by as well, for each turn above them
    steady: Positive  # the turns for which that lead must have stood
    near_census: Percent  # percent of the way to a victory by Census from which those who trail have a hope
    near_council: Percent  # the same, for the Council
    near_beacon: Percent  # the same, for the Beacon


class ScoreRules(Record, frozen=True):
    census: Small  # points for each Census
    productivity: Small  # points for each Productivity
    advance: Small  # points for each advance
    plot: Small  # points for each claimed plot
    great_works: Small  # percent of the cost of great works
    wealth: Small  # percent of the credits and goods in stock
    buildings: Small = 0  # percent of the cost of the levels of buildings that stand

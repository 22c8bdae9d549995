"""The rules of scoring and winning."""

from engine.kinds import Percent, Positive, Small
from engine.records import Record


class VictoryRules(Record, frozen=True):
    last_turn: Positive
    share: Positive
    share_of: Positive
    settled: Percent
    partner: Percent


class ScoreRules(Record, frozen=True):
    census: Small
    productivity: Small
    advance: Small
    plot: Small
    great_works: Small
    wealth: Small

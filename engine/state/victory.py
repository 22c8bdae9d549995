"""Each empire's history, and how the campaign was decided."""

from enum import StrEnum

from engine.base.field_types import Count, Name, Seat, Series
from engine.base.records import Frozen, Record
from engine.state.news import News, Who


class Measure(StrEnum):
    SCORE = "score"
    CENSUS = "census"
    COLONIES = "colonies"
    OUTPUT = "output"
    FLEET_WORTH = "fleet_worth"
    ADVANCES = "advances"
    WEALTH = "wealth"


# A value for the end of each turn, the latest last.
History = Frozen[Measure, Series]


class ScorePart(StrEnum):
    """A source of points in the score."""

    CENSUS = "census"
    PRODUCTIVITY = "productivity"
    ADVANCES = "advances"
    PLOTS = "plots"
    BUILDINGS = "buildings"
    GREAT_WORKS = "great_works"
    WEALTH = "wealth"


class Way(StrEnum):
    """How a verdict came about. Each way to win has an entry in `engine.victory.ways.WAYS`."""

    CENSUS = "census"
    COUNCIL = "council"
    BEACON = "beacon"
    SCORE = "score"
    SURVIVAL = "survival"
    CONCESSION = "concession"  # the player ended a decided campaign, which has no winner if it was lost
    DOWNFALL = "downfall"  # nobody won, but the player is out


class FinalScore(Record, frozen=True):
    seat: Seat
    name: Name
    points: Frozen[ScorePart, Count]
    census: Count = 0
    out_on: Count | None = None

    @property
    def score(self) -> int:
        return sum(self.points.values())


class Verdict(Record, frozen=True):
    """How things stood when `turn` ended. The winners lead the standings, and then the best scores."""

    turn: Count
    way: Way
    standings: tuple[FinalScore, ...]
    winners: tuple[Seat, ...] = ()
    galaxy_census: Count = 0
    tributary_census: Count = 0  # what the winners' tributaries added to their share

    @property
    def winning(self) -> tuple[FinalScore, ...]:
        return tuple(standing for standing in self.standings if standing.seat in self.winners)


class CensusHold(Record, frozen=True):
    """A side that has held the winning share of the Census as every turn ended, from `since` on."""

    seats: tuple[Seat, ...]
    since: Count


class Decided(News, frozen=True):
    """The campaign has its verdict."""


class EndOffered(News, frozen=True):
    """The result is no longer in doubt, so the player may end the campaign with it."""

    won: bool


class Eliminated(News, frozen=True):
    seat: Who

    @property
    def named(self) -> tuple[int, ...]:
        return (self.seat,)


class Ascendant(News, frozen=True):
    """An empire or an alliance is near to winning. It holds `held` of the `total` that its way counts.

    Everyone hears this, so it makes no name known. With `wins_on`, it can win when that turn ends.
    """

    seats: tuple[Seat, ...]
    held: Count
    total: Count
    way: Way = Way.CENSUS
    wins_on: Count | None = None


def latest(series: str) -> int:
    """Returns the last figure in one measure's history, or 0 if it has none."""
    return int(series.rpartition(" ")[2].partition(".")[0] or 0)

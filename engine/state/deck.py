"""What an empire has been dealt from its deck of discoveries, and the news of spoils."""

from engine.base.field_types import Count
from engine.base.records import Record
from engine.rules.research import StudyKey
from engine.state.news import News, Who


class Deck(Record, frozen=True):
    """The order of the cards that have not been dealt comes from the seed, so it is not stored."""

    hand: tuple[StudyKey, ...] = ()
    dealt: Count = 0  # the turn that opened with this hand, or 0 for the first hand
    picked: tuple[StudyKey, ...] = ()  # those that the empire researched itself
    passed: tuple[StudyKey, ...] = ()  # at the bottom, in the order in which they went there


class Captured(News, frozen=True):
    """A conquered colony gave up one of its owner's discoveries."""

    study: StudyKey
    other: Who
    ours: bool = False  # it was the hearer's

    @property
    def named(self) -> tuple[int, ...]:
        return (self.other,)

"""The dilemmas that an empire has had, has now and has coming, and the news of them."""

from engine.base.field_types import Count, DesignKey, Key, Name, Seat, SystemId
from engine.base.records import Record
from engine.rules.dilemmas import DilemmaKey
from engine.state.market import WareKey
from engine.state.news import News


class Case(Record, frozen=True):
    """A dilemma with the real things that it is about. `output` scales its amounts."""

    dilemma: DilemmaKey
    system: SystemId
    output: Count
    good: WareKey | None = None
    food: Name | None = None
    other: Seat | None = None
    ship: DesignKey | None = None

    @property
    def named(self) -> tuple[int, ...]:
        return () if self.other is None else (self.other,)


class Sequel(Record, frozen=True):
    turn: Count  # the first on which it can arise
    case: Case


class Fortune(Record, frozen=True):
    waiting: Case | None = None  # for an answer, until this turn ends
    due: Count = 0  # the first turn on which a new one can arise
    seen: frozenset[DilemmaKey] = frozenset()
    sequels: tuple[Sequel, ...] = ()


class DilemmaArose(News, frozen=True):
    case: Case

    @property
    def named(self) -> tuple[int, ...]:
        return self.case.named


class DilemmaSettled(News, frozen=True):
    """A dilemma was answered. `won` says how a gamble fell."""

    case: Case
    answer: Key
    by_default: bool = False
    won: bool = False

    @property
    def named(self) -> tuple[int, ...]:
        return self.case.named

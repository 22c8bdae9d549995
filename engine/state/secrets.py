"""What systems hide, what an empire knows of it, and the news of it."""

from enum import StrEnum

from engine.base.field_types import Count, Goods, Key, Level, Seat, Shift, Small, Square, SystemId
from engine.base.records import Frozen, Record
from engine.rules.research import StudyKey
from engine.rules.secrets import SecretKey
from engine.state.news import News, Who


class Stage(StrEnum):
    RUMOURED = "rumoured"  # only in an empire's knowledge: it has yet to chart the system
    GUARDED = "guarded"
    BURIED = "buried"
    OPEN = "open"  # to the first fleet that comes
    CLAIMED = "claimed"  # its finder has yet to choose
    SPENT = "spent"
    LOST = "lost"  # a vault that has caved in


class Trench(Record, frozen=True):
    """A dig in a ruin. The reading is 4 at the vault, and one less for each step away from it."""

    square: Square
    reading: Level


class Secret(Record, frozen=True):
    """The truth about one secret. No view holds it."""

    system: SystemId
    kind: SecretKey
    stage: Stage = Stage.OPEN
    sealed: bool = False  # only an empire that has its clue can find it
    beyond: SystemId | None = None  # a wormhole's far end
    gates: tuple[SystemId, ...] = ()  # where wormholes to the guarded world will open
    clue: SystemId | None = None  # where the next link of its chain lies
    vault: Square = 0
    planet: Small | None = None  # of a ruin, once a colony has landed beside it
    trenches: tuple[Trench, ...] = ()
    hoard: Goods = Frozen()  # what a haven's raiders have stolen
    finder: Seat | None = None
    until: Count = 0  # the last turn on which the finder can choose
    choice: Key | None = None
    holder: Seat | None = None  # the empire that has its lasting effects


class KnownSecret(Record, frozen=True):
    """A secret as an empire last knew it. It has its system's hex, since that may be uncharted."""

    system: SystemId
    q: Shift
    r: Shift
    kind: SecretKey
    stage: Stage
    planet: Small | None = None  # these two only for the colony beside a ruin
    trenches: tuple[Trench, ...] = ()
    hoard: Goods = Frozen()  # these three only for its finder
    until: Count = 0
    choice: Key | None = None


class SecretStep(StrEnum):
    HEARD = "heard"  # by a clue, a legend or the trail of a raid
    FOUND = "found"
    SURVEYED = "surveyed"  # a colony can dig there
    CLAIMED = "claimed"
    CHOSEN = "chosen"
    DEFAULTED = "defaulted"
    FORESTALLED = "forestalled"  # another empire got there first
    CAVED_IN = "caved_in"
    GATE = "gate"  # a wormhole to it has opened in `system`
    HELD = "held"  # `other` now has the guarded world


class SecretNews(News, frozen=True):
    """`system` is None while the hearer has not charted it."""

    step: SecretStep
    secret: SecretKey
    system: SystemId | None = None
    choice: Key | None = None
    discoveries: tuple[StudyKey, ...] = ()
    other: Who | None = None

    @property
    def named(self) -> tuple[int, ...]:
        return () if self.other is None else (self.other,)


def secret_at(secrets: tuple[Secret, ...], system: int) -> Secret | None:
    return next((secret for secret in secrets if secret.system == system), None)


def known_at(secrets: tuple[KnownSecret, ...], system: int | None) -> KnownSecret | None:
    return next((known for known in secrets if known.system == system), None)


def guarded(secrets: tuple[Secret, ...] | tuple[KnownSecret, ...]) -> frozenset[int]:
    """Returns the systems of those secrets whose guards stand."""
    stage = Stage.GUARDED
    return frozenset([secret.system for secret in secrets if secret.stage is stage])

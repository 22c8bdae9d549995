"""The terms of a deal between two empires, what is left to do once it is struck, and the news of it."""

from enum import StrEnum

from engine.base.field_types import (
    Amount,
    Count,
    DesignKey,
    Positive,
    Prose,
    ResourceKey,
    Seat,
    Small,
    SystemId,
)
from engine.base.records import Record, replace
from engine.rules.council import ResolutionKey
from engine.rules.kitchens import FoodKind
from engine.rules.research import StudyKey
from engine.state.council import Vote
from engine.state.news import News, Who
from engine.state.treaty import Treaty


class ItemKind(StrEnum):
    """What can go on the table. Each has a class in `engine/deals/catalogue.py`."""

    CREDITS = "credits"
    TRIBUTE = "tribute"
    GOODS = "goods"
    SUPPLY = "supply"
    DELICACIES = "delicacies"
    MAPS = "maps"
    DESIGN = "design"
    DISCOVERY = "discovery"
    COLONY = "colony"
    TREATY = "treaty"
    TRIBUTARY = "tributary"
    JOIN_WAR = "join_war"
    EMBARGO = "embargo"
    BREAK_ALLIANCE = "break_alliance"
    VOTE = "vote"
    BACKING = "backing"


MONEY = ItemKind.CREDITS, ItemKind.TRIBUTE


class Item(Record, frozen=True):
    """One thing on the table. Its kind says which of the other fields it needs."""

    kind: ItemKind
    amount: Amount = 0  # of credits, goods or portions; each turn, if it has `turns`
    good: ResourceKey | None = None
    turns: Small = 0
    food: FoodKind | None = None
    design: DesignKey | None = None
    system: SystemId | None = None
    treaty: Treaty | None = None
    empire: Seat | None = None  # the third empire that it is aimed at, or a candidate for ruler
    study: StudyKey | None = None
    resolution: ResolutionKey | None = None
    vote: Vote | None = None

    @property
    def subject(self) -> "Item":
        """Returns the item without its amount, term and side. A deal can name each subject once."""
        return replace(self, amount=0, turns=0, vote=None)


class Terms(Record, frozen=True):
    """A deal as one side sees it. A treaty binds both, whichever list it is in."""

    gives: tuple[Item, ...] = ()
    takes: tuple[Item, ...] = ()

    @property
    def items(self) -> tuple[Item, ...]:
        return *self.gives, *self.takes

    @property
    def flipped(self) -> "Terms":
        """Returns the same deal as the other side sees it."""
        return Terms(self.takes, self.gives)

    def signs(self, treaty: Treaty) -> bool:
        return any(item.treaty is treaty for item in self.items)


class Offer(Record, frozen=True):
    """Terms that wait for an answer until the turn ends. They are written as their maker, `by`, sees them."""

    by: Seat
    terms: Terms
    demand: bool = False
    reply: bool = False  # it answers an offer that was not good enough

    @property
    def seeks_peace(self) -> bool:
        return any(item.treaty is Treaty.ARMISTICE for item in self.terms.items)

    def terms_for(self, seat: int) -> Terms:
        return self.terms if seat == self.by else self.terms.flipped


class Supply(Record, frozen=True):
    """Goods or credits that one empire sends the other each turn."""

    giver: Seat
    good: ResourceKey
    amount: Amount
    turns: Positive
    prepaid: Amount = 0  # the credits that the giver was paid in advance, for each turn


class Contract(Record, frozen=True):
    """The supplies of one deal. They move together or not at all, and they end together."""

    struck: Count  # the turn of the deal
    first: Count  # the turn from which their terms count; a turn without delivery puts it off
    supplies: tuple[Supply, ...]
    treaties: frozenset[Treaty] = frozenset()  # those that it pays for
    needs_trade: bool = False  # it ends with the Trade treaty
    is_tribute: bool = False  # a tributary's, which is renewed for as long as it is one
    is_demanded: bool = False  # it buys a promise of peace
    colonies: tuple[SystemId, ...] = ()  # those that it pays for; it ends if their buyer loses one
    halted: bool = False  # by a blockade of either home
    missed: Small = 0  # deliveries in a row that a side could not make

    @property
    def last_turn(self) -> int:
        return self.first + max((supply.turns for supply in self.supplies), default=0) - 1

    def turns_left(self, supply: Supply, turn: int) -> int:
        """Returns the deliveries still to come, with that of this turn."""
        return max(0, min(supply.turns, self.first + supply.turns - turn))

    def due(self, turn: int) -> list[Supply]:
        return [supply for supply in self.supplies if self.turns_left(supply, turn)]


class Pledge(Record, frozen=True):
    """An empire's word to keep up a war or an embargo. It lies on its relation with the target."""

    by: Seat
    last_turn: Count
    embargo: bool = False


class DealStep(StrEnum):
    OFFERED = "offered"
    DEMANDED = "demanded"
    COUNTERED = "countered"
    STRUCK = "struck"
    YIELDED = "yielded"
    REFUSED = "refused"


class Dealt(News, frozen=True):
    """The other empire named terms, or answered some. `terms` are as the hearer sees them."""

    other: Who
    step: DealStep
    terms: Terms = Terms()
    reason: Prose = ""  # for a refusal

    @property
    def named(self) -> tuple[int, ...]:
        return self.other, *(item.empire for item in self.terms.items if item.empire is not None)


class ContractStep(StrEnum):
    ENDING = "ending"
    FULFILLED = "fulfilled"
    HALTED = "halted"
    RESUMED = "resumed"
    MISSED = "missed"
    BROKEN = "broken"
    WAR = "war"
    NO_TRADE = "no_trade"
    COLONY_LOST = "colony_lost"


class ContractChanged(News, frozen=True):
    """Something befell a contract. `by` is at fault, and `refund` is what the hearer got back or repaid."""

    other: Who
    contract: Contract
    step: ContractStep
    by: Who | None = None
    refund: Amount = 0

    @property
    def named(self) -> tuple[int, ...]:
        return (self.other,)


class Embargoed(News, frozen=True):
    """The other empire has laid an embargo on the hearer."""

    other: Who
    last_turn: Count

    @property
    def named(self) -> tuple[int, ...]:
        return (self.other,)

"""How two empires in contact stand with each other, and the news of it."""

from enum import StrEnum

from engine.base.amounts import UNIT
from engine.base.field_types import Amount, Count, Percent, Positive, Prose, Seat, Shift, Small, SystemId
from engine.base.records import Frozen, Record
from engine.state.deals import Contract, Item, ItemKind, Offer, Pledge, Terms
from engine.state.market import WareKey
from engine.state.memory import Incident, Ultimatum
from engine.state.news import News, Who
from engine.state.peace import Threat, WarCause
from engine.state.treaty import Treaty as Treaty


class Cause(StrEnum):
    """The cause of a change in Tension."""

    FIGHTING = "fighting"
    BLOCKADE = "blockades"
    BOMBARDMENT = "bombardment"
    CONQUEST = "conquest"
    BORDERS = "crowded_borders"
    BROKEN = "broken_treaties"
    WAR = "declarations_of_war"
    ARMISTICE = "armistices"
    TRADE = "trade"
    GIFTS = "gifts"
    TIME = "time"
    DEMANDS = "demands"
    EMBARGO = "embargoes"
    HEEDED = "warnings_heeded"
    COALITION = "coalitions"
    DESERTION = "desertions"
    DEFIANCE = "defying_the_council"
    GRUDGES = "grudges"
    GOOD_OPINION = "good_opinion"


class Bargain(Record, frozen=True):
    """The simplest deal: one ware for credits."""

    buyer: Seat
    good: WareKey
    units: Positive
    credits: Amount

    def terms_for(self, seat: int) -> Terms:
        credits = (Item(ItemKind.CREDITS, self.credits),) if self.credits else ()
        bought = Terms(credits, (Item(ItemKind.GOODS, self.units * UNIT, self.good),))
        return bought if seat == self.buyer else bought.flipped


class Rebuff(Record, frozen=True):
    """The refusal of a treaty that the player proposed."""

    treaty: Treaty
    chance: Percent  # that the proposal had
    until: Count  # the last turn on which it stands


class Relation(Record, frozen=True):
    """How two empires in contact stand with each other. `a` is the lower seat."""

    a: Seat
    b: Seat
    tension: Percent
    war: bool = False
    treaties: frozenset[Treaty] = frozenset()
    causes: Frozen[Cause, Shift] = Frozen()  # what each has added to the Tension
    greeted: bool = False  # both have had the news of their meeting
    goodwill: Percent = 0  # the points that gifts took off, as far as they are remembered
    incidents: tuple[Incident, ...] = ()  # what each remembers of the other
    ultimatums: tuple[Ultimatum, ...] = ()  # the latest warning that each has given the other
    proposed: bool = False  # this turn
    dealt: bool = False  # this turn
    token: bool = False  # that deal was too small to take off any Tension
    offer: Treaty | None = None  # these two wait for the player's answer, until the turn ends
    deal: Offer | None = None
    approached: Count = 0  # the turn of the latest offer or demand that was put to the player
    contracts: tuple[Contract, ...] = ()
    pledges: tuple[Pledge, ...] = ()  # those that either has made against the other
    began: Count | None = None  # the turn on which their latest war began
    aggressor: Seat | None = None  # who began it, if either did
    a_lost: Small = 0  # colonies that each has lost to the other in it
    b_lost: Small = 0
    a_destroyed: Count = 0  # the cost in credits of the units that each has lost in it
    b_destroyed: Count = 0
    war_cause: WarCause | None = None
    threats: tuple[Threat, ...] = ()  # as the turn opened
    truce_until: Count = 0  # the last turn of their truce, or 0 if they have none
    allied_on: Count | None = None  # the turn on which they last signed an Alliance
    overlord: Seat | None = None  # set if the other is its tributary
    opposed: bool = False  # one is in a coalition against the other
    rebuffs: tuple[Rebuff, ...] = ()  # the latest for each treaty

    def other(self, seat: int) -> int:
        return self.b if seat == self.a else self.a

    @property
    def bargain(self) -> Bargain | None:
        """Returns the waiting deal, if it is only one ware for credits."""
        if self.deal is None or self.deal.demand:
            return None
        for buyer in (self.a, self.b):
            terms = self.deal.terms_for(buyer)
            is_for_credits = all(item.kind is ItemKind.CREDITS for item in terms.gives)
            if is_for_credits and [item.kind for item in terms.takes] == [ItemKind.GOODS]:
                lot, credits = terms.takes[0], sum(item.amount for item in terms.gives)
                return Bargain(buyer, str(lot.good), lot.amount // UNIT, credits)
        return None

    def colonies_lost(self, seat: int) -> int:
        return self.a_lost if seat == self.a else self.b_lost

    def cost_destroyed(self, seat: int) -> int:
        return self.a_destroyed if seat == self.a else self.b_destroyed

    @property
    def is_bound(self) -> bool:
        """Returns whether a truce or a tributary's bond keeps the two from war."""
        return bool(self.truce_until) or self.overlord is not None


class Courtship(Record, frozen=True):
    """An empire's favour with a colony that answers to no empire."""

    seat: Seat
    system: SystemId
    gifts: Percent = 0
    trade: Percent = 0
    proposed: bool = False  # this turn
    paid_until: Count = 0  # the last turn that a toll covers


class Met(News, frozen=True):
    other: Who

    @property
    def named(self) -> tuple[int, ...]:
        return (self.other,)


class WarBegun(News, frozen=True):
    """A war began. `by` declared it, or was drawn in by its `ally`. With neither, the Tension ran over."""

    other: Who
    by: Who | None = None
    ally: Who | None = None
    cause: WarCause | None = None

    @property
    def named(self) -> tuple[int, ...]:
        named = self.other, self.by, self.ally, self.cause.other if self.cause else None
        return tuple(who for who in named if who is not None)


class TreatyStep(StrEnum):
    OFFERED = "offered"
    SIGNED = "signed"
    DECLINED = "declined"
    BROKEN = "broken"


class Parley(News, frozen=True):
    other: Who
    treaty: Treaty
    step: TreatyStep
    reason: Prose | None = None  # the main one for a refusal
    grudge: Incident | None = None  # if that reason is an incident

    @property
    def named(self) -> tuple[int, ...]:
        return (self.other,)


class Courted(News, frozen=True):
    """A colony of no empire answered an invitation. `other` is its title, with PLACE for the system."""

    system: SystemId
    other: Prose
    joined: bool


class CourtshipEnded(News, frozen=True):
    """The colony that the empire was courting has gone to another, or is no more."""

    system: SystemId

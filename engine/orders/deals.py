"""Orders for the table: offering a deal, answering one, and ending a standing one."""

from engine.base.errors import Refused
from engine.base.field_types import Seat, Small
from engine.base.records import replace
from engine.deals.asking import asking_price, counter_bargain
from engine.deals.striking import strike, thank
from engine.deals.table import DealTable
from engine.diplomacy.contracts import break_contract, running
from engine.diplomacy.treaty_chances import relation_with
from engine.diplomacy.waiting_deals import decline, defy, put_to
from engine.orders.order import Order
from engine.state.deals import DealStep, Dealt, Item, ItemKind, Offer, Terms
from engine.state.game import GameState
from engine.state.relations import Bargain
from engine.state.wars_and_treaties import relation_of, with_news_for, with_relation
from engine.view.own import View, view_of


class OfferDeal(Order, frozen=True):
    """A computer empire accepts at once, names its own terms, or says why it will not deal."""

    other: Seat
    gives: tuple[Item, ...] = ()
    takes: tuple[Item, ...] = ()
    demand: bool = False

    def apply(self, game: GameState, seat: int) -> GameState:
        table, terms = DealTable(game, seat, self.other), Terms(self.gives, self.takes)
        if self.demand and self.gives:
            raise Refused("A demand gives nothing.")
        if done := _settle(game, table, terms, self.demand):
            return done
        if self.demand:
            game = defy(game, seat, self.other)
        return _reply(game, table, terms, None if self.demand else asking_price(table, terms), self.demand)

    def reveals(self, before: View, after: View) -> bool:
        return True


class Haggle(Order, frozen=True):
    """Offers one ware for credits, or credits for one ware. Any counter-offer is of the same shape."""

    other: Seat
    bargain: Bargain

    def apply(self, game: GameState, seat: int) -> GameState:
        table, terms = DealTable(game, seat, self.other), self.bargain.terms_for(seat)
        if self.bargain.buyer not in (seat, self.other):
            raise Refused("The buyer must be you or the other empire.")
        return _settle(game, table, terms) or _reply(game, table, terms, counter_bargain(table, terms))

    def reveals(self, before: View, after: View) -> bool:
        return True


class AnswerDeal(Order, frozen=True):
    """Accepts or refuses the terms, or the demand, that the other empire has named."""

    other: Seat
    accept: bool

    def apply(self, game: GameState, seat: int) -> GameState:
        table = DealTable(game, seat, self.other)
        if (offer := table.relation.deal) is None or offer.by == seat:
            raise Refused("No deal is on offer.")
        if not self.accept:
            return decline(game, table.relation)
        terms = offer.terms_for(seat)
        if reason := table.problem(terms, offer.demand):
            raise Refused(reason)
        if not table.can_keep(terms, offer.demand):
            raise Refused("They can no longer keep their side of the deal.")
        if _is_stale(table, offer):
            raise Refused("Things have changed since they named those terms. Ask them again.")
        game = strike(game, self.other, seat, offer.terms, offer.demand)
        return game if offer.demand else thank(game, table, terms)

    def reveals(self, before: View, after: View) -> bool:
        """Returns whether more changed hands than the empire could foresee."""
        offer = relation_with(before, self.other).deal
        plain = ItemKind.CREDITS, ItemKind.TRIBUTE, ItemKind.GOODS, ItemKind.SUPPLY
        return self.accept and offer is not None and any(item.kind not in plain for item in offer.terms.items)


class AnswerBargain(Order, frozen=True):
    """Answers only terms that are one ware for credits."""

    other: Seat
    accept: bool

    def apply(self, game: GameState, seat: int) -> GameState:
        if relation_with(view_of(game, seat), self.other).bargain is None:
            raise Refused("No deal is on offer.")
        return AnswerDeal(self.other, self.accept).apply(game, seat)


class EndContract(Order, frozen=True):
    """Breaks a standing deal. `contract` is its place among those with that empire, from 0."""

    other: Seat
    contract: Small = 0

    def apply(self, game: GameState, seat: int) -> GameState:
        contracts = running(relation_with(view_of(game, seat), self.other), game.turn)
        if not 0 <= self.contract < len(contracts):
            raise Refused("You have no such standing deal with that empire.")
        return break_contract(game, seat, self.other, contracts[self.contract], game.turn)

    def reveals(self, before: View, after: View) -> bool:
        return [r.war for r in before.relations] != [r.war for r in after.relations]


def _settle(game: GameState, table: DealTable, terms: Terms, demand: bool = False) -> GameState | None:
    """Strikes the deal, or leaves it for a person to answer. Returns None if a rival will not have it."""
    seat, other = table.ours.seat, table.theirs.seat
    if reason := table.problem(terms, demand):
        raise Refused(reason)
    if (waiting := table.relation.deal) and waiting.demand and waiting.by == other:
        raise Refused("Answer their demand first.")
    if other == game.person:
        return put_to(game, other, Offer(seat, terms, demand))
    if not table.accepts(terms, demand):
        return None
    game = strike(game, seat, other, terms, demand)
    return game if demand else thank(game, table, terms)


def _reply(
    game: GameState, table: DealTable, terms: Terms, counter: Terms | None, demand: bool = False
) -> GameState:
    seat, other = table.ours.seat, table.theirs.seat
    if counter:
        return put_to(game, seat, Offer(other, counter.flipped, reply=True))
    game = with_relation(game, replace(relation_of(game, seat, other), deal=None))
    return with_news_for(game, seat, Dealt(other, DealStep.REFUSED, terms, table.main_reason(terms, demand)))


def _is_stale(table: DealTable, offer: Offer) -> bool:
    """Returns whether this empire could have cheapened what it sells since the rival priced it."""
    terms = offer.terms_for(table.ours.seat)
    perishable = ItemKind.COLONY, ItemKind.DESIGN, ItemKind.MAPS, ItemKind.TRIBUTE, ItemKind.SUPPLY
    return offer.reply and any(item.kind in perishable for item in terms.gives) and not table.accepts(terms)

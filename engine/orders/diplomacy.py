"""Orders for dealing with other empires and with natives."""

from engine.base.amounts import UNIT, added
from engine.base.dice import Dice
from engine.base.errors import Refused
from engine.base.field_types import Percent, Seat, SystemId
from engine.base.records import replace
from engine.diplomacy import natives
from engine.diplomacy.memory import remember
from engine.diplomacy.treaties import break_treaty, declare_war, persuades, sign, with_treaty_news
from engine.diplomacy.treaty_chances import (
    gift_price,
    most_gift,
    rebuffed,
    refusal,
    relation_with,
    standing_rebuff,
    why_cannot_ask,
    why_cannot_sign,
)
from engine.diplomacy.war_causes import stated_cause
from engine.economy.store_trades import can_trade
from engine.orders.order import Order, check_credits
from engine.rules.economy import CREDITS
from engine.rules.memory import Deed
from engine.state.game import PLAYER, GameState
from engine.state.peace import Grievance
from engine.state.relations import Cause, Courted, Relation, Treaty, TreatyStep
from engine.state.wars_and_treaties import PACTS, is_out, provoke, with_news_for, with_relation
from engine.view.names import holder_title
from engine.view.own import View, view_of


class _Addressed(Order, frozen=True):
    """An order that speaks to another empire."""

    other: Seat

    def apply(self, game: GameState, seat: int) -> GameState:
        view = view_of(game, seat)
        return self._deliver(game, view, relation_with(view, self.other))

    def _deliver(self, game: GameState, view: View, relation: Relation) -> GameState:
        raise NotImplementedError

    def reveals(self, before: View, after: View) -> bool:
        """Returns whether the order showed who is allied, a partner's maps or its Productivity."""
        wars = [sum(relation.war for relation in view.relations) for view in (before, after)]
        learned = any(
            host.trade > old.trade for at, host in after.foreign.items() if (old := before.foreign.get(at))
        )
        return wars[1] > wars[0] or learned or before.empire.explored != after.empire.explored


class DeclareWar(_Addressed, frozen=True):
    """The `cause` must be a real grievance, or "none". If it is left out, the weightiest is given."""

    cause: Grievance | None = None

    def _deliver(self, game: GameState, view: View, relation: Relation) -> GameState:
        if relation.war:
            raise Refused("You are at war already.")
        if relation.treaties & PACTS:
            raise Refused("A treaty forbids it. Break the treaty first.")
        cause = stated_cause(view, relation, self.cause)
        return declare_war(game, view.empire.seat, self.other, view.empire.seat, cause)


class BreakTreaty(_Addressed, frozen=True):
    treaty: Treaty

    def _deliver(self, game: GameState, view: View, relation: Relation) -> GameState:
        if self.treaty not in relation.treaties:
            raise Refused("There is no such treaty to break.")
        return break_treaty(game, view.empire.seat, self.other, self.treaty)


class Propose(_Addressed, frozen=True):
    """A computer empire answers at once. Its refusal of a person stands for some turns."""

    treaty: Treaty

    def _deliver(self, game: GameState, view: View, relation: Relation) -> GameState:
        if reason := why_cannot_ask(view, relation, self.treaty):
            raise Refused(reason)
        seat, relation = view.empire.seat, replace(relation, proposed=True)
        if self.other == game.person:
            game = with_relation(game, replace(relation, offer=self.treaty))
            return with_treaty_news(game, PLAYER, seat, self.treaty, TreatyStep.OFFERED)
        if not standing_rebuff(view, relation, self.treaty):
            if persuades(view, self.other, self.treaty, Dice(game.seed, game.turn)):
                return sign(with_relation(game, relation), seat, self.other, self.treaty)
            if seat == game.person:
                relation = rebuffed(view, relation, self.treaty)
        return with_news_for(with_relation(game, relation), seat, refusal(view, relation, self.treaty))

    def reveals(self, before: View, after: View) -> bool:
        return True


class Answer(_Addressed, frozen=True):
    """Accepts or refuses the treaty on offer."""

    accept: bool

    def _deliver(self, game: GameState, view: View, relation: Relation) -> GameState:
        if relation.offer is None or view.empire.seat != PLAYER:
            raise Refused("No treaty is on offer.")
        if not self.accept:
            return with_relation(game, replace(relation, offer=None))
        if reason := why_cannot_sign(view.rules, relation, relation.offer):
            raise Refused(reason)
        return sign(game, PLAYER, self.other, relation.offer)


class Gift(_Addressed, frozen=True):
    """Gives enough credits to take so many points off the Tension."""

    points: Percent

    def price(self, view: View) -> int:
        return gift_price(view.rules, self.points)

    def _deliver(self, game: GameState, view: View, relation: Relation) -> GameState:
        game = _paid(game, view, self.points, most_gift(view, relation), self.price(view))
        taker = game.empires[self.other]
        game = game.with_empire(replace(taker, stock=added(taker.stock, {CREDITS: self.price(view)})))
        game = with_relation(game, replace(relation, goodwill=relation.goodwill + self.points))
        percent = self.points * 100 // view.rules.diplomacy.goodwill
        game = remember(game, self.other, view.empire.seat, Deed.GIFT, percent=percent)
        return provoke(game, view.empire.seat, self.other, Cause.GIFTS, -self.points)


class GiftToNatives(Order, frozen=True):
    """Gives natives enough credits for so many points of favour."""

    system: SystemId
    points: Percent

    def price(self, view: View) -> int:
        return self.points * natives.favour_price(view, self.system) * UNIT

    def apply(self, game: GameState, seat: int) -> GameState:
        _check_hearing(view := view_of(game, seat), self.system)
        game = _paid(game, view, self.points, natives.most_favour(view, self.system), self.price(view))
        courtship = natives.courtship_of(view, self.system)
        return natives.with_courtship(game, replace(courtship, gifts=courtship.gifts + self.points))


class PayToll(Order, frozen=True):
    """Pays hostile natives to open their lanes and hold off their raids for some turns."""

    system: SystemId

    def price(self, view: View) -> int:
        return natives.toll(view, self.system) * UNIT

    def apply(self, game: GameState, seat: int) -> GameState:
        _check_hearing(view := view_of(game, seat), self.system)
        if self.system not in view.hostile_natives or not natives.favour_wanted(view, self.system):
            raise Refused("They ask no toll of you.")
        if not can_trade(view.empire):
            raise Refused("Only a colony that is not blockaded can send a toll.")
        courtship = natives.courtship_of(view, self.system)
        paid = replace(courtship, paid_until=natives.toll_would_cover(view, self.system))
        return natives.with_courtship(_charged(game, view, self.price(view)), paid)


class InviteNatives(Order, frozen=True):
    system: SystemId

    def apply(self, game: GameState, seat: int) -> GameState:
        _check_hearing(view := view_of(game, seat), self.system)
        courtship, chance = natives.courtship_of(view, self.system), natives.joining_chance(view, self.system)
        if courtship.proposed:
            raise Refused("One proposal a turn.")
        if not chance.value:
            raise Refused("They are too wary. Win them with gifts and trade.")
        joined = Dice(game.seed, game.turn).rolls("courtship", seat, self.system).chance(chance.value)
        game = with_news_for(game, seat, Courted(self.system, holder_title(view, self.system), joined))
        if joined:
            return natives.join_empire(game, seat, self.system)
        return natives.with_courtship(game, replace(courtship, proposed=True))

    def reveals(self, before: View, after: View) -> bool:
        return True


def _check_hearing(view: View, system: int) -> None:
    host = view.foreign.get(system)
    if host is None or host.seat is not None or is_out(view.empire):
        raise Refused("There are no natives there to hear you.")
    if natives.threatens(view.empire, system):
        raise Refused("They will not listen while your fleet is sent against them.")


def _paid(game: GameState, view: View, points: int, most: int, price: int) -> GameState:
    if not most:
        raise Refused("More gifts would have no effect.")
    if not 0 < points <= most:
        raise Refused(f"A gift can buy from 1 to {most} points.")
    if not can_trade(view.empire):
        raise Refused("Only a colony that is not blockaded can send a gift.")
    return _charged(game, view, price)


def _charged(game: GameState, view: View, price: int) -> GameState:
    check_credits(price, view.empire.stock.get(CREDITS, 0))
    return game.with_empire(replace(view.empire, stock=added(view.empire.stock, {CREDITS: -price})))

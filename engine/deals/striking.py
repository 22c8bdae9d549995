"""Carrying out a deal."""

from engine.base.amounts import FULL, UNIT
from engine.base.records import replace
from engine.deals.catalogue import ITEM_RULES
from engine.deals.parties import Party
from engine.deals.table import DealTable
from engine.diplomacy.contracts import is_cut_off
from engine.diplomacy.memory import remember
from engine.diplomacy.treaties import sign
from engine.diplomacy.treaty_chances import gift_price
from engine.diplomacy.waiting_deals import appease
from engine.rules.economy import CREDITS
from engine.rules.memory import Deed
from engine.state.deals import MONEY, Contract, DealStep, Dealt, Item, ItemKind, Supply, Terms
from engine.state.game import GameState
from engine.state.peace import Settlement
from engine.state.relations import Treaty
from engine.state.wars_and_treaties import relation_of, with_news_for, with_relation


def strike(game: GameState, seat: int, other: int, terms: Terms, demand: bool = False) -> GameState:
    """Carries out the terms, as `seat` sees them. If they are a demand, that empire made it.

    All that is not a supply changes hands at once, so nothing can be promised twice.
    """
    before = relation_of(game, seat, other)
    game = with_relation(game, replace(before, dealt=True, deal=None))
    moves = [(item, seat, other) for item in terms.gives] + [(item, other, seat) for item in terms.takes]
    for item, giver, taker in sorted(moves, key=lambda move: list(ITEM_RULES).index(move[0].kind)):
        game = ITEM_RULES[item.kind].hand_over(game, item, giver, taker)
    if before.war:
        payers = {giver for item, giver, _ in moves if not item.treaty}
        game = sign(game, seat, other, Treaty.ARMISTICE, _settlement(seat, other, terms), payers=payers)
    if supplies := [s for item, giver, _ in moves if (s := ITEM_RULES[item.kind].supply(item, giver))]:
        relation, is_forced = (
            relation_of(game, seat, other),
            demand or any(item.treaty for item in terms.items),
        )
        contract = Contract(
            struck=game.turn,
            first=game.turn,
            supplies=_prepaid(game, seat, terms, supplies),
            treaties=frozenset(item.treaty for item in terms.items if item.treaty),
            needs_trade=Treaty.TRADE in relation.treaties
            and not is_forced
            and any(s.good != CREDITS for s in supplies),
            is_demanded=demand,
            colonies=() if before.war else _sold_colonies(game, moves),
            halted=is_cut_off(game.empires[seat]) or is_cut_off(game.empires[other]),
        )
        game = with_relation(game, replace(relation, contracts=(*relation.contracts, contract)))
    step = DealStep.YIELDED if demand else DealStep.STRUCK
    game = with_news_for(game, seat, Dealt(other, step, terms))
    game = with_news_for(game, other, Dealt(seat, step, terms.flipped))
    return appease(game, seat, other) if demand else game


def thank(game: GameState, table: DealTable, terms: Terms) -> GameState:
    """Has a rival remember a gift or a fair deal, in proportion to what it got. Peace earns no thanks.

    Credits that only go there and back count for nothing, and a token does not calm.
    """
    got = max(0, table.judge(Terms(gives=terms.gives)).value - min(_money(terms.gives), _money(terms.takes)))
    if got < game.rules.diplomacy.least_deal * UNIT and not table.relation.war:
        game = with_relation(game, replace(relation_of(game, table.ours.seat, table.theirs.seat), token=True))
    full = max(1, gift_price(game.rules, game.rules.diplomacy.goodwill))
    percent = 0 if table.relation.war else min(100, 100 * got // full)
    deed = Deed.FAIR_DEAL if terms.takes or any(item.turns for item in terms.gives) else Deed.GIFT
    return remember(game, table.theirs.seat, table.ours.seat, deed, percent=percent)


def _money(items: tuple[Item, ...]) -> int:
    return sum(item.amount * max(1, item.turns) for item in items if item.kind in MONEY)


def _sold_colonies(game: GameState, moves: list[tuple[Item, int, int]]) -> tuple[int, ...]:
    """Returns the colonies that a rival buys. Only a rival pays for one by instalments."""
    return tuple(item.system for item, _, taker in moves if item.system is not None and taker != game.person)


def _settlement(seat: int, other: int, terms: Terms) -> Settlement | None:
    """Returns what was given for peace. The loser is the side that gave the weightier kind of thing."""

    def weight(items: tuple[Item, ...]) -> tuple[bool, int, int, int]:
        kinds = [item.kind for item in items if not item.treaty]
        return ItemKind.TRIBUTARY in kinds, kinds.count(ItemKind.COLONY), _money(items), len(kinds)

    winner, given = (other, terms.gives) if weight(terms.gives) > weight(terms.takes) else (seat, terms.takes)
    if all(item.treaty for item in given):
        return None
    tribute = next((item for item in given if item.kind is ItemKind.TRIBUTE), Item(ItemKind.TRIBUTE))
    named = *MONEY, ItemKind.COLONY, ItemKind.BREAK_ALLIANCE, ItemKind.TRIBUTARY, ItemKind.TREATY
    return Settlement(
        winner,
        colonies=tuple(item.system for item in given if item.system is not None),
        credits=sum(item.amount for item in given if item.kind is ItemKind.CREDITS),
        tribute=tribute.amount,
        turns=tribute.turns,
        forsaken=tuple(i.empire for i in given if i.kind is ItemKind.BREAK_ALLIANCE and i.empire is not None),
        tributary=any(item.kind is ItemKind.TRIBUTARY for item in given),
        more=any(item.kind not in named for item in given),
    )


def _prepaid(game: GameState, seat: int, terms: Terms, supplies: list[Supply]) -> tuple[Supply, ...]:
    """Notes the credits that bought supplies which go one way, up to what the Store would price them at."""
    givers = {supply.giver for supply in supplies}
    paid = terms.takes if givers == {seat} else terms.gives if len(givers) == 1 else ()
    advance, noted = sum(item.amount for item in paid if item.kind is ItemKind.CREDITS), []
    for supply in supplies:
        price = FULL if supply.good == CREDITS else Party(game, seat).low_price(supply.good)
        prepaid = min(advance // supply.turns, supply.amount * price // FULL)
        advance -= prepaid * supply.turns
        noted.append(replace(supply, prepaid=prepaid))
    return tuple(noted)

"""Standing supplies: their deliveries, and all that halts or ends them."""

from collections.abc import Iterator, Mapping

from engine.base.amounts import added, subtracted
from engine.base.records import Frozen, replace
from engine.diplomacy.memory import betray, remember
from engine.diplomacy.treaties import break_treaty, declare_war
from engine.diplomacy.tributaries import set_free
from engine.economy.store_trades import can_trade
from engine.rules.economy import CREDITS
from engine.rules.memory import Deed
from engine.rules.model import Rules
from engine.state.deals import Contract, ContractChanged, ContractStep
from engine.state.empire import Empire
from engine.state.game import GameState
from engine.state.memory import Outcome
from engine.state.peace import Grievance, WarCause
from engine.state.relations import Relation, Treaty
from engine.state.wars_and_treaties import relation_of, with_news_for, with_relation
from engine.view.own import View


def running(relation: Relation, turn: int) -> list[Contract]:
    """Returns the contracts between the two that still have deliveries to come."""
    return [c for c in relation.contracts if turn <= c.last_turn and not _why_void(relation, c)]


def has_contracts(view: View) -> bool:
    return any(relation.contracts and running(relation, view.turn) for relation in view.relations)


def gains(contract: Contract, seat: int, turn: int) -> Frozen[str, int]:
    """Returns what this turn's delivery brings that empire, less what it sends."""
    net = Frozen[str, int]()
    for supply in contract.due(turn):
        net = added(net, {supply.good: -supply.amount if supply.giver == seat else supply.amount})
    return net


def foresee_deliveries(view: View) -> Iterator[tuple[int, Contract, Frozen[str, int] | None]]:
    """Yields each partner and contract, with what it will move if the partner keeps its word.

    That is None if this empire cannot keep its own. Halted contracts are left out.
    """
    seat, stock = view.empire.seat, view.empire.stock
    for relation in view.relations:
        for contract in running(relation, view.turn) if relation.contracts else ():
            if not contract.halted:
                moved = gains(contract, seat, view.turn)
                if is_kept := covers(stock, moved):
                    stock = added(stock, moved)
                yield relation.other(seat), contract, moved if is_kept else None


def owed(view: View, good: str, to_us: bool = False) -> int:
    """Returns how much of the good the empire must send this turn, or else is to be sent."""
    contracts = (c for relation in view.relations if relation.contracts for c in running(relation, view.turn))
    due = (supply for contract in contracts for supply in contract.due(view.turn))
    return sum(s.amount for s in due if s.good == good and (s.giver == view.empire.seat) != to_us)


def covers(stock: Mapping[str, int], moved: Mapping[str, int]) -> bool:
    return all(stock.get(good, 0) + gain >= 0 for good, gain in moved.items())


def is_cut_off(empire: Empire) -> bool:
    """Returns whether a blockade keeps supplies from reaching or leaving the empire."""
    home = empire.colony(empire.home)
    return home.blockaded if home else not can_trade(empire)


def transfer(game: GameState, giver: int, taker: int, goods: Mapping[str, int]) -> GameState:
    one, other = game.empires[giver], game.empires[taker]
    game = game.with_empire(replace(one, stock=subtracted(one.stock, goods)))
    return game.with_empire(replace(other, stock=added(other.stock, goods)))


def deliver_supplies(game: GameState) -> GameState:
    for relation in game.relations:
        for contract in relation.contracts:
            now = relation_of(game, relation.a, relation.b)
            if contract in now.contracts and not _why_void(now, contract):
                game = _deliver(game, now, contract)
    return game


def review_contracts(game: GameState) -> GameState:
    """Ends the contracts that are fulfilled or void, and notes which a blockade will halt next turn."""
    for relation in game.relations:
        for contract in relation.contracts:
            game = _review(game, relation, contract)
    return game


def break_contract(game: GameState, seat: int, other: int, contract: Contract, turn: int) -> GameState:
    """Ends a contract through this empire's fault, before that turn's delivery.

    The treaties or the promise of peace that it was paying for fall with it.
    """
    game = _end(game, relation_of(game, seat, other), contract, ContractStep.BROKEN, seat, turn)
    if contract.is_tribute:
        if relation_of(game, seat, other).overlord == seat:
            return set_free(game, seat, other)
        return declare_war(game, seat, other, seat, WarCause(Grievance.INDEPENDENCE))
    game = remember(game, other, seat, Deed.BROKEN_DEAL)
    pays = any(supply.giver == seat for supply in contract.due(turn))
    if pays and contract.is_demanded:
        relation = relation_of(game, seat, other)
        kept = (u for u in relation.ultimatums if u.by != other or u.outcome is not Outcome.HEEDED)
        game = with_relation(game, replace(relation, ultimatums=tuple(kept)))
    for treaty in sorted(contract.treaties & relation_of(game, seat, other).treaties) if pays else ():
        game = break_treaty(game, seat, other, treaty)
    if pays and Treaty.ARMISTICE in contract.treaties and not relation_of(game, seat, other).war:
        game = declare_war(betray(game, seat, other), seat, other, seat)
    return game


def _why_void(relation: Relation, contract: Contract) -> ContractStep | None:
    if relation.war or (relation.began or 0) > contract.struck:
        return ContractStep.WAR
    if contract.is_tribute and relation.overlord is None:
        return ContractStep.FULFILLED
    return ContractStep.NO_TRADE if contract.needs_trade and Treaty.TRADE not in relation.treaties else None


def is_last_chance(rules: Rules, contract: Contract) -> bool:
    """Returns whether, once this contract has missed a delivery, one more miss would break it."""
    return contract.missed + 1 >= rules.deals.grace


def _deliver(game: GameState, relation: Relation, contract: Contract) -> GameState:
    a, b = relation.a, relation.b
    put_off = replace(contract, first=contract.first + 1)
    if contract.halted:
        return _swapped(game, relation, contract, put_off)
    short = [s for s in (a, b) if not covers(game.empires[s].stock, gains(contract, s, game.turn))]
    if not short:
        game = transfer(game, b, a, gains(contract, a, game.turn))
        return _swapped(game, relation, contract, replace(contract, missed=0)) if contract.missed else game
    if contract.missed >= game.rules.deals.grace:
        return break_contract(game, short[0], relation.other(short[0]), contract, game.turn)
    game = _swapped(game, relation, contract, replace(put_off, missed=contract.missed + 1))
    return _told(game, relation, contract, ContractStep.MISSED, short[0])


def _review(game: GameState, relation: Relation, contract: Contract) -> GameState:
    if game.turn >= contract.last_turn and not _why_void(relation, contract):
        return _end(game, relation, contract, ContractStep.FULFILLED, None, game.turn + 1)
    if step := _why_void(relation, contract):
        by = relation.aggressor if step is ContractStep.WAR else None
        return _end(game, relation, contract, step, by, game.turn + 1)
    if any(_is_lost(game, relation, system) for system in contract.colonies):
        return _end(game, relation, contract, ContractStep.COLONY_LOST, None, game.turn + 1)
    halted = is_cut_off(game.empires[relation.a]) or is_cut_off(game.empires[relation.b])
    if halted != contract.halted:
        game = _swapped(game, relation, contract, replace(contract, halted=halted))
        return _told(game, relation, contract, ContractStep.HALTED if halted else ContractStep.RESUMED)
    is_ending = game.turn + 1 == contract.last_turn and not halted
    return _told(game, relation, contract, ContractStep.ENDING) if is_ending else game


def _is_lost(game: GameState, relation: Relation, system: int) -> bool:
    return not any(game.empires[seat].colony(system) for seat in (relation.a, relation.b))


def _end(
    game: GameState, relation: Relation, contract: Contract, step: ContractStep, by: int | None, turn: int
) -> GameState:
    """Ends a contract. What was paid in advance goes back, unless the payer is at fault."""
    game, repaid = _swapped(game, relation, contract, None), 0
    for supply in contract.supplies:
        if supply.prepaid and by != (payer := relation.other(supply.giver)):
            held = game.empires[supply.giver].stock.get(CREDITS, 0)
            refund = min(held, supply.prepaid * contract.turns_left(supply, turn))
            game, repaid = transfer(game, supply.giver, payer, {CREDITS: refund}), repaid + refund
    return _told(game, relation, contract, step, by, repaid)


def _swapped(game: GameState, pair: Relation, old: Contract, new: Contract | None) -> GameState:
    relation = relation_of(game, pair.a, pair.b)
    kept = (new if contract == old else contract for contract in relation.contracts)
    return with_relation(game, replace(relation, contracts=tuple(filter(None, kept))))


def _told(
    game: GameState,
    pair: Relation,
    contract: Contract,
    step: ContractStep,
    by: int | None = None,
    refund: int = 0,
) -> GameState:
    if contract.is_tribute and step not in (ContractStep.HALTED, ContractStep.RESUMED, ContractStep.MISSED):
        return game  # it is renewed, or the bond's end has its own news
    for seat in (pair.a, pair.b):
        game = with_news_for(game, seat, ContractChanged(pair.other(seat), contract, step, by, refund))
    return game

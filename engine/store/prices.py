"""Between turns the Store reprices, restocks and builds MULEs."""

from collections.abc import Mapping, Sequence
from decimal import Decimal

from engine.base.amounts import FULL, LIMIT, UNIT
from engine.base.dice import Dice, Rolls
from engine.base.figures import Figure, Unit
from engine.base.records import Frozen, replace
from engine.rules.economy import SMITHORE
from engine.rules.model import Rules
from engine.state.game import GameState
from engine.state.market import Market, Stall
from engine.store.trading import Trader


def opening_market(rules: Rules, empires: int) -> Market:
    stalls = {
        good: _noted(rules, Stall(ware.price, 0 if ware.shipped else rules.store.least_stock * empires))
        for good, ware in rules.wares.items()
    }
    return Market(Frozen(stalls), rules.mules.corral * empires)


def price_history(stall: Stall, turns: int = 0) -> list[int]:
    """Returns a ware's past prices in millionths, oldest first: those of the last `turns`, or else all."""
    return [int(Decimal(price) * FULL) for price in stall.history.split()[-turns:]]


def mule_price(rules: Rules, market: Market) -> Figure:
    smithore = Figure("Price of smithore", market.stalls[SMITHORE].price, Unit.PRICE)
    price = -(-smithore.value * rules.mules.price * UNIT // FULL)
    return Figure("MULE", price, parts=(smithore,), note=f"times {rules.mules.price}")


def next_price(counter: Trader, good: str, needs: Sequence[int], stocks: Sequence[int]) -> int:
    """Returns next turn's price, from each empire's need for one turn and its stock.

    A stock counts only up to its owner's demand, so that a hoard does not cheapen what others lack.
    """
    store, stall = counter.rules.store, counter.market.stalls[good]
    demands = [need * store.demand_turns for need in needs]
    supply = stall.stock * UNIT + sum(map(min, stocks, demands))
    # Decimal gives the same digits on every machine, which a float's power does not.
    scarcity = (Decimal(max(1, sum(demands))) / max(UNIT, supply)) ** (Decimal(store.steepness) / 100)
    floor, ceiling = counter.bounds(good)
    aim = min(ceiling, max(floor, int(counter.rules.wares[good].price * scarcity)))
    return _within_price_limits(counter, good, _toward(stall.price, aim, store.pace))


def next_market(game: GameState, needs: Sequence[Mapping[str, int]], dice: Dice) -> Market:
    """Reprices and restocks the Store, and builds MULEs. `needs` has each empire's needs for one turn."""
    rules, counter = game.rules, Trader(game.rules, game.market, len(game.empires))
    # Before it restocks, so that buying the last of its smithore stops the building.
    market, stalls = _with_mules_built(rules, game.market, counter.empires), {}
    for good, ware in rules.wares.items():
        stall, need = market.stalls[good], sum(each.get(good, 0) for each in needs)
        if ware.shipped:
            stall = replace(stall, price=_wandered(counter, good, dice))
        else:
            # What piles up behind a blockade is the colony's own, and reaches no buyer.
            stocks = [empire.stock.get(good, 0) for empire in game.empires]
            price = next_price(counter, good, [each.get(good, 0) for each in needs], stocks)
            aim = max(rules.store.least_stock * counter.empires, need * rules.store.depth // (100 * UNIT))
            stall = replace(
                stall, price=price, stock=_toward(stall.stock, min(aim, LIMIT // UNIT), rules.store.restock)
            )
        stalls[good] = _noted(rules, stall)
    return replace(market, stalls=Frozen(stalls))


def burn_stock(game: GameState, rolls: Rolls) -> tuple[GameState, dict[str, int]]:
    """Burns one branch's even share of the stock, or all of it if the fire is in a warehouse.

    Returns the game and the amounts lost. Fires grow commoner with the branches, and great ones do not.
    """
    branches = max(1, sum(len(colony.sites) for empire in game.empires for colony in empire.colonies))
    is_great, stalls = rolls.chance(game.rules.store.warehouses, branches), game.market.stalls
    lost = {good: stall.stock if is_great else -(-stall.stock // branches) for good, stall in stalls.items()}
    left = Frozen({good: replace(stall, stock=stall.stock - lost[good]) for good, stall in stalls.items()})
    burnt = {good: units * UNIT for good, units in lost.items() if units}
    return replace(game, market=replace(game.market, stalls=left)), burnt


def _toward(start: int, end: int, percent: int) -> int:
    """Moves part of the way from `start` to `end`, rounding toward `end` so that it gets there."""
    step = -(-abs(end - start) * percent // 100)
    return start + step if end > start else start - step


def _within_price_limits(counter: Trader, good: str, price: int) -> int:
    last, (floor, ceiling) = counter.market.stalls[good].price, counter.bounds(good)
    most = last * counter.rules.store.most_move // 100
    return min(max(min(max(price, last - most), last + most), floor), ceiling)


def _wandered(counter: Trader, good: str, dice: Dice) -> int:
    store, ware, price = counter.rules.store, counter.rules.wares[good], counter.market.stalls[good].price
    step = ware.price * dice.rolls("price", good).between(-store.wander, store.wander) // 100
    price = _toward(price, ware.price, store.pull) + step
    return _within_price_limits(counter, good, min(max(price, ware.low or price), ware.high or price))


def _noted(rules: Rules, stall: Stall) -> Stall:
    price = f"{Decimal(stall.price) / FULL:.3f}"
    return replace(stall, history=" ".join([*stall.history.split(), price][-rules.store.history :]))


def mules_buildable(rules: Rules, market: Market, wanted: int) -> int:
    """Returns how many of the MULEs that are wanted the Store has the smithore to build."""
    each = rules.mules.smithore
    return min(wanted, market.stalls[SMITHORE].stock // each) if each else wanted


def _with_mules_built(rules: Rules, market: Market, empires: int) -> Market:
    ore, each = market.stalls[SMITHORE], rules.mules.smithore
    wanted = max(0, rules.mules.corral * empires - market.mules - market.building)
    started = mules_buildable(rules, market, wanted)
    stalls = market.stalls.having(SMITHORE, replace(ore, stock=ore.stock - started * each))
    done = -(-market.building * rules.mules.finished // 100) + (0 if rules.mules.delayed else started)
    return replace(
        market, stalls=stalls, mules=market.mules + done, building=market.building + started - done
    )

"""Every empire's standing orders are filled at once, against the same shelves and prices."""

from collections import Counter as Tally
from collections.abc import Collection, Mapping, Sequence

from engine.base.dice import Dice
from engine.base.lots import by_lot
from engine.base.records import Frozen, replace
from engine.economy.store_trades import standing_trades, traded
from engine.food.surplus import sell_surplus
from engine.state.empire import Empire
from engine.state.game import GameState
from engine.state.market import Market, Outbought
from engine.store.trading import Deal, Trader, Trades
from engine.view.own import View, view_of


def fill_standing_orders(game: GameState, foreseen: Market, dice: Dice) -> GameState:
    """Fills every empire's standing orders. `foreseen` is the market as the player's forecast had it."""
    views = [view_of(game, empire.seat) for empire in game.empires]
    wanted = [standing_trades(view, view.empire.stock) for view in views]
    favoured = {view.empire.seat for view in views if view.bonus("first_call")}
    shares = _shares(game.market, wanted, favoured, dice)
    filled = [
        standing_trades(view, view.empire.stock, most) for view, most in zip(views, shares, strict=True)
    ]
    empires = tuple(
        _after_trading(view, trades, foreseen if view.empire.seat == game.person else game.market)
        for view, trades in zip(views, filled, strict=True)
    )
    return replace(game, empires=empires, market=_after_all(views[0].counter, filled))


def sell_all_surplus(game: GameState) -> GameState:
    empires, unsold = [], Tally(game.market.delicacies)
    for seat in range(len(game.empires)):
        empire, _, sales = sell_surplus(view_of(game, seat))
        empires.append(empire)
        unsold.update({sale.kind: sale.portions for sale in sales})
    return replace(game, empires=tuple(empires), market=replace(game.market, delicacies=Frozen(unsold)))


def _shares(
    market: Market, wanted: Sequence[Trades], favoured: Collection[int], dice: Dice
) -> list[dict[str, int]]:
    """Returns the most that each seat may buy. The favoured are served before the others."""
    shares: list[dict[str, int]] = [{} for _ in wanted]
    for good, stall in market.stalls.items():
        units = [sum(deal.units for deal in trades.deals if deal.good == good) for trades in wanted]
        left = stall.stock - sum(count for count in units if count < 0)
        buyers = by_lot(dice, (seat for seat, count in enumerate(units) if count > 0), "store", good)
        for first in (True, False):
            queue = [seat for seat in buyers if (seat in favoured) is first]
            for seat, share in _shared_out(left, queue, units).items():
                shares[seat][good] = share
                left -= share
    return shares


def _shared_out(left: int, buyers: Sequence[int], units: Sequence[int]) -> dict[int, int]:
    """Returns each buyer's share. What runs short is shared equally, and odd units go to the first buyers."""
    shares: dict[int, int] = {}
    for place, seat in enumerate(modest_first := sorted(buyers, key=units.__getitem__)):
        if units[seat] * (len(buyers) - place) > left:
            rest = [buyer for buyer in buyers if buyer in modest_first[place:]]
            each, odd = divmod(left, len(rest))
            return shares | {buyer: each + (rank < odd) for rank, buyer in enumerate(rest)}
        shares[seat] = units[seat]
        left -= units[seat]
    return shares


def _after_trading(view: View, trades: Trades, foreseen: Market) -> Empire:
    """Returns the empire after its trades, with news of any that differ from its forecast."""
    expected = standing_trades(replace(view, market=foreseen), view.empire.stock).deals
    done = _by_good(trades.deals)
    cut = (
        Outbought(deal.good, abs(deal.units), got, sold=deal.units < 0)
        for deal in expected
        if (got := abs(done[deal.good].units) if deal.good in done else 0) < abs(deal.units)
    )
    return traded(view.empire, trades, expected).with_news(*cut)


def _by_good(deals: Sequence[Deal]) -> Mapping[str, Deal]:
    return {deal.good: deal for deal in deals}


def _after_all(counter: Trader, filled: Sequence[Trades]) -> Market:
    """Returns the market with each price moved by the balance of all that was bought and sold."""
    for good in counter.rules.wares:
        if net := sum(deal.units for trades in filled for deal in trades.deals if deal.good == good):
            deal = counter.buying(good, net) if net > 0 else counter.selling(good, -net)
            counter = counter.after(replace(deal, units=net))
    return counter.market

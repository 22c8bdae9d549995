"""Market days between the player and its rivals."""

from functools import cache

from engine.base.records import replace
from engine.orders.market_day import SealOrder
from engine.state.market_day import SealedOrder, Side
from engine.turn.market_day import post_board
from engine.turn.phases import foresee_economy
from tests.builders.states import generated, goods, hundredths, rules_with

RULES = """
store = { spread = 25, impact = 2 }
wares.smithore.price = 1
market_day = { every = 4, keeps = 150, haggles = 60, concedes = 25 }
"""
PLENTY = {"credits": 1000, "food": 200, "energy": 200, "smithore": 200}


def price(credits):
    return hundredths(credits) * 10_000


@cache
def three_empires(rules=RULES):
    return generated(3, 60, rules_with(rules), rivals=2)


def posted(game):
    """The same game, as a market day opens."""
    return post_board(replace(game, turn=4), foresee_economy)


def market_day(*stocks, game=None):
    """Each seat has plenty, but for what its table of `stocks` says."""
    game = game or three_empires()
    for empire, stock in zip(game.empires, (*stocks, {}, {}, {}), strict=False):
        game = game.with_empire(replace(empire, stock=goods(**PLENTY | stock)))
    return posted(game)


def wanted_day():
    """A rival lacks what the player can spare."""
    return market_day({}, {"smithore": 0, "energy": 0, "food": 0})


def seal(side, units, limit, good="smithore"):
    return SealOrder(good, SealedOrder(Side(side), units, price(limit)))


def staying_out(game, *seats):
    for seat in seats:
        for good in game.rules.wares:
            game = SealOrder(good, SealedOrder()).apply(game, seat)
    return game

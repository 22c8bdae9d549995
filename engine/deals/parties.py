"""One side of the table, and what its leader says that it can spare and what it wants.

A rival judges only by what it says, and it says it in round figures. So no run of questions can tell more
about its stocks than it has told already.
"""

from collections.abc import Mapping
from functools import cached_property

from engine.base.amounts import UNIT
from engine.base.records import Record, cache_last
from engine.diplomacy.contracts import owed
from engine.rules.economy import CREDITS
from engine.state.game import GameState
from engine.state.leaders import character_of
from engine.store.prices import price_history
from engine.turn.phases import foresee_economy
from engine.view.own import View, view_of

_ROUND = (1, 2, 3, 5, 7)


def rounded(number: int, up: bool = False) -> int:
    """Returns the nearest of 1, 2, 3, 5, 7, 10, 20, 30 and so on, below the number or else above it."""
    if number <= 0:
        return 0
    scale: int = 10 ** (len(str(number)) - 1)
    steps = [step * scale for step in (*_ROUND, 10)]
    return min(s for s in steps if s >= number) if up else max(s for s in steps if s <= number)


def round_amount(amount: int) -> int:
    return rounded(amount // UNIT) * UNIT


class Position(Record, frozen=True):
    """What a leader says of one ware, or of credits."""

    spare: int  # the most that it parts with now
    easy: int  # how much of that leaves it plenty
    wanted: int  # the most that it needs now
    spare_each_turn: int
    wanted_each_turn: int
    is_short: bool  # it holds less than a turn's need


class Party:
    def __init__(self, game: GameState, seat: int) -> None:
        self._game, self.seat, self.empire = game, seat, game.empires[seat]
        self.rules, self.character = game.rules, character_of(game, seat)

    @cached_property
    def view(self) -> View:
        return view_of(self._game, self.seat)

    @cached_property
    def _flows(self) -> tuple[Mapping[str, int], Mapping[str, int]]:
        return _needs_and_output(self.view)

    def held(self, good: str) -> int:
        return self.empire.stock.get(good, 0)

    def can_promise(self, good: str) -> int:
        """Returns the most that it could send each turn: what it makes, less what it has promised."""
        return max(0, self._flows[1].get(good, 0) - owed(self.view, good))

    @cached_property
    def positions(self) -> dict[str, Position]:
        return {good: self._position(good) for good in (CREDITS, *self.rules.wares)}

    def _position(self, good: str) -> Position:
        rules, held = self.rules.diplomacy.bargains, self.held(good)
        sends, receives = owed(self.view, good), owed(self.view, good, to_us=True)
        need, made = self._flows[0].get(good, 0) + sends, self._flows[1].get(good, 0) + receives
        kept = (sends if good == CREDITS else need) * rules.reserve
        spare = round_amount((held - kept) * rules.share // 100)
        wanted = round_amount(need * rules.plenty - held - receives * rules.plenty)
        # While its stock is low it wants some room above its need, and sells none of that.
        margin = need * self.rules.deals.margin // 100 if wanted and good != CREDITS else 0
        # What it is sent may stop, so it promises none of that onward.
        surplus = (made - receives - need - margin) * rules.share // 100
        return Position(
            spare=spare,
            easy=min(spare, round_amount(held - need * rules.plenty)),
            wanted=wanted,
            spare_each_turn=round_amount(surplus),
            wanted_each_turn=round_amount(need + margin - made),
            is_short=held < need,
        )

    def low_price(self, good: str) -> int:
        """Returns the price at which it buys: the lower of the Store's now and as the turn opened."""
        return min(self._prices(good))

    def high_price(self, good: str) -> int:
        """Returns the price at which it sells: the highest of those two and the opening value."""
        return max(*self._prices(good), self.rules.wares[good].price)

    def _prices(self, good: str) -> list[int]:
        stall = self._game.market.stalls[good]
        return [stall.price, *price_history(stall, 1)]


@cache_last(lambda view: view.empire.seat)
def _needs_and_output(view: View) -> tuple[Mapping[str, int], Mapping[str, int]]:
    economy = foresee_economy(view)
    return economy.needs, economy.capacities()

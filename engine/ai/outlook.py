"""What things are worth to an empire just now. Planners compare these, and do not try orders out."""

from engine.base.amounts import FULL, UNIT
from engine.dilemmas.coming import credits_due
from engine.forecast.this_turn import forecast
from engine.rules.economy import CREDITS, CRYSTITE, SMITHORE
from engine.store.prices import price_history
from engine.view.own import View


class Outlook:
    """An empire's needs, output and spare credits, from one forecast.

    `budget` is a governor's percent of the spare credits. A rival has none, and also spends next turn's
    income.
    """

    def __init__(self, view: View, budget: int | None) -> None:
        self.view, self.forecast = view, forecast(view)
        self._goods, ledger = view.rules.planners.goods, self.forecast.ledger
        self.need = dict(self.forecast.needs)
        if budget is None and (turns := self._goods.project_turns) and SMITHORE in self.need:
            # Otherwise its queues wait for ore, while credits pile up and industry stands idle.
            spare_ore = max(0, view.empire.stock.get(SMITHORE, 0) - self.need[SMITHORE])
            self.need[SMITHORE] += max(0, self.forecast.promised(SMITHORE) - spare_ore) // turns
        self.made = self.forecast.capacities()
        credits = ledger[CREDITS]
        self.income, self.upkeep = credits.made + credits.bought - credits.ruling, credits.upkeep
        self.cash = view.empire.stock.get(CREDITS, 0) - self.need[CREDITS] - credits.sold
        # A lean season may stop Commerce, and upkeep must still be paid.
        self.cash -= self.upkeep * self._goods.lean_reserve // 100 * bool(view.seasons)
        if budget is not None:  # a governor leaves the player the means to repay a dilemma's debt
            self.cash -= credits_due(view)
        spare = self.cash - self.forecast.promised(CREDITS)
        self.spare_credits = (
            spare + max(0, self.income - self.need[CREDITS]) if budget is None else spare * budget // 100
        )
        self.is_rich = self.spare_credits > self._goods.rich * self.income
        self.saving = False  # for Productivity, which comes before a fleet in peacetime
        self._budget, self._expected = budget, dict[str, int]()
        self._worths: dict[tuple[str, int, int], int] = {}
        self._prices_after: dict[tuple[str, int], int] = {}

    @property
    def mule_credits(self) -> int:
        """Returns the credits that can go on a MULE now.

        A rival, but no governor, puts MULEs before projects.
        """
        return (
            self.spare_credits if self._budget is not None else self.cash + self.need[CREDITS] - self.upkeep
        )

    def lack(self, good: str) -> int:
        """Returns how much more of the good the empire should make each turn. A surplus is below 0."""
        return self.need[good] * self._goods.margin // 100 - self.made[good]

    def is_short_of(self, good: str) -> bool:
        """Returns whether the empire lacks more of the good than its next new MULE is likely to make up."""
        return self.lack(good) * 100 > self.need[good] * self.view.rules.planners.plots.refit_lack

    def expected_price(self, good: str) -> int:
        """Returns the price that it plans by, in hundredths: the mean of the last turns' prices."""
        if good not in self._expected:
            stall = self.view.market.stalls.get(good)
            recent = price_history(stall, self._goods.memory) if stall else []
            mean = sum(recent) * UNIT // (len(recent) * FULL) if recent else self._goods.unpriced
            self._expected[good] = mean
        return self._expected[good]

    def worth(self, good: str) -> int:
        """Returns the worth of one more unit: what it would fetch or, if it is lacking, cost to buy."""
        key = good, self.need[good], self.made[good]  # the planners change these two as they go
        if key not in self._worths:
            self._worths[key] = self._worth(good)
        return self._worths[key]

    def _worth(self, good: str) -> int:
        price, counter = self.expected_price(good), self.view.counter
        spread, terms = self.view.rules.store.spread, counter.terms
        if (
            good == CRYSTITE
            and self.is_rich
            and self.view.empire.stock.get(good, 0) < self._goods.crystite_wanted
        ):
            return self._goods.crystite_worth  # a great work would put the hoard to use
        if self.lack(good) <= 0:
            least = counter.guaranteed(good) * UNIT // FULL if good in self.view.rules.wares else 0
            return max(
                least, self._after_selling_surplus(good, price) * (100 - spread - terms.markdown) // 100
            )
        # The Store may not have enough, so a deep lack is worth more than its price.
        urgency = self._goods.lacking_all * self.lack(good) // max(1, self.need[good])
        return price * (100 + spread + terms.markup) // 100 + urgency

    def _after_selling_surplus(self, good: str, price: int) -> int:
        """Returns what is left of a price once a turn's surplus is sold, since one more unit sells last."""
        surplus = (self.made[good] - self.need[good]) // UNIT
        if surplus <= 0 or good not in self.view.market.stalls:
            return price
        if (good, surplus) not in self._prices_after:
            self._prices_after[good, surplus] = self.view.counter.selling(good, surplus).price
        return price * self._prices_after[good, surplus] // self.view.market.stalls[good].price

    def share_of(self, credits: int) -> int:
        """Returns the part of these credits that the budget allows. A rival may spend them all."""
        return credits * (100 if self._budget is None else self._budget) // 100

    def release(self, credits: int) -> None:
        """Frees credits that the forecast would have spent. A governor gets its share of them."""
        self.spare_credits += self.share_of(credits)
        self.cash += credits

    def spend(self, credits: int, now: bool = False) -> None:
        self.spare_credits -= credits
        self.cash -= credits if now else 0

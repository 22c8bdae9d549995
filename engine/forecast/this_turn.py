"""What ending the turn would do, as far as one empire can know."""

from collections.abc import Sequence
from functools import cached_property

from engine.economy.ledger import Transfer
from engine.economy.running import EconomyRun
from engine.fleets.supply import supply_losses, turns_left
from engine.food.gathering_odds import endangered
from engine.state.empire import Empire
from engine.state.fleet_news import Perished
from engine.state.food import FoodScarce
from engine.state.news import Hungry, Rung, Setback
from engine.store.trading import Deal
from engine.surface.deposits import KnownGround
from engine.turn.market_day import has_firm_orders
from engine.turn.phase_types import Foresight
from engine.turn.phases import AFTER_ECONOMY, economy_after, foresee, foresee_early
from engine.view.own import View


class Forecast(EconomyRun):
    """The foreseen economy. What follows from it is worked out when first asked for."""

    @cached_property
    def perishing(self) -> list[Perished]:
        """Returns what the fleets would lose for want of supply, without foreseeing every later phase."""
        # Supply is drawn after the economy, which may open or close a supply point.
        if all(turns_left(self.view, fleet) != 0 for fleet in self.view.empire.fleets):
            return []
        return supply_losses(self.view.of(self.outcome(KnownGround())))

    @cached_property
    def last_pickings(self) -> list[FoodScarce]:
        """Returns the foods that this turn's away teams could wipe out."""
        gathering = (c for c in self.view.empire.colonies if c.kitchen.focus and not c.kitchen.automatic)
        return [
            FoodScarce(colony.system, find.food.name, extinct=True)
            for colony in gathering
            for find in endangered(self.view.at(colony), self.view.turn, self.care[colony.system])
        ]

    @property
    def harms(self) -> list[Hungry | Setback | Perished | FoodScarce]:
        """Returns what ending the turn would do that does not mend by itself."""
        lasting = (setback for setback in self.setbacks if setback.rung is not Rung.SWITCH_OFF)
        return [*self.hungry, *lasting, *self.perishing, *self.last_pickings]

    @property
    def switched_off(self) -> list[Setback]:
        """Returns what the ladder's first rung takes, which mends by itself and so is no harm."""
        return [setback for setback in self.setbacks if setback.rung is Rung.SWITCH_OFF]

    @property
    def asks_first(self) -> bool:
        """Returns whether a player must agree to ending the turn."""
        return bool(self.setbacks or self.harms)

    @property
    def late_deals(self) -> Sequence[Deal]:
        """Returns what the empire's sealed orders would trade if only the Store came to market."""
        return self._closing[1].late_deals if has_firm_orders(self.view) else ()

    @property
    def late_transfers(self) -> Sequence[Transfer]:
        """Returns the steps after the economy that may move goods."""
        return self._closing[1].transfers

    @property
    def closed(self) -> View:
        """Returns the view after the economy and all the foreseen phases that follow it."""
        return self._closing[0]

    @cached_property
    def _closing(self) -> tuple[View, Foresight]:
        counter = self.view.counter
        for deal in self.deals:
            counter = counter.after(deal)
        foresight = Foresight(counter.market)
        return foresee(self.view.of(self.outcome(foresight.ground)), AFTER_ECONOMY, foresight), foresight


def forecast(view: View) -> Forecast:
    return forecast_from(view.empire, *foresee_early(view))


def forecast_from(start: Empire, early: View, foresight: Foresight) -> Forecast:
    """Returns the forecast, given what the phases before the economy have made of the empire."""
    ran = economy_after(start, early, foresight)
    ahead = Forecast(ran.view, ran.flows, ran.setbacks, ran.deals, ran.sales, ran.adjustments)
    ahead.start, ahead.transfers = ran.start, ran.transfers
    return ahead

"""The diceless heart of a turn. The turn runs it on the truth, and a forecast on what one empire knows."""

from collections.abc import Mapping, Sequence
from functools import cached_property, reduce

from engine.amounts import added, taken
from engine.economy.commit import commit
from engine.economy.gather import gather, pools
from engine.economy.ladder import climb
from engine.economy.morale import note_hunger
from engine.economy.run import Flow, after_meals, can_pay_upkeep, run
from engine.economy.statement import Statement
from engine.fleets.moving import move_fleets
from engine.fleets.supply import supply_losses, turns_left
from engine.food.ranges import endangered
from engine.food.surplus import Sale, sell_surplus
from engine.records import Frozen, replace
from engine.state.draft import Draft
from engine.state.empire import Empire
from engine.state.fleet_news import Perished
from engine.state.food import FoodScarce
from engine.state.news import Hungry, Rung, Setback
from engine.store.standing import standing_trades, traded
from engine.store.trading import Deal
from engine.surface.ground import Ground
from engine.surface.jobs import work_fields
from engine.view import View
from engine.works.dropping import drop_impossible


class Forecast(Statement):
    """`view` is the empire as its economy finds it: field jobs done, and less what the ladder took."""

    def __init__(
        self,
        view: View,
        flows: Sequence[Flow],
        setbacks: Sequence[Setback] = (),
        deals: Sequence[Deal] = (),
        sales: Sequence[Sale] = (),
        refunds: Mapping[str, int] = Frozen(),
    ) -> None:
        super().__init__(view, flows, deals, sales, refunds)
        self.setbacks = setbacks

    @cached_property
    def short(self) -> frozenset[str]:
        return super().short | {setback.resource for setback in self.setbacks}

    @cached_property
    def perishing(self) -> list[Perished]:
        """Supply is drawn after the economy, which may have opened or closed a supply point."""
        if all(turns_left(self.view, fleet) != 0 for fleet in self.view.empire.fleets):
            return []
        return supply_losses(self.view.of(self.outcome(Ground())))

    @cached_property
    def last_pickings(self) -> list[FoodScarce]:
        """The foods that this turn's away teams could wipe out."""
        gathering = (c for c in self.view.empire.colonies if c.kitchen.focus and not c.kitchen.automatic)
        return [
            FoodScarce(colony.system, find.food.name, extinct=True)
            for colony in gathering
            for find in endangered(self.view.estate(colony), self.view.turn, self.care[colony.system])
        ]

    @property
    def harms(self) -> list[Hungry | Setback | Perished | FoodScarce]:
        """What ending the turn would do that does not mend by itself."""
        lasting = (setback for setback in self.setbacks if setback.rung is not Rung.SWITCH_OFF)
        return [*self.hungry, *lasting, *self.perishing, *self.last_pickings]

    @property
    def switched_off(self) -> list[Setback]:
        """The ladder's first rung, which mends by itself and so is no harm."""
        return [setback for setback in self.setbacks if setback.rung is Rung.SWITCH_OFF]

    @property
    def asks_first(self) -> bool:
        """Whether a player must agree to ending the turn."""
        return bool(self.setbacks or self.harms)

    def outcome(self, ground: Ground) -> Empire:
        draft = Draft(self.view.empire)
        draft.report(*self.hungry, *self.setbacks)
        for flow in self.flows:
            commit(self.view, draft, flow, ground)
        note_hunger(draft, [hunger.system for hunger in self.hungry])
        return draft.done()


def settle(view: View, ground: Ground, deals: Sequence[Deal] = (), sales: Sequence[Sale] = ()) -> Forecast:
    """One empire's nine steps."""
    before, view = view.empire, view.of(drop_impossible(view, only_volatile=True))
    refunds = Frozen() if view.empire is before else taken(_holdings(view.empire), _holdings(before))
    flows, setbacks = [], list[Setback]()
    for pool in pools(view.empire):
        sheet = gather(view, pool, ground.deposits, {})
        if not can_pay_upkeep(sheet):
            ladder = climb(view, pool, sheet.layout.bundle(after_meals(sheet)))
            sheet = gather(view.of(ladder.idled), pool, ground.deposits, ladder.salvage)
            view = view.of(ladder.empire)
            setbacks += ladder.setbacks
        flows.append(run(sheet))
    return Forecast(view, flows, setbacks, deals, sales, refunds)


def _holdings(empire: Empire) -> Mapping[str, int]:
    return reduce(added, (colony.stock for colony in empire.colonies if colony.blockaded), empire.stock)


def forecast(view: View) -> Forecast:
    ground = Ground()
    empire, _, sales = sell_surplus(view.of(replace(view.empire, news=())))
    trades = standing_trades(view, empire.stock)
    view = view.of(traded(empire, trades))
    view = view.of(move_fleets(view))
    view = view.of(work_fields(view, ground.deposits))
    return settle(view, ground, trades.deals, sales)

"""The diceless heart of a turn. The turn runs it on the truth, and a forecast on what one empire knows."""

from collections.abc import Sequence
from functools import cached_property

from engine.economy.commit import commit
from engine.economy.gather import gather, pools
from engine.economy.ladder import climb
from engine.economy.morale import note_hunger
from engine.economy.run import Flow, after_meals, can_pay_upkeep, run
from engine.economy.statement import Statement
from engine.fleets.moving import move_fleets
from engine.fleets.supply import supply_losses, turns_left
from engine.records import replace
from engine.state.draft import Draft
from engine.state.empire import Empire
from engine.state.fleet_news import Perished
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
        self, view: View, flows: Sequence[Flow], setbacks: Sequence[Setback] = (), deals: Sequence[Deal] = ()
    ) -> None:
        super().__init__(view, flows, deals)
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

    @property
    def harms(self) -> list[Hungry | Setback | Perished]:
        """What ending the turn would do that does not mend by itself."""
        lasting = (setback for setback in self.setbacks if setback.rung is not Rung.SWITCH_OFF)
        return [*self.hungry, *lasting, *self.perishing]

    def outcome(self, ground: Ground) -> Empire:
        draft = Draft(self.view.empire)
        draft.report(*self.hungry, *self.setbacks)
        for flow in self.flows:
            commit(self.view, draft, flow, ground)
        note_hunger(draft, [hunger.system for hunger in self.hungry])
        return draft.done()


def settle(view: View, ground: Ground, deals: Sequence[Deal] = ()) -> Forecast:
    """One empire's nine steps."""
    view = view.of(drop_impossible(view, only_volatile=True))
    flows, setbacks = [], list[Setback]()
    for pool in pools(view.empire):
        sheet = gather(view, pool, ground.deposits, {})
        if not can_pay_upkeep(sheet):
            ladder = climb(view, pool, sheet.layout.bundle(after_meals(sheet)))
            sheet = gather(view.of(ladder.idled), pool, ground.deposits, ladder.salvage)
            view = view.of(ladder.empire)
            setbacks += ladder.setbacks
        flows.append(run(sheet))
    return Forecast(view, flows, setbacks, deals)


def forecast(view: View) -> Forecast:
    ground = Ground()
    trades = standing_trades(view, view.empire.stock)
    view = view.of(traded(replace(view.empire, news=()), trades))
    view = view.of(move_fleets(view))
    view = view.of(work_fields(view, ground.deposits))
    return settle(view, ground, trades.deals)

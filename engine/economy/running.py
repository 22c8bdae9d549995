"""One empire's economy for a turn. The turn runs it on the truth, and a forecast on what the empire knows."""

from collections.abc import Mapping, Sequence
from functools import cached_property, reduce

from engine.base.amounts import added, subtracted
from engine.economy.commit import commit
from engine.economy.commons import note_commons
from engine.economy.hunger import note_hunger
from engine.economy.ledger import Adjustment, Transfer
from engine.economy.nine_steps import EconomyResult, after_meals, can_pay_upkeep, run
from engine.economy.packing import pack_economy, pools
from engine.economy.shortfall_ladder import climb_ladder
from engine.economy.statement import Statement
from engine.food.surplus import Sale
from engine.projects.impossible import drop_impossible
from engine.state.draft import Draft
from engine.state.empire import Empire
from engine.state.news import Setback
from engine.store.trading import Deal
from engine.surface.deposits import KnownGround
from engine.view.own import View

REFUNDS = "Returned by dropped projects"


class EconomyRun(Statement):
    """An economy that has been worked out. `view` is the empire as it found it, less what the ladder took."""

    def __init__(
        self,
        view: View,
        flows: Sequence[EconomyResult],
        setbacks: Sequence[Setback] = (),
        deals: Sequence[Deal] = (),
        sales: Sequence[Sale] = (),
        adjustments: Sequence[Adjustment] = (),
    ) -> None:
        super().__init__(view, flows, deals, sales, adjustments)
        self.setbacks = setbacks

    @cached_property
    def short(self) -> frozenset[str]:
        return super().short | {setback.resource for setback in self.setbacks}

    def outcome(self, ground: KnownGround) -> Empire:
        """Returns the empire with the economy's results written into it."""
        draft = Draft(self.view.empire)
        draft.report(*self.hungry, *self.setbacks)
        for flow in self.flows:
            commit(self.view, draft, flow, ground)
            note_commons(self.view, draft, flow.sheet.colonies)
        note_hunger(self.view.rules, draft, [hunger.system for hunger in self.hungry])
        return draft.done()


def run_economy(
    view: View,
    ground: KnownGround,
    deals: Sequence[Deal] = (),
    sales: Sequence[Sale] = (),
    adjustments: Sequence[Adjustment] = (),
) -> EconomyRun:
    """Drops projects that have become impossible, and takes the nine steps."""
    start, transfers = view.empire, []
    before, view = view.empire, view.of(drop_impossible(view, only_volatile=True))
    if view.empire is not before:
        refunds = subtracted(holdings(view.empire), holdings(before))
        adjustments = [*adjustments, Adjustment("recovered", REFUNDS, refunds)]
        transfers.append(Transfer("recovered", REFUNDS, before, view.empire))
    flows, setbacks = [], list[Setback]()
    for pool in pools(view.empire):
        sheet = pack_economy(view, pool, ground.deposits, {})
        if not can_pay_upkeep(sheet):
            ladder = climb_ladder(view, pool, sheet.layout.bundle(after_meals(sheet)))
            sheet = pack_economy(view.of(ladder.idled), pool, ground.deposits, ladder.salvage)
            view = view.of(ladder.empire)
            setbacks += ladder.setbacks
        flows.append(run(sheet))
    ran = EconomyRun(view, flows, setbacks, deals, sales, adjustments)
    ran.start, ran.transfers = start, transfers
    return ran


def holdings(empire: Empire) -> Mapping[str, int]:
    """Returns the shared stock together with the stocks of blockaded colonies."""
    return reduce(added, (colony.stock for colony in empire.colonies if colony.blockaded), empire.stock)

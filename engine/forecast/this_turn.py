"""The diceless heart of a turn. The turn runs it on the truth, and a forecast on what one empire knows."""

from collections.abc import Mapping, Sequence
from functools import cached_property, reduce

from engine.base.amounts import added, taken
from engine.base.records import Frozen, replace
from engine.colonies.stocks import receive
from engine.economy.commit import commit
from engine.economy.gather import gather, pools
from engine.economy.ledger import Adjustment
from engine.economy.morale import close_year, note_hunger
from engine.economy.nine_steps import Flow, after_meals, can_pay_upkeep, run
from engine.economy.shortfall_ladder import climb
from engine.economy.standing_orders import standing_trades, traded
from engine.economy.statement import Statement
from engine.fleets.colonising import colonise
from engine.fleets.moving import move_fleets
from engine.fleets.supply import draw_supply, supply_losses, turns_left
from engine.food.gathering_odds import endangered
from engine.food.surplus import Sale, sell_surplus
from engine.forecast.blockades import foresee_blockades, foresee_thefts
from engine.plots.auctions import appraisal
from engine.plots.field_work import rest_crews, work_fields
from engine.projects.impossible import drop_impossible
from engine.rules.economy import CREDITS
from engine.state.colony import Colony
from engine.state.draft import Draft
from engine.state.empire import Empire
from engine.state.fleet_news import Perished
from engine.state.food import FoodScarce
from engine.state.market import Market
from engine.state.news import Hungry, Rung, Setback
from engine.store.trading import Deal
from engine.surface.deposits import Ground
from engine.units.squads import wake_fleets
from engine.view.own import View


class Forecast(Statement):
    """`view` is the empire as its economy finds it: field jobs done, and less what the ladder took."""

    def __init__(
        self,
        view: View,
        flows: Sequence[Flow],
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
            for find in endangered(self.view.at(colony), self.view.turn, self.care[colony.system])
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

    @cached_property
    def closed(self) -> View:
        """The empire after the economy and the diceless phases that follow it."""
        ground = Ground()
        view = self.view.of(self.outcome(ground))
        view = view.of(_clear_tables(view.empire))
        view = view.of(draw_supply(view))
        view = view.of(colonise(view, ground))
        view = view.of(close_year(view))
        view = view.of(wake_fleets(rest_crews(drop_impossible(view))))
        return view.of(foresee_blockades(view))

    def outcome(self, ground: Ground) -> Empire:
        draft = Draft(self.view.empire)
        draft.report(*self.hungry, *self.setbacks)
        for flow in self.flows:
            commit(self.view, draft, flow, ground)
        note_hunger(self.view.rules, draft, [hunger.system for hunger in self.hungry])
        return draft.done()


def run_economy(
    view: View,
    ground: Ground,
    deals: Sequence[Deal] = (),
    sales: Sequence[Sale] = (),
    adjustments: Sequence[Adjustment] = (),
) -> Forecast:
    """One empire's nine steps."""
    if paid := min(view.empire.owed, view.empire.stock.get(CREDITS, 0)):
        bill = Frozen({CREDITS: paid})
        view = view.of(
            replace(view.empire, stock=taken(view.empire.stock, bill), owed=view.empire.owed - paid)
        )
        adjustments = [*adjustments, Adjustment("governors", "Their MULEs and bids", bill)]
    before, view = view.empire, view.of(drop_impossible(view, only_volatile=True))
    if view.empire is not before:
        refunds = taken(_holdings(view.empire), _holdings(before))
        adjustments = [*adjustments, Adjustment("recovered", "Returned by dropped projects", refunds)]
    flows, setbacks = [], list[Setback]()
    for pool in pools(view.empire):
        sheet = gather(view, pool, ground.deposits, {})
        if not can_pay_upkeep(sheet):
            ladder = climb(view, pool, sheet.layout.bundle(after_meals(sheet)))
            sheet = gather(view.of(ladder.idled), pool, ground.deposits, ladder.salvage)
            view = view.of(ladder.empire)
            setbacks += ladder.setbacks
        flows.append(run(sheet))
    return Forecast(view, flows, setbacks, deals, sales, adjustments)


def _holdings(empire: Empire) -> Mapping[str, int]:
    return reduce(added, (colony.stock for colony in empire.colonies if colony.blockaded), empire.stock)


def forecast(view: View) -> Forecast:
    ground = Ground()
    empire, _, sales = sell_surplus(view.of(replace(view.empire, news=())))
    trades = standing_trades(view, empire.stock)
    view = view.of(traded(empire, trades))
    empire, bids = _return_hopeless_bids(view, trades.counter.market)
    view = view.of(move_fleets(view.of(empire)))
    empire, stolen = foresee_thefts(view.of(foresee_blockades(view)))
    view = view.of(work_fields(view.of(empire), ground.deposits))
    adjustments = [
        Adjustment("recovered", "Bids too low to win", bids),
        Adjustment("stolen", "Taken by raiders", stolen),
    ]
    return run_economy(view, ground, trades.deals, sales, adjustments)


def _return_hopeless_bids(view: View, market: Market) -> tuple[Empire, Frozen[str, int]]:
    """Returns the empire without the bids that are sure to lose, and the credits that come back."""
    empire, returned = view.empire, Frozen[str, int]()
    for colony in view.empire.colonies:
        if (auction := colony.auction) and auction.bid and (site := colony.site(auction.planet)):
            worth = appraisal(replace(view, market=market), site, auction.square).value
            if auction.bid <= worth * (100 - view.rules.auctions.whim) // 100:
                draft = Draft(empire.with_colony(replace(colony, auction=None)))
                receive(view.rules, draft, colony.system, {CREDITS: auction.bid})
                empire, returned = draft.done(), added(returned, {CREDITS: auction.bid})
    return empire, returned


def has_last_meal(colony: Colony) -> bool:
    """Returns whether the colony's stamina ends with this turn, because it has no menu to renew it."""
    return bool(colony.stamina) and not colony.kitchen.menu


def _clear_tables(empire: Empire) -> Empire:
    colonies = (replace(c, stamina=0) if has_last_meal(c) else c for c in empire.colonies)
    return replace(empire, colonies=tuple(colonies))

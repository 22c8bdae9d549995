"""The planner of commons. It weighs what a meal costs against the output, growth and Morale that it buys."""

from collections import Counter

from engine.ai.planning_context import PlanningContext
from engine.base.amounts import UNIT
from engine.base.records import replace
from engine.colonies.output import in_good_order, paid_output, raw_of
from engine.economy.commons import POINT, eaten_beyond, eaten_on, feast_extra, store_worth
from engine.economy.growth import Heirs, growth_bonus
from engine.economy.lean_gap import lean_gap
from engine.orders.colonies import SetCommons
from engine.rules.commons import Commons
from engine.rules.economy import CARE, CREDITS, ENERGY, INDUSTRY, RESEARCH
from engine.rules.minds import Layer
from engine.state.colony import Colony

_BY_PRICE = {
    Commons.SHORT: "went on short commons, since the meal is dear",
    Commons.FULL: "went back to full commons, which pay best at today's prices",
    Commons.FEAST: "began a feast, since the meal is cheap and there is plenty",
}


def plan_commons(context: PlanningContext) -> None:
    if not context.planners.commons.chooses or not (colonies := list(context.colonies(Layer.SLIDERS))):
        return
    stores = _Stores(context)
    for colony in colonies:
        commons, why = _choice(context, stores, colony)
        if commons is not colony.commons:
            stores.change(colony, commons)
            context.give(SetCommons((colony.system,), commons), colony.system, why)


class _Stores:
    """How far the goods go, as the planner changes one colony's commons after another."""

    def __init__(self, context: PlanningContext) -> None:
        self._view, self._forecast = context.view, context.outlook.forecast
        self.heirs = Heirs(context.view, context.view.empire.colonies)
        self._turns = context.planners.commons.stock_turns
        flow, goods = self._forecast.flows[0], self._forecast.layout.goods
        eats = flow.sheet.eats.sum(axis=0).tolist()
        self._unfed = Counter(dict(zip(goods, eats, strict=True)))
        self._unfed.subtract(dict(zip(goods, flow.sheet.stock, strict=True)))
        self._spare = Counter(dict(zip(goods, flow.for_producers, strict=True)))
        self._spare.subtract(dict(zip(goods, flow.rates.need, strict=True)))
        self._surplus = Counter(self._forecast.capacities())
        self._surplus.subtract(self._forecast.needs)
        self.lean = {season.good for season in self._view.seasons}
        self.is_unpowered = ENERGY in self.lean  # MULEs with no energy make no food
        self.gaps = {season.good for season in self._view.seasons if lean_gap(self._forecast, season) > 0}

    def _more(self, colony: Colony, commons: Commons) -> dict[str, int]:
        """Returns how much more the colony would eat on these commons than the forecast has it eat."""
        flow, row = self._forecast.place(colony.system)
        return eaten_beyond(self._view, colony, commons, flow.sheet.colonies[row].commons)

    def change(self, colony: Colony, commons: Commons) -> None:
        if not colony.blockaded:
            more = self._more(colony, commons)
            self._unfed.update(more)
            self._spare.subtract(more)
            self._surplus.subtract(more)

    def runs_out(self, colony: Colony) -> bool:
        """Returns whether full commons would leave people hungry: now, or before long under a blockade."""
        if not colony.blockaded:
            return any(
                self._unfed[good] + more > 0 for good, more in self._more(colony, Commons.FULL).items()
            )
        flow, _ = self._forecast.place(colony.system)
        for good, meal in eaten_on(self._view, colony, Commons.FULL).items():
            account = flow.accounts[self._forecast.layout.index[good]]
            loss = max(0, meal + account.upkeep - account.made)
            if account.opening - self._turns * loss < meal:
                return True
        return False

    def can_feast(self, colony: Colony) -> bool:
        """Returns whether a feast would take only what nothing else needs.

        One that has yet to begin must also be able to last.
        """
        if colony.blockaded or self.is_unpowered or self.lean & feast_extra(self._view, colony).keys():
            return False
        turns = 0 if colony.commons is Commons.FEAST else self._turns
        return all(
            self._spare[good] - more + turns * min(0, self._surplus[good] - more) >= 0
            for good, more in self._more(colony, Commons.FEAST).items()
        )


def _choice(context: PlanningContext, stores: _Stores, colony: Colony) -> tuple[Commons, str]:
    """Returns the best commons for the colony, and the words for changing to them."""
    if stores.runs_out(colony):
        reason = "to outlast the blockade" if colony.blockaded else "since there is too little to eat"
        return Commons.SHORT, f"went on short commons, {reason}"
    is_due = context.is_due(colony)
    may_feast = (is_due or colony.commons is Commons.FEAST) and stores.can_feast(colony)
    allowed = [commons for commons in Commons if may_feast or commons is not Commons.FEAST]
    # Short commons wait for the colony's turn too, or the little that they spare would end them at once.
    if colony.commons in allowed and not is_due:
        return colony.commons, ""
    view, planner = context.view, context.planners.commons
    # Short commons may be what closes a lean season's gap, so they are not given up because it has closed.
    scarce = stores.lean if colony.commons is Commons.SHORT else stores.gaps

    def cost(commons: Commons) -> int:
        return sum(
            store_worth(view, {good: amount}) * (planner.lean_price if good in scarce else 100) // 100
            for good, amount in eaten_on(view, colony, commons).items()
        )

    output, heir = _output_worth(context, colony), stores.heirs.of(colony)
    nets = {commons: _gain(context, colony, commons, output, heir) - cost(commons) for commons in allowed}
    if colony.commons in nets:
        nets[colony.commons] += cost(Commons.FULL) * planner.least_gain // 100
    best = max(nets, key=lambda commons: (nets[commons], commons is Commons.FULL))
    if best is Commons.SHORT and scarce & eaten_on(view, colony, best).keys():
        return best, "went on short commons, to meet the lean season"
    if best is Commons.FULL and colony.commons not in allowed:
        return best, "ended the feast, since there is too little to spare"
    return best, _BY_PRICE[best]


def _output_worth(context: PlanningContext, colony: Colony) -> int:
    colony_view, rules = context.view.at(colony), context.view.rules
    return sum(
        paid_output(colony_view, key) * _worth(context, rules.regions[key].makes) // UNIT
        for key in rules.sliders
    )


def _gain(
    context: PlanningContext, colony: Colony, commons: Commons, output: int, heir: Colony | None
) -> int:
    """Returns what a turn of these commons adds in output, growth and Morale, in hundredths of a credit."""
    if commons is Commons.FULL:
        return 0
    view, planner, rules = context.view, context.planners.commons, context.view.rules
    colony_view = view.at(colony)
    fare = colony_view.local_rules.commons.of(commons)
    gain = output * fare.output // 100
    die, year = rules.colonies.growth_die, rules.colonies.year
    if heir and (fare.growth < 0 or growth_bonus(colony_view).value < die):
        gain += raw_of(view.at(heir)) * UNIT * planner.census_turns * fare.growth // (die * year)
    if fare.morale < 0 or colony.morale < colony.census:
        propaganda = colony.census * store_worth(view, rules.colonies.propaganda_cost)
        is_low = not in_good_order(rules, replace(colony, morale=max(1, colony.morale - 1)))
        # Near disorder, a point also stands between the colony and much of its output for a year.
        at_stake = output * (100 - rules.colonies.disorder) // 100 * year
        point = max(propaganda, at_stake) if is_low else propaganda * planner.spare_morale // 100
        gain += point * fare.morale // POINT
    return gain


def _worth(context: PlanningContext, product: str) -> int:
    """Returns what a unit of a region's product is worth. Care is left out, since growth counts apart."""
    queues = context.planners.queues
    worths = {CARE: 0, CREDITS: UNIT, INDUSTRY: queues.industry_worth, RESEARCH: queues.research_worth}
    return worths[product] if product in worths else store_worth(context.view, {product: UNIT})

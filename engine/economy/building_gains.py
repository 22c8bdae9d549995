"""What a level of a building would earn. The Projects page and the planners both go by this."""

from collections.abc import Collection, Iterator, Mapping

from engine.base.amounts import FULL, UNIT, subtracted, units
from engine.base.figures import Figure, Unit, total
from engine.base.records import Record, cache_last, replace
from engine.colonies.effects import ColonyView
from engine.colonies.levels import effects_at, level_cost, level_name, level_of, standing, with_level
from engine.colonies.output import full_output, mule_outputs, paid_output, raw_of, utilized_of
from engine.economy.growth import has_room
from engine.economy.ruling import capital_saving
from engine.plots.allowances import may_hold_more
from engine.projects.queue_listings import find_queue
from engine.rules.economy import CREDITS, INDUSTRY, RESEARCH
from engine.rules.effects import Effects
from engine.rules.model import Rules
from engine.rules.wording import product_name
from engine.state.colony import Colony
from engine.state.empire import queues_of
from engine.state.market import Stall
from engine.state.projects import Plan, ProjectKind, Queue
from engine.surface.yields import mules
from engine.view.own import View

Prices = Mapping[str, int]  # hundredths of a credit for one unit of each resource


class Appraisal(Record, frozen=True):
    """One level of a building at one colony, with its regions at full rate and its sliders as they are."""

    view: View
    building: str
    level: int
    cost: Mapping[str, int]
    makes: Mapping[str, int]  # more each turn
    uses: Mapping[str, int]  # more each turn, in the regions
    upkeep: Mapping[str, int]
    estimates: tuple[Figure, ...]  # credits a turn, for effects that make no resource

    def gain(self, prices: Prices) -> Figure:
        """Returns the credits a turn that the level brings."""
        return total(
            "Gain a turn",
            *self._priced("Makes", self.makes, prices),
            *self.estimates,
            *self._priced("Uses", self.uses, prices, -1),
            *self._priced("Upkeep of", self.upkeep, prices, -1),
        )

    def net(self, prices: Prices) -> int:
        """Returns the value of `gain`, without its parts."""
        flows = worth_of(self.makes, prices) - worth_of(self.uses, prices) - worth_of(self.upkeep, prices)
        return flows + sum(estimate.value for estimate in self.estimates)

    def outlay(self, prices: Prices) -> Figure:
        return total("Cost in credits", *self._priced("Takes", self.cost, prices))

    def turns_to_repay(self, prices: Prices) -> int | None:
        """Returns the turns in which the gain covers the cost, or None if it never does."""
        gain = self.net(prices)
        return -(-worth_of(self.cost, prices) // gain) if gain > 0 else None

    def explained(self, prices: Prices) -> Figure:
        name, gain = level_name(self.view.rules.buildings[self.building], self.level), self.gain(prices)
        if (turns := self.turns_to_repay(prices)) is None:
            return replace(gain, label=f"{name} gains a turn")
        note = "the cost over the gain, at today's prices and sliders"
        return Figure(f"Turns to repay {name}", turns, Unit.COUNT, (self.outlay(prices), gain), note)

    def _priced(self, verb: str, goods: Mapping[str, int], prices: Prices, sign: int = 1) -> Iterator[Figure]:
        for good, amount in goods.items():
            price = "" if good == CREDITS else f" at {units(prices[good])}"
            label = f"{verb} {units(amount)} {product_name(self.view.rules, good)}{price}"
            yield Figure(label, sign * (amount * prices[good] // UNIT))


def worth_of(goods: Mapping[str, int], prices: Prices) -> int:
    return sum([amount * prices[good] // UNIT for good, amount in goods.items()])


def todays_prices(view: View) -> dict[str, int]:
    """Returns the Store's prices. Industry and research count as their inputs, plus a sum for the labour."""
    return dict(_todays_prices(view.rules.without_designs, view.market.stalls))


@cache_last(lambda *_: None)
def _todays_prices(rules: Rules, stalls: Mapping[str, Stall]) -> Prices:
    planner, prices = rules.planners.queues, dict.fromkeys(rules.resources, rules.planners.goods.unpriced)
    prices |= {good: stall.price * UNIT // FULL for good, stall in stalls.items()}
    prices[CREDITS] = UNIT
    for good, labour in ((INDUSTRY, planner.industry_worth), (RESEARCH, planner.research_worth)):
        makers = (region for region in rules.regions.values() if region.slider and region.makes == good)
        needs: Mapping[str, int] = next((region.needs for region in makers), {})
        prices[good] = labour + sum(amount * prices[need] for need, amount in needs.items()) // UNIT
    return prices


def appraise_offer(view: View, queue: Queue, plan: Plan) -> Appraisal | None:
    """Appraises the level that the plan would add to the queue. Any other kind of plan gives None."""
    colony = find_queue(view, queue)[0]
    if plan.kind is not ProjectKind.BUILDING or colony is None:
        return None
    colony, key = with_queued_levels(colony), str(plan.what)
    level = level_of(colony, key, queue.planet) + 1
    if level > view.rules.buildings[key].levels:
        return None
    return appraise(view, colony, key, queue.planet, level)


def without_idle_goods(level: Appraisal, idle: Collection[str]) -> Appraisal:
    """Returns the appraisal with more of these goods worth only the credits that they are converted to."""
    rules = level.view.rules
    converted = (
        Figure(
            f"Makes {units(amount)} {product_name(rules, good)} that no project takes",
            amount // rules.resources[good].converts,
        )
        for good, amount in level.makes.items()
        if good in idle
    )
    makes = {good: amount for good, amount in level.makes.items() if good not in idle}
    return replace(level, makes=makes, estimates=(*converted, *level.estimates))


def with_queued_levels(colony: Colony) -> Colony:
    """Returns the colony as it will stand once the buildings that are being funded are finished."""
    for queue, projects in list(queues_of(colony)):
        for project in projects:
            if project.plan.kind is ProjectKind.BUILDING and not project.paused:
                key = str(project.plan.what)
                colony = with_level(colony, key, queue.planet, level_of(colony, key, queue.planet) + 1)
    return colony


def appraise(view: View, colony: Colony, key: str, planet: int | None, level: int) -> Appraisal:
    """Compares the colony with this level and with the one below it, both switched on."""
    rules, building = view.rules, view.rules.buildings[key]
    built, now = standing(colony, key, planet), view.at(colony)
    running = built.level if built and not built.off else 0
    before, after = (
        now if each == running else now.supposing(effects_at(building.effects, each - running))
        for each in (level - 1, level)
    )
    (made, used), (makes, uses) = _flows(before, building.effects), _flows(after, building.effects)
    return Appraisal(
        view,
        key,
        level,
        level_cost(rules.without_designs, key, level),
        subtracted(makes, made),
        subtracted(uses, used),
        building.upkeep,
        tuple(_estimates(view, before, building.effects)),
    )


def _flows(colony_view: ColonyView, effects: Effects) -> tuple[dict[str, int], dict[str, int]]:
    """Returns what the colony makes and uses, leaving out what these effects cannot change."""
    rules, makes, uses = (
        colony_view.rules,
        dict(mule_outputs(colony_view) if effects.mules else {}),
        dict[str, int](),
    )
    for key in rules.regions if effects.raw else {*effects.regions, *effects.free, *effects.runs}:
        region, paid = colony_view.local_rules.regions[key], paid_output(colony_view, key)
        if region.makes in rules.resources:
            makes[region.makes] = makes.get(region.makes, 0) + full_output(colony_view, key, paid)
        for good, amount in region.needs.items():
            uses[good] = uses.get(good, 0) + paid * amount // UNIT
    for good in effects.gives if colony_view.colony.morale else ():
        makes[good] = makes.get(good, 0) + colony_view.bonus("gives", good)
    return makes, uses


def _estimates(view: View, colony_view: ColonyView, effects: Effects) -> Iterator[Figure]:
    rules, colony, planner = view.rules, colony_view.colony, view.rules.planners.queues
    a_census = raw_of(colony_view) * UNIT
    if effects.growth and utilized_of(rules, colony) > 1:
        yield Figure("Faster growth, estimated", effects.growth * a_census * planner.growth_worth // 100)
    if effects.capacity and not has_room(colony_view, colony.race):
        yield Figure("Room to grow, estimated", effects.capacity * a_census * planner.output_worth // 100)
    if effects.capital and not colony_view.bonus("capital"):
        yield Figure("Less cost of ruling", capital_saving(view, colony.system))
    if effects.morale and colony.morale < colony.census * planner.low_morale // 100:
        yield Figure("Better Morale, estimated", effects.morale * UNIT)
    if effects.plots and not may_hold_more(colony_view):
        prices, count = todays_prices(view), sum(len(mules(rules, site)) for site in colony.sites)
        worth = sum(amount * prices[good] for good, amount in mule_outputs(colony_view).items()) // UNIT
        yield Figure("More plots, at the colony's average", effects.plots * worth // max(1, count))

"""The planner of sliders."""

from collections.abc import Iterator

from engine.ai.planning_context import PlanningContext
from engine.base.amounts import UNIT
from engine.base.records import Frozen, replace
from engine.colonies.effects import ColonyView
from engine.colonies.output import full_output, paid_output
from engine.colonies.sliders import spread, weighted
from engine.economy.growth import has_room
from engine.orders.sliders import SetShares
from engine.projects.catalogue import priced
from engine.rules.economy import CARE, CREDITS, INDUSTRY, RESEARCH
from engine.rules.minds import Layer
from engine.state.colony import Colony
from engine.state.empire import queues_of
from engine.state.projects import ProjectKind

_SLACK = 2  # the advances by which an empire may lag, since its first years go on settling


def plan_sliders(context: PlanningContext) -> None:
    rules, colonies = context.view.rules, list(context.colonies(Layer.SLIDERS))
    room = any(has_room(context.view.at(colony), colony.race) for colony in context.view.empire.colonies)
    for colony in colonies:
        if len(colony.locks) >= len(rules.sliders) - 1:
            name = context.view.chart.systems[colony.system].name
            context.hold_up(f"cannot move the sliders of {name}, which you have locked. Unlock two or more")
    for colony in filter(context.is_due, colonies):
        weights = context.mind.shares or _best_weights(context, colony, room)
        shares = weighted(rules, colony.shares, colony.locks, weights)
        raised = max(rules.sliders, key=lambda key: shares[key] - colony.shares[key])
        if shares[raised] - colony.shares[raised] >= context.planners.sliders.least_change:
            why = f"raised {rules.regions[raised].name} to {shares[raised]}%, where labour earns most"
            context.give(SetShares((colony.system,), weights), colony.system, why)


def _best_weights(context: PlanningContext, colony: Colony, room: bool) -> Frozen[str, int]:
    """Returns the best split of labour.

    Output goes as the root of a share, so weights are squared earnings.
    """
    rules = context.view.rules
    shares = Frozen(dict.fromkeys(rules.sliders, rules.colonies.even_share))
    even = context.view.at(replace(colony, shares=shares))
    earns = {
        key: paid_output(even, key) * _margin(context, colony, key, room) // UNIT for key in rules.sliders
    }
    most = max(1, *earns.values())
    weights = Frozen({key: (100 * max(0, value) // most) ** 2 for key, value in earns.items()})
    if rewarded := list(_rewarded_splits(even, weights)):
        return max((weights, *rewarded), key=lambda split: _earnings(context, colony, split, room))
    return weights


def _rewarded_splits(colony_view: ColonyView, weights: Frozen[str, int]) -> Iterator[Frozen[str, int]]:
    """Yields the splits nearest to these weights that earn the bonus of specialists or of generalists."""
    rules = colony_view.rules.colonies
    if colony_view.bonus("specialists") and len(weights) > 1:
        for key in weights:
            rest = spread(100 - rules.specialist_share, weights.without(key))
            yield Frozen(rest | {key: rules.specialist_share})
    if colony_view.bonus("generalists") and (spare := 100 - rules.generalist_share * len(weights)) >= 0:
        above = {key: max(0, share - rules.generalist_share) for key, share in spread(100, weights).items()}
        yield Frozen({key: rules.generalist_share + more for key, more in spread(spare, above).items()})


def _earnings(context: PlanningContext, colony: Colony, weights: Frozen[str, int], room: bool) -> int:
    rules, earnings = context.view.rules, 0
    split = context.view.at(replace(colony, shares=weighted(rules, colony.shares, colony.locks, weights)))
    for key in rules.sliders:
        paid, worth = paid_output(split, key), _product_worth(context, colony, rules.regions[key].makes, room)
        earnings += (
            paid * _margin(context, colony, key, room) + (full_output(split, key, paid) - paid) * worth
        )
    return earnings


def _margin(context: PlanningContext, colony: Colony, key: str, room: bool) -> int:
    """Returns what one unit of a region's product is worth, less its inputs."""
    region = context.view.at(colony).local_rules.regions[key]
    inputs = sum(
        amount * (UNIT if good == CREDITS else context.outlook.worth(good))
        for good, amount in region.needs.items()
    )
    return _product_worth(context, colony, region.makes, room) - inputs // UNIT


def _product_worth(context: PlanningContext, colony: Colony, product: str, room: bool) -> int:
    worths = context.planners.sliders
    if product == CARE:
        return worths.care if room else worths.care_when_full
    if product == RESEARCH:
        wanted = any(project.plan.kind is not ProjectKind.GREAT_WORK for project in context.view.empire.queue)
        worth = worths.research_when_rich if context.outlook.is_rich else worths.research
        if not (advances := context.view.empire.advances):
            worth = worths.first_research
        elif context.view.turn > (advances + _SLACK) * worths.advance_turns:
            worth = worth * worths.catching_up // 100
        return worth * context.mind.research * context.temper.research // 100**2 if wanted else 0
    if product == INDUSTRY:
        projects = (
            pair for _, queue in queues_of(colony) for pair in priced(context.view.rules, colony, queue)
        )
        backlog = sum(cost.get(INDUSTRY, 0) - p.paid.get(INDUSTRY, 0) for p, cost in projects)
        busy = backlog > colony.stock.get(INDUSTRY, 0)
        effort = context.mind.industry if context.outlook.is_rich else 100
        if context.is_mobilised and any(p.plan.kind is ProjectKind.UNIT for p in colony.queue):
            effort = max(effort, context.planners.mobilising.industry)
        return worths.busy_industry * effort // 100 if busy else worths.idle_industry
    if product == CREDITS:
        return _credit_worth(context)
    return context.outlook.worth(product)


def _credit_worth(context: PlanningContext) -> int:
    """Returns what one more credit is worth, which falls as a hoard grows."""
    worths, outlook = context.planners.sliders, context.outlook
    if not outlook.is_rich:
        return worths.credits
    turns = outlook.spare_credits // max(1, outlook.income) - context.planners.goods.rich
    return max(worths.credits_when_rich - worths.hoard_discount * turns, worths.credits_when_rich // 2)

"""The planner of sliders."""

from collections.abc import Iterator, Mapping

from engine.ai.industry_needs import lack_of_industry, player_waits
from engine.ai.planning_context import PlanningContext
from engine.ai.roles import SHIPYARD
from engine.base.amounts import UNIT
from engine.base.records import Frozen
from engine.colonies.effects import ColonyView
from engine.colonies.output import full_output, output_of, paid_output
from engine.colonies.sliders import spread, weighted
from engine.economy.growth import has_room
from engine.orders.sliders import SetShares
from engine.rules.economy import CARE, CREDITS, INDUSTRY, RESEARCH, Region
from engine.rules.minds import Layer
from engine.state.colony import Colony
from engine.state.projects import ProjectKind

_SLACK = 2  # the advances by which an empire may lag, since its first years go on settling


def plan_sliders(context: PlanningContext) -> None:
    rules, colonies = context.view.rules, list(context.colonies(Layer.SLIDERS))
    room = any(has_room(context.view.at(colony), colony.race) for colony in context.view.empire.colonies)
    for colony in colonies:
        if len(colony.locks) >= len(rules.sliders) - 1:
            name = context.view.chart.systems[colony.system].name
            context.hold_up(f"cannot move the sliders of {name}, which you have locked. Unlock two or more")
    for colony in colonies:
        is_urgent = _neglects_player(context, colony, colony.shares)
        if not (is_urgent or context.is_due(colony)):
            continue
        weights = context.mind.shares or _best_weights(context, colony, room)
        shares = weighted(rules, colony.shares, colony.locks, weights)
        raised = max(rules.sliders, key=lambda key: shares[key] - colony.shares[key])
        moved = max(abs(shares[key] - colony.shares[key]) for key in rules.sliders)
        if moved >= (1 if is_urgent else context.planners.sliders.least_change):
            is_for_player = is_urgent and rules.regions[raised].makes == INDUSTRY
            reason = "since your projects wait for it" if is_for_player else "where labour earns most"
            why = f"raised {rules.regions[raised].name} to {shares[raised]}%, {reason}"
            context.give(SetShares((colony.system,), weights), colony.system, why)


def _neglects_player(context: PlanningContext, colony: Colony, weights: Mapping[str, int]) -> bool:
    """Returns whether the split gives Industry under an even share, while the player's projects wait."""
    rules = context.view.rules
    key = next((key for key in weights if rules.regions[key].makes == INDUSTRY), None)
    if not context.governing or key is None or key in colony.locks:
        return False
    return weights[key] * len(weights) < sum(weights.values()) and player_waits(context, colony)


def gain_of_split(context: PlanningContext, colony: Colony, weights: Frozen[str, int]) -> int:
    """Returns the credits a turn by which the planner prefers this split to the colony's own."""
    rules, here = context.view.rules, context.view.at(colony)
    room = any(has_room(context.view.at(each), each.race) for each in context.view.empire.colonies)
    worths = {key: _product_worth(context, colony, rules.regions[key].makes, room) for key in rules.sliders}
    margins = {key: worths[key] - _input_cost(context, here.local_rules.regions[key]) for key in worths}
    now, then = (_earnings(here, colony, split, margins, worths) for split in (colony.shares, weights))
    return (then - now) // UNIT


def _best_weights(context: PlanningContext, colony: Colony, room: bool) -> Frozen[str, int]:
    """Returns the best split of labour.

    Output goes as the root of a share, so weights are squared earnings.
    """
    rules = context.view.rules
    shares = Frozen(dict.fromkeys(rules.sliders, rules.colonies.even_share))
    even = context.view.at(colony).with_shares(shares)
    worths = {key: _product_worth(context, colony, rules.regions[key].makes, room) for key in rules.sliders}
    margins = {key: worths[key] - _input_cost(context, even.local_rules.regions[key]) for key in worths}
    earns = {key: paid_output(even, key) * margins[key] // UNIT for key in worths}
    most = max(1, *earns.values())
    weights = Frozen({key: (100 * max(0, value) // most) ** 2 for key, value in earns.items()})
    weights = _keeping_queue_moving(
        context, colony, _steadied(context, colony, _sparing_care(context, weights))
    )
    if rewarded := list(_rewarded_splits(even, weights)):
        weights = max((weights, *rewarded), key=lambda split: _earnings(even, colony, split, margins, worths))
    return _serving_player(context, colony, weights)


def _serving_player(context: PlanningContext, colony: Colony, weights: Frozen[str, int]) -> Frozen[str, int]:
    """Gives Industry an even share for what the player has queued, whatever else would earn more."""
    if not _neglects_player(context, colony, weights):
        return weights
    key = next(key for key in weights if context.view.rules.regions[key].makes == INDUSTRY)
    share = -(-100 // len(weights))
    return Frozen(spread(100 - share, weights.without(key)) | {key: share})


def _sparing_care(context: PlanningContext, weights: Frozen[str, int]) -> Frozen[str, int]:
    """Takes from Agriculture the labour that would add nothing more to the growth roll."""
    rules, most = context.view.rules, context.planners.sliders.most_care
    key = next((key for key in weights if rules.regions[key].makes == CARE), None)
    if key is None or most == 100 or not (others := sum(weights.without(key).values())):
        return weights
    return Frozen({**weights, key: min(weights[key], others * most // (100 - most))})


def _steadied(context: PlanningContext, colony: Colony, weights: Frozen[str, int]) -> Frozen[str, int]:
    """Moves labour between Commerce and Research only part of the way to the best split.

    Each changes what the other is worth, through the spare credits, so a whole step would swing to and fro.
    """
    rules, pace = context.view.rules, context.planners.sliders.pace
    pair = [key for key in weights if rules.regions[key].makes in (CREDITS, RESEARCH)]
    wanted, held = (sum([split[key] for key in pair]) for split in (weights, colony.shares))
    if not held or not all(weights[key] and colony.shares[key] for key in pair):
        return weights
    kept = {key: wanted * colony.shares[key] // held for key in pair}
    return Frozen(
        {**weights, **{key: (pace * weights[key] + (100 - pace) * kept[key]) // 100 for key in pair}}
    )


def _keeping_queue_moving(
    context: PlanningContext, colony: Colony, weights: Frozen[str, int]
) -> Frozen[str, int]:
    """Gives Industry a little labour where projects have no other source of it, however little it earns."""
    rules, least = context.view.rules, min(context.planners.sliders.least_change, 50)
    key = next((key for key in weights if rules.regions[key].makes == INDUSTRY), None)
    if key is None or weights[key] * 100 >= least * sum(weights.values()):
        return weights
    if context.view.at(colony).bonus("gives", INDUSTRY) or lack_of_industry(context, colony) <= 0:
        return weights
    return Frozen({**weights, key: -(-sum(weights.without(key).values()) * least // (100 - least))})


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


def _earnings(
    colony_view: ColonyView,
    colony: Colony,
    weights: Frozen[str, int],
    margins: Mapping[str, int],
    worths: Mapping[str, int],
) -> int:
    """Returns what a split earns. Output that uses inputs earns its margin, and the rest its whole worth."""
    rules, earnings = colony_view.rules, 0
    split = colony_view.with_shares(weighted(rules, colony.shares, colony.locks, weights))
    for key in rules.sliders:
        paid = paid_output(split, key)
        earnings += paid * margins[key] + (full_output(split, key, paid) - paid) * worths[key]
    return earnings


def _input_cost(context: PlanningContext, region: Region) -> int:
    """Returns the worth of the inputs for one unit of a region's product."""
    worth = context.outlook.worth
    return sum([n * (UNIT if good == CREDITS else worth(good)) for good, n in region.needs.items()]) // UNIT


def _product_worth(context: PlanningContext, colony: Colony, product: str, room: bool) -> int:
    worths = context.planners.sliders
    if product == CARE:
        if not room:
            return worths.care_when_full
        # A colony rolls once a year whatever its size, so care goes further in a small one.
        return worths.care * worths.care_census // colony.census if worths.care_census else worths.care
    if product == RESEARCH:
        wanted = any(project.plan.kind is not ProjectKind.GREAT_WORK for project in context.view.empire.queue)
        worth = worths.research_when_rich if context.outlook.is_rich else worths.research
        if not (advances := context.view.empire.advances):
            worth = worths.first_research
        elif context.view.turn > (advances + _SLACK) * worths.advance_turns:
            worth = worth * worths.catching_up // 100
        elif context.view.turn < advances * worths.advance_turns:
            worth = worth * worths.ahead // 100
        return worth * context.mind.research * context.temper.research // 100**2 if wanted else 0
    if product == INDUSTRY:
        lack = lack_of_industry(context, colony)
        effort = max(context.mind.industry, worths.industry_when_rich) if context.outlook.is_rich else 100
        if enough := output_of(context.view.at(colony)) * UNIT * worths.full_backlog:
            # A small job gets less labour, or most of what is made before the next plan would go unused.
            effort = effort * (enough + min(lack, enough)) // (2 * enough)
        if context.is_mobilised and any(p.plan.kind is ProjectKind.UNIT for p in colony.queue):
            effort = max(effort, context.planners.mobilising.industry)
        waiting = (p.plan.kind is ProjectKind.REFIT or p.plan.what == SHIPYARD for p in colony.queue)
        if context.strategy and any(waiting):
            effort = max(effort, context.view.rules.look_ahead.urgent)
        return worths.busy_industry * effort // 100 if lack > 0 else worths.idle_industry
    if product == CREDITS:
        return _credit_worth(context)
    return context.outlook.worth(product)


def _credit_worth(context: PlanningContext) -> int:
    """Returns what one more credit is worth, which rises with poverty and falls as a hoard grows."""
    worths, outlook = context.planners.sliders, context.outlook
    if not outlook.is_rich:
        # An empire that earns too little to invest would otherwise stay poor, with its labour in Research.
        wanted = 100 * worths.usual_income * context.view.empire.census // max(1, outlook.income)
        return worths.credits * max(100, min(wanted, worths.poorest)) // 100
    turns = outlook.spare_credits // max(1, outlook.income) - context.planners.goods.rich
    return max(worths.credits_when_rich - worths.hoard_discount * turns, worths.credits_when_rich // 2)

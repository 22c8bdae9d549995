"""The way to win that a rival goes for. It follows from its leader and its position."""

from engine.ai.planning_context import PlanningContext
from engine.base.records import replace
from engine.diplomacy.runaways import known_sizes
from engine.economy.beacon_power import building_demand, is_lit
from engine.economy.growth import has_room
from engine.projects.beacon import is_open, stage_in_hand
from engine.rules.look_ahead import Course
from engine.state.beacon import stages_left, turns_to_hold
from engine.state.victory import Way
from engine.victory.census import known_census
from engine.victory.sides import with_tributaries
from engine.view.near_winners import has_alarming_beacon
from engine.view.own import View


def plan_way(context: PlanningContext) -> None:
    """Bends the other planners toward the chosen way: to arms for the Census, and to wares for the Beacon."""
    view = context.view
    context.way = chosen_way(context)
    # The builder of a Beacon that is far along arms as well, since all will turn on it.
    arms_to_conquer = context.way is Way.CENSUS and not context.strategy  # a plan says when to arm
    if arms_to_conquer or has_alarming_beacon(view, view.empire.seat):
        arms = context.temper.arms * view.rules.victory.conqueror // 100
        context.temper = replace(context.temper, arms=arms)
    if context.way is Way.BEACON:
        for good, amount in building_demand(view.rules, view.empire).items():
            context.outlook.need[good] += amount * (good in view.rules.wares)


def zeal(context: PlanningContext) -> int:
    """Returns the percent of the usual effort that the rival puts into war."""
    return context.view.rules.victory.conqueror if context.way is Way.CENSUS else 100


def appetite(context: PlanningContext) -> int:
    """Returns the percent of the usual will that the rival has for a new war."""
    if not context.strategy and _presses_its_lead(context.view):
        return context.planners.quarrels.prudence
    will = context.character.warlike * zeal(context) // 100
    is_driven = context.way is Way.CENSUS or _is_hemmed_in(context.view)
    return max(will, context.planners.quarrels.least_zeal) if is_driven else will


def _is_hemmed_in(view: View) -> bool:
    """Returns whether every colony is full, at a time when the free systems have run out."""
    is_late = 0 < view.rules.planners.quarrels.presses_from <= view.turn
    return is_late and not any(has_room(view.at(colony), colony.race) for colony in view.empire.colonies)


def would_near_census(context: PlanningContext, enemy: int) -> bool:
    """Returns whether this enemy, as its tributary, would bring a conqueror near to the winning share."""
    view, rules, seat = context.view, context.view.rules.victory, context.view.empire.seat
    if context.way is not Way.CENSUS or not rules.counts_tributaries:
        return False
    sizes, total = known_census(view)
    held = with_tributaries(rules, view.foreign_view.public_relations, sizes, (seat, enemy))
    is_smaller = sizes.get(enemy, 0) <= sizes[seat]
    return is_smaller and 100 * held * rules.share_of >= rules.herald * total * rules.share


def chosen_way(context: PlanningContext) -> Way:
    """Returns the Beacon or the Census if the rival is set on one, and otherwise the score."""
    view, rules = context.view, context.view.rules
    if context.governing or view.verdict:
        return Way.SCORE
    presses = rules.victory.by_census and (_presses_its_lead(view) or _has_last_rival(context))
    if view.turn < rules.beacon_planner.from_turn:
        return Way.CENSUS if presses else Way.SCORE
    is_begun = view.empire.beacon or stage_in_hand(view.empire)
    if is_begun and (is_lit(view) or turns_to_spare(view) > 0):
        return Way.BEACON
    if context.strategy and context.strategy.course is Course.BEACON:
        return Way.BEACON
    if rules.victory.by_census and _is_set_on_conquest(context):
        return Way.CENSUS
    if is_open(view) and not (is_begun or context.strategy) and _would_build(context):
        return Way.BEACON
    return Way.CENSUS if presses else Way.SCORE


def _presses_its_lead(view: View) -> bool:
    """Once the free systems run out, the largest empire must conquer or be outgrown by those who do."""
    sizes, planner = known_sizes(view), view.rules.planners.quarrels
    knows_enough = 2 * (len(sizes) + len(view.empire.known_out)) >= view.empires
    return 0 < planner.presses_from <= view.turn and knows_enough and _leads(view)


def _has_last_rival(context: PlanningContext) -> bool:
    """Returns whether a rival that looks ahead has one empire left to beat, and so no third to offend."""
    view = context.view
    return bool(context.mind.looks_ahead) and view.empires - len(view.empire.known_out) == 2


def _is_set_on_conquest(context: PlanningContext) -> bool:
    """An empire goes for the Census once its share is great enough for its leader's taste."""
    view, warlike = context.view, context.character.warlike
    sizes, total = known_census(view)
    held = with_tributaries(
        view.rules.victory, view.foreign_view.public_relations, sizes, (view.empire.seat,)
    )
    share = 100 * held // max(1, total)
    return share * (100 + warlike) >= 200 * view.rules.beacon_planner.dominant


def _leads(view: View) -> bool:
    return view.empire.census == max(known_sizes(view).values())


def _would_build(context: PlanningContext) -> bool:
    """Builders, scholars and merchants face a longer task, and so does one that would lose on score."""
    view, character, planner = context.view, context.character, context.view.rules.beacon_planner
    if len(view.empire.studies) < stages_left(view.rules, None)[0].discoveries:
        return False
    eagerness = (100 + character.great_works) * character.research * character.commerce // (2 * 100**2)
    patience = planner.patience * eagerness * (100 if _leads(view) else planner.behind) // 100**2
    # Each Beacon that is under way already is one more to overtake, at prices that it has raised.
    patience //= 1 + len(view.foreign_view.beacons)
    return turns_to_build(context) <= min(patience, turns_to_spare(view))


def turns_to_spare(view: View) -> int:
    """Returns the turns in which a Beacon must be finished, if it is to win before the score is taken."""
    return view.rules.victory.last_turn - turns_to_hold(view.rules) - view.turn + 1


def turns_to_build(context: PlanningContext) -> int:
    """Guesses at the turns that the remaining stages would take, from the ware that is slowest to gather.

    More can be bought of a ware that the Store sells, and its MULEs are refitted, so it counts on some share
    of all that it makes.
    """
    view, outlook, turns = context.view, context.outlook, 0
    stages = stages_left(view.rules, view.empire.beacon)
    for good in view.rules.wares:
        made, cost = outlook.made[good], sum(stage.cost.get(good, 0) for stage in stages)
        spare = max(1, made - outlook.need[good], made * view.rules.beacon_planner.spares // 100)
        turns = max(turns, (cost - view.empire.stock.get(good, 0)) // spare)
    return turns

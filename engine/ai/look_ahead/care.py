"""Plays the rest of a colony's year forward, to give Agriculture just the labour that a better roll takes."""

from collections.abc import Mapping
from math import isqrt

from engine.ai.planning_context import PlanningContext
from engine.base.amounts import UNIT
from engine.base.records import Frozen, replace
from engine.colonies.effects import ColonyView
from engine.colonies.sliders import spread
from engine.economy.growth import growth_bonus, growth_turn
from engine.rules.economy import CARE
from engine.state.colony import Colony

_MARGIN = 4  # hundredths of care for each Census, against a turn of shortage


def with_planned_care(
    context: PlanningContext, colony: Colony, weights: Frozen[str, int], earns: Mapping[str, int]
) -> Frozen[str, int]:
    """Returns the split with the share of Agriculture that pays best. `earns` is at an even share.

    Care shifts the roll by whole points, so labour between two steps is wasted.
    """
    view, rules = context.view, context.view.rules
    key = next((key for key in rules.sliders if rules.regions[key].makes == CARE), None)
    if key is None or context.effort is None or not rules.colonies.care_shift or len(weights) < 2:
        return weights
    turns, die = growth_turn(rules, view.turn) - view.turn + 1, rules.colonies.growth_die
    bonus = growth_bonus(view.at(replace(colony, care=0, cared_turns=0))).value
    others = isqrt(sum([max(0, earned) ** 2 for other, earned in earns.items() if other != key]))
    needs = view.at(colony).local_rules.regions[key].needs.items()
    inputs = colony.census * sum([amount * context.outlook.worth(good) for good, amount in needs]) // UNIT
    even, options = rules.colonies.even_share, []
    for shift in range(-rules.colonies.care_shift, rules.colonies.care_shift + 1):
        care = _care_needed(view.at(colony), shift, turns)
        if (share := -(-even * care**2 // UNIT**2)) <= 100:
            earned = others * isqrt((100 - share) * UNIT**2 // even) - inputs * care
            growth = context.effort.census_worth * min(die, max(1, bonus + shift)) // die
            options.append((earned * turns // UNIT + growth, -share))
    share = -max(options)[1]
    return Frozen(spread(100 - share, weights.without(key)) | {key: share})


def _care_needed(colony_view: ColonyView, shift: int, turns: int) -> int:
    """Returns the care for each Census, in each of the year's last turns, that would earn this shift."""
    colony, most = colony_view.colony, colony_view.rules.colonies.care_shift
    if shift == -most:
        return 0
    average = UNIT + (2 * shift - 1) * UNIT // (2 * most) + _MARGIN
    return max(0, -((colony.care - average * (colony.cared_turns + turns)) // turns))

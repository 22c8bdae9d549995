"""A governor never pins ships by grouping them with what cannot move."""

import pytest

from engine.ai.fleet_groups import merge_fleets
from engine.ai.planning_context import PlanningContext
from engine.fleets.moving import why_cannot_move
from engine.rules.minds import STANDARD
from tests.builders.governors import all_governed, calm
from tests.builders.wars import fleet, with_fleets


@pytest.mark.parametrize(
    "groups",
    [
        ("2 cyclops", "2 aegis", "1 cyclops"),
        ("2 cyclops", "9 militia", "1 cyclops"),
        ("3 cyclops, 2 aegis, 4 crete",),
    ],
)
def test_slow_ships_stay_free_to_move(groups):
    fleets = (fleet(id, 0, units) for id, units in enumerate(groups, 1))
    game = all_governed(with_fleets(calm(), *fleets))
    merge_fleets(context := PlanningContext(game, 0, game.rules.minds[STANDARD], governing=True))
    (slow,) = (force for force in context.view.empire.fleets if force.count("cyclops"))
    assert slow.count("cyclops") == 3
    assert why_cannot_move(context.view, slow) is None

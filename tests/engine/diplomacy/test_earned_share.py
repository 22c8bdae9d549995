"""A rival that would win alone carries only an ally that has earned it."""

import pytest

from engine.ai.diplomacy import plan_diplomacy
from engine.ai.planning_context import PlanningContext
from engine.base.records import Frozen, replace
from engine.diplomacy.memory import remember
from engine.rules.memory import Deed
from engine.state.relations import Treaty
from engine.state.victory import Measure
from tests.builders.beacons import lit
from tests.builders.council import seated
from tests.builders.deals import script
from tests.builders.met_rivals import changed, pair, related


def allied(*scores, turn=117):
    """The player is the old ally of seat 1, whose wary leader asks half of the usual opinion."""
    game = replace(related(seated(), 0, 1, 10, Treaty.ALLIANCE), turn=turn)
    for seat, score in enumerate(scores):
        game = changed(game, seat, history=Frozen({Measure.SCORE: str(score)}))
    return game


def is_kept(game):
    context = PlanningContext(game, 1, game.rules.minds["standard"])
    plan_diplomacy(context)
    return Treaty.ALLIANCE in pair(context.game_after_orders()).treaties


@pytest.mark.parametrize(("ours", "needed"), [(700, 25), (900, 15), (1100, None)])
def test_the_opinion_that_it_needs_is_shown_and_rises_as_its_ally_trails(ours, needed):
    assert script(allied(ours, 1000, 500, 500)).view()["relations"][0]["opinion_to_share"] == needed


def test_a_leader_drops_an_ally_that_has_done_nothing_for_it_only_in_the_last_four_turns():
    assert [is_kept(allied(900, 1000, 500, 500, turn=turn)) for turn in (116, 117)] == [True, False]
    assert is_kept(remember(allied(900, 1000, 500, 500), 1, 0, Deed.HELP_IN_WAR, third=2))


def test_it_keeps_an_ally_whose_score_it_needs():
    assert is_kept(related(allied(900, 1000, 900, 900), 2, 3, 10, Treaty.ALLIANCE))  # they have 1080


def test_a_beacon_is_not_shared_for_nothing():
    game = allied(1000, 900, 500, 500, turn=100)
    assert [is_kept(lit(game, 1, held)) for held in (5, 6)] == [True, False]

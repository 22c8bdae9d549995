"""Rivals and governors go for secrets."""

from engine.ai.planning_context import PlanningContext
from engine.ai.secrets import plan_digs, plan_finds
from engine.ai.war import plan_war
from engine.base.records import replace
from engine.fleets.sight import update_sightings
from engine.rules.minds import STANDARD
from engine.state.colony import Built
from engine.state.fleet import Task
from engine.state.secrets import Stage
from tests.builders.secrets import HERE, claimed, hiding, known, surveyed, uncovered
from tests.builders.states import charted, empire, with_colony
from tests.builders.wars import fleet, with_fleets


def planned(game, plan, governing=False):
    plan(context := PlanningContext(game, 0, game.rules.minds[STANDARD], governing))
    assert not any(deed.refusal for deed in context.deeds)
    return context.game_after_orders()


def facing(key, units):
    game = with_colony(charted(hiding(key)), buildings=(Built("depot"),))
    return update_sightings(uncovered(with_fleets(game, fleet(1, 0, units))))


def test_scouts_go_to_a_find():
    assert empire(planned(facing("probe", "2 hermes"), plan_finds)).fleet(1).goal == HERE


def test_a_rival_chooses_at_once_and_a_governor_on_the_last_turn_without_moving_goods():
    game = claimed("comet")
    assert known(planned(game, plan_finds)).stage is Stage.SPENT
    assert known(planned(game, plan_finds, governing=True)).stage is Stage.CLAIMED
    assert known(planned(replace(game, turn=known(game).until), plan_finds, governing=True)).choice == "mine"


def test_a_ruin_is_dug_but_not_by_a_governor_that_has_no_say_there():
    assert len(known(planned(surveyed(), plan_digs)).trenches) == 1
    assert known(planned(surveyed(), plan_digs, governing=True)).trenches == ()


def test_guards_are_attacked_only_by_a_fleet_that_outmatches_them():
    def attacks(units):
        return any(
            (f.task, f.goal) == (Task.ATTACK, HERE)
            for f in empire(planned(facing("guarded_world", units), plan_war)).fleets
        )

    assert attacks("80 crete")
    assert not attacks("4 crete")

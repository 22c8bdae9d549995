"""Garrisons for restless colonies, and defences under threat."""

from engine.ai.defences import plan_defences, plan_garrisons
from engine.ai.fleet_groups import embark
from engine.ai.planning_context import PlanningContext
from engine.base.records import replace
from engine.rules.minds import STANDARD, Layer
from engine.war.restless import revolt_chance
from tests.builders.states import empire, with_empire
from tests.builders.wars import fleet, occupied, with_rival


def planned(game, plan, governing=False):
    context = PlanningContext(game, 0, replace(game.rules.minds[STANDARD], replans=1), governing)
    plan(context)
    assert not any(deed.refusal for deed in context.deeds)
    return context


def queued(context, system):
    return [project.plan.what for project in context.view.empire.colony(system).queue]


def test_the_fleet_that_took_a_colony_lands_just_enough_troops_and_does_not_take_them_back():
    context = planned(occupied(fleet(1, 1, "3 demeter, 8 marines")), plan_garrisons)
    embark(context, context.view.empire.fleet(1))
    assert context.view.empire.fleet(1).count("marines") == 8 - 3  # 3 each, and 7 are needed
    assert not revolt_chance(context.view, context.view.empire.colony(1)) and not queued(context, 1)


def test_with_no_troops_at_hand_a_garrison_is_raised_unless_it_would_come_too_late():
    assert queued(planned(occupied(), plan_garrisons), 1) in (["militia"], ["marines"])
    assert not queued(planned(occupied(turns=2), plan_garrisons), 1)


def test_a_governor_leaves_the_players_fleets_and_queues_alone():
    game = occupied(fleet(1, 1, "3 demeter, 8 marines"))
    record = replace(empire(game).governing, player_fleets=frozenset({1}))
    game = with_empire(game, governed=frozenset({Layer.WAR}), governing=record)
    assert not planned(game, plan_garrisons, True).deeds and not planned(game, plan_defences, True).deeds


def test_defences_go_up_at_a_home_or_a_chokepoint_only_under_threat():
    assert queued(planned(with_rival(), plan_defences), 0) == ["defences"]
    assert not planned(with_rival(war=False), plan_defences).deeds
    assert queued(planned(occupied(turns=0), plan_defences), 1) == ["defences"]

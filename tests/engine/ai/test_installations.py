"""Where the planners put the buildings that discoveries unlock."""

from engine.ai.buildings import plan_buildings
from engine.ai.installations import plan_installations
from engine.ai.planning_context import PlanningContext
from engine.base.records import replace
from engine.rules.loading import default_rules
from engine.rules.minds import STANDARD
from engine.state.colony import Built
from tests.builders.space_effects import with_natives
from tests.builders.states import (
    charted,
    fresh,
    home,
    settled,
    studied,
    with_colony,
    with_plenty,
)
from tests.builders.voyages import (
    CALONARA,
    DARON,
    HOME,
    NOREORA,
    NORIS,
    PERA,
    worn,
)
from tests.builders.wars import fleet, with_fleets, with_rival


def planned(game, card, plan=plan_installations, governing=False):
    game = replace(studied(game, card), turn=game.rules.planners.installations.every)
    context = PlanningContext(game, 0, replace(game.rules.minds[STANDARD], replans=1), governing)
    plan(context)
    assert not any(deed.refusal for deed in context.deeds)
    return context.view.empire


def sites(game, card, **how):
    (key,) = game.rules.studies[card].buildings
    return [c.system for c in planned(game, card, **how).colonies if key in [p.plan.what for p in c.queue]]


def wide(*systems):
    game = charted(with_plenty(fresh()))
    for system in systems:
        game = settled(game, system, census=4, productivity=4)
    return game


def standing(game, key):
    return with_colony(game, buildings=(*home(game).buildings, Built(key)))


def test_gates_join_the_shipyard_to_a_far_colony_and_never_to_a_near_one():
    assert sites(with_rival(wide(NOREORA)), "jump_gates") == []
    game = with_rival(wide(NOREORA, CALONARA))
    assert sites(game, "jump_gates") == [HOME]
    assert sites(standing(game, "jump_gate"), "jump_gates") == [CALONARA]


def test_a_sling_needs_a_minor_lane():
    assert sites(wide(), "mass_drivers") == []
    game = with_colony(wide(DARON), DARON, buildings=(Built("jump_gate"),))
    assert sites(game, "mass_drivers") == [DARON]


def test_a_survey_array_is_built_at_a_frontier_and_switched_off_without_one():
    assert sites(with_plenty(fresh()), "deep_survey") == [HOME]
    assert sites(wide(), "deep_survey") == []
    assert planned(standing(wide(), "survey_array"), "deep_survey").colonies[0].buildings[-1].off


def test_a_dry_dock_goes_where_the_worn_ships_are():
    assert sites(wide(PERA), "dry_docks") == []
    assert sites(with_fleets(wide(PERA), worn(fleet(1, PERA, "4 crete"), crippled=True)), "dry_docks") == [
        PERA
    ]


def test_a_viceroy_sits_among_the_far_colonies():
    far = NORIS, CALONARA, 31, 33, 34, 35
    game = wide(1, 2, 3, *far)
    game = replace(game, rules=replace(game.rules, ruling=default_rules().ruling))
    assert sites(game, "viceroys")[0] in far
    assert sites(wide(PERA), "viceroys") == []


def test_a_mission_is_built_within_reach_of_natives():
    assert sites(with_natives(wide(), NORIS), "missions") == []
    assert sites(with_natives(wide(PERA), NORIS), "missions") == [PERA]


def test_a_cloister_is_weighed_like_any_building_but_kept_from_a_shipyard():
    game = with_colony(wide(NOREORA), NOREORA, people=home(fresh()).people, morale=8, productivity=8)
    assert sites(game, "cloisters", plan=plan_buildings) == [NOREORA]


def test_a_governor_builds_nothing_in_the_players_queue():
    assert sites(with_plenty(fresh()), "deep_survey", governing=True) == []

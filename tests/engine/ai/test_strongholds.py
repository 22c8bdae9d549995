"""A Beacon that is far along is guarded as the home is. The map is that of test_war.py."""

import pytest

from engine.ai.danger import Danger
from engine.ai.fleet_groups import garrison_for
from engine.ai.fleet_mix import on_order
from engine.ai.missions import list_missions
from engine.ai.planning_context import PlanningContext
from engine.ai.war import plan_war
from engine.ai.war_map import WarMap, cost_of
from engine.ai.yard_orders import order_forces
from engine.base.amounts import UNIT
from engine.base.records import replace
from engine.fleets.sight import update_sightings
from engine.rules.loading import default_rules
from engine.rules.minds import STANDARD, Layer
from engine.rules.war import Stance
from engine.state.beacon import Beacon, turns_to_hold
from engine.state.fleet import Squad
from engine.state.projects import Plan, Project, ProjectKind
from tests.builders.beacons import lit
from tests.builders.governors import all_governed, calm
from tests.builders.states import charted, empire, fresh, settled, view, with_empire, with_plenty
from tests.builders.wars import fleet, with_fleets, with_rival

SITE, PRIZE = 1, 7


def building(stages, *enemies, units="40 crete, 10 demeter, 30 marines"):
    """The Beacon and the fleet are at 1. The enemy's colony at 7 is three jumps from there."""
    game = settled(settled(calm(), SITE, census=4, productivity=3), 3, census=3, productivity=3)
    game = settled(game, 5, census=3, productivity=3)
    game = charted(with_rival(game, systems=(16, PRIZE), fleets=enemies))
    return with_fleets(with_empire(game, beacon=Beacon(SITE, stages)), fleet(1, SITE, units))


def planning(game, governing=False):
    game = with_empire(game, governed=frozenset([Layer.WAR] * governing))
    return PlanningContext(update_sightings(game), 0, game.rules.minds[STANDARD], governing)


def main_fleet(game, governing=False):
    plan_war(context := planning(game, governing))
    return context.view.empire.fleet(1)


@pytest.mark.parametrize("governing", [True, False])
def test_no_prize_draws_the_fleet_from_a_lit_beacon(governing):
    assert view(building(1)).chart.jumps_from(SITE)[PRIZE] == 3
    assert main_fleet(building(1), governing).goal != SITE
    assert main_fleet(building(3), governing).goal == SITE


def with_lens_queued(game):
    lens = Project(90, Plan(ProjectKind.BEACON, "lens"))
    return game.with_empire(empire(game).with_colony(replace(empire(game).colony(SITE), queue=(lens,))))


def test_a_governor_keeps_its_fleets_at_a_beacon_whose_last_stage_is_queued():
    game = with_lens_queued(building(2))
    assert main_fleet(game, governing=True).goal == SITE
    assert main_fleet(game).goal != SITE
    assert main_fleet(building(2), governing=True).goal != SITE


def warships_ordered(game, energy):
    """Returns the cost of the ships that the governor orders, and what holds it up."""
    game = update_sightings(all_governed(with_plenty(game, credits=2000, energy=energy)))
    context = PlanningContext(game, 0, game.rules.minds[STANDARD], governing=True)
    context.layer = Layer.WAR
    order_forces(context, Danger.OUTGUNNED)
    ordered = [Squad(design, count) for design, count in on_order(context.view).items()]
    return cost_of(context.view, ordered), " ".join(reason for _, reason in context.holdups)


def with_lit_home(*enemies):
    game = fresh(1, default_rules())  # in which ships burn energy
    return with_fleets(lit(with_rival(game, systems=(16,), fleets=enemies)))


def test_a_governor_builds_no_ships_that_would_burn_the_beacons_power():
    game = with_lit_home()
    whole_count = game.rules.beacon.power["energy"] // UNIT * turns_to_hold(game.rules)
    cost, holdups = warships_ordered(game, whole_count // 2)
    assert cost == 0
    assert "would burn the Beacon's energy" in holdups
    assert warships_ordered(game, whole_count * 2)[0] > 0
    assert warships_ordered(with_empire(game, beacon=None), whole_count // 2)[0] > 0


def test_it_still_builds_to_match_an_enemy_fleet_in_sight():
    assert warships_ordered(with_lit_home(fleet(1, 1, "40 crete")), 100)[0] > 0


def test_a_beacon_that_is_too_late_to_win_holds_no_fleet():
    game = building(3)
    assert main_fleet(replace(game, turn=game.rules.victory.last_turn - 2)).goal != SITE


def test_from_the_second_stage_a_fleet_makes_a_stand_there_and_leaves_a_whole_garrison():
    early, late = (building(stages, fleet(1, 4, "20 crete"), units="12 crete") for stages in (1, 2))
    assert main_fleet(early).goal != SITE
    assert (main_fleet(late).goal, main_fleet(late).stance) == (SITE, Stance.AGGRESSIVE)
    colony = empire(late).colony(SITE)
    assert garrison_for(view(early), colony) < garrison_for(view(late), colony) == colony.census


@pytest.mark.parametrize(("held", "strikes"), [(2, False), (6, True)])
def test_it_still_strikes_at_a_beacon_that_would_win_first(held, strikes):
    game = with_empire(lit(building(3), 1, held), beacon=Beacon(SITE, 3, held=4))
    context = planning(game)
    assert any(mission.turns_left for mission in list_missions(context, WarMap(context))) == strikes

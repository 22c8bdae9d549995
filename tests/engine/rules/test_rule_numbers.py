"""A number in the rule files is the one that play uses."""

import re
from pathlib import Path

import pytest

from engine.ai.fleet_groups import garrison_for
from engine.base import schema
from engine.base.records import replace
from engine.colonies.output import in_good_order
from engine.economy.morale import lose_morale
from engine.fleets.exploring import explore_chance
from engine.rules.fleets import Ability
from engine.rules.loading import default_rules
from engine.rules.upgrading import released_defaults
from engine.state.draft import Draft
from engine.state.fleet import Readiness
from engine.units.squads import design_exploring_bonus
from engine.war.battle import Side
from engine.war.combatants import in_space
from engine.war.sieges import bombardment
from tests.builders.states import empire, fresh, home, rules_with, view
from tests.builders.wars import fleet

ROOT = Path(__file__).parents[3]


def leaves(table):
    for key, value in table.items():
        yield from leaves(value) if isinstance(value, dict) else [key]


def test_every_number_of_the_planners_and_the_warnings_is_read_by_the_game():
    files = [file for top in ("engine", "tui") for file in (ROOT / top).rglob("*.py")]
    read = set(re.findall(r"\.(\w+)", "".join(f.read_text() for f in files if "rules" not in f.parts)))
    rules = default_rules()
    planners = schema.write(rules.planners)
    planners["research"]["usual"] = None  # it is read whole, and its keys are interests
    keys = {*leaves(planners), *leaves(schema.write(rules.warnings))}
    assert len(keys) > 100 and keys - read == set()


def test_a_campaign_from_1_0_0_has_the_numbers_that_its_code_had():
    old = released_defaults()
    assert (old["colonies"]["good_order"], old["war"]["reserve_power"], old["fleets"]["peril"]) == (50, 25, 1)


@pytest.mark.parametrize(("percent", "least"), [(50, 4), (75, 6), (80, 7)])
def test_good_order_takes_its_share_of_a_census_of_8(percent, least):
    rules, colony = rules_with(f"colonies.good_order = {percent}"), home(fresh())
    orderly = [morale for morale in range(9) if in_good_order(rules, replace(colony, morale=morale))]
    assert orderly == list(range(least, 9))


@pytest.mark.parametrize(("lost", "left"), [(0, 7), (3, 4), (20, 1)])
def test_dismay_takes_its_morale_but_never_the_last(lost, left):
    draft = Draft(empire(fresh()))
    lose_morale(rules_with(f"colonies.dismay = {lost}"), draft, draft.empire.home)
    assert draft.done().colonies[0].morale == left


@pytest.mark.parametrize(("peril", "chance"), [(0, 100), (1, 90), (4, 60)])
def test_no_bonus_overcomes_the_faces_of_peril(peril, chance):
    game = fresh(1, rules_with(f"fleets = {{ peril = {peril}, scout_points = 10 }}"))
    assert explore_chance(view(game), fleet(1, 0, "1 icarus")).value == chance


def test_an_explorer_adds_its_share_of_its_cost():
    rules = rules_with("fleets.explorer_points = 200")
    design = replace(rules.designs["convoy"], abilities=(Ability.EXPLORER,))
    assert design_exploring_bonus(rules, design) == 24


def test_each_weakness_keeps_its_share_of_a_ship_s_guns():
    rules = rules_with("war = { crippled_power = 80, unsupplied_power = 25, reserve_power = 10 }")
    force = fleet(1, 0, "100 macedon")
    force = replace(force, squads=(replace(force.squads[0], crippled=True, unsupplied=True),))
    assert bombardment(rules, rules.designs, [force]) == 20
    asleep = replace(force, readiness=Readiness.RESERVE)
    assert Side(rules, in_space(rules.designs, asleep, 0, False)).firepower("anti_ship") == 200


def test_a_planner_keeps_the_garrison_that_its_rule_gives():
    game = fresh(1, rules_with("planners.arms.garrison_census = 2"))
    assert garrison_for(view(game), replace(home(game), system=1)) == 4

import pytest
import tomli_w

from engine.base.errors import BadData
from engine.base.records import replace
from engine.rules import options
from engine.rules.checks import check_rules
from engine.rules.loading import changed_rules, changes_in, default_rules
from engine.rules.options import all_options
from saves.codec import decode, encode
from saves.files import parse
from tests.builders.mutated_rules import mutated
from tests.builders.random_play import wander
from tests.builders.states import generated, rule_file

NO_SLIDER = "{ slider = false, per = 'building' }"


def test_the_default_rules_pass_their_own_checks():
    assert check_rules(default_rules()) is None


@pytest.mark.slow
@pytest.mark.parametrize("key", all_options())
def test_every_option_loads_and_changes_something(key):
    assert changes_in(changed_rules({"options": [key]})) == all_options()[key].rules != {}


def test_a_file_s_own_changes_apply_over_its_options():
    rules = rule_file("colonies.year = 7\noptions = ['Ten-turn year', ' free research']")
    assert (rules.colonies.year, rules.regions["research"].needs["credits"]) == (7, 0)


def test_options_of_one_group_exclude_each_other(monkeypatch):
    grouped = {key: replace(option, group="all") for key, option in all_options().items()}
    monkeypatch.setattr(options, "all_options", lambda: grouped)
    with pytest.raises(BadData, match="'free_research' and 'classic_rates' exclude each other"):
        changed_rules({"options": ["free_research"]}, ["classic_rates"])


def test_the_order_of_a_file_s_keys_does_not_change_the_game():
    lines = [f"traits.{key} = {{ name = '{key}', weight = 90 }}" for key in ("dust", "ash")]
    one, other = (
        encode(generated(1, 20, rivals=0, rules=rule_file("\n".join(lines[::way])))) for way in (1, -1)
    )
    assert one == other


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("option = []", "unknown key 'option'; did you mean 'options'?"),
        ("options = ['free reserch']", "options[0]: unknown option 'free reserch'; did you mean"),
        ("regions.research.needs.industry = 1", "regions.research.needs.industry: expected a resource that"),
        ("races.human.diet.industry = 1", "races.human.diet.industry: "),
        ("designs.icarus.upkeep.industry = 1", "designs.icarus.upkeep.industry: "),
        ("buildings.shipyard.upkeep.industry = 1", "buildings.shipyard.upkeep.industry: "),
        ("outfits.food.needs.industry = 1", "outfits.food.needs.industry: "),
        ("resources.credits.held_by = 'colony'", "resources.credits.held_by: "),
        ("resources.credits.converts = 2", "resources.credits.converts: "),
        ("resources.care.name = 'Care'", "resources.care: "),
        ("\n".join(f"resources.r{n}.name = 'R'" for n in range(58)), "resources: expected at most 64"),
        ("regions.research.per = 'building'", "regions.research.per: "),
        ("regions.research.slider = false", "regions.research.per: "),
        (
            "\n".join(f"regions.{key} = {NO_SLIDER}" for key in ("commerce", "industry", "research")),
            "regions: expected at least two",
        ),
        ("designs.convoy.cost = { credits = 0, industry = 0, smithore = 0 }", "designs.convoy.cost: "),
        ("colonies.productivity_cost = 0", "colonies.productivity_cost: "),
        ("outfits.food.letter = 'o'", "outfits.food.letter: 'o' already marks bare plots"),
        ("outfits.food.letter = '.'", "outfits.food.letter: '.' already marks unclaimed plots"),
        ("outfits.energy.letter = 'F'", "outfits.energy.letter: 'F' already marks food"),
        ("outfits.food.letter = '米'", "outfits.food.letter: "),
        ("terrains.river.letter = 'r'", "terrains: expected one with letter = '~'"),
        ("terrains.store.yields.food = 1", "terrains.store.yields: "),
        ("terrains.river.yields.credits = 1", "terrains.river.yields.credits: no MULE makes this"),
        ("terrains.river.travel = 10000", "terrains.river.travel: "),
        ("great_works.ring_city.cost.industry = 1", "great_works.ring_city.cost.industry: "),
        ("colonies.propaganda_cost.credits = 0", "colonies.propaganda_cost: "),
        ("presets.mining.weights.reactor = 1", "presets.mining.weights.reactor: "),
        ("buildings.forum.effects.runs.commerce = 1", "buildings.forum.effects.runs.commerce: "),
        ("terraforms.level.into = 'store'", "terraforms.level.into: "),
        ("buildings.clinic.effects.growth = -501", "buildings.clinic.effects.growth: "),
        ("home.census = 2", "home.morale: "),
        ("buildings.shipyard.queue = 'planet'", "home.buildings[0]: "),
        ("importances.major.capacity = 10000", "importances.major.capacity: "),
        (f"races.human.name = '{'x' * 54}'", "races.human.name: "),
    ],
    ids=lambda text: text[:30],
)
def test_rules_that_could_not_be_played_are_refused_by_key(text, message):
    with pytest.raises(BadData) as refusal:
        rule_file(text)
    assert str(refusal.value).startswith(message)


def plays_and_reloads(rules, seed=1, turns=4):
    for campaign in wander(seed, turns, generated(seed, 20, rivals=0, rules=rules)):
        assert all(account.closing >= 0 for account in campaign.forecast.ledger.values())
    assert decode(parse(encode(campaign.game))) == campaign.game


@pytest.mark.parametrize(
    "text",
    [
        "regions.agriculture = { amount = 1e9, needs = { food = 0, energy = 0 } }",
        "regions.commerce = { amount = 1e9, needs = { energy = 0 } }\ncolonies.even_share = 1",
        "home.strength = 10\ndesigns.icarus.upkeep.credits = 1e9",
        "colonies = { year = 1, care_shift = 500, gives.credits = 1e9 }",
    ],
)
def test_a_game_at_the_limits_loads_what_it_saved(text):
    plays_and_reloads(rule_file(text))


@pytest.mark.slow
def test_a_mutated_rule_file_is_refused_with_one_message_or_plays_and_reloads():
    refused = 0
    for seed in range(80):
        try:
            rules = changed_rules(parse(tomli_w.dumps(mutated(seed)).encode()))
        except BadData as error:
            assert error.path and "\n" not in str(error)
            refused += 1
        else:
            plays_and_reloads(rules, seed)
    assert 20 <= refused <= 60

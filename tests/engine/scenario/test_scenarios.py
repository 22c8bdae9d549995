import random
from copy import deepcopy

import pytest

from engine.base.errors import BadData, Refused
from engine.base.records import replace
from engine.campaign import Campaign
from engine.forecast.this_turn import forecast
from engine.newgame.setup import playable_races
from engine.rules.loading import default_rules
from engine.scenario.building import build
from engine.scenario.model import GalaxySettings
from engine.scenario.reading import read_scenario
from engine.state.news import Hungry, Shortage
from engine.surface.deposits import TrueGround
from engine.view.own import view_of
from saves.codec import decode, encode
from saves.files import parse
from saves.player_files import find_scenario, load_scenario, scenario_game, shipped_scenarios
from tests.builders.manual import examples
from tests.builders.mutated_rules import NUMBERS, STRAYS
from tests.builders.saved_games import reloaded
from tests.builders.states import generated

[EXAMPLE] = examples("scenarios.md", "toml")
HEAD = 'name = "A"\nabout = ""\n'
HAVEN, QUARRY, NARROWS, HERMIT, BASTION = range(5)
VALLEY = "321.~.12321..~..121...S...121..~..12321.~.123"


def built(text, seed=1):
    return build(read_scenario(parse(text.encode())).seeded(seed), "Test")


def test_a_scenario_that_fixes_nothing_and_asks_for_secrets_is_an_ordinary_campaign():
    assert built(HEAD, 7).secrets == ()
    ordinary = generated(7)
    uncoded = replace(ordinary, origin=replace(ordinary.origin, code=None))  # no code holds a scenario
    assert built(HEAD + "random_secrets = true\n", 7) == uncoded


def test_the_manuals_example_gives_what_it_says():
    game = built(EXAMPLE)
    systems, (player, rival) = game.galaxy.systems, game.empires
    assert [(systems[s].q, systems[s].r) for s in (HAVEN, QUARRY, NARROWS, BASTION)] == [
        (0, 0), (0, 1), (1, 0), (3, 0)
    ]  # fmt: skip
    assert (systems[QUARRY].traits, systems[QUARRY].belts) == (("rare_metals",), (3,))
    assert (systems[BASTION].importance, systems[BASTION].traits) == ("major", game.rules.home.traits)
    assert (game.turn, game.rules.fleets.explore_die, rival.home) == (13, 12, BASTION)
    assert (player.name, player.stock["credits"], player.stock["food"]) == ("The Remnant", 3000, 4000)
    assert [colony.system for colony in game.independents] == [HERMIT]
    assert player.explored == {HAVEN, QUARRY, NARROWS}
    assert [(f.system, f.count("icarus"), f.task) for f in player.fleets] == [
        (NARROWS, 3, "hold"), (HAVEN, 0, "trade")
    ]  # fmt: skip
    mine = player.colony(QUARRY)
    assert (mine.census, mine.morale, mine.productivity, mine.shares["research"]) == (3, 2, 2, 0)
    assert (mine.sites[0].terrain, mine.sites[0].plots.replace(".", "")) == (VALLEY, "SFEFE")


def test_the_example_has_its_designs_treaty_and_last_turn():
    game = built(EXAMPLE)
    player, [relation], lance = game.empires[0], game.relations, game.designs["lance"]
    assert (player.advances, player.studies, lance.seat, lance.price, lance.group) == (
        1,
        ("agronomy",),
        0,
        6,
        2,
    )
    lances = {(s.count, s.crippled) for s in player.fleets[0].squads if s.design == "lance"}
    assert (lances, player.fleets[0].stance) == ({(1, False), (1, True)}, "evasive")
    assert (relation.tension, relation.treaties, game.rules.victory.last_turn) == (55, {"non_aggression"}, 60)


def test_a_fleet_over_an_enemys_colony_blockades_it_and_is_seen_from_the_start():
    text = EXAMPLE.replace('treaties = ["non_aggression"]', "war = true")
    player = built(text + 'forces = [{ units = { macedon = 2 }, system = "Quarry" }]').empires[0]
    assert player.colony(QUARRY).blockaded
    assert [(seen.system, seen.turn, seen.owner) for seen in player.sightings] == [(QUARRY, 13, 1)]


def test_the_example_saves_loads_and_plays():
    campaign = Campaign(built(EXAMPLE))
    assert decode(parse(encode(campaign.game))) == campaign.game
    campaign.end_turn()
    assert campaign.game.turn == 14


def test_a_fixed_surface_waits_in_the_save_for_a_landing():
    crystite = f"crystite = {['4' * 9] * 5}\n"
    moved = EXAMPLE.replace('system = "Quarry"\nterrain', f'system = "Narrows"\n{crystite}terrain')
    game = built(moved.split("[[empires.c")[0] + '[[empires]]\nname = "The Usurpers"')
    ground = TrueGround(reloaded(game))
    site = ground.land(NARROWS, 0)
    assert (site.terrain, site.craters, ground.deposits[NARROWS, 0]) == (VALLEY, frozenset(), "4" * 45)


def test_a_home_on_a_fixed_surface_is_laid_out_for_it():
    game = built(
        EXAMPLE.replace('system = "Quarry"\nterrain', 'system = "Bastion"\nterrain')
        .replace("F", "o")
        .replace('"S..', '"o..')
    )
    site = game.empires[1].colonies[0].sites[0]
    assert site.terrain == VALLEY and "E" in site.plots


def test_an_empire_with_no_home_gets_the_farthest_system():
    systems = ", ".join(f'{{ name = "{name}" }}' for name in "ABCD")
    lanes = ", ".join(f"{{ ends = {list(pair)} }}" for pair in ("AC", "CB", "AD"))
    game = built(f"{HEAD}systems = [{systems}]\nlanes = [{lanes}]\nsetup.rivals = 1")
    assert [game.galaxy.systems[empire.home].name for empire in game.empires] == ["A", "B"]


def test_a_generated_map_takes_the_races_and_homes_that_are_named():
    game = built(
        HEAD + 'systems = [{ name = "sol", belts = [9] }]\nempires = [{ home = "Sol" }, { race = "human" }]'
    )
    home = game.galaxy.systems[game.empires[0].home]
    assert (home.name, home.belts, [e.race for e in game.empires]) == ("Sol", (9,), ["human", "human"])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (
            '{ ends = ["Narrows", "Hermit"], kind = "restricted" },',
            "",
            "lanes: no lanes lead from Haven to Hermit",
        ),
        ('"south-east"', '"east"', "systems[2].hex: Narrows and Quarry are both on hex [1, 0]"),
        (
            '"south-east"',
            '"south-west"',
            "lanes[2]: Quarry at [-1, 1] and Narrows at [1, 0] are not one or two",
        ),
        (
            '"Quarry", "Narrows"]',
            '"Quarry", "Narrows"], direction = "west"',
            "lanes[2].direction: Narrows lies one hex north-east",
        ),
        ('home = "Bastion"', 'home = "HAVEN"', "empires[1].home: HAVEN is the home of two empires"),
        (
            'home = "Bastion"',
            'home = "Bastoin"',
            "empires[1].home: unknown system 'Bastoin'; did you mean 'Bastion'?",
        ),
        ('home = "Bastion"', 'home = "Quarry"', "empires[0].colonies[0].system: Quarry has a colony already"),
        ('natives = ["Hermit"]', 'natives = ["Quarry"]', "natives[0]: an empire holds Quarry"),
        ('{ name = "Hermit" }', '{ name = "haven" }', "systems[3].name: haven is listed twice"),
        ("morale = 2", "morale = 4", "empires[0].colonies[0].morale: expected at most the Census, 3"),
        ("commerce = 40", "commerce = 41", "colonies[0].shares: expected shares that sum to 100"),
        ("planet = 1", "planet = 2", "sites[0].planet: expected 1 to 1"),
        ('"S...F....', '"S...S....', "sites[0].plots: row 1, column 5 cannot make smithore"),
        ("1...S...1", "1.......1", "surfaces[0].terrain: expected one Store"),
        ("explore_die", "explore_dice", "rules.fleets: unknown key 'explore_dice'; did you mean"),
        ("[6, 8, 2, 0]", "[6, 9, 2, 0]", "empires[0].designs.lance: Points overspent: 1"),
        ("level = 1", "level = 2", "designs.lance.level: expected at most 1"),
        ("designs.lance", "designs.crete", "designs.crete: another design has this key"),
        ("lance = 2", "lanse = 2", "forces[0].units: unknown design 'lanse'; did you mean 'lance'?"),
        ("{ lance = 1 }", "{ lance = 3 }", "forces[0].crippled.lance: expected at most 2"),
        ('"The Usurpers"]', '"The Remnant"]', "relations[0].between: expected two different empires"),
        ('"The Usurpers"]', '"Nobody"]', "relations[0].between: unknown empire 'Nobody'"),
        ("tension = 55", "war = true", "relations[0].treaties: empires at war have no treaties"),
        ("turn = 13", "setup.size = 50", "setup.size: this is for a generated map"),
        ("turn = 13", "setup.rivals = 0", "setup.rivals: expected at least 1"),
        ('home = "Bastion"', "[[empires]]\n" * 11, "empires: expected at most 12 empires"),
    ],
)
def test_a_mistake_is_told_by_its_key(old, new, message):
    with pytest.raises(BadData) as caught:
        built(EXAMPLE.replace(old, new))
    assert message in str(caught.value)


def _slots(value):
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
        yield value, key
        if isinstance(inner, dict | list):
            yield from _slots(inner)


@pytest.mark.slow
def test_a_mutated_scenario_is_refused_or_plays():
    clean, played = parse(EXAMPLE.encode()), 0
    del clean["rules"], clean["options"]
    for seed in range(300):
        dice, table = random.Random(seed), deepcopy(clean)
        slots = list(_slots(table))
        holder, key = dice.choice(slots)
        alike = [other[at] for other, at in slots if type(other[at]) is type(holder[key])]
        if dice.random() < 0.25:
            del holder[key]
        else:
            holder[key] = deepcopy(dice.choice(dice.choice([alike, NUMBERS + STRAYS])))
        try:
            game = build(read_scenario(table).seeded(seed), "Test")
        except (BadData, Refused):
            continue
        Campaign(reloaded(game)).end_turn()
        played += 1
    assert 30 < played < 270


def test_every_shipped_scenario_builds():
    assert {scenario_game(key, "Test", 1).name for key in shipped_scenarios()} == {"Test"}


@pytest.mark.slow
@pytest.mark.parametrize(("seed", "race"), list(enumerate(playable_races(default_rules()))))
def test_odd_worlds_is_all_mountains_and_opens_with_no_shortage(seed, race):
    scenario = load_scenario(find_scenario("odd_worlds")).asking(GalaxySettings(seed, race=race))
    campaign = Campaign(game := build(scenario, "Test"))
    ground = TrueGround(game)
    sites = [ground.land(s.id, planet) for s in game.galaxy.systems for planet in range(len(s.planets))]
    assert {letter for site in sites for letter in site.terrain} == set("123S")
    assert not any(forecast(view_of(game, empire.seat)).short for empire in game.empires)
    campaign.end_turn()
    for before, after in zip(game.empires, campaign.game.empires, strict=True):
        assert not any(isinstance(event, Hungry) for event in after.news)
        # A rival may choose to spend its credits on MULEs, or to ask more of a region than it can supply.
        if after.colonies[0].shares == before.colonies[0].shares:
            assert {event.resource for event in after.news if isinstance(event, Shortage)} <= {"credits"}


def test_every_open_planet_of_a_colony_can_take_its_mules():
    text = """
    systems = [{ name = "Sol", planets = ["lava", "jungle"] }]
    empires = [{ home = "Sol", colonies = [{ sites = [{ planet = 1 }, { planet = 2 }] }] }]
    """
    sites = built(HEAD + text).empires[0].colonies[0].sites
    assert [site.planet for site in sites] == [0, 1] and "F" in sites[1].plots

from collections import Counter

import pytest

from engine.base.errors import BadData, Refused
from engine.base.figures import Unit
from engine.base.records import Frozen, put, replace
from engine.colonies.output import capacity, mule_output, planet_output, raw
from engine.economy.growth import room_taken
from engine.forecast.this_turn import forecast
from engine.galaxy.planets import by_promise
from engine.newgame.first_turn import populate
from engine.newgame.game_checks import check_game
from engine.newgame.homes import empire_names
from engine.newgame.setup import StartMode, playable_races
from engine.orders.fleets import Colonise, Trade
from engine.plots.allowances import allowance, plots_held
from engine.research.suggested_designs import suggestion
from engine.rules.loading import changed_rules, default_rules
from engine.rules.races import Manner
from engine.rules.wording import race_rules
from engine.state.colony import Site
from engine.view.own import view_of
from tests.builders.states import (
    PLAINS,
    ahead,
    charted,
    empire,
    fresh,
    generated,
    give,
    grid,
    home,
    passed,
    rules_with,
    view,
    with_colony,
)

RULES = default_rules()
RACES = playable_races(RULES)


def started(race="human", natives=(), rules=RULES, **first_systems):
    """On the fixed map. `at0` and `at1` change those systems."""
    galaxy = fresh().galaxy
    for key, changes in first_systems.items():
        id = int(key[-1])
        galaxy = replace(galaxy, systems=put(galaxy.systems, id, replace(galaxy.systems[id], **changes)))
    return populate("Test", 1, rules, galaxy, [(race, 0)], natives)


def people(colony):
    return colony.census, colony.morale, colony.productivity


def test_six_races_differ_and_their_offsets_cancel():
    races = [RULES.races[key] for key in RACES]
    assert len(races) == 6 and RACES[0] == "human"
    for field in ("hue", "home", "doctrine", "effects"):
        assert len({getattr(race, field) for race in races}) == 6
    assert sum(race.offset for race in races) == 0 and all(abs(race.offset) <= 15 for race in races)
    assert {trait for race in races for trait in race.traits} == set(Manner)
    assert any("food" not in race.diet for race in races)


def test_a_races_rules_are_worded_from_its_data():
    assert race_rules(rules_with("colonies.taste = 10"), "zhikka") == [
        ("Home", "Jungle"),
        ("Eats", "1.5 food per Census"),
        ("Size", "0.75 Capacity per Census"),
        ("Likes", "Jungle, Swamp, Forest: MULEs +10%"),
        ("Hates", "Ice, Desert, Deadlands: MULEs -10%"),
        ("Bonuses", "Commerce -19%; Industry +15%; growth roll +2"),
        ("Doctrine", "Swarm"),
        ("Traits", "Repulsive"),
    ]


def test_a_race_cannot_like_what_it_hates():
    with pytest.raises(BadData, match=r"races.sarn.hates"):
        rules_with("races.sarn.hates = ['desert']")


def test_empires_of_one_race_have_different_names():
    assert empire_names(RULES, ["sarn"] * 3) == ["Sarn Caravans", "Dust Khanate", "Sarn Caravans 2"]
    assert len(set(empire_names(RULES, ["human"] * 12))) == 12


@pytest.mark.parametrize(
    ("who", "kind", "made"),
    [
        ({"human": 4}, "desert", 300),
        ({"sarn": 4}, "desert", 375),
        ({"sarn": 4}, "ice", 225),
        ({"sarn": 4}, "lava", 300),
        ({"human": 3, "sarn": 1}, "desert", 318),
        ({"ilune": 2, "sarn": 2}, "desert", 300),
    ],
)
def test_mules_yield_a_quarter_more_where_liked_and_a_quarter_less_where_hated(who, kind, made):
    site = Site(0, PLAINS, grid(".", E=[0]), terraformed=kind)
    game = with_colony(fresh(), people=Frozen(who), morale=4, sites=(site,))
    assert mule_output(view(game).at(home(game)), "energy").value == made


def test_a_taste_is_among_the_parts_of_a_planets_output():
    game = started("sarn", at0={"planets": ("desert",)})
    factor = planet_output(view(game).at(home(game)), home(game).sites[0], "energy").parts[1]
    assert factor.unit is Unit.FACTOR and factor.parts[0].label == "Sarn like Desert planets"


def test_colonists_land_by_taste_and_then_by_promise():
    system = replace(fresh().galaxy.systems[1], planets=("oceanic", "lava", "terrestrial", "desert"))
    assert by_promise(RULES, system, "human") == [2, 0, 3, 1]
    assert by_promise(RULES, system, "korrum") == [1, 2, 3, 0]
    game = give(charted(started("korrum", at1={"planets": system.planets})), Colonise(2, 1))
    assert empire(passed(game, 2)).colony(1).sites[0].planet == 1


@pytest.mark.slow
@pytest.mark.parametrize("options", [[], ["rolled_homes"]])
def test_every_home_sustains_itself_and_most_have_a_plot_to_spare(options):
    rules, seen, spare = changed_rules({}, options), Counter(), []
    for seed in range(20):
        game = generated(seed, 70, rules, rivals=11, start=StartMode.RANDOM)
        check_game(game)
        for each in game.empires:
            known, colony = view_of(game, each.seat), each.colonies[0]
            first, colony_view = forecast(known), known.at(colony)
            assert not first.short
            assert all(first.ledger[good].made >= need for good, need in first.needs.items())
            spare.append(allowance(colony_view).value - plots_held(colony))
            assert spare[-1] >= 0 and len(colony.sites) <= 3
            assert room_taken(colony_view) <= 100 * capacity(colony_view).value
            if each.race == "human" and not options:
                assert (capacity(colony_view).value, raw(colony_view).value, *people(colony)) == (
                    8,
                    4,
                    8,
                    7,
                    6,
                )
                assert len(colony.sites) == 1
            seen[each.race] += 1
    assert set(seen) == set(RACES) and seen["human"] >= 20
    assert spare.count(0) < len(spare) // 5


def test_a_home_is_held_to_its_room():
    assert people(home(started("korrum"))) == (6, 6, 6)
    assert people(home(started(at0={"importance": "minor", "traits": ()}))) == (4, 4, 4)


def test_a_harsh_home_gets_an_outpost_where_it_helps():
    game = started(at0={"planets": ("lava", "deadlands", "oceanic")})
    check_game(game)
    assert [site.planet for site in home(game).sites] == [0, 2]
    assert all(ahead(game).ledger[good].made >= need for good, need in ahead(game).needs.items())


def test_a_home_that_cannot_sustain_itself_is_stocked_for_its_first_turn():
    first = ahead(started(at0={"planets": ("lava",)}))
    assert any(first.ledger[good].made < need for good, need in first.needs.items()) and not first.short


@pytest.mark.parametrize(
    ("importance", "traits", "numbers"),
    [("minor", ("nebula",), (4, 3, 2)), ("unimportant", (), (2, 1, 1)), ("major", (), (4, 3, 2))],
)
def test_natives_are_sized_by_their_capacity(importance, traits, numbers):
    game = started(natives=[1], at1={"importance": importance, "traits": traits})
    check_game(game)
    (colony,) = game.independents
    assert people(colony) == numbers and plots_held(colony) and not RULES.races[colony.race].playable


def test_the_rules_say_how_natives_are_sized():
    rules = rules_with("galaxy = { native_morale = 60, native_census = 2, native_idle = 3 }")
    game = started(natives=[1], rules=rules, at1={"importance": "major", "traits": ()})
    assert people(game.independents[0]) == (6, 4, 1)


def test_one_system_in_36_has_natives():
    assert len(generated(systems=72).independents) == 2


def test_natives_trade_for_their_utilized_productivity_and_cannot_be_settled():
    game = charted(started(natives=[1], at1={"importance": "minor", "traits": ("nebula",)}))
    assert view(game).foreign[1].name in ("Ondu Clans of Pera", "Mirrin Choir of Pera")
    with pytest.raises(Refused, match="settled already"):
        give(game, Colonise(2, 1))
    trading = give(game, Trade(2, 1))
    # It gives up the home's 6 for the natives' 2.
    assert ahead(trading).ledger["credits"].made == ahead(game).ledger["credits"].made - 400
    assert empire(passed(trading)).stock["credits"] == ahead(trading).ledger["credits"].closing


def test_a_rival_is_known_by_name_and_does_not_trade():
    game = charted(populate("Test", 1, RULES, fresh().galaxy, [("human", 0), ("ilune", 4)]))
    assert view(game).foreign[4].name == "Ilune Concord"
    with pytest.raises(Refused, match="only at a colony"):
        give(game, Trade(2, 4))


def test_a_race_can_hold_a_doctrine_that_a_file_adds():
    lancers = {"roles": ["destroyer"], "names": ["Pike"], "scouts": 10, "garrison": 10}
    races = {"human": {"doctrine": "lancers"}}
    rules = changed_rules({"doctrines": {"lancers": lancers}, "races": races})
    seen = view_of(generated(systems=24, rivals=1, rules=rules), 0)
    assert suggestion(seen, "advance", skip=9).name == "Pike destroyer"  # past the race's own designs
    with pytest.raises(BadData, match="lancers"):
        changed_rules({"races": races})

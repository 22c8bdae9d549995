import pytest

from engine.base.errors import BadData, Refused
from engine.base.figures import Unit
from engine.base.records import Frozen, replace
from engine.colonies.output import mule_output, planet_output
from engine.galaxy.planets import by_promise
from engine.newgame.first_turn import populate
from engine.newgame.homes import empire_names
from engine.orders.fleets import Colonise, Trade
from engine.research.suggested_designs import suggestion
from engine.rules.loading import changed_rules, default_rules
from engine.rules.races import Manner
from engine.rules.wording import race_rules
from engine.state.colony import Site
from engine.view.own import view_of
from tests.builders.races import RACES, started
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
        ("Own rule", "One hive, one crop. The good with most MULEs on a planet yields +25%."),
        ("Weakness", "Neglect. Each good but a planet's main crop yields -15%."),
        ("Home", "Jungle"),
        ("Eats", "1.5 food per Census"),
        ("Size", "0.75 Capacity per Census"),
        ("Likes", "Jungle, Swamp, Forest: MULEs +10%"),
        ("Hates", "Ice, Desert, Deadlands: MULEs -10%"),
        ("Bonuses", "Commerce -15%; Industry +15%; growth roll +2"),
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

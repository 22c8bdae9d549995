import pytest

from engine.base.records import Frozen, replace
from engine.fleets.sight import in_sight, update_sightings
from engine.fleets.supply import doomed, draw_supply, endurance, supplied, supply_points
from engine.orders.fleets import MoveFleet
from engine.projects.queue_listings import offer_of
from engine.state.colony import Built
from engine.state.fleet import Squad
from engine.state.fleet_news import LeftSupply, Perished
from engine.state.projects import Plan, ProjectKind, Queue
from engine.state.relations import Relation, Treaty
from tests.builders.states import ahead, empire, give, goods, home, news, passed, settled, view, with_colony
from tests.builders.voyages import (
    CALONARA,
    DARON,
    HOME,
    KALAS,
    NOREORA,
    NORIS,
    PERA,
    TALON,
    fielding,
    first,
    raided,
    worn,
)
from tests.builders.wars import fleet
from tui.news import warning

DEPOT, ALLIED = (Built("depot"),), frozenset({Treaty.ALLIANCE})


def drawn(game, turns=1):
    for _ in range(turns):
        game = game.with_empire(draw_supply(view(game)))
    return game


def with_neighbour(game, system, *fleets, **relation):
    """A second empire, with a copy of the home at `system`."""
    colonies = (replace(home(game), system=system),)
    other = replace(empire(game), seat=1, name="Other", home=system, colonies=colonies, fleets=fleets)
    return replace(game, empires=(empire(game), other), relations=(Relation(0, 1, 0, **relation),))


@pytest.mark.parametrize(
    ("colony", "without_depot", "reach"),
    [
        ({"productivity": 3}, "full", 2),
        ({"productivity": 2}, "full", None),
        ({"morale": 3}, "full", None),
        ({"productivity": 2, "buildings": DEPOT}, "full", 2),
        ({"buildings": DEPOT}, "full", 3),
        ({"buildings": (Built("depot", off=True),)}, "full", 2),
        ({"buildings": DEPOT, "blockaded": True}, "full", 0),
        ({}, "itself", 0),
        ({}, "nothing", None),
        ({"buildings": DEPOT}, "nothing", 3),
    ],
)
def test_a_depot_or_a_thriving_colony_reaches_two_jumps_and_both_three(colony, without_depot, reach):
    game = fielding(rules=f'supply.without_depot = "{without_depot}"')
    assert supply_points(view(with_colony(game, **{"buildings": (), **colony}))).get(HOME) == reach


@pytest.mark.parametrize(("option", "without_depot"), [("depots_only", set()), ("local_supply", {HOME})])
def test_under_the_options_it_takes_a_depot_to_supply_another_system(option, without_depot):
    game = fielding(rules=f'options = ["{option}"]')
    assert supplied(view(with_colony(game, buildings=()))) == without_depot
    assert supplied(view(game)) == supplied(view(fielding()))


@pytest.mark.parametrize("building", ["shipyard", "depot"])
def test_a_shipyard_and_a_depot_each_cost_24_with_upkeep_2(building):
    game = with_colony(fielding(), buildings=())
    offer = offer_of(view(game), Queue(HOME), Plan(ProjectKind.BUILDING, building))
    assert offer.cost == goods(credits=24, industry=24)
    before, after = (
        ahead(each).ledger["credits"] for each in (game, with_colony(game, buildings=(Built(building),)))
    )
    assert after.upkeep - before.upkeep == 200


def test_supply_stops_at_its_reach_and_at_restricted_lanes():
    assert supplied(view(fielding())) & {DARON, NORIS} == {DARON}
    assert KALAS not in supplied(view(settled(fielding(), TALON, buildings=DEPOT)))


def test_supply_enters_an_enemys_system_and_goes_no_further():
    game = fielding(fleet(1, PERA, "1 convoy"))
    assert DARON in supplied(view(raided(game, NOREORA))) & supplied(view(with_neighbour(game, NOREORA)))
    for held in (update_sightings(raided(game, NOREORA)), with_neighbour(game, NOREORA, war=True)):
        assert supplied(view(held)) & {NOREORA, DARON} == {NOREORA}


def test_allies_share_supply_and_sight():
    apart, allied = (view(with_neighbour(fielding(), NORIS, treaties=t)) for t in (frozenset(), ALLIED))
    assert CALONARA in supplied(allied) & in_sight(allied)
    assert CALONARA not in supplied(apart) | in_sight(apart)


def test_an_allys_supply_reaches_as_far_for_us_as_for_them():
    game = with_neighbour(fielding(), NORIS, treaties=ALLIED)
    learned = game.with_empire(replace(game.empires[1], studies=("logistics",)))
    assert [view(each).foreign_view.allied_supply[NORIS] for each in (game, learned)] == [3, 4]


def test_troops_on_the_ground_are_seen_only_from_within_the_system():
    def seen(post):
        game = with_neighbour(
            fielding(fleet(1, post, "1 convoy")), DARON, fleet(1, DARON, "1 crete, 4 militia")
        )
        return [
            squad.design for sighting in empire(update_sightings(game)).sightings for squad in sighting.squads
        ]

    assert [seen(post) for post in (PERA, NOREORA, DARON)] == [[], ["crete"], ["crete", "militia"]]


def test_a_researched_design_becomes_known_when_it_is_seen():
    game = with_neighbour(fielding(), NORIS, fleet(1, PERA, "1 near"), fleet(2, NORIS, "1 far"))
    design = replace(game.rules.designs["crete"], seat=1)
    assert empire(update_sightings(replace(game, designs=Frozen(near=design, far=design)))).known_designs == {
        "near"
    }


def test_a_unit_gains_a_level_a_turn_and_is_lost_when_they_exceed_its_defence():
    game = passed(fielding(fleet(1, NORIS, "3 phalanx")))
    assert news(game, LeftSupply) == [LeftSupply(NORIS, 1, 1)] and not doomed(view(game))
    game = passed(game)
    assert first(game).squads == (Squad("phalanx", 3, unsupplied=True, supply_level=2),)
    assert doomed(view(game)) == [first(game)]
    assert ahead(game).harms == news(passed(game), Perished) == [Perished(NORIS, 1, "Phalanx destroyer", 3)]
    assert "will be lost" in warning(view(game), ahead(game).harms[0]) and first(passed(game)) is None
    saved = give(game, MoveFleet(1, DARON))
    assert not doomed(view(saved)) and not ahead(saved).harms


@pytest.mark.parametrize(("rules", "level"), [("", 2), ("supply.levels_clear = true", 0)])
def test_levels_outlast_a_return_to_supply_unless_the_option_clears_them(rules, level):
    game = drawn(fielding(worn(fleet(1, PERA, "1 crete"), unsupplied=True, supply_level=2), rules=rules))
    assert first(game).squads == (Squad("crete", 1, supply_level=level),)


def test_harsh_supply_cripples_and_then_destroys():
    game = drawn(fielding(fleet(1, NORIS, "1 zeus"), rules="supply.harsh = true"))
    assert first(game).squads[0].crippled and first(drawn(game)) is None


def test_harsh_supply_destroys_a_ship_that_is_already_crippled_in_its_first_turn_out():
    game = fielding(worn(fleet(1, NORIS, "1 zeus"), crippled=True), rules="supply.harsh = true")
    assert first(drawn(game)) is None


@pytest.mark.parametrize(
    ("units", "turns"), [("1 oiler, 4 crete", 4), ("2 gig, 1 demeter", 3), ("1 crete", 0)]
)
def test_supply_ships_and_shuttles_put_off_the_first_level(units, turns):
    game = fielding(fleet(1, NORIS, units))
    assert endurance(view(game), first(game)) == turns
    assert [first(drawn(game, turns + more)).squads[0].supply_level for more in (0, 1)] == [0, 1]


@pytest.mark.parametrize(("units", "turns"), [("2 pirate", 3), ("2 privateer", 20), ("2 oiler", 20)])
def test_guns_take_up_the_room_of_a_small_supply_ship(units, turns):
    game = fielding(fleet(1, NORIS, units))
    assert endurance(view(game), first(game)) == turns


def test_convoys_and_garrisons_gain_no_levels():
    game = drawn(settled(fielding(fleet(1, NORIS, "1 militia"), fleet(2, CALONARA, "1 convoy")), NORIS), 5)
    assert [f.squads for f in empire(game).fleets] == [
        (Squad("militia", 1, unsupplied=True),),
        (Squad("convoy", 1),),
    ]

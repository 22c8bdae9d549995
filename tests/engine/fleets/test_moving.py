import pytest

from engine.base.errors import Refused
from engine.base.records import Frozen, replace
from engine.fleets.auto_explore import next_lane
from engine.fleets.exploring import explore_chance
from engine.fleets.moving import voyage
from engine.fleets.sight import update_sightings
from engine.orders.fleets import (
    Explore,
    KeepPatrolled,
    MergeFleets,
    MoveFleet,
    Patrol,
    ReturnForRepair,
    SplitFleet,
    Transfer,
)
from engine.rules.war import Stance
from engine.state.fleet import Fleet, Squad, Task
from engine.state.fleet_news import Imperilled, Intercepted, Perished, StoodDown, TurnedBack
from engine.state.news import FoundNothing
from engine.state.war import RAIDERS, Sighting
from engine.units.patrols import is_patrolled
from engine.war.intercepting import move_everyone
from tests.builders.states import ahead, empire, give, home, news, passed, settled, view, with_empire
from tests.builders.voyages import (
    CALONARA,
    DARON,
    HALORA,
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


def legs(game, end):
    return voyage(view(game), first(game), end).legs


def fearing(game, *systems):
    return with_empire(
        game, sightings=tuple(Sighting(s, 1, RAIDERS, (Squad("macedon", 1),)) for s in systems)
    )


@pytest.mark.parametrize(
    ("start", "end", "design", "turns"),
    [
        (HOME, NOREORA, "icarus", 1),
        (PERA, DARON, "icarus", 1),
        (DARON, PERA, "icarus", 1),
        (NOREORA, NORIS, "icarus", 2),
        (TALON, HALORA, "icarus", 2),
        (HOME, NOREORA, "barge", 2),
    ],
)
def test_two_jumps_take_a_major_lane_no_restricted_one_and_no_slow_ship(start, end, design, turns):
    assert len(legs(fielding(fleet(1, start, f"1 {design}")), end)) == turns


@pytest.mark.parametrize(
    ("units", "crippled", "turns"),
    [("2 clipper, 1 militia", False, 1), ("2 clipper, 1 crete", False, 2), ("2 clipper", True, 2)],
)
def test_a_fleet_of_only_sound_swift_ships_makes_two_jumps_on_minor_lanes(units, crippled, turns):
    game = give(fielding(worn(fleet(1, NOREORA, units), crippled=crippled)), MoveFleet(1, NORIS))
    assert len(legs(game, NORIS)) == turns and first(passed(game)).system == (NORIS if turns == 1 else DARON)


def test_a_restricted_lane_holds_back_even_a_swift_fleet():
    assert len(legs(fielding(fleet(1, TALON, "1 clipper")), HALORA)) == 2


@pytest.mark.parametrize("start", [HOME, DARON, KALAS])
def test_every_promised_arrival_is_met(start):
    game = fearing(fielding(fleet(1, start, "1 convoy")), NOREORA)
    for end in view(game).chart.systems:
        turns, sailing = len(legs(game, end)), give(game, MoveFleet(1, end))
        for _ in range(turns):
            assert first(sailing).system != end
            sailing = move_everyone(sailing)
        assert (first(sailing).system, first(sailing).destination) == (end, None)


def test_a_route_avoids_known_raiders_unless_there_is_no_way_round():
    game = fielding(fleet(1, HOME, "1 icarus"))
    assert legs(game, NOREORA) == ((PERA, NOREORA),)
    around = legs(fearing(game, PERA), NOREORA)
    assert len(around) == 2 and PERA not in sum(around, ())
    assert (DARON,) in [leg[-1:] for leg in legs(fearing(game, DARON), CALONARA)]


def test_unseen_raiders_stop_a_fleet_though_no_preview_shows_them():
    calm = give(fielding(fleet(1, HOME, "1 icarus")), MoveFleet(1, NOREORA))
    game = raided(calm, PERA)
    assert view(game) == view(calm)
    game = move_everyone(game)
    assert (first(game).system, first(game).destination) == (PERA, NOREORA)
    assert news(game, Intercepted) == [Intercepted(PERA, 1)]
    assert first(move_everyone(raided(calm, PERA, units="1 convoy"))).system == NOREORA


@pytest.mark.parametrize(
    ("units", "order", "reason"),
    [
        ("1 barge", MoveFleet(1, KALAS), "Slow"),
        ("1 fort, 1 icarus", MoveFleet(1, HOME), "base"),
        ("1 fort, 1 icarus", Explore(1, PERA), "base"),
        ("1 demeter, 2 hydra, 2 militia", MoveFleet(1, HOME), "no berth for 1 "),
        ("1 demeter, 1 militia", SplitFleet(1, Frozen(militia=1)), "need berths"),
        ("1 convoy", Patrol(1, HOME), "armed"),
        ("1 icarus", ReturnForRepair(1), "no repairs"),
    ],
)
def test_an_order_that_the_fleet_cannot_follow_says_why(units, order, reason):
    with pytest.raises(Refused, match=reason):
        give(fielding(fleet(1, PERA, units)), order)


def test_troops_are_loaded_up_to_the_berths_of_a_fleet_under_way():
    game = give(fielding(fleet(1, HOME, "1 demeter"), fleet(2, HOME, "5 militia")), MoveFleet(1, PERA))
    with pytest.raises(Refused, match="no berth"):
        give(game, MergeFleets(2, 1))
    game = passed(give(game, Transfer(2, 1, Frozen(militia=3))))
    assert [(f.system, f.count("militia")) for f in empire(game).fleets] == [(PERA, 3), (HOME, 2)]


def test_a_split_takes_the_crippled_first_and_keeps_the_stance():
    mixed = Fleet(1, HOME, (Squad("icarus", 3), Squad("icarus", 2, crippled=True)))
    game = give(fielding(replace(mixed, stance=Stance.EVASIVE)), SplitFleet(1, Frozen(icarus=2)))
    assert [(f.squads, f.stance) for f in empire(game).fleets] == [
        ((s,), Stance.EVASIVE) for s in mixed.squads
    ]


def test_an_explorer_adds_half_its_cost_and_a_crippled_scout_nothing():
    assert explore_chance(view(fielding()), fleet(1, HOME, "1 seeker")).value == 30
    assert explore_chance(view(fielding()), worn(fleet(1, HOME, "4 icarus"), crippled=True)).value == 0


def test_a_natural_one_cripples_the_healthy_and_sinks_the_crippled():
    mixed = Fleet(1, HOME, (Squad("icarus", 12), Squad("phalanx", 2, crippled=True)))
    game = passed(give(fielding(mixed, unexplored=True), Explore(1)), explore=1)
    assert first(game).squads == (Squad("icarus", 12, crippled=True),)
    assert news(game, Imperilled) == [Imperilled(HOME, 1, 12, 2)] and empire(game).explored == {HOME}


def test_fleets_at_different_lanes_roll_separately():
    game = fielding(fleet(1, HOME, "2 icarus"), fleet(2, HOME, "2 icarus"), unexplored=True)
    one, other, _ = view(game).chart.unexplored_lanes
    game = passed(give(game, Explore(1, HOME, one.heading), Explore(2, HOME, other.heading)), explore=[9, 1])
    assert [(f.system == HOME, f.squads[0].crippled) for f in empire(game).fleets] == [
        (False, False),
        (True, True),
    ]


def test_crippled_explorers_are_repaired_and_go_on():
    game = passed(give(fielding(fleet(1, HOME, "2 icarus"), unexplored=True), Explore(1)), explore=1)
    assert (first(game).task, home(game).queue[0].count, news(game, TurnedBack)) == (
        Task.REPAIR,
        2,
        [TurnedBack(HOME, 1)],
    )
    game = passed(game)
    assert (first(game).task, first(game).squads) == (Task.EXPLORE, (Squad("icarus", 2),))


@pytest.mark.parametrize("rules", ["", "supply.harsh = true"])
def test_explorers_left_to_themselves_never_perish_and_stop_at_the_end_of_their_range(rules):
    game = give(fielding(fleet(1, HOME, "2 icarus"), rules=rules, unexplored=True), Explore(1))
    while first(game).task is not Task.HOLD and game.turn < 200:
        game = passed(game, explore=10, grow=1)
        assert not news(game, Perished)
    assert news(game, StoodDown) and DARON in empire(game).explored


@pytest.mark.parametrize(("guard", "goes"), [("1 macedon", True), ("30 macedon", False)])
@pytest.mark.parametrize("held", [NOREORA, DARON])
def test_explorers_try_no_lane_at_or_behind_a_stronger_force(held, guard, goes):
    game = fielding(fleet(1, HOME, "2 icarus"))
    beyond = {NORIS, CALONARA}
    seen = Sighting(held, game.turn, RAIDERS, fleet(9, held, guard).squads)
    game = with_empire(game, explored=empire(game).explored - beyond, sightings=(seen,))
    bound = replace(first(game), task=Task.EXPLORE, destination=DARON)
    bound = replace(bound, heading=view(game).chart.frontier[DARON][0].heading)
    chosen = next_lane(view(game), bound)
    assert (chosen is not None and chosen.goal == DARON) == goes


def test_a_lane_that_the_player_chose_gets_one_roll_though_it_is_out_of_range():
    game = fielding(fleet(1, HOME, "1 icarus"))
    game = give(with_empire(game, explored=frozenset({HOME, PERA, NOREORA, DARON, NORIS})), Explore(1, NORIS))
    game = passed(with_empire(game, fleets=(worn(first(game), supply_level=3),)), 4, explore=2)
    assert news(game, FoundNothing) == [FoundNothing(NORIS, 2, 1)] and first(game).goal != NORIS


def test_a_fleet_sent_for_repair_queues_its_repairs_at_the_colony_and_holds():
    game = give(
        fielding(worn(fleet(1, NOREORA, "2 crete"), crippled=True, supply_level=1)), ReturnForRepair(1)
    )
    game = passed(game)
    assert (first(game).system, first(game).task) == (HOME, Task.HOLD) and home(game).queue
    assert first(passed(game, 2)).squads == (Squad("crete", 2),)


def test_a_patrol_goes_to_its_post_and_keeps_its_orders():
    game = passed(give(fielding(fleet(1, HOME, "1 crete")), Patrol(1, PERA)), 2)
    assert (first(game).system, first(game).task) == (PERA, Task.PATROL)


def test_a_colony_keeps_itself_patrolled_with_its_cheapest_ships():
    game = give(fielding(fleet(1, HOME, "6 icarus")), KeepPatrolled(HOME), KeepPatrolled(HOME))
    assert [(view(game).designs[p.plan.what].price, p.count) for p in home(game).queue] == [(1, 10)]
    assert ahead(game).flows[0].finished.any()
    game = passed(game, 2)
    assert is_patrolled(view(game), home(game)) and not home(game).queue
    game = give(game, SplitFleet(1, Frozen(icarus=3)), MoveFleet(empire(game).next_id, PERA))
    assert [project.count for project in home(passed(game)).queue] == [3]


def test_raiders_are_seen_one_jump_away_and_remembered_with_the_date():
    game = update_sightings(raided(fielding(fleet(1, NOREORA, "1 convoy")), DARON, NORIS))
    seen = (Sighting(DARON, 1, RAIDERS, (Squad("macedon", 1),)),)
    assert empire(game).sightings == seen
    game = passed(give(replace(game, raiders=()), MoveFleet(1, HOME)), 2)
    assert empire(game).sightings == seen
    assert empire(passed(give(game, MoveFleet(1, NOREORA)))).sightings == ()


@pytest.mark.parametrize(("productivity", "yard"), [(0, HOME), (1, PERA)])
def test_repairs_pass_by_a_colony_that_makes_no_industry(productivity, yard):
    game = fielding(worn(fleet(1, NOREORA, "2 icarus"), crippled=True))
    game = settled(game, PERA, productivity=productivity)
    assert first(give(game, ReturnForRepair(1))).goal == yard


def test_explorers_leave_a_lane_to_a_party_that_is_on_its_way_there():
    alone = give(fielding(fleet(1, HOME, "2 icarus"), unexplored=True), Explore(1))
    other = replace(first(alone), id=2, system=DARON, destination=HOME)
    game = with_empire(alone, fleets=(first(alone).holding(), other))
    assert first(give(game, Explore(1))).heading not in (None, first(alone).heading)

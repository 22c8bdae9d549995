import pytest

from engine.base.errors import Refused
from engine.base.records import Frozen
from engine.fleets.exploring import explore_chance
from engine.fleets.moving import voyage
from engine.forecast.this_turn import forecast
from engine.orders.fleets import Colonise, Explore, MergeFleets, MoveFleet, SplitFleet, Trade
from engine.state.fleet import Fleet, Squad
from engine.turn.phases import end_turn
from tests.builders.states import (
    Scripted,
    charted,
    empire,
    fresh,
    give,
    neighbours,
    rules_with,
    view,
    with_empire,
)

SCOUTS, CONVOY = 1, 2


@pytest.mark.parametrize(("scouts", "chance"), [(1, 10), (2, 20), (6, 60), (9, 90), (15, 90)])
def test_each_scout_adds_a_tenth_and_a_one_always_fails(scouts, chance):
    assert explore_chance(view(fresh()), Fleet(1, 0, (Squad("icarus", scouts),))).value == chance


@pytest.mark.parametrize(("roll", "explored"), [(4, 1), (5, 2)])
def test_a_total_above_ten_jumps_through_the_chosen_lane(roll, explored):
    unexplored_lane = view(fresh()).chart.unexplored_lanes[2]
    game = end_turn(
        give(fresh(), Explore(SCOUTS, unexplored_lane.system, unexplored_lane.heading)),
        Scripted(explore=roll),
    )
    assert len(empire(game).explored) == explored
    assert (
        (unexplored_lane in view(game).chart.unexplored_lanes)
        == (empire(game).fleet(SCOUTS).system == unexplored_lane.system)
        == (explored == 1)
    )


def test_splitting_a_fleet_rerolls_nothing():
    for seed in range(7):
        whole = give(fresh(seed), Explore(SCOUTS))
        split = give(whole, SplitFleet(SCOUTS, Frozen(icarus=2)), Explore(empire(whole).next_id))
        assert empire(end_turn(whole)).explored == empire(end_turn(split)).explored


def test_explorers_that_supply_does_not_hold_back_chart_the_whole_map():
    game = give(fresh(rules=rules_with("designs.icarus.defence = 200\nraids.chance = 0")), Explore(SCOUTS))
    while view(game).chart.unexplored_lanes and game.turn < 300:
        game = end_turn(game, Scripted(explore=10))
    assert len(empire(game).explored) == len(game.galaxy.systems)


def test_a_fleet_arrives_on_the_turn_promised():
    game = charted(fresh())
    farthest = list(view(game).chart.jumps_from(0))[-1]
    arrival = voyage(view(game), empire(game).fleet(SCOUTS), farthest).arrival
    game = give(game, MoveFleet(SCOUTS, farthest))
    while empire(game).fleet(SCOUTS).system != farthest:
        game = end_turn(game)
    assert game.turn == arrival


def test_a_convoy_is_used_up_founding_a_colony_of_census_one():
    target = neighbours(fresh())[0]
    game = end_turn(give(charted(fresh()), Colonise(CONVOY, target)))
    colony = empire(game).colony(target)
    assert (colony.census, colony.morale, colony.productivity) == (1, 1, 0)
    assert empire(game).fleet(CONVOY) is None


def test_a_trading_convoy_earns_its_colonys_utilized_productivity():
    trading, idle = (
        forecast(view(game)).ledger["credits"] for game in (fresh(), give(fresh(), MoveFleet(CONVOY, 0)))
    )
    assert trading.made - idle.made == 600


def test_only_one_convoy_trades_at_a_colony():
    game = with_empire(fresh(), fleets=(*empire(fresh()).fleets, Fleet(9, 0, (Squad("convoy", 1),))))
    with pytest.raises(Refused, match="Another convoy"):
        give(game, Trade(9, 0))


def test_merging_undoes_a_split():
    game = give(fresh(), SplitFleet(SCOUTS, Frozen(icarus=2)), MergeFleets(empire(fresh()).next_id, SCOUTS))
    assert empire(game).fleets == empire(fresh()).fleets


@pytest.mark.parametrize(
    ("order", "reason"),
    [
        (Explore(CONVOY), "Scouts"),
        (MoveFleet(SCOUTS, 5), "No explored lane"),
        (Colonise(CONVOY, 0), "settled already"),
        (Colonise(SCOUTS, 1), "needs a convoy"),
        (SplitFleet(SCOUTS, Frozen(icarus=6)), "stay behind"),
        (MoveFleet(99, 0), "no such fleet"),
    ],
)
def test_an_impossible_order_says_why(order, reason):
    with pytest.raises(Refused, match=reason):
        give(fresh(), order)

import pytest

from engine.ai.governors import govern
from engine.base.errors import Refused
from engine.base.records import Frozen, replace
from engine.campaign import Campaign
from engine.orders.fleets import MergeFleets, Mothball, MoveFleet, SplitFleet
from engine.orders.gathering import FillBerths, JoinFleet, JoinFleets, SetRallyPoint
from engine.orders.governors import Govern
from engine.orders.makeups import NameFleet, SetMakeup
from engine.orders.projects import AddProject
from engine.orders.war import Attack
from engine.rules.minds import Layer
from engine.state.colony import Rally
from engine.state.fleet import Task
from engine.state.fleet_news import CaughtUp, StoodDown
from engine.state.projects import Plan, ProjectKind, Queue
from engine.units.patrols import full_patrol
from engine.war.restless import garrison_at, garrison_needed
from tests.builders.saved_games import reloaded
from tests.builders.states import (
    ahead,
    empire,
    give,
    goods,
    home,
    news,
    passed,
    view,
    with_colony,
    with_empire,
)
from tests.builders.voyages import CALONARA, DARON, HOME, KALAS, NOREORA, NORIS, PERA, fielding, first
from tests.builders.wars import fleet, with_fleets, with_rival


def places(game):
    return {each.id: each.system for each in empire(game).fleets}


def building(game, design, count):
    game = with_colony(game, stock=goods(industry=100))
    return give(game, AddProject(Queue(HOME), Plan(ProjectKind.UNIT, design), count))


def test_a_fleet_joins_another_at_a_distance_as_forecast():
    game = give(fielding(fleet(1, NOREORA, "2 crete"), fleet(2, HOME, "3 phalanx")), JoinFleet(2, 1))
    after = passed(game)
    assert places(after) == {1: NOREORA} and first(after).count("phalanx") == 3
    assert news(after, CaughtUp) == [CaughtUp(NOREORA, 1, 3)]
    assert empire(reloaded(after)).news == empire(after).news and empire(reloaded(game)) == empire(game)
    assert ahead(game).closed.empire.fleets == empire(after).fleets


def test_it_makes_for_where_the_other_will_be_even_on_orders_given_later():
    game = fielding(fleet(1, DARON, "2 crete"), fleet(2, HOME, "3 phalanx"))
    after = passed(give(game, JoinFleet(2, 1), MoveFleet(1, PERA)))
    assert places(after) == {1: PERA}


def test_it_does_not_reach_the_others_target_first():
    game = with_rival(fielding(), systems=(NORIS,))
    game = with_fleets(game, fleet(1, NOREORA, "1 cyclops"), fleet(2, CALONARA, "1 barge"))
    game = give(game, Attack(1, NORIS), JoinFleet(2, 1))
    assert places(passed(game)) == {1: DARON, 2: CALONARA}
    assert places(passed(game, 2)) == {1: NORIS} and first(passed(game, 2)).task is Task.ATTACK


@pytest.mark.parametrize("fate", ["gone", "in reserve"])
def test_joining_lapses_with_the_other_fleet(fate):
    game = give(fielding(fleet(1, HOME, "2 crete"), fleet(2, NORIS, "1 crete")), JoinFleet(2, 1))
    game = with_empire(game, fleets=empire(game).fleets[1:]) if fate == "gone" else give(game, Mothball(1))
    after = passed(game)
    assert places(after)[2] == NORIS and fate in news(after, StoodDown)[0].reason


def test_joining_is_refused_in_a_circle_or_without_a_way():
    game = fielding(fleet(1, KALAS, "1 crete"), fleet(2, HOME, "1 crete"), fleet(3, PERA, "1 barge"))
    game = give(game, JoinFleet(2, 1))
    for order in (
        JoinFleet(1, 2),
        JoinFleet(1, 1),
        JoinFleet(3, 1),
        JoinFleets((2, 3), 1),
        JoinFleets((1,), 1),
    ):
        with pytest.raises(Refused):
            give(game, order)


def test_a_merger_hands_on_followers_rally_points_the_name_and_the_make_up_and_a_split_does_not():
    game = fielding(fleet(1, HOME, "2 crete"), fleet(2, HOME, "1 crete"), fleet(3, NORIS, "1 crete"))
    game = give(game, NameFleet(2, "Hammer"), SetMakeup(2, Frozen(crete=5)), JoinFleet(3, 2))
    game = give(game, SetRallyPoint((HOME,), into=2), MergeFleets(2, 1), SplitFleet(1, Frozen(crete=1)))
    heir, follower, split = empire(game).fleets
    assert (heir.name, heir.wanted, follower.joins) == ("Hammer", {"crete": 5}, 1)
    assert home(game).rally == Rally(fleet=1) and not (split.name or split.wanted)


def test_berths_are_filled_with_what_the_make_up_lacks_and_then_the_best_troops():
    ashore = fleet(2, HOME, "3 hydra, 2 militia, 1 fort"), fleet(3, HOME, "2 marines")
    game = give(fielding(fleet(1, HOME, "1 argo"), *ashore), SetMakeup(1, Frozen(hydra=1)), FillBerths(1))
    assert [first(game).count(design) for design in ("hydra", "marines", "militia", "fort")] == [1, 2, 1, 0]
    assert [empire(game).fleet(2).count(design) for design in ("hydra", "militia")] == [2, 1]
    with pytest.raises(Refused, match="no empty berths"):
        give(game, FillBerths(1))


def test_filling_berths_leaves_a_restless_colony_its_garrison():
    game = with_colony(fielding(fleet(1, HOME, "20 argo"), fleet(2, HOME, "40 militia")), restless=5)
    game = give(game, FillBerths(1), MoveFleet(1, PERA))
    assert first(game).count("militia") > 0
    assert garrison_at(view(game), HOME) == garrison_needed(game.rules, home(game)) > 0


def test_new_ships_gather_in_one_fleet_at_a_rally_point_and_scouts_stay():
    game = give(fielding(), SetRallyPoint((HOME,), NOREORA))
    game = passed(building(building(game, "icarus", 1), "crete", 4), 4)
    assert {(f.system, f.task, f.count("crete"), f.count("icarus")) for f in empire(game).fleets} == {
        (HOME, Task.HOLD, 0, 1),
        (NOREORA, Task.HOLD, 4, 0),
    }


def test_a_colony_that_keeps_itself_patrolled_rallies_only_the_rest():
    game = with_colony(fielding(fleet(1, PERA, "1 crete")), keep_patrolled=True)
    patrol = full_patrol(view(game), HOME, home(game)).value
    game = with_empire(game, fleets=(first(game), fleet(2, HOME, f"{patrol - 1} macedon")))
    game = passed(building(give(game, SetRallyPoint((HOME,), into=1)), "macedon", 3), 2)
    assert (first(game).count("macedon"), empire(game).fleet(2).count("macedon")) == (2, patrol)


def test_ships_do_not_rally_at_a_colony_that_a_stranger_holds():
    game = with_rival(give(fielding(), SetRallyPoint((HOME,), PERA)), systems=(PERA,), war=False)
    assert set(places(passed(building(game, "crete", 1), 2)).values()) == {HOME}
    with pytest.raises(Refused, match="someone else's"):
        give(game, SetRallyPoint((HOME,), PERA))


def test_governors_leave_names_make_ups_joining_fleets_and_rally_points_alone():
    game = with_rival(fielding(), systems=(NORIS,))
    game = with_fleets(game, *(fleet(id, PERA, "9 crete") for id in (1, 2)), fleet(3, HOME, "9 crete"))
    game = give(game, NameFleet(1, "Anvil"), SetMakeup(2, Frozen(crete=9)), JoinFleet(3, 1))
    campaign = Campaign(give(game, SetRallyPoint((HOME,), into=1)))
    campaign.give(Govern(frozenset([Layer.WAR, Layer.QUEUES]), (HOME,)))
    after = govern(campaign.game)
    assert empire(after).fleets == empire(game).fleets and home(after).rally == Rally(fleet=1)
    plain = tuple(replace(each.holding(), name=None, wanted=Frozen()) for each in empire(game).fleets)
    assert empire(govern(with_empire(campaign.game, fleets=plain))).fleets != plain

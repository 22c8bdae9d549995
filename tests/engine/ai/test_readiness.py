"""How the governor of war keeps its fleets in peace. System 15 lies beyond supply, next to 16."""

import pytest

from engine.ai.governors import govern
from engine.base.records import replace
from engine.fleets.sight import update_sightings
from engine.fleets.supply import supplied
from engine.rules.minds import STANDARD, Layer
from engine.state.fleet import Readiness, Task
from engine.state.memory import Ultimatum, Want
from tests.builders.governors import by_hand, calm, governed_after, handed
from tests.builders.met_rivals import related
from tests.builders.states import charted, empire, settled, view
from tests.builders.wars import fleet, with_fleets, with_rival


def beside_a_neighbour(game, *fleets):
    game = with_rival(replace(game, turn=game.rules.minds[STANDARD].first_war), systems=(16,), war=False)
    return governed_after(update_sightings(with_fleets(game, *fleets)), handed(Layer.WAR))


def states(game):
    return [force.readiness for force in empire(game).fleets]


@pytest.mark.parametrize("alarm", [None, "war", "warning", "stack"])
def test_spare_warships_sleep_beside_a_quiet_neighbour_until_there_is_an_alarm(alarm):
    game = beside_a_neighbour(charted(calm()), fleet(1, 0, "50 crete"))
    assert states(game) == [Readiness.ACTIVE, Readiness.RESERVE]
    if alarm == "war":
        game = related(game, tension=100, war=True)
    elif alarm == "warning":
        game = related(game, ultimatums=(Ultimatum(1, Want.WITHDRAW, 1, game.turn + 3, system=3),))
    elif alarm == "stack":
        game = game.with_empire(replace(game.empires[1], fleets=(fleet(1, 1, "20 crete"),)))
    woken = Readiness.WAKING if alarm else Readiness.RESERVE
    assert woken in states(govern(update_sightings(game)))


def test_a_small_stack_on_the_border_keeps_only_twice_its_worth_awake():
    game = replace(charted(calm()), turn=20)
    game = with_rival(game, systems=(16,), fleets=[fleet(1, 1, "10 crete")], war=False)
    game = governed_after(update_sightings(with_fleets(game, fleet(1, 0, "100 crete"))), handed(Layer.WAR))
    assert [force.count("crete") for force in empire(game).fleets] == [20, 80]
    assert states(game) == [Readiness.ACTIVE, Readiness.RESERVE]


def test_fleets_do_not_gather_at_a_colony_that_is_out_of_supply():
    game = settled(charted(calm()), 15, census=9)
    game = beside_a_neighbour(game, fleet(1, 15, "10 crete"))
    assert 15 not in supplied(view(game))
    assert empire(game).fleet(1).goal == 0


def test_a_lookout_out_of_supply_is_called_in_though_there_is_no_front():
    game = with_fleets(
        by_hand(charted(calm()), handed(Layer.WAR)), fleet(1, 15, "1 macedon", task=Task.PATROL)
    )
    assert 15 not in supplied(view(game))
    assert empire(govern(game)).fleet(1).goal == 0

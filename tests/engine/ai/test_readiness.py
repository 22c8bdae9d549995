"""How the governor of war keeps its fleets in peace. System 15 lies beyond supply, next to 16."""

import pytest

from engine.ai.governors import govern
from engine.base.records import replace
from engine.colonies.lean_seasons import announced
from engine.fleets.sight import update_sightings
from engine.fleets.supply import supplied
from engine.rules.minds import STANDARD, Layer
from engine.state.fleet import Readiness, Task
from engine.state.memory import Ultimatum, Want
from tests.builders.governors import by_hand, calm, governed_after, handed, said
from tests.builders.met_rivals import related
from tests.builders.states import charted, default_rules, empire, fresh, settled, view, with_plenty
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


@pytest.mark.parametrize("war", [False, True])
@pytest.mark.parametrize("energy", [10, 5000])
def test_ships_that_would_take_the_energy_of_a_lean_season_sleep_unless_they_have_work(energy, war):
    game = charted(fresh(1, default_rules()))  # under which ships burn energy
    seasons = (season for turn in range(1, 99) for season in announced(game.rules, game.seed, turn))
    turn = next(season.first for season in seasons if season.good == "energy")
    game = with_rival(replace(game, turn=turn), systems=(16,), fleets=[fleet(1, 1, "50 crete")], war=war)
    game = with_plenty(game, energy=energy)
    game = governed_after(update_sightings(with_fleets(game, fleet(1, 0, "100 crete"))), handed(Layer.WAR))
    sleeps = energy == 10 and not war
    assert (Readiness.RESERVE in states(game)) == sleeps
    assert ("to leave energy for the MULEs" in said(game, Layer.WAR)) == sleeps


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

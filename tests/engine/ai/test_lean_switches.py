"""How the governor of queues rests buildings in a lean season of energy."""

from engine.ai.governors import govern
from engine.base.records import replace
from engine.colonies.lean_seasons import announced
from engine.forecast.this_turn import forecast
from engine.orders.colonies import SwitchBuilding
from engine.rules.minds import Layer
from engine.state.colony import Built
from tests.builders.governors import by_hand, handed, said
from tests.builders.saved_games import reloaded
from tests.builders.states import (
    default_rules,
    empire,
    fresh,
    home,
    view,
    with_colony,
    with_empire,
    with_plenty,
)

EARNERS = Built("exchange", 0), Built("workshop", 0, level=5), Built("motor_pool", 0)
SPARED = Built("defences"), Built("depot"), Built("hydroponics", 0), Built("granary", 0), Built("habitat", 0)


def lean(energy=0, buildings=EARNERS + SPARED):
    """Returns a game with governed queues as a lean season of energy begins, and that season."""
    game = fresh(1, default_rules())
    seasons = (season for turn in range(1, 99) for season in announced(game.rules, game.seed, turn))
    season = next(season for season in seasons if season.good == "energy")
    game = with_colony(with_plenty(replace(game, turn=season.first), energy=energy), buildings=buildings)
    return by_hand(game, handed(Layer.QUEUES)), season


def on_turn(game, turn):
    return govern(with_empire(replace(game, turn=turn), news=()))


def off(game):
    return {built.building for built in home(game).buildings if built.off}


def test_only_buildings_that_earn_rest_and_they_do_so_until_the_season_is_no_longer_felt():
    game, season = lean()
    assert not off(on_turn(game, season.first - 1))
    game = govern(game)
    assert off(game) == {"exchange", "workshop", "motor_pool"}
    assert said(game, Layer.QUEUES).count("switched 3 buildings off") == 1
    for turn in season.last, season.last + 1:
        game = on_turn(game, turn)
        assert len(off(game)) == 3 and "switched" not in said(game, Layer.QUEUES)
    game = on_turn(game, season.last + 2)
    assert not off(game) and not empire(game).governing.rested
    assert said(game, Layer.QUEUES).count("switched 3 buildings on again") == 1


def test_those_that_give_least_for_their_energy_rest_first_and_no_more_than_is_needed():
    game, season = lean(energy=5000)
    expected, turns = forecast(view(game)), season.last - season.first + 1
    enough = (expected.needs["energy"] * (turns + 1) - expected.ledger["energy"].made * turns) // 100 + 1
    assert not off(govern(lean(enough)[0]))
    # A Motor pool earns nothing, and its 1 energy a turn closes a small gap.
    assert off(govern(lean(enough - 2)[0])) == {"motor_pool"}
    assert off(govern(lean(enough - 2 * (turns + 1))[0])) == {"motor_pool", "workshop"}


def test_nothing_rests_where_the_player_runs_the_queues():
    game = by_hand(lean()[0], handed(Layer.QUEUES, on=False), handed(Layer.KITCHEN))
    assert not off(govern(game))


def test_a_building_that_was_off_already_stays_off():
    game, season = lean(buildings=(Built("exchange", 0, off=True), Built("workshop", 0)))
    assert off(on_turn(govern(game), season.last + 2)) == {"exchange"}


def test_a_switch_that_the_player_throws_in_the_season_stays_as_they_left_it():
    game, season = lean()
    orders = SwitchBuilding(0, "workshop", 0, off=False), SwitchBuilding(0, "exchange", 0)
    game = on_turn(by_hand(govern(game), *orders, handed(Layer.QUEUES)), season.last)
    assert off(game) == {"exchange", "motor_pool"}
    assert off(on_turn(game, season.last + 2)) == {"exchange"}


def test_what_rested_is_switched_on_again_though_the_player_has_taken_the_queues_over():
    game, season = lean()
    game = by_hand(govern(game), handed(Layer.QUEUES, on=False))
    assert off(game) and not off(on_turn(game, season.last + 2))


def test_a_building_that_is_gone_is_forgotten():
    game, season = lean()
    game = with_colony(by_hand(govern(game), SwitchBuilding(0, "exchange", 0)), buildings=())
    record = empire(on_turn(game, season.last)).governing
    assert record.rested == record.player_switches == ()


def test_a_save_remembers_whose_each_switch_is():
    game = by_hand(govern(lean()[0]), SwitchBuilding(0, "exchange", 0))
    record = empire(game).governing
    assert record.rested and record.player_switches and empire(reloaded(game)).governing == record

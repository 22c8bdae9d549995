"""Militia, defences, and the siege that wears them down."""

from engine.colonies.levels import level_of, with_level
from engine.fleets.sight import update_sightings
from engine.newgame.game_checks import check_game
from engine.orders.war import Attack, Bombard, Invade
from engine.state.war import Battle, Bombarded, Conquered, SiegeWore
from engine.view.own import view_of
from engine.war.landings import defenders_at, troops_needed, turns_to_land
from engine.war.odds import attack_odds
from tests.builders.states import empire, give, news, passed
from tests.builders.wars import fleet, long_war, with_fleets, with_rival


def facing(units, home=False, defences=0):
    """With our fleet at a rival's colony of Census and Morale 8."""
    game = with_rival(systems=(1, 2) if home else (2, 1), census=8)
    rival = game.empires[1]
    if defences:
        game = game.with_empire(rival.with_colony(with_level(rival.colony(1), "defences", None, defences)))
    return update_sightings(with_fleets(game, fleet(1, 1, units)))


def seen(game):
    defenders, rules = defenders_at(view_of(game, 0), 1), game.rules.sieges
    return defenders.militia, defenders.batteries(rules), defenders.shield(rules)


def test_militia_comes_from_census_and_morale_and_batteries_from_levels():
    assert seen(facing("1 crete")) == (8 // 2 + 8, 0, 0)
    assert seen(facing("1 crete", defences=2)) == (12, 2 * 3, 2)
    assert seen(facing("1 crete", home=True, defences=1)) == (12, (4 + 1) * 3, 5)


def test_a_home_takes_four_turns_of_siege_and_then_the_troops_land_by_themselves():
    game = give(long_war(facing("9 demeter, 27 marines", home=True), 0), Invade(1, 1))
    for turn, left in enumerate((11, 10, 9, 8), 1):  # 12, less 10% a turn, rounded up
        game = passed(game)
        assert not news(game, Battle) and turns_to_land(view_of(game, 0), 1) == 4 - turn
        assert news(game, SiegeWore) == [SiegeWore(1, left, left, 4 - turn)]
        assert SiegeWore(1, left, left, 4 - turn, ours=True) in game.empires[1].news
    game = passed(game)
    assert news(game, Conquered) and game.relations[0].colonies_lost(1) == 1
    check_game(game)


def test_a_siege_takes_at_most_70_percent_and_is_made_good_twice_as_fast():
    game = passed(give(facing("2 crete"), Attack(1, 1)), 9)
    assert game.empires[1].colony(1).worn == 70
    colony = passed(with_fleets(game), 2).empires[1].colony(1)
    assert (colony.siege, colony.worn) == (7 - 4, 70 - 40)


def test_bombardment_counts_double_and_wrecks_the_highest_building():
    game = passed(give(facing("5 crete", defences=3), Bombard(1, 1)))  # 20 points, for Productivity 2
    colony = game.empires[1].colony(1)
    assert (colony.siege, colony.worn, level_of(colony, "defences", None)) == (2, 20, 2)
    assert news(game, Bombarded)[0].wrecked == ("Defences",)


def test_militia_beats_a_small_landing_and_does_not_get_its_dead_back():
    game = passed(give(facing("1 demeter, 3 marines"), Invade(1, 1)))
    assert not news(game, Conquered) and game.empires[1].colony(1).worn > 10


def test_the_troops_needed_are_likely_to_win_and_half_of_them_are_not():
    # After four turns a home has 8 militia and 8 batteries: the root of 24 AS times 48 DV is 34.
    assert troops_needed(view_of(facing("1 crete", home=True), 0), 1) == 34 * 150 // 100
    for marines, least, most in ((17, 90, 100), (8, 0, 10)):  # each has a strength of 3
        game = facing(f"6 demeter, {marines} marines", home=True)
        odds = attack_odds(view_of(game, 0), empire(game).fleets, 1, landing=True)
        assert least <= 100 * odds.won // odds.trials <= most

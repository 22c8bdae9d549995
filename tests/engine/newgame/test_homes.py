"""Every home can sustain itself."""

from collections import Counter

import pytest

from engine.colonies.output import capacity, raw
from engine.economy.growth import room_taken
from engine.forecast.this_turn import forecast
from engine.newgame.game_checks import check_game
from engine.newgame.setup import StartMode
from engine.plots.allowances import allowance, plots_held
from engine.rules.loading import changed_rules, default_rules
from engine.view.own import view_of
from tests.builders.races import RACES, people, started
from tests.builders.states import ahead, generated, home

RULES = default_rules()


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
                assert len(colony.sites) <= 2 and spare[-1] > 0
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

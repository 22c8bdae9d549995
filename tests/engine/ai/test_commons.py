"""The governor of sliders chooses each colony's commons by price."""

import pytest

from engine.ai.governors import govern
from engine.base.records import replace
from engine.orders.colonies import SetCommons
from engine.rules.commons import Commons
from engine.rules.minds import Layer
from tests.builders.governors import by_hand, governed_after, handed, said
from tests.builders.states import (
    blockaded,
    fresh,
    home,
    rules_with,
    view,
    with_colony,
    with_plenty,
    with_site,
    with_stall,
)

EVERY_TURN = "minds.standard.replans = 1\n"


def priced(credits, rules="", food=1000, **colony):
    game = with_plenty(fresh(1, rules_with(EVERY_TURN + rules)), food=food)
    return with_colony(with_stall(game, "food", price=int(credits * 1_000_000)), **colony)


def chosen(game):
    return home(governed_after(game, handed(Layer.SLIDERS))).commons


@pytest.mark.parametrize(
    ("price", "commons"), [(0.05, Commons.FEAST), (0.8, Commons.FULL), (5, Commons.SHORT)]
)
def test_the_price_of_food_decides(price, commons):
    assert chosen(priced(price)) is commons


def test_a_cheap_feast_waits_for_food_to_spare():
    assert chosen(priced(0.05, food=30)) is Commons.FULL


def test_short_commons_stretch_a_blockaded_stock_and_the_governor_says_so():
    game = blockaded(with_site(priced(0.8, food=30), plots="." * 45), 0)
    game = governed_after(game, handed(Layer.SLIDERS))
    assert home(game).commons is Commons.SHORT
    assert "short commons, to outlast the blockade" in said(game, Layer.SLIDERS)


def test_short_commons_meet_a_lean_season_that_the_stock_will_not():
    game = priced(0.8, 'lean = { goods = ["food"], first_year = 2, yields = 0 }', food=30)
    assert chosen(game) is Commons.FULL
    warned = next(later for turn in range(40) if view(later := replace(game, turn=turn + 1)).seasons)
    assert chosen(warned) is Commons.SHORT


def test_the_governor_leaves_the_players_choice_alone():
    game = by_hand(priced(0.05), handed(Layer.SLIDERS), SetCommons((0,), Commons.SHORT))
    assert home(govern(game)).commons is Commons.SHORT


def test_the_rules_can_keep_planners_on_full_commons():
    assert chosen(priced(0.05, "planners.commons.chooses = false")) is Commons.FULL

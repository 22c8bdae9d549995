"""The cost of ruling, and the floor under a home's Commerce."""

import pytest

from engine.api.game import Game
from engine.campaign import Campaign
from engine.economy.books import Book
from engine.economy.ruling import capital_saving
from engine.explain.economy import entry, production
from engine.rules.upgrading import released_defaults
from tests.builders.colonies import with_system
from tests.builders.states import (
    ahead,
    blockaded,
    credits,
    empire,
    fresh,
    passed,
    rules_with,
    settled,
    view,
    with_colony,
    with_plenty,
    with_stock,
)

RULING = {"free": 3, "cost": 0.15, "near": 40, "per_hex": 20, "most": 50, "home_commerce": 5}


def realm(*distances, **changes):
    """The home, whose Commerce makes 24 credits, and an idle colony at each of these distances."""
    lines = (f"ruling.{key} = {value}" for key, value in (RULING | changes).items())
    game = fresh(rules=rules_with("\n".join(lines)))
    capital = game.galaxy.systems[empire(game).home]
    others = (system.id for system in game.galaxy.systems if system is not capital)
    for hexes, system in zip(distances, others, strict=False):
        game = settled(with_system(game, system, q=capital.q + hexes, r=capital.r - hexes), system)
    return with_plenty(game)


def ruling(game):
    return ahead(game).ledger["credits"].ruling


def commerce(game, system=None):
    lines = ahead(game).regions(empire(game).home if system is None else system)
    return next(line for line in lines if line.key == "commerce")


@pytest.mark.parametrize("colonies", [1, 3, 4, 7, 11])
def test_ruling_costs_the_square_of_the_colonies_beyond_three(colonies):
    assert ruling(realm(*[3] * (colonies - 1))) == 15 * max(0, colonies - 3) ** 2


def test_the_nearest_colonies_are_free_and_the_rest_pay_for_their_distance():
    assert ruling(realm(8, 1, 3, 2)) == 15 * 2 * (200 + 100) // 100


def test_ruling_never_takes_more_than_its_share_of_commerce():
    game = realm(3, 3, 3, cost=100)
    assert ruling(game) == commerce(game).made // 2 == 1200
    due, takings = entry(Book(ahead(game), None), "credits", "ruling").unfolded()
    assert (due.value, takings.value) == (10_000, 2400)


def test_the_turn_takes_what_the_forecast_said():
    game, free = realm(3, 3, 3, 3), realm(3, 3, 3, 3, cost=0)
    assert credits(passed(game)) == ahead(game).ledger["credits"].closing == credits(passed(free)) - 60
    assert Game(Campaign(game)).forecast()["ruling"] == 0.6


def test_a_blockaded_colony_still_counts_and_is_paid_for_once():
    game = realm(3, 3, 3, 3)
    assert ruling(blockaded(game, empire(game).colonies[-1].system)) == 60


def test_the_ledger_explains_ruling_colony_by_colony():
    parts = entry(Book(ahead(realm(8, 1, 3, 2)), None), "credits", "ruling").unfolded()
    assert [[factor.value for factor in part.parts] for part in parts] == [[15, 2, 200], [15, 2, 100]]


def test_only_the_home_keeps_some_commerce_with_no_energy():
    game = realm(1)
    other = empire(game).colonies[1].system
    game = with_stock(with_colony(game, other, productivity=1), credits=100, food=100)
    assert (commerce(game).rate, commerce(game).made, commerce(game, other).made) == (0, 500, 0)
    figure = production(ahead(game), empire(game).home, commerce(game))
    assert [part.value for part in figure.unfolded()] == [2400, 0]
    assert figure.value == 500 and "below 5" in figure.note


def test_the_floor_is_never_more_than_commerce_would_make_with_no_shortage():
    assert commerce(with_stock(realm(home_commerce=100), credits=100, food=100)).made == 2400


def test_campaigns_of_the_first_release_pay_nothing_and_have_no_floor():
    old = released_defaults()["ruling"]
    assert (old["cost"], old["home_commerce"]) == (0, 0)


def test_a_capital_saves_the_hexes_that_it_takes_off_each_charged_colony():
    game = realm(1, 2, 8, 9, 10)
    far = empire(game).colonies[4].system
    # The three farthest are charged: at 8, 9 and 10 hexes, or with a capital at 9, at 1, 1 and 2.
    for_each_hex = 15 * 3 * 20 // 100
    assert capital_saving(view(game), far) == for_each_hex * (27 - 4)

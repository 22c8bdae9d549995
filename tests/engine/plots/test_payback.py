"""A MULE's gain a turn and its turns to repay."""

from engine.plots.allowances import mule_cost
from engine.plots.payback import mule_payback
from tests.builders.states import fresh, grid, home, rules_with, view, with_site, with_stall

RULES = rules_with("colonies.taste = 0")


def weighed(good, plots=".", **prices):
    """A MULE on the first square of a planet of plains, which yield 2 food, 3 energy or 1 smithore."""
    game = with_site(fresh(rules=RULES), terrain=grid(".", S=[22]), plots=grid(plots))
    for ware, price in {"food": 1, "energy": 0.5, "smithore": 2, **prices}.items():
        game = with_stall(game, ware, price=int(price * 1_000_000))
    return mule_payback(view(game), home(game), home(game).sites[0], 0, good), view(game)


def test_a_mule_gains_its_yield_less_its_energy_and_repays_its_cost_from_that():
    payback, seen = weighed("food")
    assert [part.value for part in payback.gain.parts] == [200, -50]
    assert payback.cost.value == mule_cost(seen, "food").value
    assert 150 * (payback.turns - 1) < payback.cost.value <= 150 * payback.turns


def test_the_neighbours_gain_counts():
    assert weighed("food", grid(".", F=[1]))[0].gain.value == 200 + 100 + 100 - 50


def test_a_refit_is_net_of_what_the_old_outfit_made_and_costs_only_the_outfit():
    payback, _ = weighed("energy", grid(".", F=[0]), energy=1)
    assert [part.value for part in payback.gain.parts] == [300, -200, 100]
    assert payback.cost.value == RULES.outfits["energy"].fee


def test_a_mule_that_needs_as_much_as_it_makes_never_repays():
    payback, _ = weighed("smithore", energy=2)
    assert (payback.gain.value, payback.turns) == (0, None)
    assert "never repays" in payback.figure.label

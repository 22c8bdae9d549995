"""A planet's best moves, the swap of two MULEs, and the empire's best free plots."""

from itertools import combinations
from random import Random

import pytest

from engine.api.game import Game
from engine.base.errors import Refused
from engine.base.records import Frozen, replace
from engine.campaign import Campaign
from engine.orders.plots import SwapMules, order_for
from engine.plots.moves import MoveKind, best_moves, free_plots
from engine.plots.payback import fitting_payback
from engine.state.colony import Auction, Job
from engine.surface.yields import can_make, mules
from tests.builders.states import fresh, grid, home, rules_with, view, with_site, with_stall

RULES = rules_with("colonies.taste = 0")
RIVER, PLAIN, MOUNTAIN = 13, 21, 23


def farm(plots, credits=100_00, **colony):
    """Plains, with one square of river and one of three peaks. Food and energy cost 1, and smithore 2."""
    terrain = grid(".", S=[22], **{"~": [RIVER], "3": [MOUNTAIN]})
    game = with_site(fresh(rules=RULES), terrain=terrain, plots=plots, readings=grid("0"))
    for ware, price in {"food": 1, "energy": 1, "smithore": 2}.items():
        game = with_stall(game, ware, price=price * 1_000_000)
    empire = game.empires[0].with_colony(replace(home(game), **colony))
    return game.with_empire(replace(empire, stock=Frozen({**empire.stock, "credits": credits})))


def moves_of(game):
    return best_moves(view(game), home(game), home(game).sites[0])


def listed(moves):
    return [(move.fits, move.payback.gain.value) for move in moves]


def test_the_best_three_are_on_different_plots_and_ties_go_to_a_held_plot():
    # 4 smithore less an energy; then 4 food less an energy, or 3 energy.
    assert listed(moves_of(farm(grid(".", o=[0])))) == [
        ({MOUNTAIN: "smithore"}, 700),
        ({0: "energy"}, 300),
        ({PLAIN: "energy"}, 300),
    ]


def test_a_swap_is_offered_where_it_gains_more_than_either_refit():
    game = farm(grid(".", E=[RIVER], F=[PLAIN]), claimed=True)
    (swap,) = moves_of(game)
    # Food goes from 2 to 4, and energy from 2 to 3. The refits alone would gain 1 and 2.
    assert (swap.kind, swap.fits, swap.payback.gain.value) == (
        MoveKind.SWAP,
        {RIVER: "food", PLAIN: "energy"},
        300,
    )
    after = order_for(swap).apply(game, 0)
    assert mules(RULES, home(after).sites[0]) == swap.fits
    fees = RULES.outfits["food"].fee + RULES.outfits["energy"].fee
    assert after.empires[0].stock["credits"] == 100_00 - fees == 100_00 - swap.payback.cost.value


@pytest.mark.parametrize(
    ("plots", "credits", "reason"),
    [
        (grid(".", E=[RIVER]), 100_00, "a MULE on each"),
        (grid(".", E=[RIVER, PLAIN]), 100_00, "same good"),
        (grid(".", E=[RIVER], S=[PLAIN]), 100_00, "river has none"),
        (grid(".", E=[RIVER], F=[PLAIN]), RULES.outfits["food"].fee, "That costs"),
    ],
)
def test_a_swap_is_refused_whole(plots, credits, reason):
    game = farm(plots, credits)
    with pytest.raises(Refused, match=reason):
        SwapMules(home(game).system, home(game).sites[0].planet, RIVER, PLAIN).apply(game, 0)


def test_a_plot_with_a_crew_or_on_sale_is_passed_over():
    planet = home(fresh()).sites[0].planet
    for busy in {"jobs": (Job(planet, MOUNTAIN, 4),)}, {"auction": Auction(planet, MOUNTAIN)}:
        assert all(MOUNTAIN not in move.fits for move in moves_of(farm(grid("."), **busy)))


@pytest.mark.parametrize("seed", range(4))
def test_no_move_gains_more_than_the_first_and_each_can_be_made(seed):
    dice, game = Random(seed), farm(grid("."))
    plots = {letter: dice.sample([*range(12), *range(24, 36)], 3) for letter in "FESCo"}
    game = with_site(replace(game, rules=fresh().rules), plots=grid(".", **plots), readings=grid("?"))
    site, rules = home(game).sites[0], game.rules
    standing, held = mules(rules, site), [s for s, letter in enumerate(site.plots) if letter != "."]
    game = game.with_empire(game.empires[0].with_colony(replace(home(game), claimed=True)))
    every = [
        {s: g} for s in held for g in rules.outfits if g != standing.get(s) and can_make(rules, site, s, g)
    ]
    every += [
        {a: standing[b], b: standing[a]} for a, b in combinations(standing, 2) if standing[a] != standing[b]
    ]
    most = max(fitting_payback(view(game), home(game), site, fits).gain.value for fits in every)
    gains = [move.payback.gain.value for move in moves_of(game)]
    assert len(gains) == 3 and gains[0] == most and gains == sorted(gains, reverse=True)
    for move in moves_of(game):
        assert order_for(move).apply(game, 0) != game


def test_free_plots_have_no_mule_and_need_room_but_not_this_turns_claim():
    assert listed(free_plots(view(farm(grid("."), claimed=True))))[0] == ({MOUNTAIN: "smithore"}, 700)
    full = farm(grid(".", F=range(12), o=[RIVER]))
    assert [move.square for move in free_plots(view(full))] == [RIVER]


def test_a_script_reads_both_lists_and_gives_a_moves_order():
    state = farm(grid(".", E=[RIVER], F=[PLAIN]), claimed=True)
    game, place = Game(Campaign(state)), (home(state).system, home(state).sites[0].planet)
    (swap,) = game.best_moves(*place)
    assert swap["plots"] == [{"square": "2,5", "good": "food"}, {"square": "3,4", "good": "energy"}]
    assert (swap["kind"], swap["gain"], swap["claims"], swap["guess"]) == ("swap", 3, False, False)
    game.give(**swap["order"])
    assert game.best_moves(*place) == []
    assert (game.free_plots()[0]["gain"], game.free_plots()[0]["claims"]) == (7, True)
    with pytest.raises(Refused, match="not opened"):
        game.best_moves(place[0], 9)

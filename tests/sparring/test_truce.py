"""The parts of the recipe `truce`."""

import pytest

import engine
from sparring.recipes import RECIPES
from sparring.seat import Seat
from sparring.truce.land import Field


def test_a_plot_is_guessed_to_hold_more_the_nearer_it_is_to_a_rich_reading():
    row = {(0, column): "." for column in range(5)}
    field = Field(system=0, planet=0, taste=1, ground=row, plots=row, readings={(0, 0): 3, (0, 4): 0})
    guesses = [field.base(square, "crystite") for square in row]
    assert guesses == sorted(guesses, reverse=True)
    assert guesses[1] >= 2  # a bloom falls by one level with each step


def test_a_crop_counts_the_bonus_for_neighbours_and_no_plot_passes_eight():
    row = {(0, column): ":" for column in range(15)}
    field = Field(system=0, planet=0, taste=1, ground=row, plots=dict.fromkeys(row, "E"), readings={})
    assert field.crop("energy", field.mules) == 15 * 8
    apart, together = ({(0, 0): "energy", (0, column): "energy"} for column in (2, 1))
    assert field.crop("energy", together) - field.crop("energy", apart) == pytest.approx(2)


@pytest.mark.slow
def test_the_recipe_settles_farms_and_studies_by_hand():
    player = RECIPES["truce"]()
    game = engine.new_game(
        "Bout", seed=1, size=20, rivals=1, skill="idle", difficulty="easy", race=player.race
    )
    seat = Seat(game)
    while seat.turn < 18:
        player(seat)
        game.end_turn()
        seat.look()
    settled = seat.view["colonies"][1]
    assert set("".join(settled["sites"][0]["plots"])) & set("FESC")
    assert seat.view["discoveries"]["known"]

from random import Random

import pytest

from engine.base.errors import Refused
from saves.settings import Settings
from tests.builders.commands import farlanes
from tests.builders.manual import examples
from tui.keys import rebinding
from tui.keys.table import ACTIONS


def checked(tmp_path, text):
    (path := tmp_path / "mine.toml").write_text(text)
    return farlanes("check", path)


def test_a_chosen_key_is_taken_only_from_actions_of_the_same_screen():
    chosen = {"game.end_turn": ("e",)}
    assert rebinding.keys_of("orders.explore", chosen) == ()
    assert rebinding.keys_of("designer.spend_points", chosen) == ("e",)


@pytest.mark.parametrize(("dialogs", "games"), [(a.name, a.follows) for a in ACTIONS.values() if a.follows])
def test_a_dialog_follows_the_games_key_until_it_has_its_own(dialogs, games):
    chosen, default = {games: ("f5",)}, ACTIONS[games].defaults[0]
    assert rebinding.keys_of(dialogs, chosen)[0] == "f5"
    assert default not in rebinding.keys_of(dialogs, chosen)
    assert rebinding.keys_of(dialogs, rebinding.given(dialogs, default, chosen)) == (default,)


def test_a_dialog_keeps_its_own_use_of_the_games_key():
    chosen = {"game.end_turn": ("y",)}
    assert rebinding.keys_of("attention.end_anyway", chosen) == ("y",)
    assert rebinding.keys_of("attention.end_turn", chosen) == ("n",)


def test_actions_that_take_turns_on_a_key_keep_it():
    assert rebinding.keys_of("kitchen.suggest", {"kitchen.sort": ("s", "o")}) == ("s",)


def test_a_clash_swaps_keys_and_a_reset_undoes_both():
    chosen = rebinding.given("game.end_turn", "e", {})
    assert chosen == {"game.end_turn": ("e",), "orders.explore": ("n",), "surface.second_move": ("n",)}
    assert rebinding.reset("game.end_turn", chosen) == rebinding.given("game.end_turn", "n", chosen) == {}


@pytest.mark.parametrize(
    ("name", "key", "adding", "reason"),
    [
        ("surface.assay", "u", False, r"Undo \(Game\), which cannot swap"),
        ("game.end_turn", "e", True, r"the only key of Explore \(Orders\)"),
        ("title.quit", "?", True, r"the only key of Help \(Anywhere\)"),
        ("game.undo", ",", False, "always opens the settings"),
        ("game.undo", "ctrl+c", False, "always quits"),
    ],
)
def test_a_key_that_cannot_be_had_is_refused_with_the_reason(name, key, adding, reason):
    with pytest.raises(Refused, match=reason):
        rebinding.given(name, key, {}, adding=adding)


def test_no_rebinding_that_is_accepted_makes_a_file_that_is_refused():
    dice, chosen, accepted = Random(1), {}, 0
    names = sorted(name for name, entry in ACTIONS.items() if not entry.is_fixed)
    for _ in range(150):
        name, key = dice.choice(names), dice.choice([*"aenpsuJK", "enter", "up"])
        try:
            chosen = rebinding.given(name, key, chosen, adding=dice.random() < 0.3)
        except Refused:
            chosen = rebinding.reset(name, chosen)
        else:
            assert key in rebinding.keys_of(name, chosen)
            accepted += 1
        rebinding.check_keys(Settings(keys=rebinding.by_screen(chosen)))
    assert accepted >= 50


def test_escape_stays_with_an_action_that_had_it():
    assert rebinding.keys_of("load.back", {"load.back": ()}) == ("escape",)


def test_check_passes_the_manuals_example(tmp_path):
    result = checked(tmp_path, examples("settings.md", "toml")[0])
    assert result.exit_code == 0
    assert "a settings file" in result.output and "game.previous_colony to [ p" in result.output


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('[keys.gmae]\nundo = "z"', "keys: unknown screen 'gmae'; did you mean 'game'?"),
        ('[keys.game]\nend_trun = "z"', "keys.game: unknown action 'end_trun'; did you mean 'end_turn'?"),
        ('[keys.game]\nback = "z"', "keys.game: the key of back cannot be changed"),
        ('[keys.game]\nundo = "esc"', "keys.game.undo: 'escape' always goes back"),
        (
            '[keys]\ngame.undo = "z"\nstore.buy_shortfall = "z"',
            "keys.game.undo: 'z' is given to store.buy_shortfall too",
        ),
    ],
)
def test_check_names_what_is_wrong_with_the_keys(tmp_path, text, message):
    result = checked(tmp_path, text)
    assert result.exit_code == 1
    assert f"mine.toml: {message}" in result.output

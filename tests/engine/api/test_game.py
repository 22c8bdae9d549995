import json
import subprocess
import sys

import numpy as np
import pytest

import engine
import saves
from engine.campaign import Campaign
from tests.builders.commands import farlanes
from tests.builders.manual import ROOT
from tests.builders.states import fresh, grid, rules_with, with_site, with_stall


@pytest.fixture(scope="module")
def opening():
    return engine.new_game("Bot", seed=7, size="small")


@pytest.fixture
def game(opening):
    return opening.copy()


@pytest.mark.slow
def test_importing_the_packages_loads_no_rules_and_playing_loads_no_terminal():
    program = """if True:
        import sys, engine, saves
        assert not {"numpy", "msgspec", "engine.api.game", "saves.files"} & set(sys.modules)
        from engine import *
        from saves import *
        assert not {"tui", "click", "rich", "textual"} & set(sys.modules)
    """
    assert subprocess.run([sys.executable, "-c", program], cwd=ROOT).returncode == 0
    assert not hasattr(engine, "old_game") and not hasattr(saves, "old_game")


def test_a_new_game_is_the_one_that_the_same_flags_make(home):
    flags = {
        "seed": 3,
        "size": 30,
        "rivals": 1,
        "difficulty": "hard",
        "skill": "novice",
        "race": "sarn",
        "start": "equal",
    }
    path = saves.create(engine.new_game("Twin", **flags, options=["no_planet_events"]))
    made = path.read_bytes()
    path.unlink()
    farlanes(
        "new", "Twin", *(f"--{key}={value}" for key, value in flags.items()), "--option=no_planet_events"
    )
    assert path.read_bytes() == made


@pytest.mark.parametrize(
    ("settings", "error", "said"),
    [
        ({"race": "humen"}, engine.BadData, "race: .*did you mean 'human'"),
        ({"seed": None}, engine.BadData, "seed: expected a whole number"),
        ({"name": " "}, engine.BadData, "name: "),
        ({"options": "no_planet_events"}, engine.BadData, "options: expected a list"),
        ({"size": 20, "rivals": 11}, engine.Refused, "do not fit"),
    ],
)
def test_bad_settings_are_named(settings, error, said):
    with pytest.raises(error, match=said):
        engine.new_game(**{"name": "Bot", "seed": 1, **settings})


def test_the_view_is_the_json_report_less_its_sentences():
    late = ROOT / "saves/samples/late.toml"
    report = json.loads(farlanes("report", late, "--json").stdout)
    for key in ("news", "warnings", "quotes", "stakes", "best_moves", "free_plots", "defence_odds"):
        del report[key]
    assert repr(saves.load(late).view()) == repr(report)


def test_the_view_shows_only_what_is_explored_and_met(game):
    view = game.view()
    known = {system["id"] for system in view["systems"]}
    assert len(known) < 40 and all(set(system["lanes"]) <= known for system in view["systems"])
    assert [empire["seat"] for empire in view["empires"]] == [0] and view["relations"] == []


def test_changing_a_view_changes_no_game(game):
    before = json.dumps(game.view())
    game.view()["colonies"][0]["shares"].clear()
    assert json.dumps(game.view()) == before


def test_python_values_are_read_as_a_file_would_give_them(game):
    home = np.int64(game.view()["colonies"][0]["system"])
    band = {"buy_below": 10.1, "most_price": np.float64(0.3), "sell_above": None, "least_price": None}
    game.give("set_standing_order", good="food", band=band)
    game.give(order="set_shares", systems=(home,), weights={"research": 1})
    assert game.view()["standing_orders"] == {"food": band}
    assert game.view()["colonies"][0]["shares"]["research"] == 100


@pytest.mark.parametrize(
    ("order", "error"),
    [
        ({"order": "dance"}, engine.BadData),
        ({"order": "buy", "good": "food"}, engine.BadData),
        ({"order": "buy", "good": "food", "units": True}, engine.BadData),
        ({"order": "buy", "good": "food", "units": float("nan")}, engine.BadData),
        ({"order": "buy", "good": object(), "units": 1}, engine.BadData),
        ({"order": "buy", "good": "food", "units": 1, "self": 1}, engine.BadData),
        ({"order": "declare_war", "other": 1}, engine.BadData),
        ({"order": "cancel_project", "project": 999}, engine.Refused),
        ({"order": "wake", "fleet": 999}, engine.Refused),
    ],
)
def test_malformed_and_refused_orders_differ_and_change_nothing(game, order, error):
    before = game.view()
    with pytest.raises((engine.BadData, engine.Refused)) as caught:
        game.give(**order)
    assert caught.type is error and game.view() == before


def test_a_script_weighs_the_mules_that_could_work_a_plot():
    rules = rules_with("colonies.taste = 0\noutfits = { food.fee = 10, energy.fee = 10 }")
    # Plains yield 2 food or 3 energy, and a river 4 food or 2 energy. A food MULE needs 1 energy.
    state = with_site(fresh(rules=rules), terrain=grid(".", S=[22], **{"~": [8]}), plots=grid(".", F=[8]))
    for good, price in ("food", 10**6), ("energy", 500_000), ("smithore", 2 * 10**6):
        state = with_stall(state, good, price=price)
    game = engine.Game(Campaign(state))
    (colony,) = game.view()["colonies"]
    plains = game.mule_paybacks(colony["name"], 0, "1,1")
    assert list(plains) == ["food", "energy", "smithore", "crystite"]
    assert plains["food"] == {"gain": 1.5, "cost": 14, "turns": 10}
    refit = {"gain": -2.5, "cost": 10, "turns": None}
    assert game.mule_paybacks(colony["system"], 0, "1,9") == {"energy": refit}


@pytest.mark.parametrize(
    ("changed", "error"),
    [
        ({"system": "Nowhere"}, engine.BadData),
        ({"square": "6,1"}, engine.BadData),
        ({"planet": None}, engine.BadData),
        ({"square": "3,5"}, engine.Refused),
        ({"planet": 9}, engine.Refused),
    ],
)
def test_only_a_plot_of_an_opened_planet_is_weighed(game, changed, error):
    (colony,) = game.view()["colonies"]
    plot = {"system": colony["system"], "planet": colony["sites"][0]["planet"], "square": "1,1"}
    with pytest.raises(error):
        game.mule_paybacks(**plot | changed)


def test_a_copy_plays_alike_and_apart(game):
    twin = game.copy()
    twin.end_turn(auto=True)
    assert (game.view()["turn"], twin.view()["turn"]) == (1, 2)
    game.end_turn(auto=True)
    assert game.view() == twin.view()


def test_the_forecast_comes_true_where_no_dice_are_rolled():
    farlanes("new", "Demo", "--scenario", "worked_opening")
    game = saves.load("Demo")
    game.give("add_project", queue={"system": "Sol"}, plan={"kind": "productivity"})
    (project,) = game.forecast()["projects"]
    while game.view()["turn"] <= project["turn"]:
        assert [one["id"] for one in game.view()["projects"]] == [project["id"]]
        ahead = game.forecast()
        game.end_turn()
        assert game.view()["stock"] == ahead["stock"]
    assert game.view()["projects"] == []

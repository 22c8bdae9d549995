import os
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.base import schema
from engine.base.records import put, replace
from engine.orders.colonies import Rename
from engine.rules.kitchens import FoodKind, Form
from engine.state.food import Food, FoodLine, Variant
from engine.turn.phases import end_turn
from saves import folder
from saves.codec import encode
from saves.files import FileProblem, annex, parse
from tests.builders.random_play import wander
from tests.builders.saved_games import parse_save, reloaded
from tests.builders.states import fresh, generated, give, rules_with, with_colony, with_stock


def load_bytes(tmp_path, data):
    (tmp_path / "save.toml").write_bytes(data)
    return folder.load(tmp_path / "save.toml")


@pytest.mark.slow
@given(st.integers(0, 10_000), st.integers(1, 25))
def test_saving_and_loading_change_nothing(seed, turns):
    game = [campaign.game for campaign in wander(seed, turns)][-1]
    loaded = reloaded(game)
    assert loaded == game
    assert encode(loaded) == encode(game)
    assert encode(end_turn(loaded)) == encode(end_turn(game))


def test_the_builder_that_reloads_reads_what_the_parser_does():
    data = encode(fresh(rules=rules_with("colonies.year = 7")))
    assert parse_save(data) == parse(data)


def test_a_save_opens_with_its_header_and_writes_amounts_as_people_do():
    text = encode(with_stock(fresh(), credits=12.5, food=3)).decode()
    assert text.startswith('format = 2\nname = "Test"\nseed = 1\nturn = 1\n')
    assert "credits = 12.5\nfood = 3\n" in text


def test_a_save_holds_the_changes_of_its_rule_file():
    game = fresh(1, rules_with("colonies.year = 10\nresources.food.spoils = 0"))
    assert parse(encode(game))["rules"]["colonies"]["year"] == 10
    assert reloaded(game) == game


@pytest.mark.parametrize(
    "edit",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: f"# mine\n{text}# done".encode(),
        lambda text: text.replace('"human"', '" Human"').replace("credits =", "Credits =").encode(),
        lambda text: re.sub(r"morale = \d+", r"\g<0>.0", text).encode(),
    ],
)
def test_a_save_from_any_editor_reads_the_same(tmp_path, edit):
    assert load_bytes(tmp_path, edit(encode(fresh()).decode())) == fresh()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format = 2", "format = 3", "format 3"),
        (
            "morale = 7",
            "moral = 7",
            r"empires\[0\].colonies\[0\]: unknown key 'moral'; did you mean 'morale'",
        ),
        ("credits = 30", "credits = -1", "stock.credits: expected a number"),
        ("credits = 30", "credits = nan", "stock.credits: expected a number"),
        ("credits = 30", "credits = 1e999", "stock.credits: expected a number"),
        ("credits = 30", "credits = 0.001", "at most 2 decimals"),
        ("credits = 30", "credts = 30", "did you mean 'credits'"),
        ("commerce = 25", "commerce = 26", "sum to 100"),
        ("home = 0", "home = 4000", "home: expected a whole number from 0 to 39"),
        ('name = "Test"', 'name = "\\u001b[2J"', "control characters"),
        ("turn = 1", "turn = ", "line 4"),
        ("format = 2", "```toml\nformat = 2", "line 1.*remove the lines of backticks"),
        ("price = 0.3\n", "price = 0\n", "food.price: expected a price above 0"),
        ("[end]", "", "cut off"),
    ],
)
def test_a_wrong_save_gets_one_message_that_names_the_place(tmp_path, old, new, message):
    text = encode(fresh()).decode()
    assert old in text
    with pytest.raises(FileProblem, match=rf"save\.toml: .*{message}"):
        load_bytes(tmp_path, text.replace(old, new, 1).encode())


@pytest.mark.slow
def test_a_save_cut_off_anywhere_is_refused(tmp_path):
    data = encode(fresh())
    rules, end = data.index(b"\n[rules."), len(data) - 2
    # The rules are long, and much the same throughout.
    for length in (*range(0, rules, 211), *range(rules, end, 2111), *range(end - 20, end)):
        with pytest.raises(FileProblem):
            load_bytes(tmp_path, data[:length])


@pytest.mark.parametrize("name", ["../../up", "/etc/x", ".", "..", "a\\b:c", "100%2F", "星 🚀", "🚀" * 60])
def test_a_name_is_never_a_path(name):
    path = folder.create(replace(fresh(), name=name))
    assert path.parent == folder.saves_folder()
    assert [saved.name for saved in folder.campaigns()] == [name]
    assert folder.load(folder.find(name)).name == name


def test_a_new_campaign_never_overwrites():
    path = folder.create(fresh())
    path.write_text("broken")
    with pytest.raises(FileProblem, match="already"):
        folder.create(fresh())
    assert path.read_text() == "broken"


def test_a_failed_write_keeps_the_old_file(monkeypatch):
    path = folder.create(fresh())

    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(FileProblem, match="No space"):
        folder.save(end_turn(fresh()), path)
    assert folder.load(path) == fresh() and set(path.parent.iterdir()) == {path, annex(path)}


def test_names_natives_and_belt_mines_are_saved():
    game = generated(3)
    system = game.empires[0].home
    systems = put(game.galaxy.systems, system, replace(game.galaxy.systems[system], belts=(2,)))
    game = with_colony(replace(game, galaxy=replace(game.galaxy, systems=systems)), belt_mines=frozenset([0]))
    game = give(game, Rename(system, 'Zoë\'s "Rest"'))
    assert game.independents and reloaded(game) == game


@pytest.mark.parametrize("letter", ["|", "-", ":", None])
@pytest.mark.parametrize("season", [0, None])
def test_a_food_reads_back_whatever_letter_its_terrain_has(letter, season):
    line = schema.field_type_of(FoodLine)
    food = Food(0, FoodKind.FISH, 1, 2, 3, (Variant(Form.RAW, "Eel", *[5] * 8),), letter, season)
    assert line.read(line.write(food, False), {}) == food

import pytest

from engine.base.records import Frozen
from saves.files import FileProblem
from saves.settings import Settings, load_settings, save_settings, settings_path

CLEAN = 'theme = "colour-blind"\ncolours = "256"\nascii = "on"\n[keys.game]\nend_turn = ["E", "ctrl+e"]\n'
MEANT = Settings("colour-blind", "256", "on", keys=Frozen({"game": Frozen({"end_turn": ("E", "ctrl+e")})}))


def unchecked(settings):
    pass


def written(data):
    settings_path().parent.mkdir(exist_ok=True)
    settings_path().write_bytes(data if isinstance(data, bytes) else data.encode())


def test_without_a_file_the_defaults_hold():
    assert load_settings(unchecked) == Settings("dark", "auto", "auto", "harm")


def test_the_file_is_in_the_config_folder_unless_the_home_is_moved(home, monkeypatch, tmp_path):
    assert settings_path() == home / "settings.toml"
    monkeypatch.delenv("FARLANES_HOME")
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    assert settings_path() == tmp_path / "farlanes" / "settings.toml"


@pytest.mark.parametrize(
    "data",
    [
        CLEAN,
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\r\n"),
        'Theme = " Color Blind "\nCOLOURS = 256\nascii = true\n[Keys.Game]\n"End Turn" = [" E ", "Ctrl-E"]',
        CLEAN.replace('"E"', '"Shift + e", "E"'),
    ],
)
def test_every_way_of_typing_it_means_the_same(data):
    written(data)
    assert load_settings(unchecked) == MEANT


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('theme = "ligth"', "theme: unknown choice 'ligth'; did you mean 'light'?"),
        ('colors = "16"', "unknown key 'colors'; did you mean 'colours'?"),
        ("colours = 88", "colours: expected one of auto, truecolor, 256, 16, none, found 88"),
        ('[keys.game]\nundo = "entr"', "keys.game.undo: unknown key 'entr'.*did you mean 'enter'?"),
        ('[keys.game]\nundo = ""', "keys.game.undo: expected a key in quotes"),
        ('[keys.game]\nundo = "\\u001b"', "keys.game.undo: unknown key"),
        ('[keys]\nundo = "z"', "keys.undo: expected a table"),
    ],
)
def test_a_mistake_is_named_with_its_file_and_key(text, message):
    written(text)
    with pytest.raises(FileProblem, match=f"settings.toml: {message}"):
        load_settings(unchecked)


def test_what_is_saved_loads_again():
    assert save_settings(MEANT, unchecked) is None
    assert load_settings(unchecked) == MEANT


def test_no_bad_file_is_ever_lost(home):
    for text in ("first", "second"):
        written(text)
        save_settings(MEANT, unchecked)
    assert [path.read_text() for path in sorted(home.glob("settings.bad-*.toml"))] == ["first", "second"]

"""The files that `./run freeze` kept at each release open, whole, in every later one."""

import json

import pytest

from saves import folder, hall_of_fame, migrations
from saves.codec import decode, encode
from saves.files import parse, read_table
from saves.player_files import load_any
from tests.builders.mutated_saves import plays_on
from tests.chores import every_key, keys
from tests.chores.freeze import digest_of, figures_of

RELEASED = sorted(seal.parent for seal in keys.FORMATS.glob(f"*/{keys.SEAL}"))
each_format = pytest.mark.parametrize("place", RELEASED, ids=lambda place: place.name)


@each_format
def test_the_files_are_as_their_release_left_them(place):
    assert digest_of(place) == (place / keys.SEAL).read_text(encoding="utf-8").strip(), (
        "players hold files like these: restore them, and write a migration"
    )


@each_format
def test_a_save_with_every_key_opens_with_nothing_lost(place):
    table = read_table(place / "every_key.toml")
    assert every_key.missing(table, keys.pinned(place / "keys.txt")) == []
    assert parse(encode(decode(table))) == migrations.migrated(table, int(place.name))


@pytest.mark.slow
@pytest.mark.filterwarnings("error")  # a journal that does not replay gives a warning
@each_format
def test_a_war_and_a_journal_keep_their_figures_and_play_on(place):
    for name, figures in json.loads((place / "figures.json").read_bytes()).items():
        assert figures_of(place / f"{name}.toml") == figures
    plays_on(folder.load(place / "war.toml"))


@each_format
def test_a_backup_and_an_entry_of_the_hall_are_read(place):
    assert folder.load(place / "pending.toml.d" / "turn-0001.toml").turn == 1
    entry = load_any(place / "hall.toml")
    assert (entry.verdict, entry.score) == (hall_of_fame.Outcome.VICTORY, 900)


def test_a_key_counts_as_held_only_where_the_save_has_it():
    given, table = keys.Key("a table", "[]"), keys.Key("a table")
    layout = {
        **dict.fromkeys(["save.fleets", "save.fleets[].name", "save.raiders", "save.raiders[].name"], given),
        **dict.fromkeys(["save.fleets[]", "save.raiders[]", "save.news[]"], table),
        **dict.fromkeys(["save.news[](event = met)", "save.news[](event = grew)"], table),
        "save.news": given,
    }
    save = {"fleets": [{}, {"name": "Van"}], "raiders": [{}], "news": [{"event": "met"}]}
    assert every_key.missing(save, layout) == ["save.news[](event = grew)", "save.raiders[].name"]

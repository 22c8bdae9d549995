from contextlib import closing

import pytest

import saves
from engine.orders.catalogue import read_order
from saves.files import annex
from saves.folder import create
from saves.open_campaign import OpenCampaign
from saves.player_files import scenario_game


@pytest.fixture
def path():
    return create(scenario_game("worked_opening", "Demo", 1))


def rename_on_screen(open_campaign):
    open_campaign.give(
        read_order({"order": "rename", "system": "Sol", "name": "Hearth"}, open_campaign.campaign.view)
    )


def home_of(game):
    return game.view()["colonies"][0]["name"]


def test_an_open_campaign_can_be_read_with_its_journal_but_not_edited(path):
    with closing(OpenCampaign(path)) as player:
        rename_on_screen(player)
        assert home_of(saves.load("demo")) == "Hearth"
        with pytest.raises(saves.InUse), saves.edit("Demo"):
            pass
        assert not player.is_lost


def test_an_edit_holds_the_campaign_goes_on_from_the_journal_and_keeps_its_turns(path):
    with closing(OpenCampaign(path)) as player:
        rename_on_screen(player)
    with saves.edit(path) as game:
        with pytest.raises(saves.InUse):
            OpenCampaign(path)
        game.end_turn()
        game.end_turn()
        game.give("buy", good="food", units=1)
    assert home_of(game) == "Hearth" and saves.load(str(path)).view() == game.view()
    assert [saves.load(kept).view()["turn"] for kept in sorted(annex(path).glob("turn-*"))] == [1, 2, 3]


def test_an_edit_that_raises_saves_nothing_and_lets_go(path):
    before = saves.load(path).view()
    with pytest.raises(ZeroDivisionError), saves.edit(path) as game:
        game.end_turn()
        raise ZeroDivisionError
    with saves.edit(path) as game:
        assert game.view() == before


def test_an_edit_that_was_taken_over_writes_nothing(path):
    with pytest.raises(saves.FileProblem, match="taken over"), saves.edit(path) as game:
        game.end_turn()
        OpenCampaign(path, take_over=True).close()
    assert saves.load(path).view()["turn"] == 1


def test_a_journal_that_no_longer_fits_is_warned_of(path):
    with closing(OpenCampaign(path)) as player:
        rename_on_screen(player)
    path.write_bytes(b"# edited\n" + path.read_bytes())
    with pytest.warns(UserWarning, match="not replayed"), saves.edit(path) as game:
        assert home_of(game) == "Sol"


def test_a_taken_name_and_a_missing_or_damaged_file_are_file_problems(path):
    with pytest.raises(saves.FileProblem, match="already"):
        saves.create(saves.load(path))
    path.write_text("format = 1")
    for save in ("Nobody", path.with_name("nobody.toml"), path):
        with pytest.raises(saves.FileProblem):
            saves.load(save)
        with pytest.raises(saves.FileProblem), saves.edit(save):
            pass
    assert path.read_text() == "format = 1"

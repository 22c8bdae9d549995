"""Ending turns in a thread, and running until something needs the player."""

import threading

import pytest
from textual import events

from engine.ai.whole_turn import play_turn
from engine.base.records import replace
from engine.orders.governors import SetBudget
from engine.state.game import PLAYER
from engine.state.relations import WarBegun
from saves import folder
from saves.settings import settings_path
from tests.builders.governors import all_governed
from tests.builders.large_war import at_war
from tests.builders.playing import playing
from tests.builders.shortages import starving
from tests.builders.states import empire, fresh, with_empire
from tests.builders.wars import with_rival
from tui.dialogs.reader import Reader
from tui.screens import turns


@pytest.fixture
def gate(monkeypatch):
    """No turn ends until it is set."""
    opened = threading.Event()
    monkeypatch.setattr(turns, "play_turn", lambda game: opened.wait(20) and play_turn(game))
    yield opened
    opened.set()


def on_turn(monkeypatch, turn, change):
    def play(game):
        game = play_turn(game)
        return change(game) if game.turn == turn else game

    monkeypatch.setattr(turns, "play_turn", play)


def saved():
    return folder.load(folder.path_for("Test"))


async def burst(player, *keys):
    """As a terminal sends them: all at once."""
    for key in keys:
        player.app.post_message(events.Key(key, key if len(key) == 1 else None))
    await player.pilot.pause(0.05)


async def test_screens_switch_while_a_turn_ends_and_an_order_waits_for_the_new_turn(gate):
    async with playing() as player:
        shares = dict(player.empire.colonies[0].shares)
        await player.pilot.press("n")
        assert "Ending the turn" in player.lines[-1]
        await player.pilot.press("4", "right")
        assert player.page.TITLE == "Economy" and player.empire.colonies[0].shares == shares
        assert not player.page.give(SetBudget(10))
        gate.set()
        await player.wait_for_turns()
        assert player.campaign.view.turn == 2
        assert player.empire.colonies[0].shares["commerce"] == shares["commerce"] + 1


async def test_a_burst_of_keys_keeps_its_order():
    async with playing() as player:
        await player.press("4")
        share = player.empire.colonies[0].shares["commerce"]
        await burst(player, "n", "right", "n", "n", "right", "u")
        await player.wait_for_turns()
        assert saved().turn == 4 and player.campaign.can_redo
        assert player.empire.colonies[0].shares["commerce"] == share + 1


async def test_keys_typed_blind_never_answer_the_harms_question(monkeypatch):
    on_turn(monkeypatch, 2, starving)
    async with playing() as player:
        await burst(player, "n", "n", "n", "enter", "y")
        await player.wait_for_turns()
        await player.pilot.pause()
        assert "End turn 2?" in player.text and player.campaign.view.turn == 2


@pytest.mark.parametrize(("key", "quits"), [("q", False), ("Z", True)])
async def test_only_the_quit_key_in_force_passes_the_harms_question(monkeypatch, key, quits):
    settings_path().parent.mkdir(exist_ok=True)
    settings_path().write_text('keys.game.quit = "Z"')
    on_turn(monkeypatch, 2, starving)
    async with playing() as player:
        await burst(player, "n", "n", key)
        await player.wait_for_turns()
        await player.pilot.pause()
        assert (player.app.return_code == 0) == quits


@pytest.mark.parametrize("key", ["q", "ctrl+q"])
async def test_quitting_waits_for_the_turn_and_saves_it(gate, key):
    async with playing() as player:
        await burst(player, "n")
        await burst(player, key)
        assert player.app.return_code is None
        gate.set()
        await player.app._task
    assert saved().turn == 2 and player.app.return_code == 0


async def test_a_run_stops_for_a_war_saves_and_goes_to_the_place(monkeypatch):
    def declared(game):
        game = with_rival(game, systems=(30,))
        game = game.with_empire(replace(game.empires[1], name="Korrum"))
        return with_empire(game, news=(*game.empires[PLAYER].news, WarBegun(1)))

    on_turn(monkeypatch, 4, declared)
    async with playing(all_governed(fresh())) as player:
        await player.press("N")
        assert "stopped after 3 turns" in player.text and "at war with Korrum" in player.text
        assert saved().turn == 4
        await player.press("enter")
        assert player.page.TITLE == "Diplomacy"


@pytest.mark.parametrize("by", ["4", "ctrl+p", "mouse"])
async def test_any_key_or_click_interrupts_a_run_and_does_nothing_else(gate, by):
    async with playing(all_governed(fresh())) as player:
        await player.pilot.press("N")
        assert "Turn 1 · 0 turns ended" in player.text
        await (player.pilot.press(by) if by != "mouse" else player.pilot.click(offset=player.find("4 Eco")))
        gate.set()
        await player.wait_for_turns()
        await player.pilot.pause()
        assert "Stopped after 1 turn." in player.text and player.page.TITLE == "Galaxy"
        assert saved().turn == 2


async def test_a_run_closes_its_own_dialog_from_under_another(gate):
    async with playing(all_governed(fresh())) as player:
        await player.pilot.press("N", "space")
        await player.app.push_screen(Reader("Trouble", ["The disk is full."]))
        gate.set()
        await player.wait_for_turns()
        await player.pilot.pause()
        assert "Stopped after 1 turn." in player.text and "Running until" not in player.text


async def test_a_run_first_lists_what_waits_and_offers_to_go_on():
    async with playing() as player:
        await player.press("N")
        assert "awaits orders" in player.text and player.campaign.view.turn == 1
        await player.click("Run on anyway")
        assert player.campaign.view.turn == 2


async def test_a_run_never_passes_the_harms_question():
    async with playing(starving(fresh())) as player:
        await player.press("N", "N")
        assert "would do harm" in player.text and "Run on" not in player.text
        assert player.campaign.view.turn == 1


async def test_an_ended_turn_cannot_be_undone_and_the_key_says_so():
    async with playing() as player:
        await player.press("4", "right", "u")
        assert "nothing to undo" not in player.text
        await player.press("right", "n", "u")
        assert "nothing to undo" in player.lines[-1] and player.campaign.view.turn == 2


async def test_a_reason_to_stop_is_told_once_and_its_note_is_ruled_off_from_the_keys():
    async with playing() as player:
        await player.press("N")
        note = player.find("Enter goes to")[1]
        assert "│ Enter goes to" in player.lines[note] and "─" * 20 in player.lines[note + 1]


async def test_a_run_that_stops_for_a_fleet_out_of_supply_leads_to_that_fleet():
    game = at_war()
    stranded = empire(game).fleet(4)
    stranded = replace(stranded, squads=(replace(stranded.squads[0], supply_level=9),))
    game = game.with_empire(replace(empire(game), fleets=(stranded,), colonies=empire(game).colonies[:1]))
    async with playing(game) as player:
        await player.press("4", "N")
        player.find("will be lost")
        await player.press("enter")
        assert (player.page.TITLE, player.page.session.system) == ("Galaxy", stranded.system)

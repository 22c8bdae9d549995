"""Cards are few, close at a key or a click, and take no key that was meant for the game."""

from contextlib import asynccontextmanager

import pytest
from textual import events

from engine.base.records import replace
from engine.state.chronicle import Entry, Kind
from tests.builders.endings import LAST_TURN
from tests.builders.playing import playing
from tests.builders.wars import with_rival
from tui.screens import turns

PEACE = with_rival(war=False)
MET, WAR = Entry(0, Kind.CONTACT, seats=(1,)), Entry(0, Kind.WAR, seats=(1,), by=1)
TAKEN = Entry(0, Kind.CONQUEST, 1, (1,), count=4)


@pytest.fixture
def happening(monkeypatch):
    """Plays a game in which the given turns make the given entries."""
    play_turn = turns.play_turn

    @asynccontextmanager
    async def play(by_turn, game=PEACE):
        def eventful(before):
            after = play_turn(before)
            made = tuple(replace(entry, turn=before.turn) for entry in by_turn.get(before.turn, ()))
            entries = (*before.chronicle.entries, *made)
            return replace(after, chronicle=replace(after.chronicle, entries=entries))

        monkeypatch.setattr(turns, "play_turn", eventful)
        async with playing(game) as player:
            player.reads_cards = True
            yield player

    return play


async def test_a_turn_shows_its_two_greatest_and_a_key_or_a_click_closes_each(happening):
    async with happening({1: [MET, WAR, replace(TAKEN, count=2), TAKEN]}) as player:
        await player.press("n")
        assert "with 4" in player.text and "is yours" in player.text and "1 more" in player.text
        assert "Turn 2" in player.lines[0]
        page = player.page
        await player.press("enter")
        player.find("War with the Rival 1")
        # Pilot's own clicks go straight to the screen, and a terminal's go through the app.
        for kind in (events.MouseDown, events.MouseUp):
            player.app.post_message(kind(None, *player.find("Store"), 0, 0, 1, False, False, False))
        await player.wait_for_threads()
        assert "War with" not in player.text and "First contact ─" not in player.text
        assert player.page is page


async def test_another_key_puts_the_cards_away_and_does_its_work(happening):
    async with happening({1: [MET, WAR]}) as player:
        await player.press("n")
        player.find("War with")
        await player.press("n")
        assert player.campaign.view.turn == 3
        assert "War with" not in player.text and "First contact ─" not in player.text


async def test_keys_typed_ahead_reach_the_game_and_the_cards_of_their_turns_do_not_pile_up(happening):
    async with happening({1: [WAR], 2: [MET], 3: [TAKEN]}, with_rival(war=True)) as player:
        early = events.Key("escape", None)
        await player.pilot.press("1", "2")
        for key in "nnn":
            player.app.post_message(events.Key(key, key))
        await player.wait_for("is yours")
        assert player.campaign.view.turn == 4
        # This one was still on its way when the card came up, so it goes back a page.
        player.app.post_message(early)
        await player.wait_for_threads()
        assert player.page.TITLE == "Galaxy" and "1 more" in player.text
        await player.press("space")
        assert "War with" in player.text and "turn 1 " in player.text and " close" in player.text


async def test_the_verdict_waits_for_the_card_and_no_key_answers_it_unseen(happening):
    async with happening({120: [Entry(0, Kind.FALL, seats=(1,))]}, LAST_TURN) as player:
        await player.press("n")
        assert "The fall of" in player.text and "Standings" not in player.text
        await player.press("n")
        assert "Standings" in player.text and player.campaign.view.turn == 121


async def test_the_setting_turns_them_off(happening, home):
    home.mkdir()
    (home / "settings.toml").write_text("moments = false\n")
    async with happening({1: [WAR]}) as player:
        await player.press("n")
        assert player.campaign.view.turn == 2 and "War with the" not in player.text

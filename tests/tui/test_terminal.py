import pytest

from tests.builders.terminal import Terminal

pytestmark = pytest.mark.slow


def test_a_campaign_starts_plays_a_turn_and_resumes():
    with Terminal() as game:
        game.wait_for("New campaign")
        game.type("n")
        game.wait_for("Campaign 1")
        game.type("jjjjjj ")
        game.wait_for("accept")
        game.type("1")
        game.wait_for("  1  ")
        game.type("\r")
        game.wait_for("◂      1 ")
        game.type("\r")
        game.wait_for("Turn 1")
        game.type("n")
        game.wait_for("Turn 2")
        game.type("4")
        game.wait_for("Commerce")
        game.type(" ")
        game.wait_for("locked")
        game.type("q")
        assert game.exit_status() == 0

    with Terminal() as game:
        game.wait_for("Campaign 1, turn 2")
        game.type("\r")
        game.wait_for("Turn 2")
        game.type("4")
        game.wait_for("locked")
        game.type("\x03")
        assert game.exit_status() == 0

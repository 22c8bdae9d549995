from textual.events import Key

from engine.base.records import Frozen, replace
from engine.rules.loading import default_rules
from engine.state.dilemmas import Case, DilemmaSettled
from tests.builders.dilemmas import quiet, triggering, waiting
from tests.builders.playing import playing
from tests.builders.states import news, view, with_empire, with_plenty, with_stock
from tui.dialogs.dilemma import DilemmaDialog
from tui.widgets.canvas import Canvas


def answers(player):
    return [event.answer for event in news(player.campaign.game, DilemmaSettled)]


async def test_it_comes_up_takes_no_stray_key_and_can_be_put_off_reopened_and_answered():
    async with playing(replace(with_plenty(quiet("dilemmas.loan.weight = 10000")), turn=8)) as player:
        player.reads_dilemmas = True
        for key in ("n", "1", "enter"):
            player.app.post_message(Key(key, key if len(key) == 1 else None))
        await player.wait_for_turns()
        await player.wait_for("An obliging banker")
        await player.press("escape")
        assert not answers(player)
        player.find("D opens it")
        await player.press("D", "enter", "n")
        assert (answers(player), player.campaign.view.turn) == ([], 9)
        player.find("Gain 32 credits")
        await player.press("1", "enter")
        assert answers(player) == ["borrow"]
        player.find("The empire borrowed from a banker")
        await player.press("u", "N")
        await player.click("A dilemma at")
        await player.click("complimentary pen")
        assert not answers(player)
        await player.click("complimentary pen")
        assert answers(player) == ["decline"]


async def test_an_answer_that_cannot_be_paid_for_says_why_and_is_not_given():
    async with playing(with_stock(waiting(triggering("forger"), "forger"), credits=3)) as player:
        player.reads_dilemmas = True
        await player.press("D", "down", "enter")
        player.find("That costs 8 credits, and you have 3.")
        assert not answers(player)


def test_every_dilemma_fits_the_smallest_window_with_long_names_and_nothing_affordable():
    game = with_stock(triggering("defector"))
    game = game.with_empire(replace(game.empires[1], name="The Second Ilune Concord"))
    game = with_empire(game, names=Frozen({0: "Proxima Centauri"}))
    for key, dilemma in default_rules().dilemmas.items():
        case = Case(key, 0, 1234, "smithore", "Speckled Marsh Ashplum", 1, "crete")
        DilemmaDialog(view(game), case).paint(canvas := Canvas.blank(74, 19))
        text = "\n".join(canvas.lines())
        assert "more below" not in text, text
        assert "…" not in text, text
        assert all(answer.label.partition("{")[0] in text for answer in dilemma.answers.values())

"""Market day on the Store page, by key and by mouse."""

import pytest

from engine.campaign import Campaign
from engine.state.market_day import SealedOrder, Side
from engine.view.near_winners import ware_denied_to_us
from tests.builders.beacons import lit, with_beacon
from tests.builders.market_days import market_day, posted, price, seal, staying_out, wanted_day
from tests.builders.met_rivals import related
from tests.builders.playing import playing
from tests.builders.states import give, passed, view
from tui.commands.report import report_json, report_text


async def test_an_order_is_sealed_by_key_and_undone_in_one_step():
    async with playing(market_day()) as player:
        await player.press("7")
        assert "It is market day" not in player.text and "market day today" in player.text
        await player.press("down", "down", "m", "x", "b", "L", "right", "+", ">")
        assert player.empire.sealed["smithore"] == SealedOrder(Side.BUY, 12, price(1.11))
        assert "buy 12 at 1.110" in player.text
        await player.press("escape", "u")
        assert not player.empire.sealed


async def test_an_order_is_sealed_by_mouse_and_goes_back_to_the_default():
    async with playing(wanted_day()) as player:
        await player.press("7", "down", "down")
        await player.pilot.click(offset=player.find("It is market day"))
        await player.press("x")
        for button in ("Sell ", "+10", "-0.10"):
            await player.pilot.click(offset=player.find(button))
        assert player.empire.sealed["smithore"] == SealedOrder(Side.SELL, 11, price(0.9))
        await player.press("d")
        assert not player.empire.sealed


async def test_the_amount_and_the_limit_are_typed_by_key_or_after_a_click():
    async with playing(market_day()) as player:
        await player.press("7", "down", "down", "m", "x", "s", "a", *"137", "enter")
        await player.click("Limit")
        player.find("Least to take for a unit of smithore")
        await player.press(*"2.35", "enter")
        assert player.empire.sealed["smithore"] == SealedOrder(Side.SELL, 137, price(2.35))
        await player.click("Amount")
        await player.press("9", "escape")
        player.find("sell 137 at 2.350")
        await player.press("escape", "u")
        assert not player.empire.sealed


@pytest.mark.parametrize(
    ("key", "texts"), [("a", ["2.5", "-1", "ten", "9" * 20]), ("p", ["0", "-1", "nan", "1,5"])]
)
async def test_a_figure_that_will_not_do_is_refused_and_seals_nothing(key, texts):
    async with playing(market_day()) as player:
        await player.press("7", "m", key)
        for text in texts:
            player.app.screen.query_one("Input").value = text
            await player.press("enter")
            assert any(words in player.text for words in ("not a number", "will not do", "above 0")), text
            assert not player.empire.sealed


async def test_the_board_names_only_the_empires_that_have_been_met():
    game = related(market_day())
    async with playing(game) as player:
        await player.press("7", "m")
        assert game.empires[1].name[:12] in player.text and "Strangers" in player.text
        assert game.empires[2].name[:12] not in player.text


async def test_the_figures_walk_to_the_price_and_then_stand_still():
    game = give(staying_out(market_day(), 0, 1, 2), seal("buy", 20, 1))
    async with playing(passed(seal("sell", 30, 0.9).apply(game, 1))) as player:
        await player.press("7", "down", "down", "m")
        await player.wait_for("·☻│")
        assert "Cleared at 1.000" in player.text and "sold 20 of 30" in player.text
        assert "The next market day is turn 8." in player.text
        await player.press("b")
        assert not player.empire.sealed


def test_a_script_sees_the_board_and_its_order_and_no_strangers_name():
    game = give(related(market_day()), seal("buy", 7, 1.1))
    report, text = report_json(Campaign(game))["market_day"], "\n".join(report_text(Campaign(game)))
    assert report["turn"] == 4
    assert report["wares"]["smithore"]["order"] == {"side": "buy", "units": 7, "limit": 1.1, "careful": False}
    assert {other["name"] for other in report["wares"]["food"]["others"]} == {
        game.empires[1].name,
        "Strangers",
    }
    assert "Your order: buy 7 at 1.100." in text and game.empires[2].name not in text


async def test_the_board_says_that_rivals_withhold_a_beacons_power():
    game = related(market_day())
    async with playing(posted(lit(game))) as player:
        await player.press("7", "down", "m", "b")
        assert player.text.count("withheld") == 1
        player.find("Rivals who would stop your Beacon sell no energy, at any price.")
        await player.press("s")
        assert "at any price" not in player.text
    assert ware_denied_to_us(view(with_beacon(game, stages=1))) is None

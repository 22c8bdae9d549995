"""The Store page, and dealing on the Surface page, by key and by mouse."""

import json

import pytest

from engine.base.amounts import units
from engine.base.errors import Refused
from engine.base.records import Frozen, replace
from engine.campaign import Campaign
from engine.orders.plots import Bid, PlaceMule
from engine.orders.store import SetStandingOrder
from engine.plots.auctions import appraisal
from engine.plots.field_work import finishing_turn
from engine.state.colony import Auction
from engine.state.market import StandingOrder
from engine.surface.grid import marked
from tests.builders.playing import playing
from tests.builders.states import fresh, with_colony
from tests.builders.surface_page import WEST, homestead, site
from tui.commands.report import report_json, report_text
from tui.text.typed_numbers import AMOUNT, read_number
from tui.widgets.canvas import Canvas
from tui.widgets.chart import Guide, Series, line_chart


def holding(game=None, **goods):
    game = game or homestead()
    stock = {**game.empires[0].stock, **{good: whole * 100 for good, whole in goods.items()}}
    return game.with_empire(replace(game.empires[0], stock=Frozen(stock)))


async def test_a_trade_is_quoted_first_and_made_on_enter():
    async with playing(holding(food=50)) as player:
        await player.press("7", "right")
        assert "Buy 1 for 0.33 credits" in player.text  # 0.30 and 8%, rounded up
        assert player.empire.stock["food"] == 5000
        await player.press("enter")
        assert (player.empire.stock["food"], player.empire.stock["credits"]) == (5100, 967)
        await player.press("s")
        assert "Sell 51" in player.text and "Leaves you short of food" in player.text
        await player.press("down", "up", "down", "enter")
        assert player.empire.stock["food"] == 5100


@pytest.mark.quick
async def test_the_till_stops_at_what_the_credits_buy():
    async with playing(holding(credits=1)) as player:
        await player.press("7", "L")
        assert "Buy 3 for" in player.text  # at a little over 0.324 each
        await player.press("right")
        assert "you have 1" in player.lines[-1]


async def test_the_mouse_picks_a_ware_and_trades():
    async with playing(holding(smithore=30)) as player:
        await player.press("7")
        await player.click((4, player.find("Ware")[1] + 3))
        await player.click("-10")
        await player.click("Sell 10 for")
        assert player.empire.stock["smithore"] == 2000
        x, y = player.find("Sell ─")
        await player.drag((x + 12, y), (x, y))
        await player.click("Sell 20 for")
        assert "smithore" not in player.empire.stock


async def test_one_key_ends_a_shortage_and_one_undoes_it():
    game = homestead()
    need = Campaign(game).forecast.needs["food"] // 100
    async with playing(holding(game, food=need - 2)) as player:
        await player.press("7")
        assert "food" in player.campaign.forecast.short
        await player.press("f")
        assert "food" not in player.campaign.forecast.short
        await player.press("u")
        assert player.empire.stock["food"] == (need - 2) * 100


async def test_a_standing_order_reads_as_a_sentence_with_what_it_will_do():
    async with playing(holding(smithore=45), size=(120, 36)) as player:
        await player.press("7", "down", "down", "o", "3", "9")
        await player.click("[+]")
        await player.press("down", "0", ".", "2", ".", "enter")
        assert "not a number" in player.text
        await player.press("backspace", "enter")
        assert player.empire.standing["smithore"] == StandingOrder(sell_above=4000, least_price=200_000)
        assert "Sell smithore above 40 at 0.20 or more." in player.text
        assert "This turn: sells 5 for" in player.text


async def test_a_full_blockade_is_announced_and_nothing_is_offered():
    async with playing(with_colony(homestead(), blockaded=True)) as player:
        before = player.campaign.game
        await player.press("7", "b", "enter", "s", "enter")
        assert "Every colony is blockaded" in player.text
        assert player.campaign.game is before


async def test_every_marked_figure_can_be_worked_out():
    async with playing(holding(crystite=5), size=(120, 36)) as player:
        await player.press("7", "end", "left")
        labels = {mark.figure().label for mark in player.page.canvas.painting.marks}
        assert {"Price", "The Store asks", "The Store pays", "Average price", "MULE"} <= labels


async def test_a_mule_is_sold_by_key_or_button():
    async with playing(homestead(marked("." * 45, WEST, "E"))) as player:
        await player.press("5", "s")
        assert (site(player).plots[WEST], player.empire.stock["credits"]) == ("o", 1030)
        await player.press("u")
        await player.click("Sell MULE")
        assert site(player).plots[WEST] == "o"


async def test_an_empty_corral_says_so_and_opens_no_menu():
    game = homestead()
    async with playing(replace(game, market=replace(game.market, mules=0))) as player:
        await player.press("5", "enter")
        assert "no MULEs left" in player.lines[-1] and "MULEs in Store: 0" in player.text


async def test_a_bid_is_typed_and_checked():
    async with playing(with_colony(homestead(), auction=Auction(0, 1))) as player:
        await player.press("5")
        assert "◆BID" in player.text
        await player.press("b")
        worth = appraisal(player.campaign.view, player.empire.colonies[0].sites[0], 1).value
        player.find(f"Speculators bid from {units(worth * 60 // 100)} to {units(worth * 140 // 100)}")
        await player.press("1", "1", "enter")
        assert "only 10 credits" in player.text
        await player.press("backspace", ".", "5", "enter")
        assert player.empire.colonies[0].auction.bid == 150
        assert "Appraised at" in player.text and "High+ crystite" in player.text
        await player.click("Your bid: 1.5")
        await player.press("0", "enter")
        assert player.empire.colonies[0].auction.bid == 0


@pytest.mark.parametrize(("text", "amount"), [("12", 1200), ("12.5", 1250), (" 12 ", 1200), ("0", 0)])
def test_typed_amounts_are_read_exactly(text, amount):
    assert read_number(AMOUNT, text) == amount


@pytest.mark.parametrize("text", ["", "ten", "-1", "1,5", "0.001", "nan", "inf", "1e999999", "1e-9999999"])
def test_anything_else_typed_is_refused(text):
    with pytest.raises(Refused):
        read_number(AMOUNT, text)


def test_a_waiting_job_is_done_on_the_turn_given():
    campaign = Campaign(homestead(ticks_used=22))
    system = campaign.view.empire.colonies[0].system
    campaign.give(PlaceMule(system, 0, WEST, "energy"))
    colony = campaign.view.empire.colonies[0]
    due = finishing_turn(campaign.view.at(colony), 1, colony.jobs[0])
    while campaign.view.empire.colonies[0].jobs:
        campaign.end_turn()
    assert due == campaign.view.turn - 1 == 2


def test_the_report_gives_prices_standing_orders_and_auctions():
    campaign = Campaign(with_colony(homestead(), auction=Auction(0, 1)))
    campaign.give(SetStandingOrder("smithore", StandingOrder(sell_above=4000, least_price=200_000)))
    campaign.give(Bid(campaign.view.empire.colonies[0].system, 250))
    text, data = "\n".join(report_text(campaign)), json.loads(json.dumps(report_json(campaign)))
    assert "Food: 0.300." in text and "Sell smithore above 40 at 0.20 or more." in text
    assert "you bid 2.5." in text
    assert (data["prices"]["food"]["asks"], data["auctions"][0]["bid"]) == (0.324, 2.5)
    assert data["standing_orders"]["smithore"]["least_price"] == 0.2


def test_a_chart_ends_each_series_at_its_level_on_the_last_turn():
    canvas = Canvas.blank(30, 8)
    line_chart(canvas, [Series(range(21), "red"), Series([9, 0], "blue")], 30, guides=[Guide(10, "half")])
    rows = canvas.lines()
    assert rows[0].startswith("20") and rows[0].endswith("●")
    assert rows[5].startswith(" 0") and rows[5].endswith("●")
    assert rows[7].split() == ["10", "20", "30"] and "half" in "".join(rows)


async def test_a_standing_order_that_causes_a_shortage_is_blamed_before_and_after():
    game = SetStandingOrder("energy", StandingOrder(sell_above=0)).apply(fresh(), 0)
    async with playing(game) as player:
        await player.press("7")
        player.find("A standing order sells energy that you need")
        await player.press("n", "y", "0", "t", "slash", *"ran")
        player.find("Energy ran out, after a standing order sold")

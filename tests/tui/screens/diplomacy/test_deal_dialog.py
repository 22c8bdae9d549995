"""The deal table: offers, counter-offers, demands and terms of peace."""

import pytest

from engine.base.amounts import UNIT
from engine.rules.minds import Layer
from engine.state.deals import Item, ItemKind, Offer, Terms
from engine.state.relations import Bargain, Treaty
from tests.builders.met_rivals import changed, pair, partners, related, stocked
from tests.builders.playing import playing, row_with

ARMISTICE = Item(ItemKind.TREATY, treaty=Treaty.ARMISTICE)


def credits(units):
    return Item(ItemKind.CREDITS, units * UNIT)


async def test_a_low_offer_gets_a_counter_offer_that_can_be_accepted():
    async with playing(partners(50)) as player:
        await player.press("9", "d", "tab", "plus", "slash", *"food", "enter", "1", "0")
        player.find("They would refuse")
        await player.press("enter")
        player.find("Their terms: You give 3 credits. You get 10 food.")
        await player.press("a")
        assert player.empire.stock == {"credits": 9700, "food": 11_000} and "You give" not in player.text


@pytest.mark.parametrize(("buyer", "ware", "most"), [(1, "Food", "30"), (0, "Credits", "5")])
async def test_an_offer_too_big_to_meet_is_countered_with_what_you_have(buyer, ware, most):
    game = related(
        None, 0, 1, 30, Treaty.TRADE, deal=Offer(1, Bargain(buyer, "food", 100, 2000).terms_for(1))
    )
    async with playing(stocked(game, 0, credits=5, food=30)) as player:
        await player.press("9")
        player.find("You have only")
        await player.click("Counter at the table")
        assert [ware, "[-]", most, "[+]"] in [line[4:39].split() for line in player.lines]


async def test_the_figures_of_a_deal_can_be_typed():
    async with playing(partners(50)) as player:
        await player.press("9", "d", "7", "full_stop", "full_stop", "2", "9", "backspace", "5")
        assert "7.25" in row_with(player, "[-]")
        await player.press("up", "9", "9", "9")
        assert "100" in row_with(player, "[-]")  # all that the player has


async def test_a_treaty_with_no_chance_is_bought_by_mouse_and_the_store_keeps_its_governor():
    game = changed(stocked(related(tension=40), 0, credits=500), 0, governed=frozenset({Layer.STORE}))
    async with playing(game) as player:
        await player.press("9")
        await player.click("× Trade")
        await player.click("What would you want for this?")
        player.find("They would accept")
        await player.click("[-]")
        player.find("They would refuse")
        await player.click("[+]")
        await player.click("enter Offer")
        assert pair(player.campaign.game).treaties == {Treaty.TRADE}
        assert player.empire.stock["credits"] < 500 * UNIT and Layer.STORE in player.empire.governed


async def test_their_demand_is_met_from_the_page():
    game = related(deal=Offer(1, Terms(takes=(credits(20),)), demand=True))
    async with playing(stocked(game, 0, credits=50)) as player:
        await player.press("9")
        player.find("You give 20 credits.")
        await player.click("Give in")
        assert player.empire.stock["credits"] == 30 * UNIT


async def test_an_equal_refuses_a_demand_and_the_tension_rises():
    game = stocked(related(), 1, credits=500)
    async with playing(game) as player:
        await player.press("9", "d", "d", "tab", "5")
        player.find("They do not fear you enough")
        await player.press("enter")
        assert pair(player.campaign.game).tension == 30 + game.rules.deals.demands.tension


async def test_terms_of_peace_open_on_the_table_and_end_the_war():
    game = related(tension=100, war=True, deal=Offer(1, Terms((ARMISTICE,), (credits(20),))))
    async with playing(stocked(game, 0, credits=50)) as player:
        await player.press("9")
        await player.click("Sue for peace")
        player.find("Peace with")
        player.find("These are their own terms")
        await player.press("enter")
        assert not pair(player.campaign.game).war and player.empire.stock["credits"] == 30 * UNIT

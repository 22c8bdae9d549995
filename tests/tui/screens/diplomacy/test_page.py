"""The Diplomacy page, by key and by mouse."""

import pytest

from engine.state.relations import Bargain, Treaty
from tests.builders.met_rivals import changed, courting, pair, partners, related, stocked
from tests.builders.playing import playing
from tests.builders.states import empire
from tests.builders.wars import with_fleets


async def test_with_no_contact_the_page_says_how_to_find_some():
    async with playing() as player:
        await player.press("9", "p", "w", "down")
        player.find("Send Scouts")


async def test_an_offer_is_accepted_and_war_takes_a_broken_treaty_and_two_confirmations():
    async with playing(related(offer=Treaty.NON_AGGRESSION)) as player:
        await player.press("9")
        await player.click("Accept the offer")
        player.find("in force")
        await player.click("Declare war")
        player.find("Break the treaty first")
        await player.press("b", "enter", "w", "escape")
        assert (pair(player.campaign.game).tension, pair(player.campaign.game).war) == (55, False)
        await player.press("w", "enter")
        player.find("An Armistice must come first")


async def test_a_gift_raises_the_chance_and_a_proposal_is_answered_at_once():
    async with playing(related()) as player:
        await player.press("9", "g", "down", "enter")
        player.find("32%")
        await player.press("p", "enter")
        player.find("One proposal a turn")


async def test_a_low_offer_gets_a_counter_offer_that_can_be_accepted():
    async with playing(partners(50)) as player:
        await player.press("9", "d", "end", "H", "enter")
        player.find("offers to sell 10 food for 3 credits")
        await player.press("a")
        assert player.empire.stock == {"credits": 9700, "food": 11_000} and "Their answer" not in player.text


async def test_natives_are_courted_with_gifts():
    async with playing(courting()[0], size=(120, 36)) as player:
        await player.press("9", "g", "end", "enter")
        player.find("Chance that they join 10%")


async def test_a_beaten_empire_may_capitulate():
    game = related(tension=100, war=True)
    game = changed(
        game,
        0,
        home=game.empires[1].home,
        explored=empire(game).explored | {game.empires[1].home},
        peak_census=99,
    )
    async with playing(with_fleets(game)) as player:
        await player.press("9", "c", "enter")
        assert not player.empire.colonies


async def test_the_offer_of_an_alliance_says_what_a_share_in_victory_takes():
    async with playing(related(tension=10)) as player:
        await player.press("9", "p", "end")
        player.find("50% of the other's Census")


async def test_the_key_of_a_refused_action_says_why():
    async with playing(related(None, 0, 1, 30, Treaty.NON_AGGRESSION)) as player:
        await player.press("9", "w")
        player.find("Break the treaty first")


async def test_what_each_treaty_gives_is_whole_on_a_small_screen():
    async with playing(related(None, 0, 1, 30)) as player:
        await player.press("9")
        player.find("Convoys in their systems, and deals in goods.")
        assert "…" not in player.text


@pytest.mark.quick
async def test_natives_trade_for_their_utilized_productivity_in_whole_credits():
    game, colony = courting()
    async with playing(game, size=(120, 36)) as player:
        await player.press("9")
        row = player.lines[player.find("Census  Trade")[1] + 1].split()
        assert f"{colony.census} {min(colony.census, colony.productivity)}" in " ".join(row)
        assert "1 credits" not in player.text


async def test_a_click_on_a_treaty_that_they_offer_signs_it():
    async with playing(related(offer=Treaty.NON_AGGRESSION), size=(120, 36)) as player:
        await player.press("9")
        await player.click("They offer it")
        assert Treaty.NON_AGGRESSION in pair(player.campaign.game).treaties


@pytest.mark.parametrize(
    ("buyer", "verb"), [(1, "Sell 30 food for 6 credits"), (0, "Buy 25 food for 5 credits")]
)
async def test_an_offer_too_big_to_meet_is_countered_with_what_you_have_at_their_price(buyer, verb):
    game = related(None, 0, 1, 30, Treaty.TRADE, bargain=Bargain(buyer, "food", 100, 2000))
    async with playing(stocked(game, 0, credits=5, food=30)) as player:
        await player.press("9")
        player.find("Deal in goods to counter")
        await player.press("d")
        player.find(verb)
        player.find("100 food for 20 credits. You have only")


async def test_the_figures_of_a_deal_can_be_typed():
    async with playing(partners(50)) as player:
        await player.press("9", "d")
        await player.click("Units")
        await player.press("2", "5", "down", "7", "full_stop", "full_stop", "2", "9", "backspace", "5")
        player.find("Buy 25 food for 7.25 credits")


async def test_a_tall_window_shows_every_empire_at_a_glance_and_a_click_picks_one():
    game = related(related(None, 0, 1, 30, Treaty.TRADE), 0, 2, 70)
    async with playing(game, size=(120, 36)) as player:
        await player.press("9")
        top = player.find("At a glance")[1]
        cards = [line[:30] for line in player.lines[top + 1 : top + 8]]
        assert "civil" in cards[1] and "Trade" in cards[2]
        assert "hostile" in cards[5] and "No treaties" in cards[6]
        await player.click("No treaties")
        player.find("Tension 70")


async def test_in_ascii_a_refused_action_is_not_marked_with_a_key():
    async with playing(related()) as player:
        player.app.change_settings(ascii="on")
        await player.press("9")
        player.find("- Break a treaty")

"""The Diplomacy page, by key and by mouse."""

import pytest

from engine.base.amounts import UNIT
from engine.diplomacy.treaty_chances import limit
from engine.state.bonds import with_coalition, with_politics
from engine.state.memory import Ultimatum, Want
from engine.state.politics import Bond, Call, Coalition
from engine.state.relations import Rebuff, Treaty
from tests.builders.large_war import at_war
from tests.builders.met_rivals import changed, courting, pair, related, stocked
from tests.builders.playing import playing, row_with
from tests.builders.politics import court
from tests.builders.states import empire, settled, view
from tests.builders.wars import with_fleets
from tui.look.inks import Ink
from tui.screens.diplomacy.bonds import bond_rows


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
        assert pair(player.campaign.game).war
        player.find("At war since turn 1. You began it")


async def test_a_gift_raises_the_chance_and_a_proposal_is_answered_at_once():
    async with playing(related()) as player:
        await player.press("9", "g", "down", "enter")
        player.find("33%")  # 60, less a Tension of 28, and 1 for the memory of the gift
        await player.press("p", "enter")
        player.find("One proposal a turn")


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
        player.find(f"{player.campaign.view.rules.victory.partner}% of the other's Census")


async def test_the_key_of_a_refused_action_says_why():
    async with playing(related(None, 0, 1, 30, Treaty.NON_AGGRESSION)) as player:
        await player.press("9", "w")
        player.find("Break the treaty first")


async def test_war_is_declared_over_the_weightiest_grievance_with_one_question():
    game = at_war(war=False)
    game = settled(game, view(game).chart.neighbours[game.empires[1].home][0])
    async with playing(game) as player:
        await player.press("9", "w")
        player.find("You fight over the border at")
        await player.press("enter")
        assert pair(player.campaign.game).war


async def test_what_each_treaty_gives_is_whole_on_a_small_screen():
    async with playing(related(None, 0, 1, 30)) as player:
        await player.press("9", "tab")
        player.find("Convoys in their systems, and deals in goods.")
        assert "…" not in player.text


@pytest.mark.quick
async def test_natives_trade_for_their_utilized_productivity_in_whole_credits():
    game, colony = courting()
    async with playing(game, size=(120, 36)) as player:
        await player.press("9")
        assert "1 credits" not in player.text
        await player.click("Dossier")
        row = player.lines[player.find("Census  Trade")[1] + 1].split()
        assert f"{colony.census} {min(colony.census, colony.productivity)}" in " ".join(row)


async def test_a_click_on_a_treaty_that_they_offer_signs_it():
    async with playing(related(offer=Treaty.NON_AGGRESSION), size=(120, 36)) as player:
        await player.press("9")
        player.find("! Non-aggression")  # it waits for an answer, and is not refused
        await player.click("They offer it")
        assert Treaty.NON_AGGRESSION in pair(player.campaign.game).treaties


async def test_a_tall_window_shows_every_empire_at_a_glance_and_a_click_picks_one():
    game = related(related(None, 0, 1, 30, Treaty.TRADE), 0, 2, 70)
    async with playing(game, size=(120, 36)) as player:
        await player.press("9")
        top = player.find("At a glance")[1]
        assert [line[3:29].split() for line in player.lines[top + 2 : top + 5]] == [
            ["╲", "$", "trade", "·"],
            ["$", "trade", "╲"],
            ["·", "╲"],
        ]
        await player.click((4, top + 4))
        player.find("Tension 70")


async def test_in_ascii_a_refused_action_is_not_marked_with_a_key():
    async with playing(related()) as player:
        player.app.change_settings(ascii="on")
        await player.press("9")
        player.find("- Break a treaty")


async def test_the_contacts_are_filtered_and_the_selection_outlasts_the_filter():
    game = related(related(), 0, 2, 100, war=True)
    friend, enemy = (game.empires[seat].name for seat in (1, 2))
    async with playing(game) as player:
        await player.press("9", "slash", *"at war")
        assert [party.name for party in player.page.listed] == [enemy]
        await player.press("z")
        player.find("Nothing matches")
        await player.press("backspace", "escape", "escape")
        assert [party.name for party in player.page.listed] == [friend, enemy]
        assert player.page.party.name == enemy


async def test_the_web_shows_the_wars_and_treaties_of_others_in_signs_and_in_words():
    game = related(related(court(8, 8, 8, 8), 1, 2, 100, war=True), 2, 3, 10, Treaty.ALLIANCE)
    names = [each.name for each in game.empires]
    async with playing(game) as player:
        await player.press("9", "shift+tab", "shift+tab")
        assert row_with(player, names[2])[25:-1].split() == ["·", "X", "war", "╲", "#", "allies"]
        await player.click(names[2])
        player.find(f"At war with {names[1]}.")
        player.find(f"Allied with {names[3]}.")


async def test_a_call_to_arms_is_confirmed_before_it_becomes_a_war():
    game = related(related(court(8, 8, 8), 1, 2, 100, war=True), 0, 2, 10, Treaty.ALLIANCE)
    async with playing(with_politics(game, calls=(Call(2, 1, Bond.ALLIANCE),))) as player:
        await player.press("9", "a", "escape")
        assert not pair(player.campaign.game).war
        await player.click(f"a Fight {game.empires[1].name}")
        await player.press("enter")
        assert pair(player.campaign.game).war


@pytest.mark.parametrize("size", [(80, 24), (120, 36)])
async def test_a_long_refusal_goes_under_the_treatys_name_and_does_not_break_it(size):
    game = with_coalition(court(8, 8, 8), Coalition(0, (1, 2), 1))
    async with playing(game, size=size) as player:
        await player.press("9")
        player.find("× Non-aggression")
        player.find("The coalition's embargo forbids it")


def test_a_coalition_against_you_is_not_coloured_as_good_news():
    game = with_coalition(court(8, 8, 8), Coalition(0, (1, 2), 1))
    (row,) = bond_rows(view(game), pair(game))
    assert "against you" in row.words.text and row.words.ink is Ink.BAD


async def test_a_warning_is_heeded_by_paying():
    warned = related(ultimatums=(Ultimatum(1, Want.PAY, 40 * UNIT, 3),))
    async with playing(stocked(warned, 0, credits=100)) as player:
        await player.press("9")
        await player.click("Pay 40 credits")
        assert player.empire.stock["credits"] == 60 * UNIT
        player.find("They owe you peace")


async def test_the_dossier_names_a_rivals_own_rule_and_weakness():
    async with playing(changed(related(), 1, race="sarn"), size=(120, 36)) as player:
        await player.press("9")
        await player.click("Dossier")
        player.find("Finders keepers. A battle won in space pays 75%")
        player.find("No walls. Levels of defences -50%")


async def test_when_no_treaty_can_be_proposed_the_reason_is_about_one_that_is_unsigned():
    async with playing(related(None, 0, 1, 50, Treaty.NON_AGGRESSION)) as player:
        await player.press("9", "p")
        most = limit(player.campaign.view.rules, Treaty.TRADE)
        assert f"Tension must be {most} or less" in player.lines[-1]


async def test_a_refusal_says_how_long_it_stands_and_is_not_asked_again():
    async with playing(related(rebuffs=(Rebuff(Treaty.NON_AGGRESSION, 30, 7),))) as player:
        await player.press("9")
        player.find("Refused until turn 8")
        await player.press("p")
        await player.click("Non-aggression")
        assert not player.campaign.view.relations[0].proposed

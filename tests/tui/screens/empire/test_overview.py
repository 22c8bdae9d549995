"""The Overview tab of the Empire page."""

from contextlib import closing

from engine.base.records import Frozen, replace
from engine.orders.governors import SetBudget
from engine.rules.commons import Commons
from engine.rules.minds import COLONY_LAYERS
from engine.state.victory import Measure
from saves import folder
from saves.open_campaign import OpenCampaign
from tests.builders.playing import playing, row_with
from tests.builders.shortages import starving
from tests.builders.states import fresh, settled, with_colony, with_empire
from tests.builders.wars import besieged, with_rival
from tui.screens.empire.recap import recap
from tui.session import Session


def at_war(rivals=1):
    """The player has seven colonies, of which that in system 4 is blockaded. Every rival is ahead."""
    game = fresh()
    for seat in range(1, rivals + 1):
        game = with_rival(game, (10 + seat,), war=seat == rivals)
        scores = Frozen({Measure.SCORE: f"100 {3000 - 100 * seat}"})
        game = game.with_empire(replace(game.empires[seat], history=scores))
    for system in range(1, 7):
        game = settled(game, system, system)
    return replace(with_empire(besieged(game, 4), history=Frozen({Measure.SCORE: "90 99"})), turn=45)


def name(player, system):
    return player.campaign.view.chart.systems[system].name


def colony_rows(player):
    return [line for line in player.lines if "[ ]" in line or "[x]" in line]


async def test_a_loaded_war_with_five_rivals_fits_the_smallest_window():
    async with playing(at_war(5), loaded=True) as player:
        assert (
            "Turn 45/120" in player.lines[0] and "You left off on turn 45, at war with Rival 5" in player.text
        )
        assert "2900" in row_with(player, "1 ◆ Rival 1") and "AT WAR" in row_with(player, "5 ♠ Rival 5")
        assert "You are 6th of 6" in player.text and "6 ⌂ You" in player.text
        rows = colony_rows(player)
        assert len(rows) >= 5 and name(player, 4) in rows[0]
        await player.press("1", "0")
        assert "left off" not in player.text and all(f"Rival {seat}" in player.text for seat in range(1, 6))


def test_the_recap_tells_once_of_all_the_orders_that_the_journal_brought_back():
    with closing(OpenCampaign(path := folder.create(fresh()))) as killed:
        for percent in (10, 20, 30):
            killed.give(SetBudget(percent))
    with closing(OpenCampaign(path)) as resumed:
        assert recap(Session(resumed))[0] == "You left off on turn 1, at peace, with your orders in place."


async def test_a_campaign_with_no_turn_ended_opens_on_the_galaxy():
    async with playing(loaded=True) as player:
        assert player.page.TITLE == "Galaxy"


async def test_a_famine_leads_the_stocks_the_needs_and_the_table():
    async with playing(starving(fresh()), size=(120, 36)) as player:
        await player.press("0")
        assert "food" in row_with(player, "Short now:") and "SHORT" in row_with(player, "Food     ")
        assert "will starve" in row_with(player, "▸") and "hungry" in colony_rows(player)[1]
        await player.press("enter")
        assert player.page.TITLE != "Empire"


async def test_enter_or_a_click_goes_to_a_rival_a_stock_or_a_colony():
    async with playing(at_war(), loaded=True) as player:
        await player.press("left", "left", "enter")
        assert player.page.TITLE == "Diplomacy"
        await player.press("escape")
        await player.click("Smithore")
        assert player.page.TITLE == "Store" and "▸" in row_with(player, "Smithore")
        await player.press("escape")
        await player.click(f"] {name(player, 6)}"[2:])
        assert (player.page.TITLE, player.page.session.system) == ("System", 6)


async def test_colonies_are_sorted_filtered_marked_and_given_orders_together():
    game = with_colony(at_war(), 5, commons=Commons.SHORT)
    async with playing(game, loaded=True) as player:
        await player.press("c")
        assert name(player, 0) in colony_rows(player)[0]
        await player.press("down", "space", "down", "space", "f", "3", "g", "1")
        changed = [c.system for c in player.empire.colonies if c.commons is Commons.FEAST]
        assert changed == [c.system for c in player.empire.colonies if c.governed == COLONY_LAYERS] == [5, 6]
        await player.press("b", "enter")
        assert [c.system for c in player.empire.colonies if c.queue or c.sites[0].queue] == [5, 6]
        await player.press("u")
        assert not any(c.queue or c.sites[0].queue for c in player.empire.colonies)
        await player.press("slash", *"bloc", "escape", "a")
        assert len(colony_rows(player)) == 1 and "1 of 7 marked" in player.text

import pytest

from engine.base.records import Frozen, replace
from engine.orders.sliders import SetShare
from tests.builders.playing import playing, row_with
from tests.builders.states import fresh
from tui.widgets.top_bar import TopBar


def shares(player):
    return dict(player.empire.colonies[0].shares)


async def test_commerce_has_focus_on_entry_and_the_arrows_move_it():
    async with playing() as player:
        await player.press("4")
        assert "25%" in row_with(player, "▸ Commerce")
        await player.press("right", "right", "right", "right", "left")
        assert "28%" in row_with(player, "▸ Commerce")
        assert sorted(shares(player).values()) == [24, 24, 24, 28]
        await player.press("left", "left", "left")
        assert set(shares(player).values()) == {25}


async def test_a_locked_slider_holds_and_the_others_stop_at_what_it_leaves():
    async with playing() as player:
        await player.press("4", "space", "right")
        assert "Commerce is locked." in player.text
        await player.press("down", "L", "end")
        assert shares(player) == {"commerce": 25, "industry": 75, "research": 0, "agriculture": 0}
        await player.click("[■]")
        assert not player.empire.colonies[0].locks


async def test_a_drag_shows_each_step_and_is_undone_as_one():
    async with playing() as player:
        await player.press("4")
        x, y = player.find("●")
        await player.drag((x, y), (x + 3, y), (78, y), release=False)
        assert "100%" in row_with(player, "Commerce")
        await player.pilot.mouse_up(offset=(78, y))
        await player.press("u")
        assert set(shares(player).values()) == {25}
        assert player.campaign.before is None


async def test_a_click_on_the_track_moves_the_knob_there_and_one_on_the_knob_does_not():
    async with playing() as player:
        await player.press("4", "right")
        x, y = player.find("●")
        await player.click((x, y))
        assert shares(player)["commerce"] == 26
        await player.click((x + 8, y))
        assert player.find("●") == (x + 8, y)


async def test_a_shortage_shows_beside_the_region_and_in_the_change():
    # Output 24 at factor 2 needs 48 × 0.4 = 19.2 smithore, and at factor 1 needs 9.6.
    game = fresh()
    empire = game.empires[0]
    stock = Frozen({**empire.stock, "smithore": 960, "energy": 10_000})
    async with playing(game.with_empire(replace(empire, stock=stock))) as player:
        await player.press("4", "down", "end")
        assert "24.0 of 48.0  ! 50%: smithore" in row_with(player, "▸ Industry")
        assert "100% → 50%" in player.text
        assert "!50%" in row_with(player, "19.2")


async def test_a_change_names_the_project_that_it_delays():
    async with playing() as player:
        await player.press("3", "a", "enter", "4", "home")
        await player.app.workers.wait_for_complete()
        await player.pilot.pause()
        assert "→" in row_with(player, "Productivity")


async def test_the_ledger_is_a_tab_and_also_alongside_when_there_is_room():
    async with playing() as player:
        await player.press("4")
        assert "In stock" not in player.text
        await player.click("Ledger")
        await player.press("right")
        assert "30.00" in row_with(player, "In stock")
        assert "50% of leftovers spoil" in player.text
        assert shares(player)["commerce"] == 25
        await player.press("t", "t")
        await player.pilot.resize_terminal(120, 36)
        await player.pilot.pause()
        assert "In stock" in player.text
        assert "▸ Commerce" in player.text


async def test_any_number_of_resources_and_regions_can_be_reached():
    rules = fresh().rules
    goods = {f"good{n}": replace(rules.resources["food"], name=f"Good {n}") for n in range(12)}
    regions = {
        key: replace(rules.regions["commerce"], name=f"Guild {n}", needs=Frozen({key: 1}))
        for n, key in enumerate(goods)
    }
    rules = replace(
        rules, resources=Frozen({**rules.resources, **goods}), regions=Frozen({**rules.regions, **regions})
    )
    async with playing(fresh(1, rules)) as player:
        await player.press("4", *["down"] * 15, *["pagedown"] * 8)
        assert "▸ Guild 11" in player.text
        assert "│ Good 11" in player.text
        await player.press("t", *["right"] * 18)
        assert "Good 11" in player.lines[player.find("In stock")[1] - 1]


@pytest.mark.parametrize("key", ["x", "1"])
async def test_a_key_ends_a_drag(key):
    async with playing() as player:
        await player.press("4")
        x, y = player.find("●")
        await player.drag((x, y), (x + 3, y), release=False)
        dragged = dict(shares(player))
        await player.press(key)
        assert player.app.mouse_captured is None
        await player.pilot.mouse_up(offset=(x + 3, y))
        await player.press("escape")
        await player.pilot.hover(offset=(x + 9, y))
        assert player.page.TITLE == "Economy" and dict(shares(player)) == dragged


async def test_an_order_reaches_the_top_bar_in_the_same_frame_as_the_page():
    def top_bar():
        return "".join(player.app.screen.query_one(TopBar).canvas.painting.glyphs[0])

    async with playing() as player:
        await player.press("4")
        before = top_bar()
        player.page.give(SetShare(player.empire.home, "commerce", 100))
        at_once = top_bar()
        await player.wait_for_threads()
        assert before != at_once == top_bar()

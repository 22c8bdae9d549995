"""How a panel repaints itself and follows the mouse."""

from textual.geometry import Region

from tests.builders.bare_app import Kit, Page


async def test_only_changed_rows_are_rendered_again():
    async with Kit().run_test() as pilot:
        await pilot.pause()
        page, compositor = pilot.app.query_one(Page), pilot.app.screen._compositor
        page.action_step()
        compositor.update_widgets({page})
        assert compositor._dirty_regions == {Region(0, 1, 80, 1)}


async def test_a_drag_follows_the_mouse_out_of_its_panel():
    async with Kit().run_test() as pilot:
        await pilot.mouse_down(offset=(11, 5))
        await pilot.hover(offset=(3, 23))
        await pilot.mouse_up(offset=(3, 23))
        assert pilot.app.query_one(Page).drags == [("start", 1, 0), ("move", -7, 18), ("end", -7, 18)]

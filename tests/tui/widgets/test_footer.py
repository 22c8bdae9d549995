"""The footer's messages and keys."""

from tests.builders.bare_app import Kit, Page
from tui.widgets.footer import KeyFooter


async def test_a_message_lasts_until_the_next_key_and_footer_keys_are_clickable():
    async with Kit().run_test() as pilot:
        footer = pilot.app.query_one(KeyFooter)
        pilot.app.screen.say("Refused")
        assert "Refused" in footer.canvas.lines()[0]
        await pilot.press("l")
        assert "→ step" in footer.canvas.lines()[0]
        await pilot.click(offset=(3, 23))
        await pilot.pause()
        assert pilot.app.query_one(Page).count == 2

"""The hand of discoveries on the Research tab."""

from tests.builders.playing import playing
from tests.builders.states import dealt, fresh, studied, with_plenty


async def test_a_card_is_picked_by_keys_or_mouse_and_once_known_leads_to_its_page():
    game = dealt(with_plenty(studied(fresh(), "deep_boring")), "crawlers", "agronomy", "photonics")
    async with playing(game) as player:
        await player.press("3", "shift+tab")
        player.find("MULEs on food: 4 of")
        await player.click("+ Pick ·")
        assert [project.plan.what for project in player.empire.queue] == ["agronomy"]
        await player.press("left", "enter")
        player.find("You have picked Agronomy")
        await player.press("down", "c", "right", "left", "enter")
        assert [project.plan.what for project in player.empire.queue] == ["photonics"]
        await player.press("end")
        player.find("use it on Surface")
        await player.press("enter")
        player.find("[5 Surf")

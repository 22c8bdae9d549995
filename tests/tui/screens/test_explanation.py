"""Any figure on the screen opens into its parts."""

from engine.orders.projects import AddProject
from engine.projects.queue_listings import offers
from engine.state.projects import Queue
from tests.builders.playing import playing
from tests.builders.states import empire, fresh, give, view, with_plenty
from tests.builders.wars import with_besieged_colony


async def test_x_traces_a_slowed_region_to_the_scarce_stock():
    async with playing(with_plenty(fresh(), smithore=1)) as player:
        await player.press("4", "down", "x")
        assert "held back by smithore" in player.text
        assert "In stock" in player.text
        sheet = player.app.screen.sheet
        await player.pilot.click(sheet, offset=(10, player.find("Smithore need met")[1] - sheet.region.y))
        await player.press()
        assert "In stock" not in player.text
        await player.press("right")
        assert "In stock" in player.text


async def test_a_right_click_explains_a_stock_in_the_top_bar():
    async with playing() as player:
        await player.pilot.click(offset=player.find("Food"), button=3)
        await player.press()
        assert "Food: closing" in player.text
        assert "Eaten" in player.text


async def test_the_keyboard_reaches_every_other_figure():
    async with playing() as player:
        await player.press("4", "x", "tab")
        assert "Industry at" in player.text
        await player.press("x", "end", "enter")
        assert "Crystite: closing" in player.text


async def test_a_blockaded_colony_shows_its_own_supply():
    async with playing(with_besieged_colony(fresh())) as player:
        await player.press("4")
        assert "Blockaded" not in player.text
        await player.press("]")
        assert "Blockaded: this colony" in player.text and ", blockaded ─" in player.text


async def test_hunger_is_shown_before_the_turn_ends():
    async with playing(with_plenty(fresh(), food=0)) as player:
        await player.press("4")
        assert "Warnings" in player.text
        assert "starve" in player.text


async def test_x_explains_the_selected_project():
    game = fresh()
    queue = Queue(empire(game).home)
    offer = next(offer for offer in offers(view(game), queue) if not offer.obstacle)
    async with playing(give(game, AddProject(queue, offer.plan))) as player:
        await player.press("3", "x")
        assert f"for {offer.name}" in player.text

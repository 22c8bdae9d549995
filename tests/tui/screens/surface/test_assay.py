"""The assay overlay, as it is played."""

from engine.base.records import replace
from engine.rules.surface import Blooms
from tests.builders.playing import playing, row_with
from tests.builders.states import grid, with_site
from tests.builders.surface_page import homestead, label, spot


def prospected(**changes):
    """One bloom, and Medium in a corner: it lies on square 1 or square 9."""
    return with_site(homestead(), **{"blooms": Blooms(1, 3), "readings": grid("?", **{"2": [0]}), **changes})


async def test_the_overlay_shows_levels_chances_and_the_best_plot():
    async with playing(prospected()) as player:
        await player.press("5", "O")
        assert [label(player, square) for square in (0, 1, 9, 10)] == ["Med", "50%", "50%", "0%"]
        await player.press("g")
        assert label(player, player.page.square).startswith("★")
        assert "★ Assay tells most" in player.text
        assert "hardest to foresee" in player.lines[-1]


async def test_large_tiles_add_the_expected_level():
    async with playing(prospected(), size=(120, 36)) as player:
        await player.press("5", "O")
        assert "50% 2.0" in player.text  # High or Low
        assert "expected level" in player.text


async def test_the_side_panel_explains_the_odds_by_level():
    async with playing(prospected()) as player:
        await player.press("5", "O")
        await player.click(spot(player, 1))
        assert row_with(player, "Expected level").rstrip(" │").endswith("2.0")
        await player.press("x")
        assert "50%" in row_with(player, "Low")


async def test_a_click_goes_to_the_best_plot_and_lays_the_overlay():
    async with playing(homestead()) as player:
        await player.press("5", "h", "h")
        await player.click("Go to best assay")
        # With 11 points in reach the four readings are most even. High is 1 - (44/45) ** 4.
        assert (player.page.square, label(player, 10)) == (10, "★8%")


async def test_with_nothing_to_learn_the_key_says_so():
    async with playing(prospected(readings=grid("?", **{"3": [0]}))) as player:
        await player.press("5", "g")
        assert "No further assay" in player.lines[-1]


async def test_an_unassayed_deposit_changes_nothing_on_the_overlay():
    rich, screens = prospected(), []
    for game in (rich, replace(rich, deposits=(replace(rich.deposits[0], crystite=grid("0")),))):
        async with playing(game, size=(120, 36)) as player:
            await player.press("5", "g")
            screens.append(player.app.screen._compositor.render_strips())
    assert screens[0] == screens[1]

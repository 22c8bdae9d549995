"""The assay overlay, as it is played."""

import pytest

from engine.base.records import replace
from engine.rules.surface import Blooms
from engine.surface.grid import LEVELS
from tests.builders.playing import playing, row_with
from tests.builders.states import grid, home, view, with_site
from tests.builders.surface_page import WEST, homestead, label, spot
from tui.look import Depth, Look
from tui.look.styles import cell_style
from tui.screens.surface.land import Land
from tui.screens.surface.tiles import paint_heat_tile
from tui.text.ascii import in_ascii
from tui.widgets.canvas import Canvas


def prospected(**changes):
    """One bloom, and Medium in a corner: it lies on square 1 or square 9."""
    return with_site(homestead(), **{"blooms": Blooms(1, 3), "readings": grid("?", **{"2": [0]}), **changes})


async def test_the_overlay_labels_only_readings_promising_plots_and_the_best_plot():
    async with playing(prospected()) as player:
        await player.press("5", "O")
        # Squares 1 and 9 are High or Low. Square 10 is a step from both, and 44 is out of their reach.
        labels = [label(player, square).lstrip("★").rstrip("?") for square in (0, 1, 9, 10, 44)]
        assert labels == ["Med", "2.0", "2.0", "Med", ""]
        await player.press("g")
        assert label(player, player.page.square).startswith("★")
        assert "★ Assay tells most" in player.text
        assert "hardest to foresee" in player.lines[-1]


async def test_a_mule_keeps_its_yield_and_the_terrain_its_badge_under_the_overlay():
    async with playing(prospected(plots=grid(".", E=[WEST], F=[4]))) as player:
        await player.press("5", "O")
        assert (label(player, WEST), label(player, 4)) == ("3", "4")  # energy on plains, food on the river
        assert player.text.count("≈≈") == 4 and player.text.count("▲3") == 2


def heat_of(game, square, look):
    """The glyph and the paper in the middle of a plot."""
    seen, tile = view(game), Canvas.blank(6, 3, look=look)
    paint_heat_tile(tile, Land(seen, seen.at(home(game)), home(game).sites[0]), square, None, False)
    glyph = tile.lines()[1][2]
    style = cell_style(look, tile.painting.pens[1][2][0], tile.painting.papers[1][2])
    return (in_ascii(glyph) if look.ascii else glyph), style.bgcolor


@pytest.mark.parametrize("look", [*(Look(depth=depth) for depth in Depth), Look(ascii=True)])
def test_every_level_has_its_own_heat_on_any_terminal(look):
    game = prospected(blooms=Blooms(1, 4), readings=grid("?", **{"4": [0]}))
    assert len({heat_of(game, square, look) for square in (0, 1, 2, 3, 5)}) == len(LEVELS)


async def test_the_side_panel_explains_the_odds_by_level():
    async with playing(prospected()) as player:
        await player.press("5", "O")
        await player.click(spot(player, 1))
        assert row_with(player, "Expected level").rstrip(" │").endswith("2.0")
        await player.press("x")
        assert "50%" in row_with(player, "Low")


async def test_a_click_goes_to_the_best_plot():
    async with playing(homestead()) as player:
        await player.press("5", "h", "h", "O")
        await player.click("Go to best assay")
        # With 11 points in reach the four readings are most even. A bloom counts within 0, 1 and 2 steps.
        expected = sum(1 - (1 - points / 45) ** 4 for points in (1, 5, 11))
        assert (player.page.square, label(player, 10)) == (10, f"★{expected:.1f}")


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

"""The Surface page, played by key and by mouse on a map laid out by hand."""

from operator import mul
from types import SimpleNamespace

import pytest

from engine.base.records import Frozen, replace
from engine.colonies.lean_seasons import LeanSeason
from engine.rules.effects import Effects
from engine.state.sources import Source
from engine.surface.grid import STORE, marked
from saves.player_files import scenario_game
from tests.builders.playing import playing, row_with
from tests.builders.states import fresh, grid, view
from tests.builders.surface_page import WEST, homestead, label, site, spot
from tui.look import Look
from tui.look.themes import THEMES
from tui.screens.surface.land import Land
from tui.screens.surface.summary import paint_output
from tui.screens.surface.tiles import cursor_ink, tiles
from tui.widgets.canvas import Canvas
from tui.widgets.surface_art import SOIL, Patch, art_of

RIVER = STORE - 9


async def test_keys_assay_a_plot_and_place_a_mule_on_it():
    async with playing(homestead()) as player:
        await player.press("5", "h", "a")
        assert "Crystite: High" in player.lines[-1]
        assert label(player, WEST - 1) == "High"
        assert "18/24" in player.text  # two plains each way, and two ticks of work
        await player.press("enter", "c")
        assert site(player).plots[WEST - 1] == "C"
        assert label(player, WEST - 1) == "3"
        await player.press("u")
        assert site(player).plots[WEST - 1] == "."


async def test_the_mouse_claims_assays_places_and_refits():
    async with playing(homestead()) as player:
        await player.press("5")
        await player.click(spot(player, 11))
        assert "Mountain, 2 peaks" in player.text
        await player.click("c Claim")
        assert site(player).plots[11] == "o"
        await player.click("+ Smithore")
        assert label(player, 11) == "3"
        await player.click(spot(player, WEST))
        await player.click("a Assay")
        assert site(player).readings[WEST] == "3"
        await player.click(spot(player, 11), times=2)
        await player.click("f Food")
        await player.press("n")
        assert site(player).plots[11] == "F"


async def test_the_preview_counts_the_neighbours_gain():
    async with playing(homestead(marked("." * 45, WEST - 1, "E"))) as player:
        await player.press("5")
        assert row_with(player, "+ Energy").split()[-3:-1] == ["+5", "1.5"]  # 3, and 1 for each of the pair
        await player.press("o", "o")
        assert label(player, WEST) == "4"


async def test_a_refusal_is_given_in_the_engines_words_and_changes_nothing():
    async with playing(homestead()) as player:
        await player.press("5", "right", "up")
        before = player.campaign.game
        assert "a assay" not in player.lines[-1]
        await player.press("a")
        assert "nothing to assay" in player.lines[-1]
        await player.press("enter", "s")
        assert "river has none" in player.text
        assert player.campaign.game is before


async def test_a_job_beyond_the_time_left_shows_its_crew():
    async with playing(homestead(ticks_used=22)) as player:
        await player.press("5")
        assert "4 ticks; 2 left" in player.text
        assert "Done as turn 2 ends" in player.text  # 2 ticks are left today, and 2 are owed
        await player.press("enter", "e")
        assert label(player, WEST) == "»E4"


async def test_unassayed_crystite_is_marked_as_a_guess_until_it_is_mined():
    async with playing(homestead()) as player:
        await player.press("5", "enter", "c")
        assert label(player, WEST).endswith("?")
        await player.press("n", "5")
        assert label(player, WEST) == "3"


async def test_overlays_change_by_key_and_by_click():
    async with playing(homestead()) as player:
        await player.press("5", "o")
        assert (label(player, RIVER), label(player, WEST)) == ("4", "2")
        await player.click("Walk")
        assert (label(player, RIVER), label(player, WEST)) == ("6", "4")
        await player.press("o")
        assert (label(player, RIVER), label(player, WEST)) == ("×", "")


async def test_orders_go_to_the_planet_on_show():
    async with playing(homestead(planets=2)) as player:
        await player.press("5", "p", "c")
        assert (site(player, 0).plots[WEST], site(player, 1).plots[WEST]) == (".", "o")
        await player.click("planet 2 of 2")
        assert "planet 1 of 2" in player.text


@pytest.mark.parametrize("size", [(54, 15), (90, 27), (154, 41)])
def test_tiles_fit_their_room_without_overlapping(size):
    canvas = Canvas.blank(*size)
    areas = [tile.area for _, tile in tiles(canvas)]
    assert all(canvas.area.contains_region(area) and area.height >= 3 for area in areas)
    assert not any(a.overlaps(b) for n, a in enumerate(areas) for b in areas[:n])


def test_a_terrain_without_a_picture_is_drawn_with_its_letter():
    tile = Canvas.blank(6, 3)
    art_of("Z").sketch(tile, Patch(0, 6, 6, "Z" * 45), SOIL)
    assert "Z" in "".join(tile.lines())


async def test_a_tall_window_lists_the_planets_and_a_click_goes_to_one():
    async with playing(homestead(marked("." * 45, WEST, "E"), planets=2), size=(120, 46)) as player:
        await player.press("5")
        assert "1 E" in row_with(player, "▸ I ") and "Loses 3 energy" in player.text
        await player.click("II  Terrestrial")
        assert "planet 2 of 2" in player.text


async def test_no_word_is_cut_in_the_rows_that_the_guide_leaves():
    async with playing(scenario_game("first_campaign", "Test", 1)) as player:
        assert "1 Convoy" in player.text.partition("f next")[2]
        for key in "125":
            await player.press(key)
            assert "…" not in player.text
        assert "STORE" in player.text and "[Terrain] Food" in player.text and "+ Crystite" in player.text


async def test_a_previews_rows_add_up_to_it():
    async with playing(homestead(grid(".", E=[WEST - 1, 1])), size=(120, 36)) as player:
        await player.press("5")
        x, y = player.find("+ Energy")
        rows = [line[x:].strip(" │") for line in player.lines[y : y + 4]]
        # Plains 3, a neighbour 1 and a third MULE 1; the neighbour gains 2, and the far one 1.
        assert "+8" in rows[0] and rows[2:] == ["5 This plot", "3 Other MULEs' gains"]
        await player.press("enter", "down")
        assert "Other MULEs' gains: 3" in player.text


@pytest.mark.parametrize(("lean", "energy"), [(False, "4.5"), (True, "2.3")])
async def test_output_is_what_economy_counts_and_says_why_it_is_not_the_plots(lean, energy):
    game = homestead(marked("." * 45, WEST, "E"))
    rules, seen = game.rules, view(game)
    colony_view = replace(
        seen.at(seen.empire.colonies[0]),
        held_sources=(Source("Study", Effects(mules=Frozen({"energy": 50}))),),
    )
    seen = SimpleNamespace(turn=1, seasons=(LeanSeason("energy", 1, 3),) * lean, lean_yield=seen.lean_yield)
    row, land = Canvas.blank(80, 1), Land(seen, colony_view, colony_view.colony.sites[0])
    taste = 100 + rules.colonies.taste * rules.races["human"].taste("terrestrial")
    assert (taste, rules.lean.yields) == (100, 50)
    paint_output(row, land, SimpleNamespace(mules=lambda _: [SimpleNamespace(makes="energy", limit=None)]))
    assert row.lines()[0].strip() == f"Output  Energy {energy}  Bonus ×1.5" + "  Lean season 50%" * lean


async def test_every_listed_figure_says_what_it_is_of():
    async with playing(homestead(marked("." * 45, WEST, "E"))) as player:
        await player.press("5")
        labels = [mark.figure().label for mark in player.page.canvas.painting.marks]
        assert len(set(labels)) == len(labels) and all(" " in label for label in labels)
        assert {"Ticks for a job here", "Credits to refit for food", "Energy from this MULE"} <= set(labels)


@pytest.mark.parametrize("theme", THEMES)
def test_the_cursor_stands_out_from_every_ground(theme):
    def light(colour):
        shares = (((part / 255 + 0.055) / 1.055) ** 2.4 for part in THEMES[theme].exact(colour, painted=True))
        return 0.05 + sum(map(mul, shares, (0.2126, 0.7152, 0.0722)))

    for terrain in fresh().rules.terrains.values():
        dim, bright = sorted(map(light, (cursor_ink(Look(theme=theme)), art_of(terrain.letter).floor(SOIL))))
        assert bright / dim >= 3, terrain.name  # the least contrast for a graphic, in WCAG

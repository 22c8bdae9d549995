import re
from itertools import combinations
from random import Random

import pytest
from textual.geometry import Offset, Region, Size

from engine.base.records import put, replace
from engine.galaxy.worth import worth_points
from engine.state.fleet import Fleet, Squad
from tests.builders.galaxies import with_nearest_explored
from tests.builders.playing import playing
from tests.builders.states import charted, fresh, generated, view
from tui.look import Look
from tui.screens.search import matching
from tui.screens.star_map.camera import FARTHEST, MARGIN, SCALES, STRIDE, TIGHT, USUAL, Camera
from tui.screens.star_map.holders import EMBLEMS, HATCHES, holders
from tui.screens.star_map.map_tiles import MapTiles
from tui.screens.star_map.names import names_in, names_shown
from tui.screens.star_map.overlays import SupplyOverlay
from tui.screens.star_map.projection import WAYS, Projection
from tui.screens.star_map.roster import Roster
from tui.screens.star_map.signs import worlds, worlds_sign

MEDIUM = charted(generated(7, 100))


def framed(camera, chart, size, selected):
    camera.catch_up(chart, size)
    camera.frame(size, selected)


def renamed(game, id, name):
    systems = game.galaxy.systems
    return replace(
        game, galaxy=replace(game.galaxy, systems=put(systems, id, replace(systems[id], name=name)))
    )


@pytest.mark.parametrize("rows", SCALES[FARTHEST])
def test_no_two_hexes_share_a_cell_from_afar(rows):
    assert len({Projection(rows).cell(q, r) for q in range(-9, 9) for r in range(-9, 9)}) == 18 * 18


@pytest.mark.parametrize(("column", "lands_on"), [(2, MARGIN.x), (-5, MARGIN.x), (30, 30), (-60, 39)])
def test_the_map_scrolls_until_a_star_is_clear_of_the_edge_and_centres_on_a_far_one(column, lands_on):
    camera, size = Camera(view(MEDIUM).chart, 0), Size(78, 29)
    camera.frame(size, 0)
    camera.pan(camera.map_tiles.place(0) - camera.window.offset - Offset(column, 14))
    camera.follow()
    camera.frame(size, 0)
    assert camera.map_tiles.place(0) - camera.window.offset == (lands_on, 14)


@pytest.mark.parametrize("size", [Size(48, 17), Size(78, 29)])
def test_a_step_keeps_its_star_in_view_and_scrolls_both_ways_or_far_only_if_it_must(size):
    chart, dice, scrolls = view(MEDIUM).chart, Random(1), 0
    camera, star = Camera(chart, 0), chart.systems[0]
    camera.zoom_by(1, Offset())
    camera.frame(size, 0)
    for way in dice.choices(list(WAYS), k=300):
        camera.step_from(star.id)
        star, before = camera.stars.next_star(star, way), camera.window
        camera.frame(size, star.id)
        cell, by = camera.map_tiles.place(star.id), camera.window.offset - before.offset
        inner = before.shrink((TIGHT.y, TIGHT.x) * 2)
        assert inner.translate(by).contains(*cell)
        if cell.x in inner.column_range:
            assert abs(by.x) <= STRIDE.x * (not by.y)
        if cell.y in inner.line_range:
            assert abs(by.y) <= STRIDE.y * (not by.x)
        scrolls += bool(by) and inner.contains(*cell)
    assert scrolls > 30


def test_zooming_keeps_the_star_under_the_pointer():
    camera, pointer = Camera(view(MEDIUM).chart, 0), Offset(10, 5)
    framed(camera, view(MEDIUM).chart, Size(78, 28), 0)
    while camera.zoom < USUAL:
        camera.zoom_by(1, pointer)
    camera.pan(camera.map_tiles.place(3) - camera.window.offset - pointer)
    camera.zoom_by(1, pointer)
    assert camera.map_tiles.projection.shows_planets
    assert camera.map_tiles.place(3) - camera.window.offset == pointer


def test_the_edge_of_the_map_cuts_no_name():
    roster = Roster(view(MEDIUM))
    map_tiles = Camera(roster.view.chart, 0).map_tiles
    x, y = map_tiles.place(0)
    for corner in ((x, y), (x - 47, y), (x, y - 14), (x - 47, y - 14)):
        window = Region(*corner, 48, 15)
        names = names_in(map_tiles, window, roster)
        assert 0 in names and all(map(window.contains_region, names.values()))
        assert not any(a.overlaps(b) for a, b in combinations(names.values(), 2))


def test_every_empire_has_its_own_emblem_and_hatching():
    empires = {holder for holder in holders(view(MEDIUM)).values() if holder.hatch}
    assert len({h.emblem.text for h in empires}) == len({h.hatch for h in empires}) == len(MEDIUM.empires)


async def test_a_medium_galaxy_fits_the_smallest_window():
    async with playing(MEDIUM) as player:
        camera = player.page.camera
        assert camera.window.contains_region(camera.map_tiles.bounds)
        await player.press("plus")
        assert not camera.window.contains_region(camera.map_tiles.bounds)
        await player.click("z fit")
        assert camera.window.contains_region(camera.map_tiles.bounds)


@pytest.mark.parametrize("size", [Size(78, 17), Size(78, 30), Size(140, 44)])
def test_the_map_opens_on_all_that_is_known_and_keeps_up_with_it(size):
    camera = None
    for count in (1, 4, 9, 25, 60):
        chart = view(with_nearest_explored(count, generated(7, 100))).chart
        camera = camera or Camera(chart, home := next(iter(chart.systems)))
        framed(camera, chart, size, home)
        bounds = camera.map_tiles.bounds
        assert camera.window.contains_region(bounds)
        assert len({camera.map_tiles.place(star) for star in chart.systems}) == count
    assert max(bounds.width / size.width, bounds.height / size.height) > 0.6


async def test_the_worth_overlay_puts_the_score_in_place_of_the_star():
    async with playing() as player:
        await player.click("[map]")
        assert f"[{worth_points(fresh().rules, 'human', fresh().galaxy.systems[0])}]" in player.text
        await player.press(*"vvvv")  # past supply, raids and blockade
        assert "[★]" in player.text


async def test_settling_offers_the_best_system_within_three_jumps():
    game = charted(fresh())
    near = [game.galaxy.systems[id] for id, jumps in view(game).chart.jumps_from(0).items() if 0 < jumps <= 3]
    async with playing(game) as player:
        await player.press("s")
        offered = game.galaxy.systems[player.page.session.system]
        assert offered in near
        assert worth_points(game.rules, "human", offered) == max(
            worth_points(game.rules, "human", s) for s in near
        )


def test_closer_matches_come_first_whatever_their_case_or_accents():
    names = ["Arcadia", "Polar", "Sol", "New Ara", "Vara", "Arago", "ÁRA"]
    systems = [replace(fresh().galaxy.systems[0], name=name) for name in names]
    assert [s.name for s in matching(systems, "ara")] == ["ÁRA", "Arago", "New Ara", "Vara", "Arcadia"]


@pytest.mark.parametrize(("key", "page"), [("4", "Galaxy"), ("2", "System")])
async def test_search_shows_the_system_and_its_name_stays_text(key, page):
    async with playing(renamed(charted(fresh()), 39, "Jök [/]")) as player:
        await player.press(key, "slash", *"jok")
        assert "Jök [/]" in player.text
        await player.press("enter")
        assert (player.page.TITLE, player.page.session.system) == (page, 39)
        assert "Jök [/]" in player.text


async def test_search_does_not_find_what_is_unexplored():
    async with playing(renamed(fresh(), 39, "Jök")) as player:
        await player.press("slash", *"jok", "enter")
        assert "No system that you know" in player.text


@pytest.mark.parametrize("has_panned_away", [False, True])
def test_a_map_that_showed_every_star_takes_in_new_ones(has_panned_away):
    before, after, size = (
        view(with_nearest_explored(1)).chart,
        view(with_nearest_explored(12)).chart,
        Size(78, 28),
    )
    [home] = before.systems
    camera = Camera(before, home)
    framed(camera, before, size, home)
    camera.pan(Offset(60 * has_panned_away, 0))
    framed(camera, after, size, home)
    assert (
        all(camera.window.contains(*camera.map_tiles.place(star)) for star in after.systems)
        != has_panned_away
    )


@pytest.mark.parametrize("count", range(2, 9))
def test_a_map_that_opens_at_the_closest_zoom_shows_every_star(count):
    game, size = with_nearest_explored(count), Size(78, 28)
    chart, home = view(game).chart, game.empires[0].home
    camera = Camera(chart, home)
    framed(camera, chart, size, home)
    assert camera.zoom < len(SCALES) - 1 or camera.window.contains_region(camera.map_tiles.bounds)


async def test_a_tall_window_lists_all_that_is_at_a_new_home():
    async with playing(size=(200, 50)) as player:
        assert " more " not in player.text


@pytest.mark.parametrize("rows", [*SCALES[FARTHEST], 2, 3])
def test_home_and_the_selected_star_are_named_and_no_name_touches_another(rows):
    roster = Roster(view(MEDIUM))
    map_tiles = MapTiles(roster.view.chart, Projection(rows))
    window, home = map_tiles.bounds.grow((2, 14, 2, 14)), roster.view.empire.home
    assert home in names_in(map_tiles, window, roster)
    for selected in roster.view.chart.systems:
        names = names_shown(map_tiles, window, roster, selected)
        room = names.pop(selected).grow((0, 1, 0, 1))
        assert not any(map(room.overlaps, names.values()))


def test_a_name_gives_way_to_a_routes_date():
    roster = Roster(view(MEDIUM))
    map_tiles = MapTiles(roster.view.chart, Projection(2))
    other, name = next(item for item in names_in(map_tiles, map_tiles.bounds, roster).items() if item[0])
    assert other not in names_shown(map_tiles, map_tiles.bounds, roster, 0, [Region(*name.offset, 2, 1)])


def test_no_hatching_passes_for_a_sign():
    supply = SupplyOverlay.SOURCE, SupplyOverlay.REACHED, SupplyOverlay.BEYOND
    assert not set(HATCHES) & {*(mark.text for mark in supply), *EMBLEMS, *"+?×#!"}


async def test_hatching_touches_no_name():
    async with playing(MEDIUM, size=(200, 50)) as player:
        await player.press("plus", "plus", "plus", "minus", "minus")
        names = "|".join(system.name for system in MEDIUM.galaxy.systems)
        hatch, chart = f"[{re.escape(HATCHES)}·]", "\n".join(line[:140] for line in player.lines[4:-7])
        assert re.search(hatch, chart) and re.search(names, chart)
        assert not re.findall(f"{hatch}(?:{names})|(?:{names}){hatch}", chart)


@pytest.mark.parametrize("size", [(80, 24), (120, 36), (200, 50)])
async def test_fleets_are_listed_by_the_numbers_that_the_news_uses(size):
    game = fresh()
    empire = game.empires[0]
    twins = tuple(Fleet(id, empire.home, (Squad("icarus", 2),)) for id in (351, 401))
    async with playing(game.with_empire(replace(empire, fleets=twins, next_id=402)), size=size) as player:
        listed, home = player.text.partition("f next")[2], game.galaxy.systems[empire.home].name
        place = f".* {home}" * (size[0] > 80)
        assert all(re.search(f"#{id} .*2 Icarus{place} .*idle", listed) for id in (351, 401))
        assert f"Fleet 351 at {home}" in listed


def test_in_ascii_planets_are_counted_in_words():
    system = replace(fresh().galaxy.systems[0], planets=("ice", "lava"))
    assert worlds_sign(view(fresh()), system, Look(ascii=True)).text == "2 planets"
    assert not any(span.stand_in.isdigit() for span in worlds(view(fresh()), system))

from itertools import combinations

import pytest
from textual.geometry import Offset, Region

from engine.base.records import replace
from engine.galaxy.hexes import STEPS
from engine.rules.galaxy import LaneClass
from engine.view.own import view_of
from tests.builders.galaxies import with_nearest_explored
from tests.builders.states import generated
from tui.screens.star_map.lanes import stroke
from tui.screens.star_map.map_tiles import MapTiles
from tui.screens.star_map.projection import WAYS, Projection, StarRows

CHART = view_of(with_nearest_explored(80, generated()), 0).chart
SCALES = [Projection(rows) for rows in (3, 5)]


@pytest.mark.parametrize("projection", SCALES)
def test_every_star_has_a_name_that_touches_no_other_name_or_star(projection):
    map_tiles = MapTiles(CHART, projection)
    labels = list(map_tiles.labels_in(map_tiles.bounds))
    assert len(labels) == 80
    for one, other in combinations(labels, 2):
        room = one.name.grow((0, 1, 0, 1))
        assert not room.overlaps(other.name) and not room.contains(*other.star)


@pytest.mark.parametrize("projection", SCALES)
@pytest.mark.parametrize("direction", range(1, 7))
def test_a_two_hex_lane_bends_round_the_star_between(projection, direction):
    between = projection.cell(*STEPS[direction])
    cells = [dab.cell for dab in stroke(projection, between * 2, True, LaneClass.MAJOR)]
    assert not any(Region(*(between - Offset(2, 0)), 5, 1).contains(*cell) for cell in cells)


def test_lane_classes_differ_in_shape():
    shapes = {
        "".join(dab.glyph for dab in stroke(SCALES[0], Offset(12, 0), False, kind)) for kind in LaneClass
    }
    assert len(shapes) == 3


def test_arrows_reach_every_star():
    stars, reached, waiting = StarRows(CHART.systems.values()), {0}, [0]
    while waiting:
        start = CHART.systems[waiting.pop()]
        found = {stars.next_star(start, way).id for way in WAYS} - reached
        reached |= found
        waiting += found
    assert reached == set(CHART.systems)


def test_left_goes_by_the_rows_between_to_a_star_that_is_far_above():
    places = [(0, 0), (1, -1), (-2, -2)]
    systems = [replace(CHART.systems[0], id=id, q=q, r=r) for id, (q, r) in enumerate(places)]
    stars = StarRows(systems)
    assert stars.next_star(systems[0], "left").id == 1


def test_up_goes_along_the_row_to_a_star_that_is_far_aside_but_never_past_it():
    places = [(0, 0), (1, 0), (2, 0), (9, 0), (4, -1)]
    systems = [replace(CHART.systems[0], id=id, q=q, r=r) for id, (q, r) in enumerate(places)]
    stars = StarRows(systems)
    assert [stars.next_star(system, "up").id for system in systems] == [1, 2, 4, 4, 4]


def test_left_goes_round_a_void_and_down_does_not_cross_it():
    places = [(5, 0), (0, 0), (-1, 1), (3, -1)]
    systems = [replace(CHART.systems[0], id=id, q=q, r=r) for id, (q, r) in enumerate(places)]
    stars = StarRows(systems)
    assert [stars.next_star(systems[0], way).id for way in ("left", "down")] == [3, 0]


def test_tiles_lose_no_part_of_any_lane():
    map_tiles = MapTiles(CHART, SCALES[0])
    drawn = dict(map_tiles.lanes_in(map_tiles.bounds.grow((12, 48, 12, 48))))
    assert all(dab.cell in drawn for lane in CHART.lanes for dab in map_tiles.lane(lane))

from itertools import combinations

import pytest

from engine.base.records import replace
from engine.state.fleet import Squad, Task
from engine.state.war import Sighting
from tests.builders.large_war import at_war
from tests.builders.playing import playing
from tests.builders.states import empire, neighbours, settled, view
from tests.builders.wars import fleet, with_fleets
from tui.screens.star_map.map_tiles import MapTiles
from tui.screens.star_map.names import names_in
from tui.screens.star_map.projection import Projection
from tui.screens.star_map.roster import Roster
from tui.screens.star_map.tags import tags_at, tags_in

WAR = at_war()
HOME, THEIRS = (each.home for each in WAR.empires)


def arrayed(*fleets, seen=(), game=WAR):
    game = with_fleets(game, *fleets)
    sightings = tuple(Sighting(system, game.turn, 1, (squad,)) for system, squad in seen)
    return game.with_empire(replace(empire(game), sightings=sightings))


def figures(game, system):
    return ["".join(span.text for span in tag.line) for tag in tags_at(Roster(view(game)), system)]


def on_a_front(game):
    """Gives the rival a colony next to the player's home."""
    rival = game.empires[1]
    near = neighbours(game)[1]
    grown = settled(game, near)
    game, outpost = replace(game, deposits=grown.deposits), empire(grown).colony(near)
    explored = rival.explored | {outpost.system}
    return game.with_empire(replace(rival, colonies=(*rival.colonies, outpost), explored=explored))


def test_each_side_has_one_figure_however_many_its_fleets():
    game = arrayed(fleet(1, HOME, "20 crete"), fleet(2, HOME, "5 crete"), seen=[(HOME, Squad("phalanx", 9))])
    assert figures(game, HOME) == ["▲100", "►18"]


def test_routine_forces_show_only_on_a_front():
    patrol = replace(fleet(1, HOME, "7 macedon"), task=Task.PATROL)
    trader = replace(fleet(2, HOME, "1 convoy"), task=Task.TRADE)
    near = neighbours(WAR)[1]
    quiet = arrayed(patrol, trader, seen=[(THEIRS, Squad("macedon", 5)), (near, Squad("convoy", 1))])
    assert [figures(quiet, system) for system in (HOME, THEIRS, near)] == [[], [], []]
    front = arrayed(patrol, trader, seen=[(near, Squad("macedon", 2))], game=on_a_front(WAR))
    assert [figures(front, system) for system in (HOME, near)] == [["▲7"], ["►2"]]
    assert figures(arrayed(patrol, seen=[(THEIRS, Squad("macedon", 90))]), THEIRS) == ["►90"]


def test_a_moving_fleet_points_along_its_next_lane():
    systems = WAR.galaxy.systems
    for near in neighbours(WAR):
        [tag] = figures(arrayed(replace(fleet(1, HOME, "2 crete"), destination=near)), HOME)
        south = systems[near].r - systems[HOME].r
        assert tag[:-1] == "▲8" and tag[-1] in ("↙↘" if south > 0 else "↖↗" if south else "←→")


@pytest.mark.parametrize("projection", [Projection(1), Projection(1.5, 1.5), Projection(2), Projection(3)])
def test_no_figure_hides_a_star_a_name_or_another_figure(projection):
    stars = range(len(WAR.galaxy.systems))
    ours = (fleet(star + 1, star, "50 crete") for star in stars[::2])
    roster = Roster(view(arrayed(*ours, seen=[(star, Squad("crete", 40)) for star in stars[::3]])))
    map_tiles = MapTiles(roster.view.chart, projection)
    window = map_tiles.bounds.grow((2, 12, 2, 12))
    tags = tags_in(map_tiles, window, roster)
    assert len(tags) > len(stars) // 4
    assert not any(
        a.overlaps(b) for a, b in combinations([*tags, *names_in(map_tiles, window, roster).values()], 2)
    )
    assert not any(spot.contains(*map_tiles.place(star)) for spot in tags for star in stars)


async def test_a_war_is_read_from_the_map_as_it_opens():
    ours = fleet(1, HOME, "20 crete"), fleet(2, HOME, "5 crete")
    game = arrayed(*ours, seen=[(neighbours(WAR)[1], Squad("crete", 60))], game=on_a_front(WAR))
    async with playing(replace(game, hostile_natives=frozenset())) as player:
        legend = player.find("Z signs")[1]
        assert all(word in player.lines[legend] for word in ("strength", "enemy", "front", "restricted"))
        assert all(sign in "".join(player.lines[: legend - 1]) for sign in ("▲100", "►240", "▒"))
        await player.click("▲100")
        assert player.page.fleet.id == 2
        await player.press("Z")
        player.find(game.empires[1].name)

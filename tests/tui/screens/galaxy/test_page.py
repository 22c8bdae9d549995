import pytest

from engine.base.records import replace
from engine.orders.fleets import MoveFleet
from engine.rules.loading import default_rules
from engine.state.colony import Built
from engine.state.fleet import Fleet, Squad, Task
from tests.builders.galaxies import with_nearest_explored
from tests.builders.playing import playing
from tests.builders.states import give, settled, with_colony
from tests.builders.voyages import CALONARA, HOME, fielding
from tests.builders.wars import fleet
from tui.screens.star_map.signs import brief_fleet_line


def scouts(player):
    return next(fleet for fleet in player.empire.fleets if fleet.count("icarus"))


def convoy(player):
    return next(fleet for fleet in player.empire.fleets if fleet.count("convoy"))


async def test_a_new_player_is_told_to_explore_and_sees_the_chance():
    async with playing() as player:
        # Six Scouts need a 5 or more on a d10.
        assert "idle: e explore, 60% a turn" in player.text
        await player.press("e")
        assert "60% a turn" in player.text
        await player.press("enter")
        assert scouts(player).task is Task.EXPLORE


async def test_unexplored_systems_stay_hidden():
    async with playing(size=(200, 50)) as player:
        systems = player.campaign.game.galaxy.systems
        assert [system.id for system in systems if system.name in player.text] == [player.empire.home]


async def test_a_click_on_a_lanes_end_explores_that_lane():
    async with playing() as player:
        x, y = player.find("[★]")
        await player.click((player.lines[y].index("?", 0, x), y))
        await player.press("enter")
        assert scouts(player).heading.direction == 5


async def test_a_move_shows_its_arrival_first_and_escape_calls_it_off():
    async with playing(with_nearest_explored(4)) as player:
        await player.press("m", "left")
        assert "1 jump, arrives turn 2" in player.text
        await player.press("escape")
        assert scouts(player).destination is None
        await player.press("m", "enter")
        assert scouts(player).destination == player.page.session.system != player.empire.home
        await player.press("o")
        assert scouts(player).destination is None


async def test_the_mouse_alone_settles_a_system():
    game = with_nearest_explored(4)
    async with playing(game) as player:
        await player.click(game.galaxy.systems[1].name)
        await player.click("s settle")
        await player.click("enter confirm")
        await player.click("the most promising")
        assert (convoy(player).task, convoy(player).goal) == (Task.COLONISE, 1)
        await player.press("t", "enter")
        assert (convoy(player).task, convoy(player).goal) == (Task.TRADE, player.empire.home)


@pytest.mark.quick
async def test_settling_without_a_convoy_says_how_to_get_one():
    game = with_nearest_explored(4)
    empire = game.empires[0]
    ships = tuple(fleet for fleet in empire.fleets if not fleet.count("convoy"))
    async with playing(game.with_empire(replace(empire, fleets=ships))) as player:
        assert "s settle" not in player.text
        await player.press("s")
        assert "Build one in Projects" in player.text


async def test_fleets_split_and_merge():
    async with playing() as player:
        await player.press("d", "right", "right", "enter")
        assert sorted(fleet.count("icarus") for fleet in player.empire.fleets) == [0, 2, 4]
        await player.press("g")
        await player.click("4 Icarus frigate  ")
        assert sorted(fleet.count("icarus") for fleet in player.empire.fleets) == [0, 6]


async def test_dragging_and_keys_pan_the_map():
    async with playing() as player:
        x, y = player.find("[★]")
        await player.drag((3, 6), (8, 8))
        assert player.find("[★]") == (x + 5, y + 2)
        await player.press("c", "L")
        assert player.find("[★]")[0] < x


async def test_settling_twice_sends_two_convoys():
    game = with_nearest_explored(4)
    empire = game.empires[0]
    spare = Fleet(empire.next_id, empire.home, (Squad("convoy", 1),))
    empire = replace(empire, fleets=(*empire.fleets, spare), next_id=empire.next_id + 1)
    async with playing(game.with_empire(empire)) as player:
        await player.press(*("s", "enter", "enter") * 2)
        assert len({fleet.goal for fleet in player.empire.fleets if fleet.task is Task.COLONISE}) == 2


async def test_the_side_panel_steps_through_fleets_and_opens_the_system_by_mouse():
    async with playing() as player:
        first = player.page.fleet
        await player.click("f next")
        assert player.page.fleet != first
        await player.click("Capacity")
        assert player.page.TITLE == "System"


def test_a_fleet_is_worded_to_fit():
    fleet = Fleet(1, 0, (Squad("icarus", 6), Squad("convoy", 2)))
    wordings = ["■ 6 Icarus frigate, 2 Convoy", "■ 6 Icarus frigate +2", "■ 6 Icarus +2", "■ 8 units"]
    for wording in wordings:
        _, words = brief_fleet_line(default_rules(), fleet, len(wording))
        assert words.text == wording[1:]


async def test_a_route_through_a_gate_is_drawn_and_the_gate_is_named():
    gate = (Built("jump_gate"),)
    game = settled(with_colony(fielding(fleet(1, HOME, "1 crete")), buildings=gate), CALONARA, buildings=gate)
    async with playing(give(game, MoveFleet(1, CALONARA)), size=(120, 36)) as player:
        assert [words for words in ("Jump gate", "≈  ≈", "1 jump, arrives") if words not in player.text] == []

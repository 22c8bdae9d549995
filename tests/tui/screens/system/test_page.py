import re

import pytest

from engine.base.records import replace
from engine.newgame.first_turn import new_game
from engine.newgame.setup import Setup
from engine.rules.loading import default_rules
from engine.state.projects import Plan, ProjectKind
from tests.builders.galaxies import with_nearest_explored
from tests.builders.playing import playing
from tests.builders.states import generated


@pytest.mark.parametrize("size", [(80, 24), (200, 50)])
async def test_the_standard_home_shows_its_figures(size):
    async with playing(size=size) as player:
        await player.press("enter")
        for fact in (
            "Capacity 8",
            "Native Biosphere +2",
            "RAW 4",
            "Census 8 of 8",
            "Human 8",
            "Morale 7",
            "Utilized Productivity 6",
            "Output 24",
            "Shipyard",
            "6 Icarus",
        ):
            assert fact in re.sub("[ ━─]+", " ", player.text)


async def test_an_unsettled_system_says_how_to_settle_it_and_has_no_surface():
    game = with_nearest_explored(4)
    async with playing(game) as player:
        await player.click(game.galaxy.systems[1].name, times=2)
        await player.press("enter")
        assert player.page.TITLE == "System"
        assert f"{game.galaxy.systems[1].name} I" in player.text and "Nobody lives here" in player.text


async def test_an_opened_planet_leads_to_its_surface():
    async with playing() as player:
        await player.press("2", "right", "enter")
        assert player.page.TITLE == "System"
        await player.click("plots")
        assert player.page.TITLE == "Surface"


def at_home(game, **changes):
    systems = list(game.galaxy.systems)
    home = game.empires[0].home
    systems[home] = replace(systems[home], **changes)
    return replace(game, galaxy=replace(game.galaxy, systems=tuple(systems)))


async def test_a_belt_can_be_given_one_mine():
    game = with_nearest_explored(1)
    planets = len(game.galaxy.systems[game.empires[0].home].planets)
    async with playing(at_home(game, belts=(1, 3))) as player:
        await player.press("2", "m", *["right"] * (planets + 1), "m", "m")
        assert [p.plan for p in player.empire.colonies[0].queue] == [Plan(ProjectKind.BELT_MINE, belt=1)]
        assert "size 3" in player.text and "queued" in player.text and "unmined" in player.text


async def test_a_new_name_stays_text_and_can_be_undone():
    async with playing() as player:
        await player.press("2")
        old = player.page.system.name
        await player.click(old)
        await player.press("backspace", "enter")
        assert "That name cannot be used" in player.text
        await player.press(*"[/]新星🚀", "enter")
        assert "[/]新星🚀" in player.lines[2]
        await player.press("u")
        assert old in player.lines[2]


async def test_the_details_unfold_and_a_long_box_scrolls_to_its_last_row():
    async with playing(at_home(with_nearest_explored(1), traits=("nebula", "ruins"))) as player:
        await player.press("2")
        assert "A new colony" not in player.text and "J ↓" not in player.text
        await player.click("d details")
        await player.press(*"J" * 4)
        assert "A new colony" in player.text and "J ↓" not in player.text


async def test_planets_are_marked_by_the_taste_of_the_players_race():
    game = new_game("Test", Setup(default_rules(), 1, 20, 0, "korrum"))
    planets = game.galaxy.systems[game.empires[0].home].planets
    async with playing(at_home(game, planets=(*planets[:2], "swamp")), size=(120, 36)) as player:
        await player.press("2")
        assert " I  ♥ liked" in player.text and "× hated" in player.text


async def test_a_click_on_a_lane_shows_the_system_beyond():
    async with playing(with_nearest_explored(4), (120, 36)) as player:
        await player.press("2")
        chart, home = player.campaign.view.chart, player.empire.home
        beyond = chart.systems[chart.exits[home][0].beyond(home)]
        await player.click(beyond.name)
        assert player.page.system == beyond


@pytest.mark.quick
async def test_a_colony_of_large_people_is_full_short_of_its_capacity():
    async with playing(generated(systems=20, rivals=0, race="korrum")) as player:
        await player.press("2")
        assert "Census 6 of 6" in " ".join(player.text.split())  # each takes 1.25 of a Capacity of 8

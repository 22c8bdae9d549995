"""Running many colonies: their table, their funding order, and the warning before a harmful turn."""

import pytest

from engine.base.amounts import FULL
from engine.base.records import Frozen
from engine.campaign import Campaign
from engine.orders.projects import AddProject
from engine.state.colony import Built
from engine.state.fleet import Readiness
from engine.state.projects import Plan, ProjectKind, Queue
from saves import folder
from tests.builders.playing import playing
from tests.builders.states import (
    EVEN,
    empire,
    fresh,
    give,
    home,
    settled,
    studied,
    with_colony,
    with_empire,
    with_plenty,
    with_stock,
)
from tests.builders.terminal import ROOT
from tui.commands.report import report_text


def realm(more=2):
    game = with_plenty(fresh())
    for system in [s.id for s in game.galaxy.systems if s.id != empire(game).home][:more]:
        game = settled(game, system)
    return game


def order(player):
    return [colony.system for colony in player.empire.colonies]


def shares(player):
    return [colony.shares["industry"] for colony in player.empire.colonies]


async def test_marked_colonies_take_a_preset_or_a_split_as_one_step():
    async with playing(realm()) as player:
        await player.press("4", "t", "t", "space", "end", "space", "p", "3")
        assert shares(player) == [100, 25, 100]
        await player.press("a", "y")
        assert shares(player) == [100, 100, 100]
        await player.press("u", "u")
        assert all(colony.shares == EVEN for colony in player.empire.colonies)
        await player.press("enter", "p", "3")
        assert shares(player) == [25, 25, 100]


async def test_the_funding_order_moves_by_key_and_drag_but_only_when_it_is_the_order_shown():
    async with playing(realm()) as player:
        a, b, c = order(player)
        await player.press("3", "o", "J")
        assert order(player) == [b, a, c]
        x, y = player.find("Colony")
        await player.drag((x, y + 3), (x, y + 2), (x, y + 1))
        assert order(player) == [c, b, a]
        await player.press("u")
        await player.click("Cen")
        await player.press("K")
        assert order(player) == [b, a, c]
        assert player.campaign.view.chart.systems[a].name in player.lines[y + 3]


async def test_a_starving_turn_asks_first_and_n_never_agrees():
    async with playing(with_stock(fresh(), credits=100, energy=100)) as player:
        assert any("will starve" in line for line in report_text(player.campaign))
        await player.press("n", "n", "n")
        assert "will starve" in player.text and player.campaign.view.turn == 1
        await player.press("y")
        assert player.campaign.view.turn == 2


async def test_system_switches_buildings_queues_outposts_and_names_an_heir():
    async with playing(realm()) as player:
        await player.press("2")
        await player.click("Shipyard")
        await player.press("right", "o", "g", "end", "enter")
        colony = player.empire.colonies[0]
        assert colony.buildings[0].off and colony.heir == order(player)[-1]
        assert [project.plan.kind for project in colony.queue] == [ProjectKind.OUTPOST]
        await player.press("b", "enter")
        assert not player.empire.colonies[0].buildings[0].off


@pytest.mark.quick
async def test_a_habitat_counts_in_the_capacity_shown():
    game = with_colony(fresh(), buildings=(Built("habitat", home(fresh()).sites[0].planet),))
    async with playing(game) as player:
        assert "Capacity 9" in player.text
        await player.press("2")
        assert "8 of 9" in player.text


async def test_a_fleet_goes_into_reserve_and_wakes():
    async with playing() as player:
        await player.press("r")
        assert player.page.fleet.readiness is Readiness.RESERVE and "Scouts are idle" not in player.text
        await player.press("w")
        assert player.page.fleet.readiness is Readiness.WAKING and "waking" in player.text


async def test_terraforming_asks_for_its_plot_and_a_great_work_stands_at_the_selected_colony():
    async with playing(studied(realm(), "geoengineering")) as player:
        await player.press("3", "end", "a", "end", "enter")
        assert (
            "which plot?" in player.text
            and " MULE " in player.text.partition("which plot?")[2].split("\n")[1]
        )
        await player.press("enter", "]", "home", "a", "end", "enter")
        assert player.empire.colonies[0].sites[0].queue[0].plan.kind is ProjectKind.TERRAFORM
        assert player.empire.queue[0].plan.system == order(player)[1]


async def test_a_project_that_has_become_impossible_says_so():
    game = give(
        fresh(), AddProject(Queue(), Plan(ProjectKind.GREAT_WORK, "seed_vault", empire(fresh()).home))
    )
    async with playing(with_colony(game, great_works=("seed_vault",))) as player:
        await player.press("3")
        await player.app.workers.wait_for_complete()
        await player.pilot.pause()
        assert "will be dropped" in player.text


def test_the_rates_that_trouble_sorts_by_are_those_of_the_slowest_lines():
    game = folder.load(ROOT / "saves/samples/late.toml")
    stock = Frozen(credits=900_000, food=900_000, energy=100)
    rates = set()
    for ahead in (Campaign(game).forecast, Campaign(with_empire(game, stock=stock)).forecast):
        for system, rate in ahead.lowest_rates.items():
            lines = (*ahead.regions(system), *ahead.mules(system))
            assert rate == min((line.rate for line in lines if line.limit), default=FULL)
            rates.add(rate)
    assert min(rates) < FULL

"""The same stocks, read off every screen that shows them."""

import re
from decimal import Decimal

from engine.base.records import replace
from engine.orders.projects import AddProject
from engine.state.governing import Governing
from engine.state.projects import Plan, ProjectKind, Queue
from tests.builders.playing import playing, row_with
from tests.builders.states import (
    fresh,
    give,
    goods,
    home,
    neighbours,
    short_of_food_with_room,
    with_colony,
    with_empire,
    with_plenty,
    with_stall,
    with_stock,
)
from tests.builders.wars import with_besieged_colony


def figures(player, label, heading=""):
    """The numbers on the first row with this label, under this heading and inside its box."""
    x, y = player.find(heading or label)
    row = next(line for line in player.lines[y:] if label in line[max(0, x - 3) : x + 14])
    cells = row[row.index(label, max(0, x - 3)) + len(label) :].split("│")[0]
    return [Decimal(0 if n == "·" else n) for n in re.findall(r"[-+]?\d+\.?\d*|·", cells)]


async def test_every_screen_starts_from_the_top_bars_figures():
    cut_off = neighbours(fresh())[0]
    game = with_stock(with_besieged_colony(fresh()), credits=200.96, food=40.5, energy=50, smithore=30)
    game = with_colony(
        with_empire(game, governing=Governing(paid=1700)), cut_off, stock=goods(credits=77, food=9, energy=20)
    )
    game = give(game, AddProject(Queue(home(game).system), Plan(ProjectKind.UNIT, "convoy")))
    name = game.galaxy.systems[cut_off].name
    async with playing(replace(game, name="books"), (120, 36)) as player:
        await player.press("7", "right", "right", "enter")
        credits = Decimal(player.empire.stock["credits"]) / 100
        paid, tenths = Decimal("200.96") - credits, credits - credits % Decimal("0.1")
        top_credits, top_food = (
            [int(n) for n in re.search(rf"{good}\w* (\d+) ([-+]\d+)", player.lines[0]).groups()]
            for good in ("Cr", "Food")
        )
        assert (top_credits[0], top_food[0]) == (int(credits), 42)
        yours, made, used, other, next_turn = figures(player, "Food", "Ware")[5:10]
        assert yours == 42
        assert abs(yours + made + used + other - next_turn) < 3  # each is cut to whole units
        assert re.search(rf"{name}, blockaded, holds +Cr 77 Food 9 En 20 Ore 0!", player.text)

        await player.press("4")
        stock, first, left, *_ = figures(player, "Credits", "╭─ Empire")
        assert (stock, stock + first) == (tenths, left)
        assert first < 0  # upkeep comes first
        assert figures(player, "Food", "╭─ Empire")[0] == Decimal("42.5")
        assert f"{name}, blockaded, lacks" in player.text
        assert "!" not in player.lines[0]

        await player.press("tab")
        assert figures(player, "In stock")[:2] == [credits, Decimal("42.5")]
        assert figures(player, "Hand trades")[:2] == [-paid, 2]
        assert "Governors paid 17 credits as the turn opened." in player.text
        rows = player.lines[player.find("In stock")[1] : player.find("Closing")[1]]
        column = [re.search(r"[-+]?\d+\.\d\d|·", row)[0] for row in rows]
        assert sum(Decimal(n) for n in column if n != "·") == figures(player, "Closing")[0]
        assert [int(n) for n in figures(player, "Change")[:1]] == top_credits[1:]
        assert int(figures(player, "Closing")[1]) == next_turn
        assert figures(player, name, "Held apart")[:4] == [77, 9, 20, 0]
        assert "!0.00" in row_with(player, "77.00")
        await player.press("down")
        assert f"Ledger of {name}, blockaded" in player.text
        assert figures(player, "In stock")[:2] == [77, 9]

        await player.press("3")
        stock, *steps, left = figures(player, "Credits", "For projects")
        assert (stock, stock + sum(steps)) == (tenths, left)
        assert steps[0] < 0

        await player.press("0")
        below_the_bar = "\n".join(player.lines[2:])
        for good, shown in (("Credits", top_credits), ("Food", top_food)):
            assert re.search(rf"{good} +{shown[0]} +{re.escape(f'{shown[1]:+}')}\b", below_the_bar), (
                player.text
            )


async def test_a_shortage_is_marked_on_the_track_and_a_key_or_a_click_cures_it():
    game = with_stall(with_plenty(fresh(), smithore=9.6), "smithore", stock=0)
    async with playing(game) as player:
        await player.press("4", "down")
        await player.wait_for("Smithore runs short above 25%.")
        assert "●!" in row_with(player, "▸ Industry")
        await player.press("right")
        await player.wait_for("Set industry to 25%")
        await player.press("r")
        assert (home(player.campaign.game).shares["industry"], player.campaign.forecast.short) == (
            25,
            frozenset(),
        )
        await player.press("u")
        await player.wait_for_threads()
        await player.click("Set industry to 25%")
        assert home(player.campaign.game).shares["industry"] == 25


async def test_the_store_charts_every_ware_and_gives_its_cover():
    async with playing(with_plenty(fresh(), smithore=1)) as player:
        await player.press("7")
        assert "!short" in row_with(player, "Smithore")
        charts = "".join(player.lines[player.find("Prices")[1] :])
        assert all(re.search(rf"{name} +top", charts) for name in ("Food", "Energy", "Smithore", "Crystite"))
        await player.click((player.find("Prices")[0] + 25, player.find("Prices")[1] + 2))
        assert "Trade energy" in player.text


async def test_the_cure_says_that_it_costs_growth():
    async with playing(short_of_food_with_room()) as player:
        await player.press("4")
        await player.wait_for("Set agriculture to 8% (growth 80%→70%)")
        await player.press("r")
        player.find("The chance to grow falls from 80% to 70%.")

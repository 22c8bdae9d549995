import asyncio
import re

import pytest
from textual import events
from textual.geometry import Offset

from engine.base.records import Frozen, replace
from engine.explain.funds import Progress
from engine.orders.projects import AddProject
from engine.state.game import PLAYER
from engine.state.projects import Plan, ProjectKind, Queue
from tests.builders.playing import playing
from tests.builders.states import charted, fresh, neighbours, rules_with, settled, with_colony, with_plenty
from tui.look.inks import Ink
from tui.screens.projects import finishing
from tui.screens.projects.bars import bar

CONVOY, FRIGATE = Plan(ProjectKind.UNIT, "convoy"), Plan(ProjectKind.UNIT, "icarus")
PRODUCTIVITY = Plan(ProjectKind.PRODUCTIVITY)


def queued(*plans, rules=None):
    game = fresh(1, rules)
    for plan in plans:
        game = AddProject(Queue(game.empires[PLAYER].home), plan).apply(game, PLAYER)
    return game


def plans(player):
    return [project.plan for project in player.empire.colonies[0].queue]


async def row(player, name):
    await player.app.workers.wait_for_complete()
    await player.pilot.pause()
    return player.lines[player.find(name)[1]]


async def test_an_empty_queue_says_what_to_press_and_the_menu_adds_to_it():
    async with playing() as player:
        await player.press("3")
        await player.click("Press a to add")
        await player.click("Convoy")
        await player.press("a", "end", "up", "up", "enter")
        assert "One stands here already." in player.text
        await player.press("home")
        await player.click("Icarus frigate")
        await player.press("K")
        assert plans(player) == [FRIGATE, CONVOY]


async def test_bars_and_turns_follow_a_drag_which_is_undone_as_one():
    async with playing(queued(PRODUCTIVITY, FRIGATE, CONVOY)) as player:
        await player.press("3")
        assert "Cr ···" in await row(player, "Convoy")
        x, y = player.find("Convoy")
        await player.drag((x, y), (x, y - 1), (x, y - 2), release=False)
        held = await row(player, "Convoy")
        assert "this turn" in held
        assert "·" not in held
        await player.pilot.mouse_up(offset=(x, y - 2))
        assert plans(player) == [CONVOY, PRODUCTIVITY, FRIGATE]
        await player.press("u")
        assert plans(player) == [PRODUCTIVITY, FRIGATE, CONVOY]


async def test_a_row_held_past_the_edge_scrolls_to_the_end():
    async with playing(queued(CONVOY, *[FRIGATE] * 11)) as player:
        await player.press("3")
        x, y = player.find("1 Convoy")
        await player.drag((x, y), (x, 20), release=False)
        for _ in range(100):
            if plans(player)[-1] != CONVOY:
                await player.pilot.pause(0.05)
        assert "12 Convoy" in await row(player, "12 Convoy")
        await player.pilot.mouse_up(offset=(x, 20))
        await player.press("u")
        assert plans(player)[0] == CONVOY


async def test_pause_repeat_and_cancel_act_on_the_selected_project():
    # 20 credits reach the queue on the first turn, and three quarters come back.
    async with playing(queued(PRODUCTIVITY, CONVOY)) as player:
        await player.press("n", "3", "J", "p", "r")
        assert plans(player) == [CONVOY, PRODUCTIVITY]
        assert {"↻", "paused"} <= set((await row(player, "2 Productivity")).split())
        await player.press("c")
        assert "Refund: 15 credits." in player.text
        assert plans(player) == [CONVOY]


@pytest.mark.quick
async def test_a_project_past_the_horizon_names_what_it_waits_for():
    rules = fresh().rules
    dear = replace(rules.designs["convoy"], cost=Frozen({"crystite": 100_000}))
    game = queued(CONVOY, rules=replace(rules, designs=rules.designs.having("convoy", dear)))
    async with playing(replace(game, turn=41)) as player:
        await player.press("3")
        assert "after turn 70, needs crystite" in await row(player, "1 Convoy")


async def test_a_planet_queue_stands_below_its_system_and_takes_its_own_projects():
    async with playing(queued(CONVOY)) as player:
        await player.press("3", "down", "down", "a", "enter", "K")
        places = [
            player.find(text)[1] for text in ("system queue", "1 Convoy", "planet queue", "1 Laboratory")
        ]
        assert places == sorted(places)
        assert len(player.empire.colonies[0].sites[0].queue) == 1


@pytest.mark.parametrize(
    ("parts", "drawn"), [((50, 30, 20), "■■■■■□□□··"), ((0, 99, 1), "□□□□□□□□□·"), ((1, 1, 98), "■□········")]
)
def test_a_bar_shows_every_part_that_is_not_zero(parts, drawn):
    assert "".join(span.text for span in bar(Progress(100, *parts), 10, Ink.TEXT)) == drawn


@pytest.mark.parametrize(("census", "warned"), [(7, False), (6, True)])
async def test_productivity_past_the_census_is_said_to_add_nothing(census, warned):
    game = with_colony(fresh(), people=Frozen(human=census), morale=census, productivity=6)
    async with playing(game) as player:
        await player.press("3", "a")
        assert ("No more output until Census passes 6" in player.text) == warned


async def test_a_batch_held_back_by_the_shipyard_says_so():
    game = with_plenty(queued(Plan(ProjectKind.UNIT, "minotaur")))
    async with playing(game) as player:
        await player.press("3")
        assert "shipyard is the limit" not in player.text
        await player.press("m")
        for key in ("9", "enter", "a"):  # in one packet
            player.app.post_message(events.Key(key, key if len(key) == 1 else None))
        await player.wait_for("9 × Minotaur cruiser")
        player.find("! The shipyard is the limit: it takes 12")


async def test_a_study_that_is_out_of_reach_still_says_what_it_does():
    async with playing(fresh(rules=rules_with("discoveries.hand = 0"))) as player:
        await player.press("3", "home", "a", "/", *"crystal")
        await player.click("Crystallography")
        assert "Crystite MULEs" in player.text


async def test_cancelling_what_was_never_paid_for_speaks_of_no_refund():
    async with playing() as player:
        await player.press("3", "a", "enter", "c")
        assert "Cancelled" in player.text and "Refund" not in player.text


@pytest.mark.parametrize(("patience", "dimmed"), [(3600, False), (0.001, True)])
async def test_old_finishing_turns_are_dimmed_only_when_the_new_are_slow_to_come(
    monkeypatch, patience, dimmed
):
    def is_dim():
        y = player.find("Icarus")[1]
        x, y = (
            Offset(re.search(r"turn \d+|this turn", player.lines[y]).start(), y)
            - player.page.content_region.offset
        )
        return player.page.canvas.painting.pens[y][x][0] is Ink.FAINT

    async def held_up(*work):
        started.set()
        await freed.wait()
        return await asyncio.to_thread(*work)

    started, freed = asyncio.Event(), asyncio.Event()
    async with playing(queued(CONVOY, FRIGATE)) as player:
        await player.press("3")
        await row(player, "Icarus")
        monkeypatch.setattr(finishing, "PATIENCE", patience)
        monkeypatch.setattr(finishing, "to_thread", held_up)
        await player.press("J")
        await started.wait()
        await player.pilot.pause(0.05)
        assert is_dim() == dimmed
        freed.set()
        await row(player, "Convoy")
        assert not is_dim()


@pytest.mark.parametrize("size", [(80, 24), (100, 30), (120, 36)])
async def test_the_funds_add_up_at_any_width_and_say_what_was_taken_first(size):
    game = with_plenty(charted(queued(CONVOY)))
    game = settled(game, other := neighbours(game)[0], census=4, productivity=1)
    game = AddProject(Queue(other), PRODUCTIVITY).apply(game, PLAYER)
    async with playing(game, size=size) as player:
        await player.press("3")
        line = player.lines[player.find("For projects")[1] + 2].split("││")[0]
        have, first, *spent, left = map(float, re.findall(r"\d+\.\d", line))
        assert sum(spent) == game.rules.designs["convoy"].cost["credits"] / 100 + 10 * 2
        assert have - first - sum(spent) == pytest.approx(left) and re.search("first: .*upkeep", player.text)

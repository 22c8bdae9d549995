"""The Governors dialog, and how governed layers show elsewhere."""

import pytest

from engine.base.records import replace
from engine.rules.minds import COLONY_LAYERS, EMPIRE_LAYERS, Layer
from engine.state.governing import Governed
from tests.builders.playing import playing
from tests.builders.states import empire, fresh, neighbours, settled, view, with_empire
from tui.news import stories
from tui.screens.governors import DUTIES, PINNED


def two_colonies(governed=frozenset()):
    game = settled(fresh(), neighbours(fresh())[0])
    return with_empire(game, colonies=tuple(replace(c, governed=governed) for c in empire(game).colonies))


def grid(player):
    return [colony.governed for colony in player.empire.colonies]


async def test_keys_switch_a_cell_a_row_a_column_and_everything():
    async with playing(two_colonies()) as player:
        await player.press("at", "right", "space")
        assert grid(player) == [{Layer.PLOTS}, set()]
        await player.press("right", "c")
        assert grid(player) == [{Layer.PLOTS, Layer.SLIDERS}, {Layer.SLIDERS}]
        await player.press("down", "r")
        assert grid(player)[1] == COLONY_LAYERS and not player.empire.governed
        await player.press("a")
        assert grid(player) == [COLONY_LAYERS] * 2 and player.empire.governed == EMPIRE_LAYERS
        await player.press("a", "home", "down", "left")
        assert not any(grid(player)) and not player.empire.governed
        assert player.empire.budget == player.campaign.view.rules.governors.budget - 5


async def test_the_mouse_opens_the_dialog_from_system_and_works_it():
    async with playing(two_colonies()) as player:
        await player.press("2")
        await player.click("@ Governors")
        await player.click("research")
        await player.click("kitchen")
        assert player.empire.governed == {Layer.RESEARCH} and grid(player) == [{Layer.KITCHEN}] * 2
        x, y = player.find("━●")
        await player.drag((x, y), (x - 5, y), (2, y))
        assert player.empire.budget == 0


@pytest.mark.parametrize(
    ("key", "layer"), [("3", Layer.QUEUES), ("4", Layer.SLIDERS), ("5", Layer.PLOTS), ("8", Layer.KITCHEN)]
)
async def test_a_page_shows_whether_its_own_layer_is_governed(key, layer):
    async with playing(two_colonies(COLONY_LAYERS)) as player:
        await player.press(key)
        await player.click("@ governed")
        await player.press("space", "escape")
        assert grid(player)[0] == COLONY_LAYERS - {layer} and "@ governed" not in player.text


async def test_the_footer_says_once_that_an_order_took_a_layer_over():
    async with playing(two_colonies(COLONY_LAYERS)) as player:
        await player.press("4", "right")
        assert "took over from the governor: sliders" in player.lines[-1]
        await player.press("right")
        assert "took over" not in player.text


async def test_the_dialog_opens_on_the_empires_layer_that_is_to_be_handed_back():
    async with playing(with_empire(two_colonies(), governed=EMPIRE_LAYERS)) as player:
        await player.press("7", "at", "space", "escape")
        assert player.empire.governed == EMPIRE_LAYERS - {Layer.STORE} and not any(grid(player))
        await player.press("1", "e", "enter")
        assert Layer.EXPANSION not in player.empire.governed
        await player.press("at", "space")
        assert player.empire.governed == EMPIRE_LAYERS - {Layer.STORE} and not any(grid(player))


async def test_deeds_are_in_the_dialog_and_folded_in_reports():
    game = two_colonies()
    game = with_empire(game, news=(Governed(Layer.QUEUES, "queued a Convoy", empire(game).home),))
    async with playing(game) as player:
        await player.press("at")
        assert "queues: queued a Convoy." in player.text
        await player.press("down")
        assert "queued a Convoy" not in player.text
        await player.press("escape", "0", "t")
        assert "[+] Governors" in player.text


async def test_a_holdup_stays_in_the_dialog_after_it_has_been_news():
    async with playing(with_empire(fresh(), governed=frozenset([Layer.RESEARCH]))) as player:
        await player.press("n", "n")
        assert not any(isinstance(event, Governed) and event.held_up for event in player.empire.news)
        await player.press("at", "home")
        assert "research: starts no advance until the empire has 3 colonies" in player.text


def test_the_news_names_the_governor_that_acted():
    deeds = Governed(Layer.QUEUES, "queued Granary", 0), Governed(Layer.EXPANSION, "queued Convoy", 0)
    seen = view(with_empire(fresh(), news=deeds))
    name = seen.chart.systems[0].name
    assert [story.text for story in stories(seen)] == [
        f"The governor of {name} queued Granary.",
        f"At {name}, the governor of expansion queued Convoy.",
    ]


async def test_governors_never_take_the_headline():
    async with playing(two_colonies(COLONY_LAYERS)) as player:
        await player.press("n")
        assert any(isinstance(event, Governed) for event in player.empire.news)
        assert "The governor" not in player.lines[-1]


def test_every_note_fits_its_row_in_a_window_of_80_columns():
    frame = len(" │  │ ")
    assert max(map(len, [*DUTIES.values(), *dict(PINNED).values()])) <= 80 - frame

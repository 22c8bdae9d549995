"""The figures in side boxes and tables explain themselves too."""

from engine.base.records import Frozen, replace
from engine.colonies.output import capacity
from engine.explain import colonies
from engine.explain.funds import funds
from engine.state.projects import Queue
from tests.builders.playing import playing
from tests.builders.random_empires import random_empire
from tests.builders.states import (
    ahead,
    empire,
    fresh,
    home,
    neighbours,
    queued,
    settled,
    view,
    with_colony,
    with_empire,
    with_plenty,
)
from tui.dialogs.reader import wrap_marked


async def explained(player, text):
    await player.pilot.click(offset=player.find(text) if isinstance(text, str) else text, button=3)
    await player.press()
    shown = player.text
    await player.press("escape")
    return shown


async def test_the_output_and_a_change_are_explained():
    async with playing() as player:
        await player.press("4", "L")
        assert "Utilized Productivity" in await explained(player, "output")
        x, y = player.find("Made here")
        assert "now, less before" in await explained(player, (x, y + 1))


async def test_x_on_a_hungry_colony_says_what_it_goes_without():
    async with playing(with_plenty(fresh(), food=0)) as player:
        await player.press("4", "t", "t", "x")
        assert "Gone without" in player.text


async def test_morale_funds_and_costs_are_explained():
    async with playing(queued(fresh(), Queue(empire(fresh()).home), "unit", "convoy")) as player:
        await player.press("2")
        assert "at least 50% of the Census" in await explained(player, "Morale")
        await player.press("3")
        for heading, words in ("stock", "Credits left after projects"), ("lacks", "Credits for Convoy"):
            x, y = player.find(heading)
            assert words in await explained(player, (x, y + 1))


def test_a_fund_explains_the_number_that_is_shown():
    for game in map(random_empire, range(6)):
        forecast = ahead(game)
        for colony in empire(game).colonies:
            for good, fund in funds(forecast, colony.system).items():
                assert colonies.fund(forecast, colony.system, good).value == fund.left


def test_a_wrapped_warning_hangs_clear_of_its_mark():
    rows = wrap_marked(["! ", "will starve"], 9)
    assert ["".join(span.text for span in row).rstrip() for row in rows] == ["! will", "  starve"]


async def test_each_colony_names_its_own_heir_after_a_slider_step():
    game = settled(fresh(), neighbours(fresh())[0])
    game = with_colony(game, people=Frozen(human=capacity(view(game).at(home(game))).value))
    named = f"for {game.galaxy.systems[neighbours(game)[0]].name}"
    async with playing(with_plenty(game)) as player:
        await player.press("4", "right")
        assert named in player.text
        await player.press("]", "right")
        assert "growth" in player.text
        assert named not in player.text
        await player.press("[")
        assert named in player.text


async def test_a_foreign_colony_offers_no_landing_site():
    game = settled(fresh(), neighbours(fresh())[0])
    mine, theirs = empire(game).colonies
    async with playing(replace(with_empire(game, colonies=(mine,)), independents=(theirs,))) as player:
        await player.press("2", "down")
        assert "An independent power" in player.text
        assert "best landing" not in player.text
    async with playing(with_empire(game, colonies=(mine,))) as player:
        await player.press("2", "down")
        assert "best landing" in player.text

import shutil

import pytest

from engine.base.records import Frozen, replace
from engine.state.guide_progress import Lessons
from saves import folder
from saves.open_campaign import read_campaign
from saves.player_files import scenario_game
from tests.builders.playing import playing
from tests.builders.pupil import follow, obey, strip
from tests.builders.states import neighbours, settled, with_plenty
from tui import keys
from tui.screens.guide.chapters import CHAPTERS, FAREWELL, STEPS
from tui.screens.guide.progress import in_hand
from tui.screens.guide.wording import worded
from tui.screens.star_map.overlays import SupplyOverlay
from tui.widgets.spans import wrap

KEYS = [step.key for step in STEPS]


def first(at="explore", **changes):
    """The first campaign, skipped as far as that step, with these changes to the player's empire."""
    game = scenario_game("first_campaign", "First", 1)
    game = replace(game, lessons=Lessons(skipped=frozenset(KEYS[: KEYS.index(at)])))
    return game.with_empire(replace(game.empires[0], **changes))


def step_of(player):
    return in_hand(player.campaign.game.lessons).key


async def test_doing_only_what_the_guide_says_finishes_every_step_and_the_campaign_goes_on():
    async with playing(first()) as player:
        read = await follow(player)
        assert [seen for seen in read if read.count(seen) > 1 and "as it takes" not in seen[1]] == []
        assert player.campaign.game.lessons == Lessons(frozenset(KEYS))
        assert 12 <= player.campaign.view.turn <= 20
        assert len(player.empire.studies) >= 2  # so it taught the pick from a new hand
        assert len(player.empire.colonies) == 2
        assert not player.campaign.forecast.short
        turn = player.campaign.view.turn
        await obey(player)
        assert (strip(player), player.campaign.view.turn) == (None, turn + 1)
        assert player.page.size.height == 21


async def test_with_no_ships_and_no_credits_the_guide_still_leads_to_a_colony():
    game = first("settle", fleets=())
    empire = game.empires[0]
    async with playing(
        game.with_empire(replace(empire, stock=Frozen({**empire.stock, "credits": 0})))
    ) as player:
        read = " ".join(text for _, text in await follow(player, to="✓ Found a colony"))
        assert "Only Scouts can explore" in read
        assert "no convoy to spare" in read
        assert len(player.empire.colonies) == 2


@pytest.mark.parametrize(("smithore", "is_short"), [(10, True), (40, False)])
async def test_the_guide_speaks_of_a_shortage_only_when_there_is_one(smithore, is_short):
    async with playing(with_plenty(first("shortage"), smithore=smithore)) as player:
        await obey(player)
        assert ("!" in player.lines[0], "no ! is left" in strip(player)[1]) == (is_short, is_short)
        await obey(player)
        assert step_of(player) == "second_turn"


async def test_a_colony_with_no_river_is_not_sent_to_one():
    game = first("feed")
    async with playing(settled(game, neighbours(game)[0])) as player:  # on bare plains
        await obey(player)
        assert "no river" in strip(player)[1]
        await obey(player)
        assert "feed" in player.campaign.game.lessons.done


async def test_an_advance_taken_for_a_study_is_not_waited_for():
    async with playing(first("study")) as player:
        await player.press("3", "home", "a", "enter")
        assert "That designs a ship" in strip(player)[1]
        await obey(player)
        assert (step_of(player), player.campaign.view.turn) == ("teams", 2)


def test_the_marks_of_supply_are_those_of_the_map():
    why = STEPS[KEYS.index("patrol_turn")].ask.why
    assert f"marked {SupplyOverlay.SOURCE.text} or {SupplyOverlay.REACHED.text} are" in why


def test_a_new_colony_is_guarded_before_any_lesson_waits():
    assert KEYS[KEYS.index("develop") + 1] == "patrol"


def test_each_ask_fits_two_lines_of_eighty_columns_with_the_way_to_its_page():
    asks = {FAREWELL, *(step.ask for step in STEPS), *(ask for step in STEPS for _, ask in step.detours)}
    assert [ask.why for ask in asks if len(wrap(worded(ask, None), 78)) > 2] == []
    rows = ["".join(span.text for span in row) for ask in asks for row in wrap(worded(ask, None), 78)]
    assert [row for row in rows if row[0] in ",.:)" or row[-1] == "("] == []


def test_no_two_steps_share_a_key():
    assert len(set(KEYS)) == len(KEYS)


def test_a_rebound_key_is_the_one_that_is_named(monkeypatch):
    monkeypatch.setitem(keys.IN_FORCE, "orders.explore", ("X",))
    monkeypatch.setitem(keys.IN_FORCE, "game.open_galaxy", ("f1",))
    assert "Go to Galaxy (f1) and press X," in "".join(span.text for span in worded(STEPS[0].ask, "Store"))


async def test_what_is_done_early_counts_and_undo_takes_no_step_back():
    async with playing(first()) as player:
        await player.press("7", "left", "enter", "u")
        assert "Go to Galaxy (1)" in strip(player)[1]
        await player.press("1", "e", "enter")
        assert "✓ Send the Scouts" in strip(player)[0]
        await player.press("u")
        assert player.campaign.before is None
        assert player.campaign.game.lessons.done == {"trade", "explore"}


async def test_steps_and_chapters_can_be_skipped_reread_and_gone_back_to():
    async with playing(first()) as player:
        await player.press("I", "s")
        assert step_of(player) == "first_turn"
        await player.click("Guide 1/")
        await player.click("Skip this chapter")
        assert f"2/{len(CHAPTERS)} Systems" in strip(player)[0]
        await player.press("I")
        await player.click("6 The Store")
        assert "Goods spoil" in player.text
        await player.press("enter")
        assert step_of(player) == "trade"
        await player.press("I")
        await player.click("1 The map")
        await player.press("escape", "escape")
        assert step_of(player) == "trade"
        await player.press("I")
        await player.click("1 The map")
        await player.click("Send the Scouts")
        assert step_of(player) == "explore"


async def test_the_guide_folds_hides_and_comes_back_by_key_or_click():
    async with playing(first()) as player:
        assert player.page.size.height == 18
        await player.press("I", "f")
        assert player.page.size.height == 20
        assert player.lines[-2].startswith(" Press e, then Enter")
        await player.press("I", "f", "I", "h")
        assert (strip(player), player.page.size.height) == (None, 21)
        await player.press("e", "enter")
        await player.click("I Guide")
        await player.click("Bring the guide back")
        assert "Press n to end the turn" in strip(player)[1]


@pytest.mark.parametrize("killed", [False, True])
async def test_the_guide_resumes_after_quitting_or_a_kill(killed, tmp_path):
    async with playing(first()) as player:
        await player.press("e", "enter", "n", "I", "s", "I", "h")
        saves = folder.path_for("First").parent
        if killed:
            saves = shutil.copytree(saves, tmp_path / "as the kill left it")
        else:
            await player.press("q")
    game = read_campaign(saves / "First.toml").game
    assert game.lessons == Lessons(frozenset({"explore", "first_turn"}), frozenset({"select_star"}), True)
    async with playing(replace(game, name="Resumed")) as player:
        assert strip(player) is None
        await player.press("I", "b")
        assert "Systems" in strip(player)[0]


async def test_an_ordinary_campaign_has_no_guide():
    async with playing() as player:
        await player.press("I")
        assert "uide" not in player.text
        assert player.campaign.game.lessons is None


async def test_only_a_food_mule_feeds_the_colony_and_a_wrong_one_can_be_refitted():
    game = first("feed")
    async with playing(settled(game, neighbours(game)[0])) as player:
        await obey(player)
        await player.press("5", "enter", "e")
        assert step_of(player) == "feed" and "on a plot of yours" in strip(player)[1]
        await obey(player)
        assert "feed" in player.campaign.game.lessons.done


def test_the_guide_asks_for_no_more_than_it_checks():
    assert "or any other" in STEPS[KEYS.index("feed")].ask.do
    assert "tells most" in STEPS[KEYS.index("assay")].ask.do


async def test_the_guide_says_that_it_waits_for_the_study_to_finish():
    async with playing(first("study")) as player:
        await obey(player)
        await obey(player)
        assert not player.empire.studies and "to finish the study" in strip(player)[1]
        await follow(player, to="✓ Let the research run")
        assert player.empire.studies

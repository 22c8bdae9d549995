import shutil
from pathlib import Path

import pytest

from engine.base.records import replace
from engine.state.guide_progress import Lessons
from saves import folder
from saves.open_campaign import read_campaign
from saves.player_files import scenario_game
from tests.builders.playing import playing
from tests.builders.pupil import follow, obey, strip
from tests.builders.states import charted
from tui import keys
from tui.screens.guide.chapters import CHAPTERS, FAREWELL, STEPS
from tui.screens.guide.notes import NOTES
from tui.screens.guide.progress import in_hand
from tui.screens.guide.wording import worded
from tui.widgets.spans import wrap

KEYS = [step.key for step in STEPS]
SAVES_OF_1 = Path(__file__).parents[3] / "saves" / "formats" / "1"
KEYS_OF_1 = """explore first_turn select_star open_system explain see_home productivity convoy reorder slide
shortage undo second_turn assay mule third_turn trade standing fourth_turn settle land feed develop patrol
supply patrol_turn study learn teams cook find_food gift propose govern run reports help encyclopedia win"""


def first(at="mule", **changes):
    """The first campaign, skipped as far as that step, with these changes to the player's empire."""
    game = scenario_game("first_campaign", "First", 1)
    game = replace(game, lessons=Lessons(skipped=frozenset(KEYS[: KEYS.index(at)])))
    return game.with_empire(replace(game.empires[0], **changes))


def step_of(player):
    return in_hand(player.campaign.game.lessons).key


async def test_the_first_choice_is_made_and_weighed_within_five_keys_of_the_title_screen():
    async with playing(title=True) as player:
        await player.press("enter")
        await player.wait_for("Go to Surface (5)")
        await player.press("5", "enter", "e")
        assert "Your energy MULE gains" in strip(player)[1] and "The best here is" in strip(player)[1]


async def test_doing_only_what_the_guide_says_shows_each_result_and_leaves_governors_in_charge():
    async with playing(first()) as player:
        read = await follow(player)
        assert [seen for seen in read if read.count(seen) > 1 and "as it takes" not in seen[1]] == []
        weighed = {
            chapter.title
            for chapter in CHAPTERS
            for top, _ in read
            if chapter.title in top and "go on" in top
        }
        assert len(weighed) == len(CHAPTERS)
        assert any("You sold" in text for _, text in read)  # so market day had a buyer
        assert player.campaign.game.lessons == Lessons(frozenset(KEYS))
        assert player.campaign.view.turn <= 8 and not player.campaign.forecast.short
        assert len(player.empire.governed) == 4
        assert [len(colony.governed) for colony in player.empire.colonies] == [4, 4]
        await player.press("n")
        assert "Guide finished" not in player.text


async def test_undo_poses_the_choice_again_and_each_cure_is_weighed_against_the_others():
    async with playing(first("shortage")) as player:
        await obey(player)
        assert "!" in player.lines[0] and "Industry runs at" in strip(player)[1]
        await player.click("to go on")
        for cure, said, other in (
            (("7", "f"), "Buying ends it", "Industry at"),
            (("3", "a", "down", "down", "enter"), "Making more", "Buying would gain"),
            (("4", "H"), "Using less ends it", "Buying would gain"),
        ):
            await player.press(*cure)
            assert said in strip(player)[1] and other in strip(player)[1]
            await player.press("u")
            assert step_of(player) == "undo" and "three cures" in strip(player)[1]
        await player.press("n")
        assert "You bore the shortage" in strip(player)[1]


async def test_ending_the_turn_on_a_result_passes_over_no_choice():
    async with playing(first("gift")) as player:
        await obey(player)
        assert "Census 4 to your 8" in strip(player)[1]
        await player.press("n")
        assert step_of(player) == "propose"
        await player.press("g", "enter")
        assert "so the chance of Non-aggression went from" in strip(player)[1]


async def test_with_no_ships_the_guide_says_how_to_get_scouts_and_a_convoy():
    async with playing(first("settle", fleets=())) as player:
        assert "Only Scouts can explore" in strip(player)[1]
    async with playing(replace(charted(first("settle", fleets=())), name="Charted")) as player:
        assert "no convoy to spare" in strip(player)[1]
        await player.press("3", "tab", "tab")  # where the choice of a discovery leaves that screen
        assert "until Colony shows" in strip(player)[1]
        await follow(player, to="to go on")
        assert "should gain" in strip(player)[1]


def test_a_guide_that_was_finished_in_release_1_stays_finished():
    assert in_hand(Lessons(frozenset(KEYS_OF_1.split()))) is None


async def test_a_guided_save_of_release_1_goes_on_from_the_middle_of_a_chapter(tmp_path):
    game = read_campaign(Path(shutil.copy(SAVES_OF_1 / "guided.toml", tmp_path))).game
    async with playing(replace(game, lessons=replace(game.lessons, hidden=False))) as player:
        await follow(player, to="Settling")
        assert player.campaign.game.lessons.skipped >= {"trade", "fourth_turn"}  # it has no market day
        assert player.campaign.game.lessons.done >= {"mule", "assay", "reorder", "study"}


def test_each_ask_and_note_fits_two_lines_of_eighty_columns_with_the_way_to_its_page():
    asks = {
        FAREWELL,
        *(each.ask for each in (*STEPS, *NOTES)),
        *(ask for step in STEPS for _, ask in step.detours),
    }
    assert [ask.why for ask in asks if len(wrap(worded(ask, None), 78)) > 2] == []
    rows = ["".join(span.text for span in row) for ask in asks for row in wrap(worded(ask, None), 78)]
    assert [row for row in rows if row[0] in ",.:)" or row[-1] == "("] == []


def test_no_two_steps_or_notes_share_a_key():
    assert len(set(KEYS)) == len(KEYS) and len({note.key for note in NOTES}) == len(NOTES)


def test_a_rebound_key_is_the_one_that_is_named(monkeypatch):
    monkeypatch.setitem(keys.IN_FORCE, "orders.explore", ("X",))
    monkeypatch.setitem(keys.IN_FORCE, "game.open_galaxy", ("f1",))
    ask = STEPS[KEYS.index("explore")].ask
    assert "Go to Galaxy (f1) and press X," in "".join(span.text for span in worded(ask, "Store"))


async def test_steps_and_chapters_can_be_skipped_reread_and_gone_back_to():
    async with playing(first("assay")) as player:
        await player.press("I", "s")
        assert step_of(player) == "explore"
        await player.click("Guide 3/")
        await player.click("Skip this chapter")
        assert f"4/{len(CHAPTERS)} The queue" in strip(player)[0]
        await player.press("I")
        await player.click("6 A rival")
        assert "You have a neighbour" in player.text
        await player.press("enter")
        assert step_of(player) == "gift"
        await player.press("I")
        await player.click("1 The first MULE")
        await player.press("escape", "escape")
        assert step_of(player) == "gift"
        await player.press("I")
        await player.click("1 The first MULE")
        await player.click("Choose a plot")
        assert step_of(player) == "mule"


async def test_the_guide_folds_hides_and_comes_back_by_key_or_click():
    async with playing(first("explore")) as player:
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
        await player.press("5", "enter", "e", "I", "I", "c", "I", "h")
        saves = folder.path_for("First").parent
        if killed:
            saves = shutil.copytree(saves, tmp_path / "as the kill left it")
        else:
            await player.press("q")
    game = read_campaign(saves / "First.toml").game
    assert game.lessons == Lessons(frozenset({"mule"}), frozenset({"shortage", "undo"}), True)
    async with playing(replace(game, name="Resumed")) as player:
        assert strip(player) is None
        await player.press("I", "b")
        assert "Assays" in strip(player)[0]


async def test_an_ordinary_campaign_has_no_guide():
    async with playing() as player:
        await player.press("I")
        assert "uide" not in player.text
        assert player.campaign.game.lessons is None

import pytest

from engine.ai.whole_turn import play_turn
from engine.base.records import replace
from engine.orders.sliders import SetShare
from engine.state.guide_progress import Lessons
from saves import folder
from saves.codec import decode, encode
from saves.files import parse
from saves.open_campaign import OpenCampaign, peek
from saves.player_files import scenario_game
from tests.builders.states import fresh

SOME = Lessons(frozenset({"explore", "undo"}), frozenset({"assay"}), hidden=True)


@pytest.fixture
def keeper():
    folder.save(scenario_game("first_campaign", "First", 1), path := folder.path_for("First"))
    keeper = OpenCampaign(path)
    yield keeper
    keeper.close()


def share(keeper, percent):
    return SetShare(keeper.campaign.view.empire.home, "research", percent)


@pytest.mark.parametrize("lessons", [Lessons(), SOME])
def test_lessons_are_saved_even_before_the_first_step(lessons):
    assert decode(parse(encode(replace(fresh(), lessons=lessons)))).lessons == lessons


def test_an_unguided_save_has_no_word_of_lessons():
    assert b"lessons" not in encode(fresh())


def test_undo_redo_and_a_drag_leave_the_lessons_alone(keeper):
    keeper.give(share(keeper, 41), "drag")
    keeper.learn(SOME)
    for step in (lambda: keeper.give(share(keeper, 42), "drag"), keeper.undo, keeper.redo, keeper.undo):
        step()
        assert keeper.campaign.game.lessons == SOME
        assert peek(keeper.path).game == keeper.campaign.game
    assert keeper.campaign.before is None


def test_what_is_learnt_while_a_turn_ends_is_in_its_save(keeper):
    after = play_turn(keeper.campaign.game)
    keeper.learn(SOME)
    keeper.open_turn(after).result()
    assert folder.load(keeper.path) == replace(after, lessons=SOME)

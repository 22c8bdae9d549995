import pytest

from engine.ai.whole_turn import play_turn
from engine.base.records import replace
from engine.orders.sliders import SetShare
from engine.state.guide_progress import Lessons
from saves import folder
from saves.codec import decode, encode
from saves.files import parse
from saves.open_campaign import OpenCampaign, read_campaign
from saves.player_files import scenario_game
from tests.builders.states import fresh

SOME = Lessons(frozenset({"explore", "undo"}), frozenset({"assay"}), hidden=True)


@pytest.fixture
def open_campaign():
    folder.save(scenario_game("first_campaign", "First", 1), path := folder.path_for("First"))
    open_campaign = OpenCampaign(path)
    yield open_campaign
    open_campaign.close()


def share(open_campaign, percent):
    return SetShare(open_campaign.campaign.view.empire.home, "research", percent)


@pytest.mark.parametrize("lessons", [Lessons(), SOME])
def test_lessons_are_saved_even_before_the_first_step(lessons):
    assert decode(parse(encode(replace(fresh(), lessons=lessons)))).lessons == lessons


def test_an_unguided_save_has_no_lessons():
    assert "lessons" not in parse(encode(fresh()))


def test_undo_redo_and_a_drag_leave_the_lessons_alone(open_campaign):
    open_campaign.give(share(open_campaign, 41), "drag")
    open_campaign.learn(SOME)
    for step in (
        lambda: open_campaign.give(share(open_campaign, 42), "drag"),
        open_campaign.undo,
        open_campaign.redo,
        open_campaign.undo,
    ):
        step()
        assert open_campaign.campaign.game.lessons == SOME
        assert read_campaign(open_campaign.path).game == open_campaign.campaign.game
    assert open_campaign.campaign.before is None


def test_what_is_learnt_while_a_turn_ends_is_in_its_save(open_campaign):
    after = play_turn(open_campaign.campaign.game)
    open_campaign.learn(SOME)
    open_campaign.open_turn(after).result()
    assert folder.load(open_campaign.path) == replace(after, lessons=SOME)

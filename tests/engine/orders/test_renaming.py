import pytest

from engine.base.errors import Refused
from engine.campaign import Campaign
from engine.newgame.first_turn import populate
from engine.orders.colonies import Rename
from engine.view.own import view_of
from tests.builders.states import charted, fresh, give, view


def rivalled():
    game = fresh()
    return charted(populate("Test", 1, game.rules, game.galaxy, [("human", 0), ("sarn", 4)]))


def test_a_name_is_trimmed_and_undoes():
    campaign = Campaign(charted(fresh()))
    campaign.give(Rename(1, " New [b]Hope "))
    assert campaign.view.chart.systems[1].planet_name(0) == "New [b]Hope I"
    campaign.undo()
    assert campaign.view.chart.systems[1].name == "Pera"


@pytest.mark.parametrize(
    ("system", "name", "reason"),
    [
        (0, " ", "1 to 60"),
        (0, "x" * 61, "1 to 60"),
        (0, "a\nb", "control"),
        (0, "pERA", "Pera already"),
        (4, "Mine", "not yours"),
        (99, "Far", "not explored"),
    ],
)
def test_a_bad_renaming_is_refused(system, name, reason):
    with pytest.raises(Refused, match=reason):
        give(rivalled(), Rename(system, name))


def test_a_system_may_change_its_case_and_frees_its_old_name():
    chart = view(give(rivalled(), Rename(0, "KALIA"), Rename(1, "Hope"), Rename(2, "Pera"))).chart
    assert [chart.systems[id].name for id in range(3)] == ["KALIA", "Hope", "Pera"]


def test_an_unexplored_name_is_free_and_its_star_is_numbered_when_found():
    chart = view(charted(give(fresh(), Rename(0, "pera")))).chart
    assert (chart.systems[0].name, chart.systems[1].name) == ("pera", "Pera 2")


def test_a_rival_sees_no_change():
    game = rivalled()
    game = Rename(4, "Ours").apply(game, 1)
    assert view(game) == view(rivalled()) and view_of(game, 1).chart.systems[4].name == "Ours"

"""The chronicle says why a war ended, even when nothing was given."""

import pytest

from engine.chronicle.turning_points import turning_points
from engine.diplomacy.coalitions import admit
from engine.diplomacy.treaties import declare_war
from engine.state.peace import Motive, PeaceMade
from tests.builders.peace import in_truce, with_third, with_war
from tests.builders.politics import court, heard
from tests.builders.states import view
from tests.builders.wars import with_rival
from tui.chronicle.sentences import sentence


@pytest.mark.parametrize(
    ("lost", "has_second_war", "expected"),
    [
        ({}, False, "Neither side could see a way to win"),
        ({"a_lost": 2}, False, "We had been losing"),
        ({"b_lost": 2}, False, "Rival 1 had been losing"),
        ({"a_lost": 2}, True, "Rival 1 had another war to fight"),
        ({"b_lost": 2}, True, "Rival 1 had been losing"),
    ],
)
def test_a_bare_armistice_is_explained_by_the_state_of_the_war(lost, has_second_war, expected):
    game = with_war(with_third(with_rival()), **lost)
    game = in_truce(declare_war(game, 2, 1, 2) if has_second_war else game)
    entries = turning_points(view(game), heard(game, 0, PeaceMade))
    assert expected in sentence(view(game), entries, ())


def test_enemies_who_join_a_coalition_make_peace_for_that_reason():
    game = admit(declare_war(court(5, 5, 5, 30), 1, 2, 1), 3, (1, 2))
    assert [peace.motive for peace in heard(game, 0, PeaceMade)] == [Motive.COALITION]

"""Only the allies that would share a Beacon's victory leave its builder in peace."""

from engine.state.relations import Treaty
from engine.view.near_winners import must_be_stopped
from engine.view.own import view_of
from tests.builders.beacons import with_beacon
from tests.builders.met_rivals import related
from tests.builders.politics import court


def foes(sizes, *alliances):
    """Returns the seats that must stop the player, whose Beacon has two stages."""
    game = with_beacon(court(*sizes), stages=2)
    for one, other in alliances:
        game = related(game, one, other, 0, Treaty.ALLIANCE)
    return [seat for seat in (1, 2, 3) if must_be_stopped(view_of(game, seat), 0, seat)]


def test_of_allies_that_are_not_allied_with_each_other_only_the_largest_keeps_the_peace():
    assert foes((10, 9, 8, 10), (0, 1)) == [2, 3]
    assert foes((10, 9, 8, 10), (0, 1), (0, 2), (0, 3)) == [1, 2]


def test_allies_of_each_other_share_the_victory_and_outweigh_a_larger_one():
    assert foes((10, 9, 8, 10), (0, 1), (0, 2), (0, 3), (1, 2)) == [3]


def test_allies_that_tie_both_hope_to_win_the_lot():
    assert foes((10, 9, 9, 8), (0, 1), (0, 2), (0, 3)) == [3]

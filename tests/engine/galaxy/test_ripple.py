import pytest

from engine.galaxy.ripple import Ripple

# A square with a tail, and a system apart.
NEIGHBOURS = {0: [1, 2], 1: [0, 3], 2: [0, 3], 3: [1, 2, 4], 4: [3], 5: []}


def test_it_counts_only_as_far_as_it_is_asked():
    ripple = Ripple(NEIGHBOURS, 0)
    assert ripple[3] == 2 and 4 not in ripple
    assert ripple[4] == 3


def test_a_system_that_no_lanes_lead_to_has_no_jumps():
    ripple = Ripple(NEIGHBOURS, 0)
    with pytest.raises(KeyError):
        ripple[5]
    assert list(ripple.rings()) == [(0, [0]), (1, [1, 2]), (2, [3]), (3, [4])]

"""Which forces at a border are taken for a threat."""

import pytest

from engine.state.war import Sighting
from engine.war.border_threats import is_only_exploring, massings
from tests.builders.states import empire, view, with_empire
from tests.builders.wars import fleet, with_fleets, with_rival


@pytest.mark.parametrize(("scouts", "exploring"), [(10, True), (11, False)])
def test_more_scouts_than_a_party_needs_are_a_fleet_like_any_other(scouts, exploring):
    game = with_fleets(with_rival(war=False))
    home = empire(game).home
    seen = Sighting(home, game.turn, 1, fleet(1, home, f"{scouts} icarus").squads)
    ours = view(with_empire(game, sightings=(seen,)))
    assert [is_only_exploring(ours, massing) for massing in massings(ours)] == [exploring]

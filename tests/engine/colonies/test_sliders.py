"""How shares move when one is raised or a preset is chosen."""

import pytest

from engine.base.errors import Refused
from engine.base.records import Frozen
from engine.orders.sliders import LockShare, SetShare, SetShares
from tests.builders.colonies import made
from tests.builders.states import fresh, give, home, with_colony


def test_raising_a_share_lowers_the_unlocked_others_in_proportion():
    game = with_colony(fresh(), shares=Frozen(commerce=20, industry=40, research=20, agriculture=20))
    game = give(game, LockShare(0, "agriculture"), SetShare(0, "commerce", 50))
    assert list(home(game).shares.values()) == [50, 20, 10, 20]
    with pytest.raises(Refused, match="0% to 80%"):
        give(game, SetShare(0, "commerce", 81))


@pytest.mark.parametrize(
    ("preset", "region", "doubled"),
    [
        ("mining", "commerce", 48),
        ("industry", "industry", 48),
        ("research", "research", 12),
        ("agriculture", "agriculture", 16),
    ],
)
def test_a_preset_doubles_one_thing_and_gives_up_the_rest(preset, region, doubled):
    game = give(fresh(), SetShares((0,), fresh().rules.presets[preset].weights))
    assert {key: amount for key, amount in made(game).items() if amount} == {region: doubled}
    assert give(game, SetShares((0,), game.rules.presets["balanced"].weights)) == fresh()

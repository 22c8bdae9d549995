"""What an assay stands to gain."""

from engine.base.records import replace
from engine.plots.payback import mule_payback
from engine.plots.stakes import assay_gain
from engine.rules.surface import Blooms
from tests.builders.states import grid, home, view, with_site
from tests.builders.surface_page import homestead


def test_an_assay_gains_what_is_lost_by_choosing_before_the_reading():
    # One bloom, and Medium in a corner: square 1 is High or Low, at even odds, and square 44 is bare.
    game = with_site(homestead(), blooms=Blooms(1, 3), readings=grid("?", **{"2": [0]}))
    colony, stalls = home(game), game.market.stalls
    site = colony.sites[0]

    def gain(good, level="?"):
        read = replace(site, readings="2" + level + site.readings[2:])
        return mule_payback(view(game), colony, read, 1, good).gain.value

    # At this price of crystite, the reading decides the plot's use.
    other = max(gain(good) for good in ("food", "energy", "smithore"))
    price = stalls["crystite"].price * other // gain("crystite")
    stalls = stalls.having("crystite", replace(stalls["crystite"], price=price))
    game = replace(game, market=replace(game.market, stalls=stalls))
    high, low = gain("crystite", "3"), gain("crystite", "1")
    assert low < other < high
    expected = (high + other) / 2 - max((high + low) / 2, other)
    assert abs(assay_gain(view(game), colony, site, 1).value - expected) <= 2
    assert assay_gain(view(game), colony, site, 44).value == 0

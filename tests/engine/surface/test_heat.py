"""The heat map of a planet's crystite."""

from engine.rules.loading import default_rules
from engine.rules.surface import Blooms
from engine.state.colony import Site
from engine.surface.heat import heat_map
from tests.builders.states import PLAINS, grid


def test_each_reading_sharpens_the_map():
    def read(**readings):
        return heat_map(default_rules(), Site(0, PLAINS, readings=grid("?", **readings), blooms=Blooms(1, 3)))

    maps = read(), read(**{"2": [0]}), read(**{"2": [0], "3": [1]})
    # After one reading the bloom is on square 1 or 9. Only 1, 2, 3, 9, 18 and 27 can tell which.
    assert [sum(not heat.certain for heat in each.values()) for each in maps] == [44, 6, 0]
    assert [each[1].level for each in maps] == [0, 2, 3]

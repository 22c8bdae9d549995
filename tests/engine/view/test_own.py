"""An empire's view holds nothing that is hidden from it."""

from engine.base.records import replace
from tests.builders.states import empire, fresh, view, with_crystite


def test_what_is_hidden_changes_no_view():
    game = fresh()
    systems = tuple(
        s if s.id in empire(game).explored else replace(s, name="X", traits=()) for s in game.galaxy.systems
    )
    other = with_crystite(replace(game, galaxy=replace(game.galaxy, systems=systems), seed=99), "4" * 45)
    assert view(other) == view(game)

"""Colonies are ranked by their worst trouble, and then by size."""

from engine.base.records import replace
from engine.explain.troubles import TroubleKind, colony_troubles
from engine.fleets.sight import update_sightings
from tests.builders.shortages import starving
from tests.builders.states import ahead, blockaded, fresh, goods, settled, view, with_colony, with_plenty
from tests.builders.wars import besieged


def kinds(game):
    found = colony_troubles(view(game), ahead(game))
    return [(system, [one.kind for one in each]) for system, each in found.items()]


def test_a_blockade_outranks_disorder_and_size_ranks_the_rest():
    game = settled(settled(settled(with_plenty(fresh()), 1, 2), 2, 6, morale=0), 3, 1)
    game = with_colony(blockaded(game, 3), 3, stock=goods(food=99, energy=99))
    assert kinds(game) == [(3, [TroubleKind.BLOCKADE]), (2, [TroubleKind.DISORDER]), (0, []), (1, [])]


def test_raiders_at_an_unguarded_colony_are_trouble_before_the_blockade_begins():
    game = settled(with_plenty(fresh()), 1, 2)
    raided = update_sightings(replace(game, raiders=besieged(game, 1).raiders))
    assert kinds(raided) == [(1, [TroubleKind.BLOCKADE_DUE]), (0, [])]


def test_hunger_is_named_before_a_blockade():
    assert kinds(blockaded(starving(fresh()), 0)) == [(0, [TroubleKind.HUNGER, TroubleKind.BLOCKADE])]

"""Colonies that hold plots."""

from tests.builders.states import PLAINS, fresh, grid, with_plenty, with_site


def holding(plots, game=None, **site):
    return with_plenty(with_site(game or fresh(), terrain=PLAINS, plots=grid(".", o=range(plots)), **site))

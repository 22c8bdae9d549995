"""Empires that cannot pay their upkeep or feed their people."""

from engine.base.records import replace
from engine.state.colony import Built
from engine.state.fleet import Fleet, Squad
from tests.builders.states import charted, empire, fresh, home, with_colony, with_empire, with_plenty


def with_bills(credits, *fleets, buildings=("shipyard",)):
    game = with_colony(charted(fresh()), buildings=tuple(Built(key) for key in buildings))
    return with_plenty(with_empire(game, fleets=fleets, next_id=9), credits=credits)


def ships(count, system=0, id=1, stripped=False, **changes):
    return Fleet(id, system, (Squad("icarus", count, stripped),), **changes)


def starving(game):
    colony = home(game)
    barren = tuple(replace(site, plots=site.plots.replace("F", "E")) for site in colony.sites)
    stock = type(empire(game).stock)(dict.fromkeys(empire(game).stock, 0))
    return with_empire(game, stock=stock, colonies=(replace(colony, sites=barren, governed=frozenset()),))

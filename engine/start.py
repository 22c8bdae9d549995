"""A new campaign."""

from engine.dice import Dice
from engine.galaxy.generate import HOME, make_galaxy
from engine.galaxy.home import home_empire, provision
from engine.rules.loading import default_rules
from engine.rules.model import Rules
from engine.state.game import PLAYER, Game
from engine.store.prices import opening_market
from engine.surface.generate import survey
from engine.view import view_of


def new_game(name: str, seed: int, size: int | None = None, rules: Rules | None = None) -> Game:
    """The same arguments always give the same game. The default size is medium."""
    rules = rules or default_rules()
    galaxy = make_galaxy(rules, Dice(seed), size or rules.galaxy.sizes["medium"])
    site, deposit = survey(rules, seed, HOME, 0, rules.home.planet)
    empire = home_empire(rules, PLAYER, next(iter(rules.races)), HOME, site)
    game = Game(name, seed, 1, rules, galaxy, (empire,), (deposit,), opening_market(rules, 1))
    return game.with_empire(provision(view_of(game, PLAYER)))

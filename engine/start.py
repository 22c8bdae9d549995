"""A new campaign."""

from collections.abc import Sequence

from engine.galaxy.generate import Creation, make_galaxy
from engine.galaxy.home import home_empire, provision
from engine.rules.model import Rules
from engine.setup import Setup
from engine.state.galaxy import Galaxy
from engine.state.game import Game
from engine.store.prices import opening_market
from engine.surface.generate import survey
from engine.view import view_of


def new_game(name: str, setup: Setup, creation: Creation | None = None) -> Game:
    """The same arguments always give the same game. `creation` is the setup's galaxy, if already made."""
    creation = creation or make_galaxy(setup)
    homes = [(start.race, start.home) for start in creation.starts]
    return populate(name, setup.seed, setup.rules, creation.galaxy, homes, creation.natives)


def populate(
    name: str,
    seed: int,
    rules: Rules,
    galaxy: Galaxy,
    homes: Sequence[tuple[str, int]],
    natives: Sequence[int] = (),
) -> Game:
    """Turn 1 on a finished map. `homes` has each empire's race and system, the player's first."""
    surveys = [survey(rules, seed, home, 0, galaxy.systems[home].planets[0]) for _, home in homes]
    empires = tuple(
        home_empire(rules, seat, race, home, surveys[seat][0]) for seat, (race, home) in enumerate(homes)
    )
    deposits = tuple(deposit for _, deposit in surveys)
    game = Game(name, seed, 1, rules, galaxy, empires, deposits, opening_market(rules, len(empires)))
    for empire in empires:
        game = game.with_empire(provision(view_of(game, empire.seat)))
    return game

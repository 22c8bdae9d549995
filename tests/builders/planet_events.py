"""A home with plots of every kind, and the cards and weather that befall it."""

from itertools import count

from engine.newgame.game_checks import check_game
from engine.planet_events.cards import card_at
from engine.rules.loading import changed_rules
from tests.builders.states import PLAINS, fresh, grid, home, passed, with_crystite, with_plenty, with_site

RULES = fresh().rules
# Lone MULEs on plains: 2 food, 3 energy, 1 smithore, and crystite from a Medium deposit.
FARM = grid(".", F=[0, 10], E=[2, 12], S=[4], C=[6])


def farm(*options, terrain=PLAINS, plots=FARM):
    game = with_crystite(with_plenty(fresh(1, changed_rules({}, options))), "2" * 45)
    return with_site(game, terrain=terrain, plots=plots, readings="2" * 45)


def site(game):
    return home(game).sites[0]


def drawing(game, card, **faces):
    """After a turn on which the home draws this card."""
    place = home(game).system, site(game).planet
    depth = next(n for n in count() if card_at(game.rules, game.seed, place, n) == card)
    after = passed(with_site(game, cards_drawn=depth), event=1, **faces)
    assert site(after).cards_drawn == depth + 1
    check_game(after)
    return after


def weathered(kind, source, *options):
    return with_site(
        farm(*options, terrain=grid(PLAINS, **{RULES.terrains[source].letter: [5]})), terraformed=kind
    )

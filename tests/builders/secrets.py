"""Games with secrets placed by hand, on the proving ground."""

from engine.base.dice import Dice
from engine.base.records import replace
from engine.newgame.secrets import new_secret, with_secrets
from engine.secrets.phase import uncover_secrets
from engine.state.secrets import Stage, known_at
from tests.builders.states import empire, fresh, settled, with_empire, with_plenty
from tests.builders.wars import fleet, with_fleets

HERE, FAR = 1, 22  # beside the home, and across the map
VAULT = 12  # row 2, column 4


def hiding(key, system=HERE, game=None, **changes):
    game = game or with_plenty(fresh())
    return with_secrets(game, [replace(new_secret(game, system, key), **changes)])


def uncovered(game):
    return uncover_secrets(game, Dice(game.seed, game.turn))


def visited(game, system=HERE):
    game = with_empire(game, explored=empire(game).explored | {system})
    return uncovered(with_fleets(game, fleet(1, system, "1 hermes")))


def surveyed(key="buried_city"):
    return uncovered(settled(visited(hiding(key, vault=VAULT)), HERE))


def claimed(key, game=None):
    """The player has got at this secret, whatever that takes, and has yet to choose."""
    game = replace(hiding(key, game=game, beyond=FAR), raiders=())
    return visited(replace(game, secrets=(replace(game.secrets[0], stage=Stage.OPEN),)))


def known(game, system=HERE, seat=0):
    return known_at(game.empires[seat].secrets, system)

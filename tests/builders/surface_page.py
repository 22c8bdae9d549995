"""A home to show on the Surface page, and ways to read its squares from the screen."""

from engine.base.records import Frozen, replace
from engine.state.colony import Site
from engine.state.galaxy import Deposit
from engine.surface.grid import STORE
from tests.builders.states import fresh

TERRAIN = "1...~..3." + "..2.~2..." + "....S...." + ".3..~...1" + "...2~.2.."
WEST = STORE - 1  # where the cursor starts


def homestead(plots="." * 45, ticks_used=0, planets=1):
    """Ten credits, and High crystite everywhere."""
    game = fresh()
    empire = game.empires[0]
    sites = (Site(0, TERRAIN, plots), Site(1, TERRAIN))[:planets]
    colony = replace(empire.colonies[0], sites=sites, ticks_used=ticks_used)
    systems = tuple(replace(system, planets=("terrestrial",) * 2) for system in game.galaxy.systems)
    game = replace(
        game,
        galaxy=replace(game.galaxy, systems=systems),
        deposits=tuple(Deposit(colony.system, site.planet, "3" * 45) for site in sites),
    )
    stock = Frozen({**empire.stock, "credits": 1000})
    return game.with_empire(replace(empire.with_colony(colony), stock=stock))


def site(player, planet=0):
    return player.empire.colonies[0].site(planet)


def spot(player, square):
    """A cell on the bottom row of a square, at 80×24."""
    x, y = player.find("STORE")
    return x + 2 + 6 * (square % 9 - 4), y + 3 * (square // 9 - 2)


def label(player, square):
    x, y = spot(player, square)
    return player.lines[y][x - 2 : x + 4].strip(' ╰╯─┗┛▀▄·"≈')

"""What lies under the planets: known to the turn, and not to a forecast."""

from collections.abc import Mapping

from engine.base.records import cache_last, replace
from engine.rules.surface import PLAINS
from engine.state.colony import Site
from engine.state.galaxy import Deposit
from engine.state.game import GameState
from engine.surface.generate import generate_surface
from engine.surface.grid import SQUARES, marked

# Crystite by system and planet.
Deposits = Mapping[tuple[int, int], str]


@cache_last(lambda deposits: None)
def by_place(deposits: tuple[Deposit, ...]) -> Deposits:
    return {(d.system, d.planet): d.crystite for d in deposits}


class KnownGround:
    """The ground as a forecast has it: no deposits, and nothing known of a planet not yet landed on."""

    deposits: Deposits = {}

    def land(self, system: int, planet: int) -> Site:
        # A new site has no MULEs, so its terrain changes no forecast.
        return Site(planet, PLAINS * len(SQUARES))


class TrueGround(KnownGround):
    def __init__(self, game: GameState) -> None:
        self._game = game
        self.deposits = self._found = dict(by_place(game.deposits))

    def land(self, system: int, planet: int) -> Site:
        """Returns the planet as a landing finds it.

        One that was settled before keeps its deposits and craters.
        """
        game = self._game
        site, first = generate_surface(
            game.rules, game.seed, system, planet, game.galaxy.systems[system].planets[planet]
        )
        for drawn in game.surfaces:
            if (drawn.system, drawn.planet) == (system, planet):
                site, first = replace(site, terrain=drawn.terrain), replace(first, crystite=drawn.crystite)
        crystite = self._found.setdefault((system, planet), first.crystite)
        return replace(site, craters=frozenset(s for s in SQUARES if crystite[s] != first.crystite[s]))

    def enrich(self, place: tuple[int, int], square: int, level: str) -> None:
        self._found[place] = marked(self._found[place], square, level)

    def kept_in(self, game: GameState) -> GameState:
        """Returns the game with the deposits of the planets landed on since."""
        return replace(
            game, deposits=tuple(Deposit(*place, crystite) for place, crystite in self._found.items())
        )

"""The raids within a pirate haven's reach come from it, and end when it falls."""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from engine.base.amounts import added
from engine.base.records import replace
from engine.galaxy.chart import whole_chart
from engine.state.galaxy import Galaxy
from engine.state.game import GameState
from engine.state.secrets import Secret, Stage


def haven_behind(game: GameState, system: int) -> Secret | None:
    """Returns the standing haven that sends the raids on this system, if any does."""
    return next((haven for haven in _in_reach(game, system) if haven.stage is Stage.GUARDED), None)


def is_rid_of_pirates(game: GameState, system: int) -> bool:
    return any(haven.stage is not Stage.GUARDED for haven in _in_reach(game, system))


def with_loot(game: GameState, system: int, stolen: Mapping[str, int]) -> GameState:
    """Adds what was stolen in this system to the hoard of the haven behind it."""
    if (haven := haven_behind(game, system)) is None:
        return game
    richer = replace(haven, hoard=added(haven.hoard, stolen))
    return replace(game, secrets=tuple(richer if secret is haven else secret for secret in game.secrets))


def _in_reach(game: GameState, system: int) -> Iterator[Secret]:
    for secret in game.secrets:
        reach = game.rules.secrets[secret.kind].reach
        if reach and system in _within(game.galaxy, secret.system, reach):
            yield secret


@lru_cache(maxsize=1024)
def _within(galaxy: Galaxy, haven: int, reach: int) -> frozenset[int]:
    jumps = whole_chart(galaxy).jumps_from(haven)
    return frozenset([system for system, away in jumps.items() if away <= reach])

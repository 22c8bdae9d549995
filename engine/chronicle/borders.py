"""Who held each system on each turn, kept as changes."""

from collections.abc import Iterable

from engine.base.records import Frozen, replace
from engine.state.chronicle import BorderChange
from engine.state.game import GameState


def holders_now(game: GameState) -> dict[int, int]:
    """Returns the seat that holds each system that an empire has settled."""
    return {colony.system: empire.seat for empire in game.empires for colony in empire.colonies}


def holders_after(changes: Iterable[BorderChange]) -> dict[int, int]:
    holders: dict[int, int] = {}
    for change in changes:
        holders |= change.taken
        for system in change.lost:
            holders.pop(system, None)
    return holders


def note_borders(game: GameState, turn: int) -> GameState:
    """Notes how the borders have moved, as of the end of `turn`.

    It stops at the verdict, since the replay would lift the fog for a player who plays on.
    """
    verdict = game.downfall or game.verdict
    if game.borders and verdict and verdict.turn < turn:
        return game
    before, now = holders_after(game.borders), holders_now(game)
    if game.borders and before == now:
        return game
    taken = Frozen({system: seat for system, seat in sorted(now.items()) if before.get(system) != seat})
    change = BorderChange(turn, taken, tuple(sorted(before.keys() - now.keys())))
    return replace(game, borders=(*game.borders, change))

"""The sides that can win: single empires, and alliances."""

from collections.abc import Container, Iterable

from engine.base.dice import Dice
from engine.state.game import GameState
from engine.state.partners import are_partners
from engine.state.relations import Treaty

Side = tuple[int, ...]  # seats, lowest first


def sides_of(game: GameState) -> list[Side]:
    """Returns each empire still in, and each group of them in which every two are partners.

    They come in an order drawn by lot, which breaks the last tie.
    """
    partners = {
        (tie.a, tie.b)
        for tie in game.relations
        if Treaty.ALLIANCE in tie.treaties
        and are_partners(game.rules.victory, tie, [game.empires[s].census for s in (tie.a, tie.b)], game.turn)
    }
    sides = groups([empire.seat for empire in game.empires if empire.out_on is None], partners)
    return Dice(game.seed, game.turn).rolls("lots", "sides").shuffled(sides)


def groups(seats: Iterable[int], pairs: Container[tuple[int, int]]) -> list[Side]:
    """Returns each seat alone, and each group in which every two are one of the pairs, the lower first."""
    found: list[Side] = []
    for seat in sorted(seats):
        found += [(*side, seat) for side in ((), *found) if all((other, seat) in pairs for other in side)]
    return found


def census_of(game: GameState, side: Side) -> int:
    return sum(game.empires[seat].census for seat in side)


def galaxy_census(game: GameState) -> int:
    """Returns the Census of every colony, with those of natives and free colonies."""
    return sum(colony.census for colony in game.independents) + sum(e.census for e in game.empires)

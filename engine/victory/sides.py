"""The sides that can win: single empires, and alliances."""

from engine.base.dice import Dice
from engine.state.game import GameState
from engine.state.relations import Treaty
from engine.state.wars_and_treaties import has_treaty

Side = tuple[int, ...]  # seats, lowest first


def sides_of(game: GameState) -> list[Side]:
    """Returns each empire still in, and each group of them who are all allied and all large enough to count.

    They come in an order drawn by lot, which breaks the last tie.
    """
    found: list[Side] = []
    for seat in (empire.seat for empire in game.empires if empire.out_on is None):
        allies = {other for other in range(seat) if has_treaty(game.relations, seat, other, Treaty.ALLIANCE)}
        found += [(*side, seat) for side in ((), *found) if allies.issuperset(side)]
    sizes = ([game.empires[seat].census for seat in side] for side in found)
    least = game.rules.victory.partner
    sides = [side for side, each in zip(found, sizes, strict=True) if min(each) * 100 >= max(each) * least]
    return Dice(game.seed, game.turn).rolls("lots", "sides").shuffled(sides)


def census_of(game: GameState, side: Side) -> int:
    return sum(game.empires[seat].census for seat in side)


def galaxy_census(game: GameState) -> int:
    """Returns the Census of every colony, with those of natives and free colonies."""
    return sum(colony.census for colony in game.independents) + sum(e.census for e in game.empires)

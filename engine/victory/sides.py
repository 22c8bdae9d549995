"""The sides that can win: single empires, and alliances."""

from collections.abc import Iterable, Mapping

from engine.base.dice import Dice
from engine.rules.victory import VictoryRules
from engine.state.game import GameState
from engine.state.partners import are_partners, groups
from engine.state.relations import Relation, Treaty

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


def census_of(game: GameState, side: Side) -> int:
    return sum(game.empires[seat].census for seat in side)


def galaxy_census(game: GameState) -> int:
    """Returns the Census of which a side must hold its share."""
    free = sum(colony.census for colony in game.independents) if game.rules.victory.counts_free else 0
    return free + sum(empire.census for empire in game.empires)


def census_ruled(game: GameState, side: Side) -> int:
    """Returns the Census that counts toward the side's share."""
    sizes = {empire.seat: empire.census for empire in game.empires}
    return with_tributaries(game.rules.victory, game.relations, sizes, side)


def with_tributaries(
    rules: VictoryRules, ties: Iterable[Relation], sizes: Mapping[int, int], side: Side
) -> int:
    """Adds up the Census of a side, and of each of its tributaries that has not outgrown its overlord."""
    seats = set(side)
    for tie in ties if rules.counts_tributaries else ():
        if tie.overlord is not None and tie.overlord in side:
            tributary = tie.other(tie.overlord)
            if sizes.get(tributary, 0) <= sizes.get(tie.overlord, 0):
                seats.add(tributary)
    return sum(sizes.get(seat, 0) for seat in seats)

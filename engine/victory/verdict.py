"""Who is out, and who has won. A verdict is given once, and play goes on after it."""

from collections.abc import Iterable

from engine.base.dice import Dice
from engine.base.lots import by_lot
from engine.base.records import Frozen, replace
from engine.state.empire import Empire
from engine.state.game import PLAYER, GameState
from engine.state.news import News
from engine.state.relations import Treaty
from engine.state.victory import Ascendant, Decided, Eliminated, Standing, Verdict, Way
from engine.state.wars_and_treaties import contacts, has_treaty, is_out, told
from engine.victory.score import MOST_POINTS, score_of, score_parts

Side = tuple[int, ...]


def retire_fallen(game: GameState) -> GameState:
    fallen = [empire for empire in game.empires if empire.out_on is None and is_out(empire)]
    for empire in fallen:
        known_to = contacts(game, empire.seat)
        game = _tell(game, (empire.seat, *known_to), Eliminated(empire.seat))
        for other in [game.empires[seat] for seat in known_to]:
            game = game.with_empire(replace(other, known_out=other.known_out | {empire.seat}))
    for empire in fallen:
        game = _eliminate(game, empire.seat)
    return game


def judge(game: GameState) -> GameState:
    """At the end of `game.turn`, once the fallen are retired."""
    if game.verdict:
        return game
    if won := _winners(game):
        game = replace(game, verdict=_verdict(game, *won))
        return _tell(game, (e.seat for e in game.empires if e.out_on in (None, game.turn)), Decided())
    if game.empires[PLAYER].out_on is not None and not game.downfall:
        return replace(game, downfall=_verdict(game, Way.DOWNFALL, ()))
    return _herald(game)


def _sides(game: GameState) -> list[Side]:
    """Each empire still in, and each group of them who are all allied and all pull their weight.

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


def _eliminate(game: GameState, seat: int) -> GameState:
    """Its ships disband, its stocks are lost, and its wars and treaties end."""
    fallen = replace(
        game.empires[seat], out_on=game.turn, fleets=(), queue=(), stock=Frozen(), standing=Frozen()
    )
    others = tuple(r for r in game.relations if seat not in (r.a, r.b))
    courtships = tuple(courtship for courtship in game.courtships if courtship.seat != seat)
    return replace(game.with_empire(fallen), relations=others, courtships=courtships)


def _winners(game: GameState) -> tuple[Way, Side] | None:
    empires, sides = game.empires, _sides(game)
    if not sides:
        return None
    if len(empires) > 1:
        if len(sides) == 1:
            return Way.SURVIVAL, sides[0]
        largest = max(sides, key=lambda side: (_census(game, side), len(side)))
        if _dominates(game, largest):
            return Way.CENSUS, largest
    if game.turn < game.rules.victory.last_turn:
        return None
    scores = [score_of(game.rules, empire) for empire in empires]
    best = max(sides, key=lambda side: (sum(scores[seat] for seat in side), _census(game, side), len(side)))
    return Way.SCORE, best


def _herald(game: GameState) -> GameState:
    """So that no verdict comes unforeseen, everyone hears of a side that is nearing the share."""
    side = max(_sides(game), key=lambda side: _census(game, side), default=())
    if not side or len(game.empires) == 1 or not _dominates(game, side, game.rules.victory.herald):
        return game
    event = Ascendant(side, min(_census(game, side), MOST_POINTS), min(_galaxy_census(game), MOST_POINTS))
    return _tell(game, (empire.seat for empire in game.empires if empire.out_on is None), event)


def _dominates(game: GameState, side: Side, percent: int = 100) -> bool:
    """Whether the side's Census and the galaxy's settling are both this far on the way to a victory."""
    rules = game.rules.victory
    settled = len(game.independents) + sum(len(empire.colonies) for empire in game.empires)
    return (
        100 * _census(game, side) * rules.share_of >= percent * _galaxy_census(game) * rules.share
        and 100 * 100 * settled >= percent * len(game.galaxy.systems) * rules.settled
    )


def _census(game: GameState, side: Side) -> int:
    return sum(game.empires[seat].census for seat in side)


def _galaxy_census(game: GameState) -> int:
    return sum(colony.census for colony in game.independents) + sum(e.census for e in game.empires)


def _verdict(game: GameState, way: Way, winners: Side) -> Verdict:
    drawn = by_lot(Dice(game.seed, game.turn), range(len(game.empires)), "ranks")
    standings = sorted(
        (_standing(game, game.empires[seat]) for seat in drawn),
        key=lambda one: (one.seat not in winners, one.out_on is not None, -one.score, -one.census),
    )
    return Verdict(game.turn, way, tuple(standings), winners, min(_galaxy_census(game), MOST_POINTS))


def _standing(game: GameState, empire: Empire) -> Standing:
    points = Frozen({source: part.value for source, part in score_parts(game.rules, empire).items()})
    return Standing(empire.seat, empire.name, points, empire.census, empire.out_on)


def _tell(game: GameState, seats: Iterable[int], event: News) -> GameState:
    for seat in seats:
        game = told(game, seat, event)
    return game

"""Who is out, and who has won. A verdict is given once, and play goes on after it."""

from collections.abc import Iterable

from engine.base.dice import Dice
from engine.base.lots import by_lot
from engine.base.records import Frozen, replace
from engine.state.empire import Empire
from engine.state.game import PLAYER, GameState
from engine.state.news import News
from engine.state.victory import Decided, Eliminated, FinalScore, Verdict, Way
from engine.state.wars_and_treaties import contacts, is_out, with_news_for
from engine.victory.census import census_holds
from engine.victory.score import MOST_POINTS, score_parts
from engine.victory.sides import Side, census_of, census_ruled, galaxy_census, sides_of
from engine.victory.ways import open_ways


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
    """Gives the verdict if any way is won, or else the warnings. The fallen must be retired first."""
    if game.verdict:
        return game
    sides = sides_of(game)
    ways = open_ways(game.rules.victory, len(game.empires)) if sides else {}
    game = replace(game, census_holds=census_holds(game, sides) if Way.CENSUS in ways else ())
    for way, entry in ways.items():
        if winners := entry.winner(game, sides):
            game = replace(game, verdict=_verdict(game, way, winners), census_holds=())
            return _tell(game, (e.seat for e in game.empires if e.out_on in (None, game.turn)), Decided())
    if game.empires[PLAYER].out_on is not None and not game.downfall:
        return replace(game, downfall=_verdict(game, Way.DOWNFALL, ()))
    for entry in ways.values():
        for event in entry.warnings(game, sides) if entry.warnings else ():
            game = _tell(game, (empire.seat for empire in game.empires if empire.out_on is None), event)
    return game


def concede(game: GameState, won: bool) -> GameState:
    """Gives the verdict at once. If the player gives up, the rivals' race is left unfinished."""
    verdict = _verdict(game, Way.CONCESSION, (PLAYER,) if won else ())
    return _tell(replace(game, verdict=verdict, census_holds=()), [PLAYER], Decided())


def _eliminate(game: GameState, seat: int) -> GameState:
    """Takes an empire out. Its ships disband, its stocks are lost, and its wars and treaties end."""
    fallen = replace(
        game.empires[seat], out_on=game.turn, fleets=(), queue=(), stock=Frozen(), standing=Frozen()
    )
    others = tuple(r for r in game.relations if seat not in (r.a, r.b))
    courtships = tuple(courtship for courtship in game.courtships if courtship.seat != seat)
    return replace(game.with_empire(fallen), relations=others, courtships=courtships)


def _verdict(game: GameState, way: Way, winners: Side) -> Verdict:
    drawn = by_lot(Dice(game.seed, game.turn), range(len(game.empires)), "ranks")
    standings = sorted(
        (_standing(game, game.empires[seat]) for seat in drawn),
        key=lambda one: (one.seat not in winners, one.out_on is not None, -one.score, -one.census),
    )
    total, added = galaxy_census(game), census_ruled(game, winners) - census_of(game, winners)
    return Verdict(
        game.turn, way, tuple(standings), winners, min(total, MOST_POINTS), min(added, MOST_POINTS)
    )


def _standing(game: GameState, empire: Empire) -> FinalScore:
    points = Frozen({source: part.value for source, part in score_parts(game.rules, empire).items()})
    return FinalScore(empire.seat, empire.name, points, empire.census, empire.out_on)


def _tell(game: GameState, seats: Iterable[int], event: News) -> GameState:
    for seat in seats:
        game = with_news_for(game, seat, event)
    return game

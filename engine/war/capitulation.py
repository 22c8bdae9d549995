"""An empire at war that has lost its home and many people gives in, so that no war ends in mopping up."""

from engine.base.amounts import added
from engine.base.dice import Dice
from engine.base.lots import by_lot, by_merit
from engine.base.records import Frozen, replace
from engine.state.game import GameState
from engine.state.war import Capitulated, MayCapitulate
from engine.state.wars_and_treaties import at_war, contacts, with_news_for
from engine.war.annexing import annex
from engine.war.war_state import WarState


def victor_over(game: GameState, seat: int) -> int | None:
    """Returns the enemy that has beaten this empire, if any: the one that holds its home, or the largest."""
    empire = game.empires[seat]
    lost = empire.peak_census - empire.census
    if (
        not empire.colonies
        or empire.colony(empire.home)
        or lost * 100 < empire.peak_census * game.rules.war.capitulation
    ):
        return None
    # These lots have no turn, so that the victor who demands a surrender is the one who gets it.
    drawn = (game.empires[s] for s in by_lot(Dice(game.seed), range(len(game.empires)), "victor", seat))
    enemies = (other for other in drawn if other.colonies and at_war(game.relations, seat, other.seat))
    victor = max(enemies, key=lambda other: (bool(other.colony(empire.home)), other.census), default=None)
    return victor.seat if victor else None


def capitulate(game: GameState, seat: int, victor: int) -> GameState:
    """Gives the loser's colonies, stocks and maps to the victor, and disbands its fleets."""
    war_state = WarState(game)
    loser, winner = war_state.drafts[seat], war_state.drafts[victor]
    for fleet in list(loser.fleets):
        del loser.fleets[fleet]
    for system in list(loser.colonies):
        annex(war_state, victor, seat, system)
    stock, explored = (
        added(winner.empire.stock, loser.empire.stock),
        winner.empire.explored | loser.empire.explored,
    )
    winner.empire = replace(winner.empire, stock=stock, explored=explored)
    loser.empire = replace(loser.empire, stock=Frozen(), queue=())
    for other in (seat, *contacts(game, seat)):
        war_state.report(other, Capitulated(seat, victor))
    return war_state.done()


def end_lost_wars(game: GameState) -> GameState:
    """Has beaten empires capitulate, the smallest first. The player is asked, and never forced."""
    game, smallness = _with_peaks(game), [-empire.census for empire in game.empires]
    for seat in by_merit(Dice(game.seed, game.turn), range(len(smallness)), smallness.__getitem__, "peace"):
        if (victor := victor_over(game, seat)) is None:
            continue
        if seat == game.person:
            game = with_news_for(game, seat, MayCapitulate(victor))
        else:
            game = capitulate(game, seat, victor)
    return _with_peaks(game)


def _with_peaks(game: GameState) -> GameState:
    empires = (replace(e, peak_census=max(e.peak_census, e.census)) for e in game.empires)
    return replace(game, empires=tuple(empires))

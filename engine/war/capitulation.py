"""An empire at war that has lost its home and many people gives in, so that no war ends in mopping up."""

from engine.amounts import added
from engine.diplomacy.relations import at_war, contacts, told
from engine.records import Frozen, replace
from engine.state.game import Game
from engine.state.war import Capitulated, MayCapitulate
from engine.war.annexing import annex
from engine.war.theatre import Theatre


def victor_over(game: Game, seat: int) -> int | None:
    """The enemy that this empire is beaten by, if it is: the one that holds its home, or else the largest."""
    empire = game.empires[seat]
    lost = empire.peak_census - empire.census
    if (
        not empire.colonies
        or empire.colony(empire.home)
        or lost * 100 < empire.peak_census * game.rules.war.capitulation
    ):
        return None
    enemies = (other for other in game.empires if other.colonies and at_war(game.relations, seat, other.seat))
    victor = max(enemies, key=lambda other: (bool(other.colony(empire.home)), other.census), default=None)
    return victor.seat if victor else None


def capitulate(game: Game, seat: int, victor: int) -> Game:
    """The victor takes the colonies, stocks and maps. The fleets disband."""
    theatre = Theatre(game)
    loser, winner = theatre.drafts[seat], theatre.drafts[victor]
    for system in list(loser.colonies):
        annex(theatre, victor, seat, system)
    for fleet in list(loser.fleets):
        del loser.fleets[fleet]
    stock, explored = (
        added(winner.empire.stock, loser.empire.stock),
        winner.empire.explored | loser.empire.explored,
    )
    winner.empire = replace(winner.empire, stock=stock, explored=explored)
    loser.empire = replace(loser.empire, stock=Frozen(), queue=())
    for other in (seat, *contacts(game, seat)):
        theatre.report(other, Capitulated(loser.empire.name, winner.empire.name))
    return theatre.done()


def settle_wars(game: Game) -> Game:
    """The player is asked, and never forced."""
    for seat in range(len(game.empires)):
        empire = game.empires[seat]
        game = game.with_empire(empire := replace(empire, peak_census=max(empire.peak_census, empire.census)))
        if (victor := victor_over(game, seat)) is None:
            continue
        if seat == game.person:
            game = told(game, seat, MayCapitulate(game.empires[victor].name))
        else:
            game = capitulate(game, seat, victor)
    return game

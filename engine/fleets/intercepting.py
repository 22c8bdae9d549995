"""Everyone makes the first jump at once, and whoever meets hostile forces makes no second."""

from engine.fleets.moving import move_fleets, next_leg
from engine.records import replace
from engine.state.game import Game
from engine.view import view_of
from engine.war.theatre import Theatre


def move_everyone(game: Game) -> Game:
    views, midway = [view_of(game, empire.seat) for empire in game.empires], Theatre(game)
    passing: list[set[int]] = [set() for _ in views]
    for seat, view in enumerate(views):
        for fleet in view.empire.fleets:
            if fleet.destination is not None and (leg := next_leg(view, fleet)):
                midway.set_fleet(seat, fleet.reaching(leg[0]))
                passing[seat].update(leg[:-1])

    def barred(seat: int) -> set[int]:
        return {
            system
            for system in passing[seat]
            for owner in midway.fleets
            if midway.at(system, owner) and midway.attacks(system, owner, seat)
            if midway.is_armed(system, owner)
        }

    return replace(game, empires=tuple(move_fleets(view, barred(seat)) for seat, view in enumerate(views)))

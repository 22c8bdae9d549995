"""Everyone makes the first jump at once, and whoever meets hostile forces makes no second."""

from engine.fleets.moving import move_fleets, next_leg
from engine.fleets.units import is_warship
from engine.records import replace
from engine.state.game import Game
from engine.view import view_of
from engine.war.theatre import Theatre


def move_everyone(game: Game) -> Game:
    views, midway = [view_of(game, empire.seat) for empire in game.empires], Theatre(game)
    for seat, view in enumerate(views):
        for fleet in view.empire.fleets:
            if leg := next_leg(view, fleet):
                midway.set_fleet(seat, replace(fleet, system=leg[0]).bound(fleet.goal))
    armed = {
        (fleet.system, owner)
        for owner, fleets in midway.fleets.items()
        for fleet in fleets.values()
        if any(is_warship(midway.designs, squad) for squad in fleet.squads)
    }

    def barred(seat: int) -> set[int]:
        passing = {fleet.system for fleet in midway.fleets[seat].values() if fleet.destination is not None}
        return {at for at, owner in armed if at in passing and midway.attacks(at, owner, seat)}

    return replace(game, empires=tuple(move_fleets(view, barred(seat)) for seat, view in enumerate(views)))

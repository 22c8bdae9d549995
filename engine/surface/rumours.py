"""An assay is public news. Only its maker keeps the mark."""

from engine.records import replace
from engine.state.empire import Empire
from engine.state.game import Game
from engine.state.news import Assayed, ForeignAssay


def in_contact(one: Empire, other: Empire) -> bool:
    """Either has found a colony of the other's."""
    return any(
        c.system in finder.explored for finder, found in ((one, other), (other, one)) for c in found.colonies
    )


def publish_assays(game: Game) -> Game:
    heard: dict[int, list[ForeignAssay]] = {empire.seat: [] for empire in game.empires}
    for maker in game.empires:
        finished = (event for event in maker.news if isinstance(event, Assayed) and not event.mined)
        for assay in (*maker.assays, *finished):
            system = game.galaxy.systems[assay.system]
            for other in game.empires:
                if other is not maker and in_contact(maker, other):
                    planet = replace(system, name=other.names.get(system.id, system.name)).planet_name(
                        assay.planet
                    )
                    heard[other.seat].append(ForeignAssay(maker.name, planet, assay.square, assay.level))
    empires = (
        replace(empire, assays=(), news=(*empire.news, *heard[empire.seat])) for empire in game.empires
    )
    return replace(game, empires=tuple(empires))

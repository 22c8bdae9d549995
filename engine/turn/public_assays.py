"""An assay is public news. Only its maker keeps the mark."""

from engine.base.records import replace
from engine.state.game import GameState
from engine.state.news import Assayed, ForeignAssay
from engine.state.wars_and_treaties import between

_UNCHARTED = "an uncharted planet"


def publish_assays(game: GameState) -> GameState:
    heard: dict[int, list[ForeignAssay]] = {empire.seat: [] for empire in game.empires}
    for maker in game.empires:
        finished = (event for event in maker.news if isinstance(event, Assayed) and not event.mined)
        for assay in (*maker.assays, *finished):
            system = game.galaxy.systems[assay.system]
            for other in game.empires:
                if between(game.relations, maker.seat, other.seat):
                    named = replace(system, name=other.names.get(system.id, system.name))
                    planet = named.planet_name(assay.planet) if system.id in other.explored else _UNCHARTED
                    heard[other.seat].append(ForeignAssay(maker.name, planet, assay.square, assay.level))
    empires = (replace(empire, assays=()).with_news(*heard[empire.seat]) for empire in game.empires)
    return replace(game, empires=tuple(empires))

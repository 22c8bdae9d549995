"""An assay is public news. Only its maker keeps the mark."""

from engine.base.records import replace
from engine.state.game import GameState
from engine.state.news import Assayed, ForeignAssay
from engine.state.wars_and_treaties import relation_between


def publish_assays(game: GameState) -> GameState:
    heard: dict[int, list[ForeignAssay]] = {empire.seat: [] for empire in game.empires}
    for maker in game.empires:
        finished = (event for event in maker.news if isinstance(event, Assayed) and not event.mined)
        for assay in (*maker.assays, *finished):
            uncharted = ForeignAssay(maker.seat, assay.square, assay.level)
            charted = replace(uncharted, system=assay.system, planet=assay.planet)
            for other in game.empires:
                if relation_between(game.relations, maker.seat, other.seat):
                    heard[other.seat].append(charted if assay.system in other.explored else uncharted)
    empires = (replace(empire, assays=()).with_news(*heard[empire.seat]) for empire in game.empires)
    return replace(game, empires=tuple(empires))

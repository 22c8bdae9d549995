"""An assay is public news. Only its maker keeps the mark, but all who can place a find remember it."""

from engine.base.records import replace
from engine.rules.model import Rules
from engine.state.empire import Empire, Find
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
    told = (empire.with_news(*heard[empire.seat]) for empire in game.empires)
    empires = (replace(empire, assays=(), finds=_remembered(game.rules, empire)) for empire in told)
    return replace(game, empires=tuple(empires))


def _remembered(rules: Rules, empire: Empire) -> tuple[Find, ...]:
    """Returns the best find on each planet, with this turn's readings: its own, and those that it heard."""
    new = [
        Find(event.system, event.planet, event.level)
        for event in (*empire.assays, *empire.news)
        if isinstance(event, Assayed | ForeignAssay)
        and event.system is not None
        and event.level >= rules.sites.least_find
    ]
    if not new:
        return empire.finds
    in_order = sorted([*empire.finds, *new], key=lambda find: (find.system, find.planet, find.level))
    return tuple({(find.system, find.planet): find for find in in_order}.values())

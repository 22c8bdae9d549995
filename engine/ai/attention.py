"""What needs the player: a decision that no governor or standing order will make, or a threat."""

from collections.abc import Iterator

from engine.ai.expansion import sites
from engine.base.errors import Refused
from engine.base.records import Record
from engine.forecast.this_turn import Forecast
from engine.orders.fleets import Explore
from engine.rules.fleets import CONVOY
from engine.rules.minds import Layer
from engine.state.empire import queues_of
from engine.state.news import Finished
from engine.state.relations import Relation, Treaty, WarBegun
from engine.state.victory import Ascendant
from engine.state.war import Blockaded, Conquered, MayCapitulate
from engine.units.squads import is_idle
from engine.view.names import name_of
from engine.view.own import View


class Call(Record, frozen=True):
    """`layer` says where to look; None is the report."""

    reason: str
    layer: Layer | None = None
    system: int | None = None


def calls(view: View, forecast: Forecast) -> list[Call]:
    """Threats first. Only what is new this turn counts, so that running on is never blocked for good."""
    offers = filter(None, (offer_call(view, relation) for relation in view.relations))
    return [*_threats(view, forecast), *offers, *_decisions(view)]


def fallen(view: View, event: Conquered) -> Call:
    return Call(f"{view.chart.systems[event.system].name} has fallen.", Layer.WAR, event.system)


def _threats(view: View, forecast: Forecast) -> Iterator[Call]:
    empire, names = view.empire, view.chart.systems
    foes = {relation.other(empire.seat) for relation in view.relations if relation.war}
    enemies = {envoy.seat for envoy in view.envoys if envoy.seat in foes}
    if forecast.harms:
        yield Call("Ending this turn would do harm.", Layer.SLIDERS)
    for event in empire.news:
        match event:
            case WarBegun() if event.other in enemies:
                yield Call(f"You are at war with {name_of(view, event.other)}.", Layer.DIPLOMACY)
            case Conquered(ours=True) if Layer.WAR not in empire.governed or event.system == empire.home:
                yield fallen(view, event)
            case Blockaded(lifted=False) if Layer.WAR not in empire.governed or event.system == empire.home:
                yield Call(f"{names[event.system].name} is blockaded.", Layer.WAR, event.system)
            case Ascendant() if empire.seat not in event.seats and view.turn % view.rules.colonies.year == 0:
                yield Call(f"A rival is near to winning by {event.way.capitalize()}.", Layer.DIPLOMACY)
            case MayCapitulate() if view.turn % view.rules.colonies.year == 0:
                yield Call(f"{name_of(view, event.victor)} demands that you capitulate.", Layer.DIPLOMACY)


def offer_call(view: View, relation: Relation) -> Call | None:
    """None unless there is an offer that is worth stopping for."""
    settled = relation.offer is Treaty.ARMISTICE and Layer.WAR in view.empire.governed
    settled &= relation.other(view.empire.seat) not in view.empire.governing.player_wars
    if relation.offer in (Treaty.ARMISTICE, Treaty.ALLIANCE) and not settled:
        return Call(f"You are offered an {relation.offer}.", Layer.DIPLOMACY)
    if relation.offer is Treaty.NON_AGGRESSION and relation.tension >= view.rules.warnings.tense:
        return Call("A tense neighbour offers non-aggression.", Layer.DIPLOMACY)
    return None


def _decisions(view: View) -> Iterator[Call]:
    empire, names = view.empire, view.chart.systems
    for fleet in filter(is_idle, empire.fleets) if Layer.EXPANSION not in empire.governed else ():
        if (fleet.count(CONVOY) and sites(view)) or can_explore(view, fleet.id):
            yield Call(f"A fleet at {names[fleet.system].name} awaits orders.", Layer.EXPANSION, fleet.system)
    for system in dict.fromkeys(event.system for event in empire.news if isinstance(event, Finished)):
        colony = empire.colony(system)
        if system is None and not empire.queue and Layer.RESEARCH not in empire.governed:
            yield Call("The empire's queue is empty.", Layer.RESEARCH)
        elif colony and Layer.QUEUES not in colony.governed and not any(q for _, q in queues_of(colony)):
            yield Call(f"{names[colony.system].name} has nothing to build.", Layer.QUEUES, system)
    for colony in empire.colonies:
        if colony.auction and Layer.PLOTS not in colony.governed:
            yield Call(
                f"A plot at {names[colony.system].name} is up for auction.", Layer.PLOTS, colony.system
            )


def can_explore(view: View, fleet: int) -> bool:
    try:
        Explore(fleet).change(view)
    except Refused:
        return False
    return True
